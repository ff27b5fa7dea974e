package ui

// progress is what the host page has been told through events.
type progress struct {
	// begun is false until the script or a link has opened: that is no news.
	begun     bool
	steps     int
	goals     judgement
	completed bool
}

// watchProgress judges the goals, and reports what has changed.
func (m *Model) watchProgress() {
	if m.travelling() || m.queue.call != nil || !m.isGuided() {
		return
	}
	told, steps, exercise := &m.progress, len(m.script.Steps), m.script.Exercise
	done := m.place().done()
	if done != told.steps {
		told.steps = done
		m.report("kafka-step", map[string]any{"step": done, "steps": steps})
	}
	complete := false
	switch {
	case done < steps:
		m.judgement = judgement{}
	case !m.isSettled():
	case exercise == nil:
		complete = steps > m.script.Start
	default:
		m.judgeGoals()
		complete = m.judgement.solved()
	}
	m.reportGoals()
	if complete && !told.completed {
		told.completed = true
		m.report("kafka-complete", map[string]any{"hints": m.help.hints, "solution": m.help.sawSolution})
	}
	told.begun = true
}

func (m *Model) reportGoals() {
	if exercise := m.script.Exercise; exercise != nil {
		for i, goal := range exercise.Goals {
			if met := m.judgement.holds(i); met != m.progress.goals.holds(i) {
				m.report("kafka-goal", map[string]any{"goal": i + 1, "goals": len(exercise.Goals), "text": goal.Text, "met": met})
			}
		}
	}
	m.progress.goals = m.judgement
}

func (m *Model) report(event string, detail map[string]any) {
	if m.progress.begun {
		detail["name"] = m.script.Name
		m.emit(Event{event, detail})
	}
}

// isGuided is true of a script with steps or an exercise.
func (m *Model) isGuided() bool { return len(m.script.Steps) > 0 || m.script.Exercise != nil }
