package ui

import (
	"slices"
	"strings"
	"time"

	"kafka-playground/engine"
)

// lab is the reader's place in the script's steps.
type lab struct {
	// checkpoints has an entry for each step that the reader has taken.
	checkpoints []checkpoint
}

// checkpoint is the moment before a step.
type checkpoint struct {
	entries int
	now     time.Duration
	sender  sender
}

// stepsDone is also the index of the next step.
func (m *Model) stepsDone() int { return m.script.Start + len(m.lab.checkpoints) }

func (m *Model) runToStart() {
	// A setup that fails stays in the scrollback, to say why.
	if m.script.Setup != "" && m.playground.Run(mainShell, m.script.Setup).ExitCode == 0 {
		for _, last := range m.playground.Scrollback(mainShell, 1) {
			m.setupRows = last.Number + 1
		}
	}
	for _, step := range m.script.Steps[:m.script.Start] {
		m.playground.Run(mainShell, step.Commands)
	}
}

func (m *Model) markStep() {
	j := m.playground.Journal()
	m.lab.checkpoints = append(m.lab.checkpoints, checkpoint{len(j.Entries), j.Now, m.sender})
}

func (m *Model) nextStep() {
	if m.stepsDone() == len(m.script.Steps) {
		return
	}
	commands := m.script.Steps[m.stepsDone()].Commands
	m.markStep()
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
		m.markStep()
	}
}

// joinLines undoes the backslashes that continue a command on the next line.
func joinLines(commands string) string { return strings.ReplaceAll(commands, "\\\n", "") }

// previousStep replays the journal up to the last step, and so also undoes
// whatever the reader has done since.
func (m *Model) previousStep() {
	taken := len(m.lab.checkpoints)
	if taken == 0 {
		return
	}
	before := m.lab.checkpoints[taken-1]
	j := m.playground.Journal()
	j.Entries, j.Now = j.Entries[:before.entries], before.now
	m.playground.Close()
	m.playground = engine.Replay(j)
	m.lab.checkpoints, m.sender, m.pacer = m.lab.checkpoints[:taken-1], before.sender, pacer{}
	m.followNewTopic()
	m.picture.choose(m.picture.topic)
	m.show(mainShell)
}
