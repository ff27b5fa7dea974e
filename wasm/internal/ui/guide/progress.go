package guide

import (
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/session"
)

// Progress is what the host page has been told through events. It outlasts a Reset, so that the page hears
// of the steps and goals that the Reset takes back.
type Progress struct {
	// opened is false until the script or a history has opened. The step at which it opens is not reported.
	opened bool
	// resumed is true until a history has opened. Its goals have been reported before.
	resumed   bool
	steps     int
	goals     []bool
	completed bool
}

// Resumed is the progress of a history that is being opened.
func Resumed() Progress { return Progress{resumed: true} }

// Restart lets the script be completed once more.
func (p *Progress) Restart() { p.completed = false }

// Watch judges the goals, and emits an event for each change since it was last called.
func (g *Guide) Watch(told *Progress, effects *effect.Queue) {
	if g.session.Mode() != session.Live || !Guides(g.script) {
		return
	}
	report := func(event string, detail map[string]any) {
		if !told.resumed {
			detail["name"], detail["id"] = g.script.Name, journal.ScriptID(g.session.History().Script)
			effects.Emit(effect.Event{Name: event, Detail: detail})
		}
	}
	done := g.Position().Done()
	if done != told.steps && told.opened {
		report("kafka-step", map[string]any{"step": done, "steps": len(g.script.Steps)})
	}
	complete := g.judge(done)
	texts, goals := g.allGoals()
	for i, met := range goals {
		if met != (i < len(told.goals) && told.goals[i]) {
			report("kafka-goal", map[string]any{"goal": i + 1, "goals": len(goals), "text": texts[i], "met": met})
		}
	}
	if complete && !told.completed {
		help := g.session.History().AllHelp()
		report("kafka-complete", map[string]any{"hints": help.Hints, "solution": help.SawSolution})
	}
	*told = Progress{opened: true, steps: done, goals: goals, completed: told.completed || complete}
}

// judge brings the goals up to date, and reports whether the whole script is complete.
func (g *Guide) judge(stepsDone int) (complete bool) {
	switch {
	case stepsDone < len(g.script.Steps):
		g.goals = judgement{}
		return false
	case !g.isSettled():
		return false
	case g.script.Exercise == nil:
		return len(g.script.Steps) > g.script.Start
	}
	return g.judgeExercise()
}

// allGoals numbers the goals, answers and drills through all the stages. Those of a passed stage stay met.
func (g *Guide) allGoals() (texts []string, met []bool) {
	present, standing := g.Position().Stage, g.Standing()
	for index, stage := range g.stages {
		first := len(texts)
		for _, goal := range stage.Goals {
			texts = append(texts, goal.Text)
		}
		for _, answer := range stage.Answers {
			texts = append(texts, answer.Question)
		}
		for _, drill := range stage.Drills {
			texts = append(texts, drill.Title)
		}
		for i := range len(texts) - first {
			met = append(met, index < present || index == present && standing.Met[i])
		}
	}
	return texts, met
}
