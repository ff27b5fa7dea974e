package flow

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/lanes"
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
	// row is its place in the picture, from 0.
	row    int
	pieces []piece
}

func viewLanes(p *Props, groups []group) *h.Node {
	scale := int64(minLagScale)
	for i := range groups {
		for row := range groups[i].standings {
			behind, _ := groups[i].standings[row].behind(p.Topic.Partitions[p.FirstLane+row].End)
			scale = max(scale, behind)
		}
	}
	var all h.Parts
	for partition := p.FirstLane; partition < p.EndLane; partition++ {
		log, _ := p.Cluster.Log(p.Topic.Name, partition) // the topic has this partition
		l := lane{Log: log, row: partition - p.FirstLane}
		// The log's end takes the last unit.
		f := folding{log: span{log.Start, log.End}, units: p.State.width() - 1, spanAt: log.Span}
		l.pieces = f.fold(l.wanted(p, groups))
		all = append(all, l.view(p, groups, scale))
	}
	note := panel.Dim(p.T("legend"))
	if at, deletes := p.Cluster.NextSweep(p.Topic.Name); deletes {
		note = timerOf(p.Lang, "flow.sweep", at-p.Cluster.Now(), sweepInterval).view("urgent")
	}
	return column("partitions", p.T("flow.partitions"), note, h.El("ul", all))
}

// wanted lists the offsets that should not be folded away, best first. NoOffset among them is ignored.
func (l *lane) wanted(p *Props, groups []group) (offsets []int64) {
	if p.Selected == l.Ref(p.Selected.Offset) {
		offsets = append(offsets, p.Selected.Offset)
	}
	if len(groups) == 0 {
		return append(offsets, l.End-1, l.Start, l.Start-1)
	}
	var others []int64
	for i := range groups {
		g := &groups[i]
		s := &g.standings[l.row]
		if g.chosen { // the two ends of its backlog come first
			offsets = append(offsets, s.upcoming(), l.End-1)
			offsets = append(offsets, l.faultsBefore(p, g, max(s.next, s.committed))...)
		}
		others = append(others, s.next)
	}
	for i := range groups {
		others = append(others, groups[i].standings[l.row].resume)
	}
	return append(append(offsets, others...), l.Start-1)
}

// faultsBefore finds the latest records before an offset that a group has duplicated or skipped.
func (l *lane) faultsBefore(p *Props, g *group, end int64) (offsets []int64) {
	for offset := end - 1; offset >= max(end-faultSearch, l.Start); offset-- {
		if s := p.Cluster.RecordStatus(g.ID, l.Topic, l.Partition, offset); s.Duplicated || s.Skipped {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

func (l *lane) view(p *Props, groups []group, lagScale int64) *h.Node {
	memo := &p.Memo.lanes[l.Partition%lanes.PerPage]
	cells := make([]cellProps, 0, len(l.pieces)+1)
	for _, piece := range l.pieces {
		cells = append(cells, l.cellOf(p, piece, groups))
	}
	end := l.Ref(l.End)
	cells = append(cells, cellProps{Lang: p.Lang, kind: endCell, ref: end, selected: p.Selected == end})
	strip := h.El("div.strip", h.Class("u"+text.Int(p.State.width())), h.If(p.Measures, h.Set("data-slots", "")))
	for _, cell := range h.MemoList(&memo.cells, cells, drawCell) {
		strip.Add(cell)
	}
	name := text.Partition(l.Partition)
	lane := h.El("li.lane", h.Key(l.Topic+" "+name),
		h.El("b.lane-name", panel.Title(p.T("broker", text.Int(l.Leader))), h.Text(name)), strip)
	for i := range groups {
		rail := l.railOf(p, &groups[i], lagScale)
		if len(groups) > 1 {
			rail.named = true
			rail.markFaults(l, cells, i)
		}
		lane.Add(h.Memo(&memo.rails[i], rail, drawRail))
	}
	return lane
}

func (l *lane) cellOf(p *Props, piece piece, groups []group) cellProps {
	c := cellProps{Lang: p.Lang, span: piece.span, ref: l.Ref(piece.from), done: len(groups) > 0}
	for i := range groups {
		c.done = c.done && piece.to <= groups[i].standings[l.row].upcoming()
	}
	var record *engine.Record
	if !piece.folded {
		record = l.Record(piece.from)
	}
	switch {
	case piece.folded:
		c.kind, c.done = foldCell, c.done || len(groups) == 0
		// A click opens the fold from the side that has a neighbour.
		if piece.from == l.Start {
			c.ref.Offset = piece.to - 1
		}
	case record != nil:
		c.setRecord(record, p.LitKey)
		l.markRecord(p, &c, groups)
	case piece.from < l.Start:
		c.kind, c.ref.Offset = deletedCell, piece.to-1 // the inspector then explains the latest deletion
	default:
		c.kind = compactedCell
	}
	c.selected = c.ref == p.Selected
	return c
}

// markRecord notes who has a record in hand, and what has gone wrong with it.
func (l *lane) markRecord(p *Props, c *cellProps, groups []group) {
	c.flagsFault = len(groups) == 1
	for i := range groups {
		g := &groups[i]
		for j := range g.members {
			m := &g.members[j]
			if hand := m.inHand(l.Topic); hand != nil && hand.Partition == l.Partition && hand.Record.Offset == c.from {
				c.workers[i] = m.badge
			}
		}
		status := p.Cluster.RecordStatus(g.ID, l.Topic, l.Partition, c.from)
		if fault := (panel.Fault{Skipped: status.Skipped, Duplicated: status.Duplicated}).In(p.Lang); fault != "" {
			c.faultOf[i] = fault
			c.faults += " · " + text.Label(g.ID) + ": " + fault
		}
	}
}
