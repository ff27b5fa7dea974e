package ui

import (
	"cmp"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/command"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/dock"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
)

// handler is what an action does.
type handler = func(m *Model, msg Message)

// runs queues the command that a message stands for.
func runs(commandOf func(m *Model, msg Message) string) handler {
	return func(m *Model, msg Message) { m.session.EnqueueCommand(commandOf(m, msg)) }
}

// runsOnTopic queues a command about the topic in view.
func runsOnTopic(commandOf func(s command.Servers, topic string) string) handler {
	return runs(func(m *Model, _ Message) string { return commandOf(m.env().Servers(), m.topic.Name) })
}

// closingForm is for the button that submits a form.
func closingForm(next handler) handler {
	return func(m *Model, msg Message) {
		m.form.Close(&m.effects)
		next(m, msg)
	}
}

// focusing moves the focus to a form's opener, for an action that removes the control which has it.
func focusing(opener form.Name, next handler) handler {
	return func(m *Model, msg Message) {
		m.effects.Focus(string(opener))
		next(m, msg)
	}
}

// askPage leaves an action to the page's JavaScript.
func askPage(name RequestName) handler {
	return func(m *Model, msg Message) { m.effects.Emit(PageRequest{Name: name, Arg: msg.Arg}) }
}

// afterSaving is for an action that replaces the history. The main page is asked to save that first, and then
// sends an action of its own. A widget saves nothing, so it goes ahead at once.
func afterSaving(name RequestName, replace handler) handler {
	return func(m *Model, msg Message) {
		if m.layout.page {
			askPage(name)(m, msg)
			return
		}
		replace(m, msg)
	}
}

// call queues a call of the element's run method.
func (m *Model) call(msg Message) {
	m.session.Call(msg.Fields["script"], func(result engine.Result, err error) {
		if err != nil {
			m.effects.Emit(Reject{Call: msg.Arg, Reason: err.Error()})
			return
		}
		resolve := Resolve{Call: msg.Arg, Stdout: result.Stdout, Stderr: result.Stderr, Code: result.ExitCode}
		for _, note := range result.Notes {
			resolve.Notes = append(resolve.Notes, note.Text(string(m.lang)))
		}
		m.effects.Emit(resolve)
	})
}

func (m *Model) setPaused(msg Message) {
	if msg.Arg == "true" {
		m.session.Pause()
	} else {
		m.session.Unpause()
	}
}

func (m *Model) setView(msg Message) {
	if err := m.layout.setView(msg.Arg); err != nil {
		m.layout.problem = err.Error()
	}
	m.followCluster()
}

func (m *Model) setLanguage(msg Message) {
	lang := text.Pick(strings.Fields(msg.Fields["language"]))
	if m.layout.page && lang != m.lang {
		m.effects.Emit(PageRequest{Name: RequestLanguage, Arg: string(lang)})
	}
	m.lang = lang
}

func (m *Model) setTheme(msg Message) {
	m.header.Theme = msg.Fields["theme"]
	m.effects.Emit(PageRequest{Name: RequestTheme, Arg: m.header.Theme})
}

// togglePresenting gives the picture the whole screen.
func (m *Model) togglePresenting(Message) {
	m.header.Presenting, m.diagnose.IsOpen = !m.header.Presenting, false
	m.dock = dock.State{Away: m.header.Presenting, Automatic: m.header.Presenting}
	m.effects.Focus(steps.NextButton)
}

func (m *Model) toggleDock(Message) {
	m.dock.Away, m.dock.Automatic = !m.dock.Away, false
	if m.dock.Away {
		m.inspector.Selected, m.code.Selected = cluster.RecordRef{}, code.Client{}
	}
}

// enterLine takes a pasted table to the Diagnose box, and so keeps it out of the history. A widget has no such box.
// Any other line brings the picture back, to show what it does.
func (m *Model) enterLine(msg Message) {
	if msg.Arg != "" { // a press that waited with it for the engine may have opened another terminal since
		m.terminal.Tab = msg.Arg
	}
	line, t := msg.Fields[terminal.LineField], m.cluster().Terminal(m.terminal.Tab)
	isAwaited := t.Pace == engine.Reading || t.Pace == engine.AtPrompt && !cluster.IsFree(t)
	if m.layout.page && !isAwaited && m.cluster().IsTable(line) {
		m.diagnose.Show(&m.effects, line)
		return
	}
	m.diagnose.IsOpen = false
	m.terminal.EnterLine(m.env(), msg, m.guide.Typed)
}

// inTerminal is for an action that needs the terminal in view.
func inTerminal(next handler) handler {
	return func(m *Model, msg Message) {
		m.dock.Away = false
		next(m, msg)
	}
}

// inGuide is for an action that needs the guide in view. A presenter's clicker may send it while the guide is away.
func inGuide(next func(*guide.Guide)) handler {
	return func(m *Model, _ Message) {
		m.guideAway = false
		next(m.guide)
	}
}

func (m *Model) putGuideAway(Message) {
	m.guideAway = true
	m.effects.Focus(string(steps.BringBack))
}

func (m *Model) bringGuideBack(Message) {
	m.guideAway = false
	m.effects.Focus(steps.NextButton)
}

// selectRecord and selectClient take turns, because the dock explains one thing at a time.
func (m *Model) selectRecord(msg Message) {
	m.inspector.Toggle(&m.effects, cluster.ParseRecordRef(msg.Arg))
	if !m.shows(codePart) {
		m.code.Selected = code.Client{}
	}
}

func (m *Model) selectClient(msg Message) {
	m.code.Toggle(msg.Arg)
	m.inspector.Selected = cluster.RecordRef{}
}

func (m *Model) stopSimulating(Message) {
	wasOpening := m.session.Opening()
	m.session.Stop()
	if wasOpening {
		m.header.Notice.ID = "open.stopped"
	}
	m.followCluster()
}

// interrupt is Ctrl-C, which also stops a setup, a seek or a skip.
func (m *Model) interrupt(msg Message) {
	if m.session.Simulating() {
		m.stopSimulating(msg)
	} else {
		m.terminal.Interrupt(m.env())
	}
	terminal.SetLine(&m.effects, "")
}

func (m *Model) chooseTopic(msg Message) {
	m.topic.Name = cmp.Or(msg.Arg, msg.Fields[topic.TopicField])
	m.topicChosen()
}

func (m *Model) switchView(msg Message) {
	m.topic.View = topic.View(msg.Arg)
	m.flow.Reset()
	m.watchFlow(0)
	if m.shows(keysPart) {
		m.keys.Suggest(m.cluster(), m.shownTopic())
	}
}

func (m *Model) grow(msg Message, keepProducer bool) {
	topic.SubmitGrow(m.env(), &m.form, m.shownTopic(), msg, func() { m.producers.KeepStale(keepProducer) })
}

// fieldEdited takes back what was said to be wrong with a field. The time bar has a form of its own.
func (m *Model) fieldEdited(Message) {
	m.form.DismissProblem()
	m.timeline.Edited()
}

// sending hands a button of Send or its More form all that it needs.
func sending(do func(*producers.State, producers.Request)) handler {
	return func(m *Model, msg Message) {
		do(&m.producers, producers.Request{Env: m.env(), Message: msg, Topic: m.topic.Name, Form: &m.form})
	}
}

// resizeLanes keeps the selected record in view, if it is of the topic that the lanes show.
func (m *Model) resizeLanes(msg Message) {
	if m.flowMeasures() || m.brokersMeasure() {
		switch {
		case msg.Fields["guessed"] != "": // these cannot hide the slots that a prerendered page has too many
		case m.flowMeasures():
			m.flow.Resize(msg.Number())
		default:
			m.brokers.Resize(msg.Number())
		}
		return
	}
	var keep cluster.RecordRef
	if m.inspector.Selected.Topic == m.topic.Name {
		keep = m.inspector.Selected
	}
	m.lanes.Resize(m.cluster(), msg.Number(), keep)
}
