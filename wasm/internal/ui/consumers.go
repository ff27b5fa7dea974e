package ui

import (
	"slices"

	"kafka-playground/engine"
)

func (m *Model) startConsumer(topic, group string) {
	m.input(m.firstNumbered(clip(group, labelRunes)+" c", 1, isFree), engine.Line, consumerCommand(topic, group))
}

func (m *Model) stopConsumer(group string) {
	for _, g := range m.playground.Groups() {
		if terminal, ok := m.stoppableMember(g); ok && g.ID == group {
			m.input(terminal, engine.Interrupt, "")
			m.await(terminal, func() {})
		}
	}
}

// stoppableMember finds the terminal of a group's last member that Ctrl-C can reach.
func (m *Model) stoppableMember(g engine.Group) (terminal string, ok bool) {
	for _, member := range slices.Backward(g.Members) {
		if pace := m.terminal(member.Terminal).Pace; pace == engine.Idle || pace == engine.Working {
			return member.Terminal, true
		}
	}
	return "", false
}
