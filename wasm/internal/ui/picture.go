package ui

import (
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/events"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/keys"
	"kafka-playground/wasm/internal/ui/panel/lag"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/processed"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/queue"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// picture draws the parts that the main page and a widget share, in the order in which a record meets them.
func (f *frame) picture() (all h.Parts) {
	if f.m.sides != nil {
		return f.sideBySide()
	}
	if f.topic.Name != "" {
		all = h.Parts{f.producing(), f.stored(), f.selection(), f.consuming()}
	} else if f.Controls && !f.m.session.Opening() {
		all = h.Parts{h.El("div.empty", h.Key("empty"), topic.FirstTopicForm(f.Lang, f.m.form, f.shows(terminalPart)))}
	}
	if f.shows(eventsPart) {
		all = append(all, events.View(f.eventsProps()))
	}
	if f.shows(keysPart) && !f.m.layout.isSandbox() {
		all = append(all, f.keys())
	}
	return all
}

func (f *frame) keys() *h.Node { return keys.View(f.keysProps(f.partTitle("view.keys"))) }

// partTitle is nil under a tab of the same name.
func (f *frame) partTitle(title text.ID) *h.Node {
	if l := &f.m.layout; l.isSandbox() && l.tab(f.m.topic.View) != topic.Scripted {
		return nil
	}
	return panel.PartTitle(f.T(title))
}

// producing is what stands above the log: the topic's controls, Send, and the producers. The flow has the last two.
func (f *frame) producing() (all h.Parts) {
	props, inFlow := f.producersProps(), f.shows(flowPart, brokersPart)
	if f.Controls {
		all = h.Parts{f.topicBar(), topic.Form(f.topicProps()), form.Failure(f.Lang, f.m.form), producers.Notice(props)}
	}
	all = append(all, f.stages())
	if f.shows(producersPart) {
		all = append(all, producers.Tiles(props))
	} else if f.Controls && !inFlow {
		all = append(all, producers.List(props))
	}
	return all
}

// topicTitle counts the replicas only where they are drawn.
func (f *frame) topicTitle(tag string) *h.Node {
	size := f.topicSize(f.Cluster)
	if twin := f.Cluster.Twin; twin != nil && f.topicSize(twin) != size { // one title stands over both sides
		size += " / " + f.topicSize(twin)
	}
	return h.Memo(&f.m.memos.title, f.m.topic.Heading(f.Lang, f.topic.Name, size, tag), topic.Title)
}

// topicSize counts the partitions of the topic in view, and its replicas if they are drawn.
func (f *frame) topicSize(c *cluster.Cluster) string {
	size := f.Count("partitions", len(c.Topic(f.topic.Name).Partitions))
	if f.shows(brokersPart) && c.ReplicaCount(f.topic.Name) > 1 {
		return f.T("times-replicas", size, text.Int(c.ReplicaCount(f.topic.Name)))
	}
	return size
}

func (f *frame) topicBar() *h.Node {
	l := &f.m.layout
	var title, send, more, tabs *h.Node
	if l.page { // a widget has the title in its masthead
		title = f.topicTitle("h2")
	}
	if !f.shows(flowPart, brokersPart) {
		send, more = producers.SendForm(producers.SendingOf(f.producersProps())), producers.MoreForm(f.producersProps())
	}
	if l.isSandbox() {
		tabs = f.tabs()
	}
	openers := h.Memo(&f.m.memos.openers, form.Fields{Lang: f.Lang, State: f.m.form}, topic.Openers)
	bar := h.El("div.bar", h.Key("bar"), title, openers, f.bringBackSteps(), tabs, send)
	return h.El("div.topic-bar", h.Key("sending"), panel.IsForm(), bar, more)
}

func (f *frame) tabs() *h.Node {
	l := &f.m.layout
	props := topic.Tabs{Lang: f.Lang, Shown: l.tab(f.m.topic.View), HasScripted: l.firstTab() == topic.Scripted}
	return h.Memo(&f.m.memos.tabs, props, topic.Switch)
}

// stored is the log, and the other views of its records.
func (f *frame) stored() (all h.Parts) {
	if f.shows(logPart) {
		all = append(all, lanes.View(f.lanesProps(nil)))
		if !f.shows(flowPart, brokersPart) {
			all = append(all, f.remarks(f.m.flowTopics()...), f.banner())
		}
	}
	if f.shows(processedPart) {
		all = append(all, processed.View(f.processedProps(f.partTitle("view.processed"))))
	}
	if f.shows(keysPart) && f.m.layout.isSandbox() {
		all = append(all, f.keys())
	}
	return all
}

// selection explains what is selected. The main page does that in its dock.
func (f *frame) selection() (all h.Parts) {
	if !f.m.inspector.HasSelection() {
		all = append(all, inspector.Refusal(f.inspectorProps()))
	} else if !f.m.layout.page {
		all = append(all, inspector.View(f.inspectorProps()))
	}
	if f.shows(codePart) {
		all = append(all, code.View(f.codeProps()))
	} else if !f.m.layout.page {
		all = append(all, f.selectedCode())
	}
	return all
}

// consuming is what stands below the log: the groups, their forms and their lag.
func (f *frame) consuming() (all h.Parts) {
	props := f.groupsProps()
	if f.shows(queuePart) {
		all = append(all, queue.View(queue.Props{Context: f.Context, Topic: f.topic, LitKey: f.litKey}))
	}
	if f.shows(groupsPart) {
		all = append(all, groups.Tiles(props, f.groupPager(groupsPart)))
	}
	switch {
	case !f.Controls:
	case f.shows(flowPart, brokersPart):
		all = append(all, groups.Form(props))
	case f.shows(groupsPart):
		all = append(all, groups.ConsumeButton(props), groups.Form(props))
	default:
		all = append(all, groups.List(props), groups.Form(props))
	}
	if f.shows(lagPart) {
		charts := lag.Props{Context: f.Context, State: &f.m.lag, ShowCapacity: f.Controls && !f.m.script.HideHints}
		all = append(all, lag.View(charts, f.groups.Shown(), f.groupPager(lagPart)))
	}
	return all
}

// groupPager leads to the groups that do not fit. Only the first part that shows groups has it, and the lanes
// draw their own.
func (f *frame) groupPager(part string) *h.Node {
	overflow := f.groups.Overflow(f.Lang, "groups.shown")
	if overflow == nil || f.shows(flowPart, brokersPart, logPart) || part != groupsPart && f.shows(groupsPart) {
		return nil
	}
	return h.El("div.pager", overflow)
}
