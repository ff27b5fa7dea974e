package ui

import (
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
)

// metadataMaxAge is how long a producer may go on with an old partition count.
const metadataMaxAge = 5 * time.Minute

// sender is the one console producer that Send types into. A producer for each
// click would draw a new sticky partition each time, and teach the wrong thing.
type sender struct {
	topic string
	// partitions is the topic's count when the producer started.
	partitions int
	// staleSince is when the topic outgrew that, or 0.
	staleSince time.Duration
	notice     phrase
}

func (m *Model) senderRuns() bool {
	t := m.terminal(producerShell)
	return t.Pace != engine.AtPrompt && strings.TrimSpace(t.Command) == producerCommand(m.sender.topic)
}

func (m *Model) send(topic, key, value string) {
	m.sender.notice = phrase{}
	if strings.Contains(key, "\t") || key == "" && strings.Contains(value, "\t") {
		m.sender.notice = phrase{id: "send.tab"}
		return
	}
	line := value
	if key != "" {
		line = key + "\t" + value
	}
	typeLine := func() {
		if !m.senderRuns() { // the shell would take the record for a command
			m.sender.notice = phrase{id: "send.failed"}
			m.show(producerShell)
			return
		}
		m.input(producerShell, engine.Line, line)
		m.await(producerShell, func() {})
	}
	if m.senderRuns() && m.sender.topic == topic {
		typeLine()
	} else {
		m.startSender(topic, typeLine)
	}
}

// startSender ends whatever runs in the producer's terminal, and starts the producer.
func (m *Model) startSender(topic string, then func()) {
	press := func(kind engine.InputKind, text string, then func()) {
		m.playground.Input(engine.Input{Terminal: producerShell, Kind: kind, Text: text})
		m.await(producerShell, then)
	}
	start := func() {
		m.sender = sender{topic: topic, partitions: m.partitionCount(topic)}
		press(engine.Line, producerCommand(topic), then)
	}
	switch {
	case m.senderRuns():
		press(engine.EndOfFile, "", start)
	case !isFree(m.terminal(producerShell)):
		press(engine.Interrupt, "", start)
	default:
		start()
	}
}

func (m *Model) senderIsStale() bool {
	return m.senderRuns() && m.partitionCount(m.sender.topic) > m.sender.partitions
}

func (m *Model) restartSenderIfStale() {
	if m.senderIsStale() {
		m.restartSender()
	}
}

func (m *Model) restartSender() {
	old := m.sender
	m.startSender(old.topic, func() {
		m.sender.notice = phrase{"send.restarted", []string{strconv.Itoa(m.sender.partitions), strconv.Itoa(old.partitions)}}
	})
}

// watchClients notices growth by a typed command, which restarts nothing.
func (m *Model) watchClients() {
	s, now := &m.sender, m.playground.Now()
	switch {
	case !m.senderIsStale():
		s.staleSince = 0
	case s.staleSince == 0:
		s.staleSince = now
	case now-s.staleSince > metadataMaxAge:
		s.partitions, s.staleSince = m.partitionCount(s.topic), 0
	}
}
