package ui

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

// setup is the part of a script that runs flat out, while it does: what stands above
// "#: start" and, to start an exercise over, the steps after that.
type setup struct {
	run  *engine.Run
	left []string
	// steps counts the last of left that are steps after "#: start".
	steps int
	// pastStart is true once the first of those runs.
	pastStart bool
	then      func()
}

func (m *Model) runToStart() { m.runTo(m.script.Start, nil) }

// runTo takes a number of steps at once. It leaves a long setup to later ticks, so
// that no script can hang the page.
func (m *Model) runTo(steps int, then func()) {
	const slicesAtOnce = 40
	m.setup = &setup{steps: steps - m.script.Start, then: then}
	if m.script.Setup != "" {
		m.setup.left = []string{m.script.Setup}
	}
	for _, step := range m.script.Steps[:steps] {
		m.setup.left = append(m.setup.left, step.Commands)
	}
	for i := 0; i < slicesAtOnce && m.setup != nil; i++ {
		m.continueSetup()
	}
}

func (m *Model) continueSetup() {
	s := m.setup
	ended := s.run == nil || m.continueWatched(s.run)
	if m.record(); !s.pastStart {
		m.timeline.Start = m.timeline.Now
	}
	if !ended {
		return
	}
	if m.timeline.Now.Inputs == 1 {
		m.hideSetup()
	}
	if len(s.left) == 0 {
		if m.setup = nil; s.then != nil {
			s.then()
		}
		return
	}
	if s.pastStart = len(s.left) <= s.steps; s.pastStart {
		m.mark(work.Step)
	}
	s.run, s.left = m.playground.Start(mainShell, s.left[0], nil), s.left[1:]
	m.record()
}

// hideSetup follows the journal's first input. A setup that fails stays in the scrollback, to say why.
func (m *Model) hideSetup() {
	if m.script.Setup != "" && !hasFailed(m.terminal(mainShell)) {
		for _, last := range m.playground.Scrollback(mainShell, 1) {
			m.setupRows = last.Number + 1
		}
	}
}
