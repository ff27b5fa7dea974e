package ui

import (
	"strings"

	"kafka-playground/engine"
)

// form names the row of fields that a button has opened.
type form string

const (
	noForm      form = ""
	createForm  form = "create"
	growForm    form = "grow"
	consumeForm form = "consume"
)

// controls is the state of the buttons and forms.
type controls struct {
	form form
}

func (m *Model) toggleForm(f form) {
	if m.controls.form == f {
		m.closeForm()
		return
	}
	m.controls.form = f
	m.emit(Focus{firstField(f)})
}

func (m *Model) closeForm() {
	if m.controls.form != noForm {
		m.emit(Focus{string(m.controls.form)}) // the button that opened it
		m.controls.form = noForm
	}
}

// updateControls queues what a button does behind what earlier ones still do.
func (m *Model) updateControls(msg Message) (handled bool) {
	field := func(name string) string { return strings.TrimSpace(msg.Fields[name]) }
	topic := m.picture.topic
	switch msg.Action {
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
	case "open-form":
		m.toggleForm(form(msg.Arg))
	case "close-form":
		m.closeForm()
	case "dismiss":
		m.sender.notice = phrase{}
	default:
		return false
	}
	return true
}
