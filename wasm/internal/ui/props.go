package ui

import (
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/brokers"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/compare"
	"kafka-playground/wasm/internal/ui/panel/diagnose"
	"kafka-playground/wasm/internal/ui/panel/events"
	"kafka-playground/wasm/internal/ui/panel/flow"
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

// memos holds the nodes that the next view may use again. Emptying it never changes a view.
type memos struct {
	header   h.Slot[header.Props]
	steps    h.Slot[steps.Place]
	tabs     h.Slot[topic.Tabs]
	title    h.Slot[topic.Heading]
	openers  h.Slot[form.Fields]
	compare  compare.Memo
	lanes    lanes.Memo
	timeline timeline.Memo
	flow     flow.Memo
	brokers  brokers.Memo
	terminal terminal.Memo
	events   events.Memo
	code     code.Memo
	diagnose h.Slot[diagnose.Props]
}

// frame is one drawing of a model. It works out once what several panels show, and gives each panel its props.
type frame struct {
	panel.Context
	m        *Model
	parts    parts
	position guide.Position
	// topic has no name while there is none.
	topic  engine.Topic
	groups topic.Groups
	litKey []byte
}

func (m *Model) newFrame() *frame {
	c, position, parts := m.cluster(), m.guide.Position(), m.layout.parts(m.topic.View)
	context := panel.Context{Lang: m.lang, Cluster: c, Focus: position.Focus(), Controls: parts.has(controlsPart)}
	return &frame{
		Context: context, m: m, parts: parts, position: position,
		topic: m.shownTopic(), groups: m.topic.Groups(c), litKey: m.inspector.LitKey(context),
	}
}

func (f *frame) shows(names ...string) bool { return f.parts.has(names...) }

func (f *frame) headerProps() header.Props {
	return header.Props{
		Lang: f.Lang, State: f.m.header, AwayFromHome: f.m.awayFromHome(), Untouched: !f.m.touched,
		Diagnosing: f.m.diagnose.IsOpen, Topic: f.topic.Name, View: strings.Join(f.m.clusterParts(), ","),
	}
}

func (f *frame) stepsProps() steps.Props {
	g := f.m.guide
	place := steps.Place{
		Lang: f.Lang, Position: f.position, Busy: g.Busy(), OffersBack: g.OffersBack(),
		IsLab: f.m.layout.page && !f.m.awayFromHome(),
	}
	if !place.IsLab { // the lab invites detours
		place.Story = g.Story()
	}
	exercise := steps.Exercise{
		Standing: g.Standing(), Help: g.Help(), Watched: -1, HasTerminal: f.shows(terminalPart), Defines: g.Defines,
	}
	if f.m.watched != nil {
		exercise.Watched = f.m.watched.index
	}
	return steps.Props{
		Place:    place,
		Homework: f.m.homework,
		Exercise: exercise,
	}
}

func (f *frame) timelineProps() timeline.Props {
	return timeline.PropsOf(f.Lang, f.m.session, &f.m.timeline)
}

func (f *frame) terminalProps() terminal.Props {
	return terminal.Props{
		Context: f.Context, State: &f.m.terminal, Script: f.m.script, Memo: &f.m.memos.terminal,
		HiddenRows: f.m.session.HiddenRows(f.m.terminal.Tab, f.m.isTwin), AlwaysTabs: f.m.layout.isSandbox(),
		Reported: f.m.session.HasReported(f.m.terminal.Tab),
	}
}

func (f *frame) topicProps() topic.Props {
	sendRuns := producers.Sender(f.Cluster).Topic == f.topic.Name
	return topic.Props{
		Context: f.Context, Topic: f.topic, Form: f.m.form, SendRuns: sendRuns, ShowsBrokers: f.shows(brokersPart),
	}
}

func (f *frame) producersProps() producers.Props {
	return producers.Props{Context: f.Context, Topic: f.topic, State: &f.m.producers, Form: f.m.form}
}

func (f *frame) lanesProps(corner *h.Node) lanes.Props {
	return lanes.Props{
		Context: f.Context, Topic: f.topic, Groups: f.groups, State: &f.m.lanes, Memo: &f.m.memos.lanes,
		Selected: f.m.inspector.Selected, LitKey: f.litKey, Sender: producers.LastSender(f.Cluster), Corner: corner,
	}
}

func (f *frame) processedProps(corner *h.Node) processed.Props {
	return processed.Props{
		Context: f.Context, Groups: f.groups, Selected: f.m.inspector.Selected, LitKey: f.litKey,
		HideFindings: f.m.script.HideHints, Corner: corner,
	}
}

func (f *frame) keysProps(corner *h.Node) keys.Props {
	return keys.Props{Context: f.Context, State: &f.m.keys, Corner: corner}
}

func (f *frame) inspectorProps() inspector.Props {
	s := &f.m.inspector
	props := inspector.Props{Context: f.Context, Selected: s.Selected, Refused: s.Refused}
	if s.HasSelection() {
		delay, ok := f.m.Wake()
		props.Why = s.Explain(f.Cluster, ok && delay <= Frame)
	}
	return props
}

func (f *frame) groupsProps() groups.Props {
	return groups.Props{
		Context: f.Context, Topic: f.topic, Groups: f.groups, State: &f.m.groups, Lag: &f.m.lag, Form: f.m.form,
		HasTerminal: f.shows(terminalPart),
	}
}

func (f *frame) eventsProps() events.Props {
	clock := f.m.session.Clock()
	return events.Props{
		Context: f.Context, Memo: &f.m.memos.events,
		Options: events.Options{
			MovesTime: f.shows(timelinePart), CanPause: !clock.Held, PausesAtEach: clock.PausesAtEvents,
			HideWhy: f.m.script.HideHints,
		},
	}
}
