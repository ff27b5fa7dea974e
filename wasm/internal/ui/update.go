package ui

import (
	"strings"

	"kafka-playground/engine"
)

// Message is something that the reader or the host page did. The view names
// the actions in its data-click, data-enter… attributes.
type Message struct {
	Action Action
	// Arg is the data-arg of the control.
	Arg string
	// Fields holds the text of each field in the control's data-form.
	Fields map[string]string
}

// Update applies a message.
func (m *Model) Update(msg Message) {
	m.updates++
	if !m.updatePage(msg) && !m.updateSteps(msg) && !m.updateExercise(msg) && !m.updateCluster(msg) && !m.updateTime(msg) && !m.updateKeeping(msg) && !m.updateControls(msg) && !m.updatePicture(msg) && !m.updateTerminal(msg) {
		m.updateView(msg)
	}
	if m.startQueued(); !m.travelling() {
		m.followNewTopic()
	}
}

func (m *Model) updateCluster(msg Message) (handled bool) {
	switch msg.Action {
	case "run":
		m.enqueueCall(msg.Arg, msg.Fields["script"])
	case "restart":
		m.restart(m.timeline.Work)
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
		m.interrupt()
		m.emit(SetField{lineField, ""})
	case "end-of-file":
		if msg.Fields[lineField] == "" {
			m.press(m.tab, engine.EndOfFile, "")
		}
	case "complete":
		m.suggestions = nil
		m.complete(msg.Arg)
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
	switch msg.Action {
	case "language":
		before := m.lang
		m.lang = pickLanguage(strings.Fields(msg.Fields["language"]))
		if m.page && m.lang != before {
			m.emit(PageRequest{RequestLanguage, m.lang})
		}
	case "theme":
		m.theme = msg.Fields["theme"]
		m.emit(PageRequest{RequestTheme, m.theme})
	case "present":
		m.presenting = !m.presenting
		m.emit(Focus{"next"})
	}
}
