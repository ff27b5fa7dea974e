package flow

import (
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	// sweepInterval is the brokers' log.retention.check.interval.ms.
	sweepInterval = 5 * time.Minute
	// faultSearch is how far behind a group a lane looks for records that were duplicated or skipped.
	faultSearch = 12
	// minLagScale keeps a lag of one or two from filling its bar.
	minLagScale = 20
)

type laneMemo struct {
	cells []h.Slot[cellProps]
	rails [maxGroups]h.Slot[railProps]
}

// lane is one partition in view.
type lane struct {
	cluster.Log
	// top is its height in the picture.
	top      int
	compacts bool
	rails    []rail
	// standings has an entry for each rail.
	standings []standing
	pieces    []piece
}

func (l *lane) place() place { return place{l.Topic, l.Partition} }

func (l *lane) key() string { return l.Topic + "-" + text.Int(l.Partition) }

func (s *scene) viewLanes() *h.Node {
	lagScale := int64(minLagScale)
	for l := range s.allLanes {
		for i := range l.standings {
			behind, _ := l.standings[i].behind(l.End)
			lagScale = max(lagScale, behind)
		}
	}
	column := h.El("div.column.partitions", h.If(len(s.groups) == 0, h.Class("unread")))
	memos := s.Memo.lanes[:]
	for i := range s.sections {
		sec, list := &s.sections[i], h.El("ul")
		for j := range sec.lanes {
			list.Add(sec.lanes[j].view(s.Props, &memos[j], lagScale))
		}
		memos = memos[len(sec.lanes):]
		column.Add(h.El("div.topic-lanes", h.Key(sec.Name), panel.Role("group"), panel.Label(sec.Name),
			s.viewTopicHead(sec.Name, i == 0), list))
	}
	column.Add(h.Memo(&s.Memo.legend, s.Lang, drawLegend))
	return column
}

// viewTopicHead names a topic. Pressing the name of a later one makes it the first.
func (s *scene) viewTopicHead(name string, isFirst bool) *h.Node {
	title := h.El("b.clipped.topic-title", h.Text(name))
	var note, others *h.Node
	if isFirst {
		note, others = h.El("span.dim.direction", h.Text(s.T("legend"))), s.viewOtherTopics()
	} else {
		title = h.El("button.clipped.topic-title", panel.Clicks(topic.Choose), panel.Arg(name),
			panel.Title(s.T("flow.choose-topic", name)), h.Text(name))
	}
	if wait := panel.CleanupOf(s.Context, name); wait.Words != "" {
		note = timer{words: wait.Words, left: percent(wait.Left, sweepInterval), help: wait.Why}.view("urgent")
	}
	return h.El("div.column-head", h.El("span.column-name", panel.Decorative(), h.Text(s.T("topic"))),
		title, others, h.El("span.head-note", note))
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

// wanted lists the offsets that should not be folded away, best first. NoOffset among them is ignored.
func (l *lane) wanted(p *Props) (offsets []int64) {
	if p.Selected == l.Ref(p.Selected.Offset) {
		offsets = append(offsets, p.Selected.Offset)
	}
	if len(l.rails) == 0 {
		return append(offsets, l.End-1, l.Start, l.Start-1)
	}
	// The two ends of the chosen group's backlog come first.
	chosen := max(0, slices.IndexFunc(l.rails, func(r rail) bool { return r.chosen }))
	s := &l.standings[chosen]
	offsets = append(offsets, s.upcoming(), l.End-1)
	offsets = append(offsets, l.faultsBefore(p, l.rails[chosen].ID, max(s.next, s.committed))...)
	for i := range l.standings {
		offsets = append(offsets, l.standings[i].next)
	}
	for i := range l.standings {
		offsets = append(offsets, l.standings[i].resume)
	}
	return append(offsets, l.Start-1)
}

// faultsBefore finds the latest records before an offset that a group has duplicated or skipped.
func (l *lane) faultsBefore(p *Props, group string, end int64) (offsets []int64) {
	for offset := end - 1; offset >= max(end-faultSearch, l.Start); offset-- {
		if s := p.Cluster.RecordStatus(group, l.Topic, l.Partition, offset); s.Duplicated || s.Skipped {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

func (l *lane) view(p *Props, memo *laneMemo, lagScale int64) *h.Node {
	// The log's end takes the last unit.
	f := folding{log: span{l.Start, l.End}, units: p.State.width() - 1, spanAt: l.Span}
	l.pieces = f.fold(l.wanted(p))
	cells := make([]cellProps, 0, len(l.pieces)+1)
	for _, piece := range l.pieces {
		cells = append(cells, l.cellOf(p, piece))
	}
	end := l.Ref(l.End)
	cells = append(cells, cellProps{Lang: p.Lang, kind: endCell, ref: end, selected: p.Selected == end})
	strip := h.El("div.strip", h.If(p.Measures, h.Set("data-slots", "")))
	for _, cell := range h.MemoList(&memo.cells, cells, drawCell) {
		strip.Add(cell)
	}
	name := text.Partition(l.Partition)
	lane := h.El("li.lane", h.Key(l.key()), h.Class("u"+text.Int(p.State.width())),
		h.El("b.lane-name", panel.Title(p.T("broker", text.Int(l.Leader))), h.Text(name)), strip)
	for i := range l.rails {
		rail := l.railOf(p, i, lagScale)
		if rail.named {
			rail.markFaults(l, cells, i)
		}
		lane.Add(h.Memo(&memo.rails[i], rail, drawRail))
	}
	return lane
}

func (l *lane) cellOf(p *Props, piece piece) cellProps {
	c := cellProps{Lang: p.Lang, span: piece.span, ref: l.Ref(piece.from), done: len(l.rails) > 0}
	for i := range l.standings {
		c.done = c.done && piece.to <= l.standings[i].upcoming()
	}
	var record *engine.Record
	if !piece.folded {
		record = l.Record(piece.from)
	}
	// Among several groups it would not be clear whose repeat the mark means.
	if len(l.rails) == 1 && (piece.folded || record != nil) && l.standings[0].wouldRepeat(piece.span) {
		c.repeatsIn = l.standings[0].repeatColour()
	}
	switch {
	case piece.folded:
		c.kind, c.done = foldCell, c.done || len(l.rails) == 0
		// A click opens the fold from the side that has a neighbour.
		if piece.from == l.Start {
			c.ref.Offset = piece.to - 1
		}
	case record != nil:
		c.setRecord(record, p.LitKey)
		l.markRecord(p, &c)
	case piece.from < l.Start:
		c.kind, c.ref.Offset = deletedCell, piece.to-1 // the inspector then explains the latest deletion
	default:
		c.kind = compactedCell
	}
	c.selected = c.ref == p.Selected
	return c
}

// markRecord notes who has a record in hand, and what has gone wrong with it.
func (l *lane) markRecord(p *Props, c *cellProps) {
	c.flagsFault = len(l.rails) == 1
	for i, r := range l.rails {
		for j := range r.members {
			hand := r.members[j].inHand
			if hand != nil && hand.Record.Offset == c.from && (place{hand.Topic, hand.Partition}) == l.place() {
				c.workers[i] = r.members[j].badge
			}
		}
		status := p.Cluster.RecordStatus(r.ID, l.Topic, l.Partition, c.from)
		if fault := (panel.Fault{Skipped: status.Skipped, Duplicated: status.Duplicated}).In(p.Lang); fault != "" {
			c.faultOf[i] = fault
			c.faults += " · " + text.Label(r.ID) + ": " + fault
		}
	}
}
