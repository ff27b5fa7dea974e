package ui

import (
	"time"

	"kafka-playground/engine"
)

// answers keeps the engine's answers that cost something for each partition, since
// one frame asks for them many times. Only time and input change a playground.
type answers struct {
	playground *engine.Playground
	at         time.Duration
	inputs     int

	topics []engine.Topic
	groups []engine.Group
}

func (m *Model) currentAnswers() *answers {
	a, journal := &m.answers, m.playground.Journal()
	if a.playground != m.playground || a.at != journal.Now || a.inputs != len(journal.Entries) {
		*a = answers{playground: m.playground, at: journal.Now, inputs: len(journal.Entries)}
	}
	return a
}

// topics must not be changed.
func (m *Model) topics() []engine.Topic {
	a := m.currentAnswers()
	if a.topics == nil {
		a.topics = m.playground.Topics()
	}
	return a.topics
}

// groups must not be changed.
func (m *Model) groups() []engine.Group {
	a := m.currentAnswers()
	if a.groups == nil {
		a.groups = m.playground.Groups()
	}
	return a.groups
}
