package flow

import (
	"slices"
	"time"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// This file draws the middle column: each topic's name, and its lanes.

const (
	// sweepInterval is the brokers' log.retention.check.interval.ms.
	sweepInterval = 5 * time.Minute
	// minLagScale keeps a lag of one or two from filling its bar.
	minLagScale = 20
)

func (s *scene) viewLanes() *h.Node {
	lagScale := int64(minLagScale)
	for l := range s.allLanes {
		for i := range l.standings {
			behind, _ := l.behind(&l.standings[i])
			for lagScale < behind { // a scale that doubles lets the other bars stand still while one grows
				lagScale *= 2
			}
		}
	}
	column := h.El("div.column.partitions", h.If(len(s.groups) == 0, h.Class("unread")))
	legend := legendProps{
		Lang: s.Lang, transactional: slices.ContainsFunc(s.Topics, Shown.HasTransactions), shares: s.hasShareGroup(),
	}
	legend.commits = !legend.shares || slices.ContainsFunc(s.groups, func(g *group) bool { return g.share == nil })
	memos := s.Memo.lanes[:]
	for i := range s.sections {
		sec, list := &s.sections[i], h.El("ul")
		for j := range sec.lanes {
			list.Add(sec.lanes[j].view(s.Props, &memos[j], lagScale))
		}
		memos = memos[len(sec.lanes):]
		head, isSpare := s.viewTopicHead(sec, i == 0)
		if isSpare && !legend.transactional && !legend.shares {
			column.Add(h.Class("spare-head"))
		}
		column.Add(h.El("div.topic-lanes", h.Key(sec.Name), panel.Role("group"), panel.Label(sec.Name), head, list))
	}
	for l := range s.allLanes {
		if l.hasLitKey {
			column.Add(h.Class("lit"))
			break
		}
	}
	column.Add(h.Memo(&s.Memo.legend, legend, drawLegend))
	return column
}

// viewTopicHead names a topic. Pressing the name of a later one makes it the first.
// The line is spare if it has room for the legend.
func (s *scene) viewTopicHead(sec *section, isFirst bool) (head *h.Node, isSpare bool) {
	name := sec.Name
	title := h.El("b.clipped.topic-title", h.Text(name))
	var note, others *h.Node
	if isFirst {
		note, others = h.El("span.dim.direction", h.Text(s.T("legend"))), s.viewOtherTopics()
	} else {
		title = h.El("button.clipped.topic-title", panel.Clicks(topic.Choose), panel.Arg(name),
			panel.Title(s.T("flow.choose-topic", name)), h.Text(name))
	}
	wait := panel.CleanupOf(s.Context, name)
	if wait.Words != "" {
		note = panel.Timer{Words: wait.Words, Left: panel.Percent(wait.Left, sweepInterval), Help: wait.Why}.View("urgent")
	}
	return h.El("div.column-head", h.El("span.column-name", panel.Decorative(), h.Text(s.T("topic"))),
		title, s.viewRailsGroup(sec), others, h.El("span.head-note", note)), isFirst && others == nil && wait.Words == ""
}

// viewRailsGroup says whose the rails are, since low lanes have no room for that.
func (s *scene) viewRailsGroup(sec *section) *h.Node {
	if !s.low || len(sec.others) == 0 {
		return nil
	}
	return h.El("bdi.clipped.rails-group", h.Text("▲ "+text.Label(sec.rails[0].ID)))
}

// viewOtherTopics hides the other topics, or brings them back.
func (s *scene) viewOtherTopics() *h.Node {
	switch {
	case len(s.Topics) > 1:
		return panel.Button(topic.ShowAlone, s.T("flow.alone"), h.Class("quiet"), panel.Arg("true"))
	case s.Alone && len(WithOthers(s.Cluster, s.Topics[0])) > 1:
		return panel.Button(topic.ShowAlone, s.T("flow.together"), h.Class("quiet"), panel.Arg("false"))
	}
	return nil
}
