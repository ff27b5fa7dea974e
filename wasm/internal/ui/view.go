package ui

import (
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/compare"
	"kafka-playground/wasm/internal/ui/panel/diagnose"
	"kafka-playground/wasm/internal/ui/panel/dock"
	"kafka-playground/wasm/internal/ui/panel/events"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	h "kafka-playground/wasm/internal/vdom"
)

// View draws the model.
func (m *Model) View() *h.Node {
	f := m.newFrame()
	if m.layout.page {
		return f.page()
	}
	return f.widget()
}

// page is the layout of the main page: the header, the picture and the dock.
func (f *frame) page() *h.Node {
	m := f.m
	return h.El("div.app.page", h.Set("lang", string(f.Lang)),
		h.If(m.header.Presenting, h.Class("presenting")), h.If(!m.touched, h.Class("untouched")),
		h.If(f.shows(logPart), h.Class("with-log")),
		header.ViewWarning(f.Lang, m.header.Warning), h.Memo(&m.memos.header, f.headerProps(), header.View),
		h.El("main.body", f.aboveDock(), dock.View(f.dockProps())))
}

// aboveDock is the guide and the picture with its time bar, or else the Diagnose box or a failed try.
func (f *frame) aboveDock() h.Part {
	m := f.m
	if m.diagnose.IsOpen {
		return h.Memo(&m.memos.diagnose, diagnose.Props{Lang: f.Lang, State: m.diagnose}, diagnose.View)
	}
	if m.rerun != nil {
		return f.viewRerun()
	}
	if m.watched != nil {
		return h.El("div.card.work", h.Key("watched"), f.failedTry())
	}
	var guideBar, failure, latestEvent, tools *h.Node
	if guide.Guides(m.script) && !m.guideAway {
		guideBar = steps.PageBar(f.stepsProps(), &m.memos.steps)
	}
	if m.sides == nil { // each side has failures and events of its own
		latestEvent, tools = events.Line(f.eventsProps())
		if m.dock.Away {
			failure = terminal.ViewFailure(f.terminalProps())
		}
	}
	return h.Parts{guideBar, h.El("div.card.work", h.Key("work"), f.setupFailure(), f.pagePicture(), failure, latestEvent,
		h.El("div.foot", timeline.View(f.timelineProps(), &m.memos.timeline),
			tools, compare.Menu(f.Lang, m.changeable(), &m.memos.compare), dock.Button(f.Lang, m.dock)))}
}

func (f *frame) pagePicture() *h.Node {
	if f.topic.Name == "" && f.m.sides == nil {
		if f.m.session.Opening() { // the picture turns to a topic only afterwards
			return h.El("section.picture.empty", h.El("h2", h.Text(f.T("time.travelling"))))
		}
		title := h.El("h2", h.Text(f.T("empty.title")))
		return h.El("section.picture.empty", title, topic.FirstTopicForm(f.Lang, f.m.form, true), f.bringBackSteps())
	}
	// These tabs hold the parts of a widget, and look as they do there.
	tab := f.m.layout.tab(f.m.topic.View)
	return h.El("section.picture", h.If(tab == topic.Scripted || tab == topic.Lag, h.Class("parts")), f.picture())
}

func (f *frame) bringBackSteps() *h.Node {
	if !f.m.guideAway || !guide.Guides(f.m.script) {
		return nil
	}
	return steps.BringBackButton(f.Lang)
}

func (f *frame) dockProps() dock.Props {
	props := dock.Props{Lang: f.Lang, State: f.m.dock, Details: inspector.View(f.inspectorProps())}
	if !f.m.dock.Away {
		props.Terminal = terminal.View(f.terminalProps(), f.sidesOutput()...)
	}
	if props.Details == nil && !f.shows(codePart) {
		props.Details = f.selectedCode()
	}
	return props
}

// selectedCode is the code of the client that the reader has selected, or nil.
func (f *frame) selectedCode() *h.Node {
	if f.m.code.Selected == (code.Client{}) {
		return nil
	}
	closer := panel.IconButton(code.Select, "×", f.T("inspector.close"), h.Class("closer"))
	return h.El("section.card.selected-code", h.Key("selected-code"), panel.Label(f.m.code.Selected.Name),
		panel.On("escape", code.Select), code.View(f.codeProps()), closer)
}
