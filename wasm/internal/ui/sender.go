package ui

import (
	"cmp"
	"strings"

	"kafka-playground/engine"
)

// sender concerns the one console producer that Send types into. A producer for
// each click would draw a new sticky partition each time, and teach the wrong thing.
type sender struct {
	// keptStale is true if the reader chose to leave it running, or typed the growth.
	keptStale bool
	notice    phrase
}

func (m *Model) updateProducers(msg Message) (handled bool) {
	if _, isOpen := msg.Fields["client"]; isOpen {
		m.controls.sending = trimmed(msg.Fields)
	}
	topic, s := m.picture.topic, m.controls.sending
	switch msg.Action {
	case "remember-sending":
	case "send", "send-tombstone", "send-empty-key":
		m.enqueue(func() { m.send(string(msg.Action), topic, s, msg.Fields["key"], msg.Fields["value"]) })
	case "send-burst":
		m.queueCommand(ordersCommand(topic, s, cmp.Or(s["burst"], defaultBurst)))
	case "stream":
		m.enqueue(func() { m.startInOwnTerminal("stream", ordersCommand(topic, s, "")) })
	case "restart-producer":
		m.emit(Focus{string(moreForm)})
		m.enqueue(func() { m.restartProducer(msg.Arg) })
	case "stop-producer":
		m.emit(Focus{string(moreForm)})
		m.queueSignal("kill", msg.Arg)
	default:
		return false
	}
	return true
}

const defaultBurst = "20"

func (m *Model) send(action, topic string, s settings, key, value string) {
	tombstone, hasKey := action == "send-tombstone", key != ""
	if action == "send-empty-key" {
		key, hasKey = "", true
	}
	m.sender.notice = phrase{}
	switch {
	case strings.Contains(key, "\t") || !hasKey && strings.Contains(value, "\t"):
		m.sender.notice = phrase{id: "send.tab"}
	case tombstone && !hasKey:
		m.sender.notice = phrase{id: "send.keyless-tombstone"}
	case s.usesKcat() && !hasKey && value == "":
		m.sender.notice = phrase{id: "send.empty-line"}
	case s.usesKcat() || tombstone:
		m.runInShell(engine.Line, oneRecordCommand(topic, s, hasKey, tombstone, key, value))
	case hasKey:
		m.typeRecord(producerCommand(topic, s), key+"\t"+value)
	default:
		m.typeRecord(producerCommand(topic, s), value)
	}
}

func (m *Model) runs(terminal, command string) bool {
	t := m.terminal(terminal)
	return t.Pace != engine.AtPrompt && strings.TrimSpace(t.Command) == command
}

// typeRecord types a line into Send's producer, which it starts if another command runs there, or none.
func (m *Model) typeRecord(producer, line string) {
	typeLine := func() {
		if !m.runs(producerShell, producer) { // the shell would take the record for a command
			m.sender.notice = phrase{id: "send.failed"}
			m.show(producerShell)
			return
		}
		m.input(producerShell, engine.Line, line)
		m.await(producerShell, func() {})
	}
	if m.runs(producerShell, producer) {
		typeLine()
		return
	}
	m.replaceCommand(producerShell, producer)
	m.await(producerShell, typeLine)
}

// replaceCommand ends whatever runs in a terminal, and types a command ahead.
func (m *Model) replaceCommand(terminal, command string) {
	if !isFree(m.terminal(terminal)) {
		m.playground.Input(engine.Input{Terminal: terminal, Kind: engine.Interrupt})
	}
	m.playground.Input(engine.Input{Terminal: terminal, Kind: engine.Line, Text: command})
}

// runningSender is the producer in Send's terminal.
func (m *Model) runningSender() (producer engine.Producer, ok bool) {
	for _, p := range m.playground.Producers() {
		if p.Terminal == producerShell && m.canRestart(p) {
			return p, true
		}
	}
	return engine.Producer{}, false
}

// canRestart is true if a producer is all that its terminal runs, so that typing that again does no more.
func (m *Model) canRestart(p engine.Producer) bool {
	t := m.terminal(p.Terminal)
	command := strings.TrimSpace(joinLines(t.Command))
	isAlone := strings.Contains(command, "produce") && !strings.ContainsAny(command, "&;|\n")
	return p.PID != 0 && t.Pace != engine.AtPrompt && (isAlone || strings.HasPrefix(p.Terminal, "stream #"))
}

// isStale is true of a running producer that has not heard of its topic's growth.
func isStale(p engine.Producer, partitions int) bool {
	return p.PID != 0 && p.KnownPartitions > 0 && p.KnownPartitions < partitions
}

func (m *Model) senderIsStale() bool {
	p, ok := m.runningSender()
	return ok && isStale(p, m.partitionCount(p.Topic))
}

func (m *Model) restartSenderIfStale() {
	if p, _ := m.runningSender(); m.senderIsStale() && !m.sender.keptStale {
		m.replaceCommand(producerShell, strings.TrimSpace(m.terminal(producerShell).Command))
		m.await(producerShell, func() {
			m.sender.notice = phrase{"send.restarted", []string{itoa(m.partitionCount(p.Topic)), itoa(p.KnownPartitions)}}
		})
	}
}

func (m *Model) restartProducer(name string) {
	for _, p := range m.playground.Producers() {
		if p.Name == name && m.canRestart(p) {
			m.replaceCommand(p.Terminal, strings.TrimSpace(m.terminal(p.Terminal).Command))
			m.linger()
			m.show(p.Terminal)
		}
	}
}
