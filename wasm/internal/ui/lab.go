package ui

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/work"
)

// The bookmarks that keep the reader's place within a step.
const (
	// answered comes before the number of a choice, from 1.
	answered = "answer "
	// explained means that the reader has moved on from a step's outcome.
	explained = "explained"
)

// phase is how far the reader is with a step.
type phase int

const (
	// offered shows the step's caption and asks its question.
	offered phase = iota
	running
	// explaining shows the right answer and the "#: then", until Next.
	explaining
	// finished follows the last step. The exercise, if there is one, is under way.
	finished
)

// place is where the reader is in a script. It follows from the history alone.
type place struct {
	// step is an index of the steps, or their number once finished.
	step  int
	phase phase
	// answer is the index of the reader's choice, or -1.
	answer int
}

func (m *Model) place() place {
	steps := m.script.Steps
	taken, answer, read := m.script.Start, -1, true
	for _, i := range m.timeline.landmarksBefore(m.timeline.Now.Inputs) {
		entry := &m.timeline.Entries[i]
		if entry.Mark == work.Step && taken < len(steps) {
			answer, read = -1, !hasOutcome(steps[taken])
			taken++
		}
		if !work.IsBookmark(entry.Input) {
			continue
		}
		if number, ok := strings.CutPrefix(entry.Text, answered); ok {
			answer, _ = strconv.Atoi(number) // anything else is no answer
			answer--
		}
		read = read || entry.Text == explained
	}
	switch {
	case m.stepRuns() && taken > 0:
		return place{taken - 1, running, answer}
	case !read:
		return place{taken - 1, explaining, answer}
	case taken < len(steps):
		return place{taken, offered, -1}
	}
	return place{taken, finished, -1}
}

func hasOutcome(step script.Step) bool { return step.Question != nil || step.Then != "" }

func (m *Model) stepRuns() bool { return m.queue.task != nil && m.queue.task.isStep }

// done counts the steps that have ended.
func (p place) done() int {
	if p.phase == explaining {
		return p.step + 1
	}
	return p.step
}

// isEnd is true if nothing follows: the last step's outcome stays in view.
func (m *Model) isEnd(p place) bool {
	return p.phase == finished || p.done() == len(m.script.Steps) && m.script.Exercise == nil
}

// offersNext is false while a question waits for its answer, and while a step runs
// whose outcome a hasty click would skip.
func (m *Model) offersNext(p place) bool {
	switch {
	case m.isEnd(p):
		return false
	case p.phase == offered:
		return m.script.Steps[p.step].Question == nil
	}
	return p.phase == explaining || !hasOutcome(m.script.Steps[p.step])
}

func (m *Model) offersBack() bool { return m.lastStep() >= 0 }

// focus is the "#: show" in force.
func (m *Model) focus() script.Focus {
	p := m.place()
	if m.inExercise(p) && m.script.Exercise.Show != (script.Focus{}) {
		return m.script.Exercise.Show
	}
	for i := min(p.step, len(m.script.Steps)-1); i >= 0; i-- {
		if show := m.script.Steps[i].Show; show != (script.Focus{}) {
			return show
		}
	}
	return m.script.Show
}

// updateSteps queues a click behind what earlier ones still do.
func (m *Model) updateSteps(msg Message) (handled bool) {
	switch msg.Action {
	case "next":
		if p := m.place(); p.phase != running || m.offersNext(p) {
			m.enqueue(m.next)
		}
		m.pacer.halted = false
	case "answer":
		if p := m.place(); p.phase == offered {
			m.enqueue(func() { m.answer(p.step, msg.Arg) })
		}
	case "back":
		if m.stepRuns() && len(m.queue.waiting) == 0 {
			m.back() // the step may never end
		} else {
			m.enqueue(m.back)
		}
	default:
		return false
	}
	return true
}

func (m *Model) next() {
	switch p := m.place(); {
	case !m.offersNext(p):
	case p.phase == explaining:
		m.bookmark(work.Unmarked, explained)
	default:
		m.takeStep(m.script.Steps[p.step].Commands)
	}
}

func (m *Model) answer(step int, number string) {
	if p := m.place(); p.step == step && p.phase == offered && m.script.Steps[step].Question != nil {
		m.takeStep(m.script.Steps[step].Commands)
		m.bookmark(work.Unmarked, answered+number)
	}
}

func (m *Model) bookmark(mark work.Mark, text string) {
	m.mark(mark)
	m.playground.Input(work.Bookmark(text))
	m.record()
}

func (m *Model) takeStep(commands string) {
	if commands == "" {
		m.bookmark(work.Step, "")
		return
	}
	m.mark(work.Step)
	m.runScripted(commands)
	m.queue.task.isStep = true
}

// runScripted runs the author's commands. If they may need the main shell's variables,
// functions or jobs, whatever the reader runs there gets Ctrl-C. Otherwise it goes on.
func (m *Model) runScripted(commands string) {
	m.sender.notice = phrase{}
	m.history.add(commands)
	shell := m.terminal(mainShell)
	if isFree(shell) || !m.scriptKeepsShellState() {
		m.runInShell(engine.Script, commands)
		return
	}
	m.input(mainShell, engine.Interrupt, "")
	m.input(mainShell, engine.Script, commands)
	m.await(mainShell, m.restartSenderIfStale)
	m.queue.task.behind = shell.Command
}

func (m *Model) scriptKeepsShellState() bool {
	keeps := func(commands string) bool { return strings.ContainsAny(commands, "$&(") }
	return keeps(m.script.Setup) || slices.ContainsFunc(m.script.Steps, func(s script.Step) bool { return keeps(s.Commands) })
}

// creditTypedStep moves on if the reader types or pastes the next step, unless a question holds it.
func (m *Model) creditTypedStep(typed string) {
	words := func(commands string) []string {
		return strings.Fields(joinLines(strings.TrimPrefix(commands, "! ")))
	}
	if steps := m.script.Steps[m.place().done():]; len(steps) > 0 && steps[0].Question == nil && steps[0].Commands != "" &&
		slices.Equal(words(typed), words(steps[0].Commands)) {
		m.mark(work.Step)
	}
}

// joinLines undoes the backslashes that continue a command on the next line.
func joinLines(commands string) string { return strings.ReplaceAll(commands, "\\\n", "") }

// back undoes the last Next or answer, and whatever the reader has done since.
// On the main page that stays ahead of the scrubber, so that one click loses no work.
// What they have clicked since Back still follows it.
func (m *Model) back() {
	i := m.lastStep()
	if i < 0 {
		return
	}
	i += max(0, slices.IndexFunc(m.timeline.Entries[i:m.moment().Inputs], func(e work.Entry) bool { return e.Input == work.Bookmark(explained) }))
	waiting := m.queue.waiting
	m.queue.waiting = nil
	keeps := m.page && m.actedAfter(i)
	if keeps {
		m.pause()
	}
	m.seek(m.momentBefore(i))
	m.travel.forgets = !keeps
	m.queue.waiting = waiting
	m.show(mainShell)
}
