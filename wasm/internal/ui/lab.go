package ui

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

// setup is what stands above a script's "#: start", while it runs.
type setup struct {
	run  *engine.Run
	left []string
}

// stepsDone is also the index of the next step.
func (m *Model) stepsDone() int {
	done := m.script.Start
	for _, entry := range m.timeline.Entries[:m.timeline.Now.Inputs] {
		if entry.Mark == work.Step {
			done++
		}
	}
	return min(done, len(m.script.Steps))
}

// runToStart leaves a long setup to later ticks, so that no script can hang the page.
func (m *Model) runToStart() {
	const slicesAtOnce = 40
	m.setup = &setup{}
	if m.script.Setup != "" {
		m.setup.left = []string{m.script.Setup}
	}
	for _, step := range m.script.Steps[:m.script.Start] {
		m.setup.left = append(m.setup.left, step.Commands)
	}
	for i := 0; i < slicesAtOnce && m.setup != nil; i++ {
		m.continueSetup()
	}
}

func (m *Model) continueSetup() {
	if s := m.setup; s.run == nil || s.run.Continue(workPerSlice) {
		if s.run != nil && m.timeline.Now.Inputs == 1 {
			m.hideSetup()
		}
		if len(s.left) > 0 {
			s.run, s.left = m.playground.Start(mainShell, s.left[0], nil), s.left[1:]
		} else {
			s.run, s.left = nil, nil
		}
	}
	m.record()
	m.timeline.Start = m.timeline.Now
	if m.setup.run == nil {
		m.setup = nil
	}
}

// hideSetup follows the journal's first input. A setup that fails stays in the scrollback, to say why.
func (m *Model) hideSetup() {
	if m.script.Setup != "" && m.terminal(mainShell).ExitCode == 0 {
		for _, last := range m.playground.Scrollback(mainShell, 1) {
			m.setupRows = last.Number + 1
		}
	}
}

func (m *Model) nextStep() {
	if m.stepsDone() == len(m.script.Steps) {
		return
	}
	commands := m.script.Steps[m.stepsDone()].Commands
	m.mark(work.Step)
	m.sender.notice = phrase{}
	m.history.add(commands)
	m.runInShell(engine.Script, commands)
}

// creditTypedStep moves on if the reader types or pastes the next step.
func (m *Model) creditTypedStep(typed string) {
	words := func(commands string) []string {
		return strings.Fields(joinLines(strings.TrimPrefix(commands, "! ")))
	}
	if steps := m.script.Steps[m.stepsDone():]; len(steps) > 0 && slices.Equal(words(typed), words(steps[0].Commands)) {
		m.mark(work.Step)
	}
}

// joinLines undoes the backslashes that continue a command on the next line.
func joinLines(commands string) string { return strings.ReplaceAll(commands, "\\\n", "") }

// previousStep also undoes whatever the reader has done since the last step.
// On the main page that stays ahead of the scrubber, so that one click loses no work.
// What they have clicked since Back still follows it.
func (m *Model) previousStep() {
	waiting := m.queue.waiting
	m.queue.waiting = nil
	if i := m.lastMarked(work.Step); i >= 0 && m.page && m.actedAfter(i) {
		m.pause()
		m.seek(m.momentBefore(i))
	} else {
		m.undo(work.Step)
	}
	m.queue.waiting = waiting
	m.show(mainShell)
}
