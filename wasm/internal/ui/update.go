package ui

import (
	"strconv"
	"strings"

	"kafka-playground/engine"
)

// Message is something that the reader or the host page did. The view names
// the actions in its data-click, data-enter… attributes.
type Message struct {
	Action string
	// Arg is the data-arg of the control.
	Arg string
	// Fields holds the text of each field in the control's data-form.
	Fields map[string]string
}

// Update applies a message.
func (m *Model) Update(msg Message) {
	if !m.updateCluster(msg) && !m.updateTerminal(msg) {
		m.updateView(msg)
	}
	m.startQueued()
}

// updateCluster queues what a button does behind what earlier ones still do.
func (m *Model) updateCluster(msg Message) (handled bool) {
	field := func(name string) string { return strings.TrimSpace(msg.Fields[name]) }
	topic := m.picture.topic
	switch msg.Action {
	case "next":
		m.enqueue(m.nextStep)
	case "back":
		m.enqueue(m.previousStep)
	case "create":
		m.closeForm()
		m.enqueue(func() { m.runInShell(engine.Line, createCommand(field("topic"), field("partitions"))) })
	case "grow":
		m.closeForm()
		m.enqueue(func() { m.runInShell(engine.Line, growCommand(topic, field("partitions"))) })
	case "send":
		m.enqueue(func() { m.send(topic, msg.Fields["key"], msg.Fields["value"]) })
	case "restart-producer":
		m.enqueue(m.restartSender)
	case "consume":
		m.closeForm()
		m.enqueue(func() { m.startConsumer(topic, field("group")) })
	case "start-consumer":
		m.enqueue(func() { m.startConsumer(topic, msg.Arg) })
	case "stop-consumer":
		m.enqueue(func() { m.stopConsumer(msg.Arg) })
	case "run":
		m.enqueueCall(msg.Arg, msg.Fields["script"])
	case "reset":
		m.reset()
	default:
		return false
	}
	return true
}

func (m *Model) updateTerminal(msg Message) (handled bool) {
	switch msg.Action {
	case "line":
		m.enterLine(msg.Fields[lineField])
	case "interrupt":
		m.input(m.tab, engine.Interrupt, "")
		m.emit(SetField{lineField, ""})
	case "end-of-file":
		if msg.Fields[lineField] == "" {
			m.input(m.tab, engine.EndOfFile, "")
		}
	case "older":
		m.emit(SetField{lineField, m.history.move(-1, msg.Fields[lineField])})
	case "newer":
		m.emit(SetField{lineField, m.history.move(+1, msg.Fields[lineField])})
	case "focus-prompt":
		m.emit(Focus{lineField})
	case "tab":
		m.show(msg.Arg)
	case "new-tab":
		m.openShell()
	case "close-tab":
		m.closeTerminal(msg.Arg)
	default:
		return false
	}
	return true
}

func (m *Model) updateView(msg Message) {
	number, _ := strconv.Atoi(msg.Arg) // 0 for the actions that take no number
	switch msg.Action {
	case "open-form":
		m.toggleForm(form(msg.Arg))
	case "close-form":
		m.closeForm()
	case "topic":
		m.picture.choose(msg.Fields["shown"])
	case "lanes":
		m.picture.firstLane = number
	case "earlier":
		m.scrollLane(number, -1)
	case "later":
		m.scrollLane(number, +1)
	case "slots":
		m.slots = min(max(number, minSlots), maxSlots)
	case "dismiss":
		m.sender.notice = phrase{}
	case "language":
		m.lang = pickLanguage(strings.Fields(msg.Fields["language"]))
	case "paused":
		m.paused = msg.Arg == "true"
	}
}
