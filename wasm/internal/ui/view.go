package ui

import (
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/events"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/keys"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/processed"
	"kafka-playground/wasm/internal/ui/panel/producers"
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

// page is the layout of the main page.
func (f *frame) page() *h.Node {
	var guideList *h.Node
	if guide.Guides(f.m.script) {
		guideList = steps.List(f.stepsProps(), &f.m.memos.steps)
	}
	return h.El("div.app.page", h.If(f.m.header.Presenting, h.Class("presenting")), h.Set("lang", string(f.Lang)),
		h.Memo(&f.m.memos.header, f.headerProps(), header.View),
		h.El("main.body",
			h.El("div.side", guideList, inspector.View(f.inspectorProps())),
			h.El("div.work",
				f.pagePicture(),
				events.Line(f.eventsProps()),
				timeline.View(f.timelineProps(), &f.m.memos.timeline),
				terminal.View(f.terminalProps()))))
}

func (f *frame) pagePicture() *h.Node {
	if f.topic.Name == "" {
		title := h.El("h2", h.Text(f.T("empty.title")))
		return h.El("section.card.picture.empty", title, topic.FirstTopicForm(f.Lang, f.m.form, true))
	}
	if f.m.showsFlow() {
		return h.El("section.card.picture", f.flowParts(), f.loneRefusal())
	}
	return h.El("section.card.picture", f.producing(), f.chosenView(), f.loneRefusal(), f.consuming())
}

// producing is what stands above the log: the topic's controls, Send, and the producers.
func (f *frame) producing() h.Parts {
	topicProps, producerProps := f.topicProps(), f.producersProps()
	var title, list *h.Node
	if f.m.layout.page { // a widget has the title in its masthead
		title = topic.Title(f.Lang, &f.m.topic, f.topic, "h2")
	}
	if !f.shows(producersPart) {
		list = producers.List(producerProps)
	}
	bar := h.El("div.bar", h.Key("bar"), title, topic.Openers(topicProps), producers.SendForm(producerProps))
	return h.Parts{
		h.El("div", h.Key("sending"), panel.IsForm(), bar, producers.MoreForm(producerProps)),
		topic.Form(topicProps), form.Failure(f.Lang, f.m.form), producers.Notice(producerProps), list,
	}
}

// chosenView is the log, or the view of it that the reader has switched to.
func (f *frame) chosenView() h.Part {
	switch corner := topic.Switch(f.Lang, f.m.topic.View); f.m.topic.View {
	case topic.Processed:
		return processed.View(f.processedProps(corner))
	case topic.Keys:
		return keys.View(f.keysProps(corner))
	default:
		return lanes.View(f.lanesProps(corner))
	}
}

// loneRefusal shows a refused rewind while there is no inspector to show it.
func (f *frame) loneRefusal() *h.Node {
	if f.m.inspector.HasSelection() {
		return nil
	}
	return inspector.Refusal(f.inspectorProps())
}

// consuming is what stands below the log: the groups, and their forms.
func (f *frame) consuming() h.Parts {
	props := f.groupsProps()
	if f.shows(groupsPart) {
		return h.Parts{groups.ConsumeButton(props), groups.Form(props)}
	}
	return h.Parts{groups.List(props), groups.Form(props)}
}
