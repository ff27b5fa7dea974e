package ui

import (
	"time"

	"kafka-playground/wasm/internal/ui/panel/flow"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/topic"
	h "kafka-playground/wasm/internal/vdom"
)

// This file places the flow. It has producers and groups of its own, so it also takes over their controls.

// showsFlow reports whether view= names the flow, or the reader has switched to it.
func (m *Model) showsFlow() bool {
	return m.layout.shows(flowPart) || m.layout.isSandbox() && m.topic.View == topic.Flow
}

// flowMeasures reports whether the browser's count of slots is the flow's. Beside the log, it is the log's.
func (m *Model) flowMeasures() bool {
	return m.showsFlow() && (m.layout.isSandbox() || !m.layout.shows(logPart))
}

func (m *Model) watchFlow(elapsed time.Duration) {
	if !m.showsFlow() {
		m.flow.Reset()
		return
	}
	first, end := m.lanes.Page(len(m.shownTopic().Partitions))
	m.flow.Watch(m.cluster(), m.topic.Name, first, end, elapsed)
}

// flowParts is the flow, with the topic's controls above it and the groups' forms below.
func (f *frame) flowParts() h.Parts {
	if !f.Controls {
		return h.Parts{flow.View(f.flowProps())}
	}
	var title *h.Node
	if f.m.layout.page { // a widget has the title in its masthead
		title = topic.Title(f.Lang, &f.m.topic, f.topic, "h2")
	}
	topicProps := f.topicProps()
	return h.Parts{
		h.El("div.bar", h.Key("bar"), title, topic.Openers(topicProps)), topic.Form(topicProps),
		form.Failure(f.Lang, f.m.form),
		producers.Notice(f.producersProps()), flow.View(f.flowProps()), groups.Form(f.groupsProps()),
	}
}

func (f *frame) flowProps() flow.Props {
	props := flow.Props{
		Context: f.Context, Topic: f.topic, Groups: f.groups, Sending: f.producersProps(),
		Selected: f.m.inspector.Selected, LitKey: f.litKey, Measures: f.m.flowMeasures(),
		State: &f.m.flow, Memo: &f.m.memos.flow,
	}
	props.FirstLane, props.EndLane = f.m.lanes.Page(len(f.topic.Partitions))
	if props.Measures { // otherwise the log turns the pages of both
		props.Pager = lanes.Pages(f.lanesProps(nil))
	}
	if f.m.layout.isSandbox() {
		props.Corner = topic.Switch(f.Lang, topic.Flow)
	}
	return props
}
