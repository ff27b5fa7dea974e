package flow

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// faultSearch is how far behind a group a lane looks for records that were duplicated or skipped.
const faultSearch = 12

type laneMemo struct {
	cells []h.Slot[cellProps]
	rails [maxGroups]h.Slot[railProps]
	whole h.Slot[laneProps]
}

// lane is one partition in view.
type lane struct {
	cluster.Log
	// top is its height in the picture.
	top           int
	compacts, low bool
	rails         []rail
	others        []*group
	// outage says why the partition cannot be reached, or is "".
	outage  string
	mishaps cluster.Mishaps
	// standings has an entry for each rail.
	standings []standing
	pieces    []piece
	// hasLitKey is true if a record in view has the highlighted key.
	hasLitKey bool
}

func (l *lane) place() place { return place{l.Topic, l.Partition} }

func (p place) key() string { return p.topic + "-" + text.Int(p.partition) }

// wanted lists the offsets that should not be folded away, best first. NoOffset among them is ignored.
func (l *lane) wanted(p *Props) []int64 {
	offsets := make([]int64, 0, maxUnits)
	if p.Selected == l.Ref(p.Selected.Offset) {
		offsets = append(offsets, p.Selected.Offset)
	}
	landmarks := l.mishaps.Offsets()
	if l.IsUnstable() {
		landmarks = append(landmarks, l.Stable)
	}
	if len(l.rails) == 0 {
		return append(append(append(offsets, l.End-1), landmarks...), l.Start, l.Start-1)
	}
	// The two ends of the chosen group's backlog come first.
	chosen := max(0, slices.IndexFunc(l.rails, func(r rail) bool { return r.chosen }))
	s := &l.standings[chosen]
	offsets = append(offsets, s.upcoming(), l.End-1)
	offsets = append(offsets, landmarks...)
	for _, r := range l.rails {
		if r.share != nil {
			offsets = append(offsets, l.inHand(r.group)...)
		}
	}
	offsets = append(offsets, l.faultsBefore(p, l.rails[chosen].ID, max(s.next, s.committed))...)
	for i := range l.standings {
		offsets = append(offsets, l.standings[i].next)
	}
	for i := range l.standings {
		offsets = append(offsets, l.standings[i].resume)
	}
	// What a crash would repeat matters more than other neighbours.
	for offset := s.next - 1; s.unsaved > 0 && offset > max(s.resume, s.next-maxUnits/2); offset-- {
		offsets = append(offsets, offset)
	}
	return append(offsets, l.Start-1)
}

// faultsBefore finds the latest records before an offset that a group has duplicated, skipped or failed on.
func (l *lane) faultsBefore(p *Props, group string, end int64) (offsets []int64) {
	for offset := end - 1; offset >= max(end-faultSearch, l.Start); offset-- {
		if s := p.Cluster.RecordStatus(group, l.Topic, l.Partition, offset); s.Duplicated || s.Skipped || s.Failed {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

func (l *lane) view(p *Props, memo *laneMemo, lagScale int64) *h.Node {
	// The log's end takes the last unit.
	f := folding{log: span{l.Start, l.End}, units: p.State.width() - 1, spanAt: l.Span}
	if l.HasMarkers {
		f.isMarker = func(offset int64) bool {
			r := l.Record(offset)
			return r != nil && r.Marker
		}
	}
	l.pieces = f.fold(l.wanted(p))
	cells := make([]cellProps, 0, maxUnits) // a fixed size keeps it off the heap
	var records []engine.Record
	var states [maxGroups]h.Parts
	for i, piece := range l.pieces {
		if !piece.folded && (i == 0 || l.pieces[i-1].folded) {
			records = l.readRun(l.pieces[i:])
		}
		var record *engine.Record
		if len(records) > 0 && !piece.folded && records[0].Offset == piece.from {
			record, records = &records[0], records[1:]
		}
		cells = append(cells, l.cellOf(p, piece, record))
		l.markShares(p, &cells[len(cells)-1], piece, record, &states)
	}
	end := l.Ref(l.End)
	cells = append(cells, cellProps{
		Lang: p.Lang, kind: endCell, ref: end, selected: p.Selected == end, unsafe: p.Cluster.CountUnsafe(l.Log),
		stable: engine.NoOffset,
	})
	whole := laneProps{
		Lang: p.Lang, place: l.place(), leader: l.Leader, outage: l.outage, units: p.State.width(), measured: p.Measures,
	}
	copy(whole.cells[:], h.MemoList(&memo.cells, cells, drawCell))
	for i := range l.rails {
		rail := l.railOf(p, i, lagScale)
		if l.rails[i].share != nil {
			whole.rails[i] = l.viewShareRail(p, i, rail, states[i])
			continue
		}
		if len(l.rails) > 1 {
			rail.markFaults(l, cells, i)
		}
		whole.rails[i] = h.Memo(&memo.rails[i], rail, drawRail)
	}
	return h.Memo(&memo.whole, whole, drawLane)
}

// readRun reads the records of the pieces before the first fold. Removed offsets make it read some more.
func (l *lane) readRun(pieces []piece) []engine.Record {
	count := 0
	for count < len(pieces) && !pieces[count].folded {
		count++
	}
	return l.Records(pieces[0].from, count)
}

// laneProps is a lane with its parts drawn already. Those that it lacks are nil.
type laneProps struct {
	text.Lang
	place
	leader, units int
	outage        string
	measured      bool
	cells         [maxUnits]*h.Node
	rails         [maxGroups]*h.Node
}

func drawLane(l laneProps) *h.Node {
	strip := h.El("div.strip", h.If(l.measured, h.Set("data-slots", "")))
	for _, cell := range l.cells {
		strip.Add(cell)
	}
	lane := h.El("li.lane", h.Key(l.key()), h.Class("u"+text.Int(l.units)),
		h.El("b.lane-name", h.If(l.leader != 0, panel.Title(l.T("broker", text.Int(l.leader)))),
			h.Text(text.Partition(l.partition))),
		h.If(l.outage != "", h.Parts{h.Class("unreachable"), h.El("em.outage", h.Key("outage"), h.Text(" "+l.outage+" "))}),
		strip)
	for _, rail := range l.rails {
		lane.Add(rail)
	}
	return lane
}

// cellOf takes the piece's record, or nil if it is not one.
func (l *lane) cellOf(p *Props, piece piece, record *engine.Record) cellProps {
	c := cellProps{Lang: p.Lang, span: piece.span, ref: l.Ref(piece.from), done: len(l.rails) > 0}
	for i := range l.standings {
		c.done = c.done && l.standings[i].isPast(piece, record)
	}
	// Among several groups it would not be clear whose repeat the mark means.
	if len(l.rails) == 1 && (piece.folded || record != nil) {
		c.repeats = l.repeatsAmong(&l.standings[0], piece.span)
	}
	if c.repeats > 0 {
		c.repeatColour = l.standings[0].repeatColour()
	}
	switch {
	case piece.folded:
		c.kind, c.done = foldCell, c.done || len(l.rails) == 0
		// A click opens the fold from the side that has a neighbour.
		if piece.from == l.Start {
			c.ref.Offset = piece.to - 1
		}
	case record != nil && record.Marker:
		c.kind, c.stamp = markerCell, panel.StampOf(record)
	case record != nil:
		c.setRecord(record, p.LitKey)
		l.hasLitKey = l.hasLitKey || c.sameKey
		l.markRecord(p, &c)
	case piece.from < l.Start:
		c.kind, c.ref.Offset = deletedCell, piece.to-1 // the inspector then explains the latest deletion
	default:
		c.kind = compactedCell
	}
	c.selected, c.stable = c.ref == p.Selected, engine.NoOffset
	if l.IsUnstable() && piece.from <= l.Stable && l.Stable < piece.to {
		c.stable = l.Stable
	}
	return c
}

// markRecord notes who has a record in hand, and what has gone wrong with it.
func (l *lane) markRecord(p *Props, c *cellProps) {
	for i, r := range l.rails {
		for j := range r.members {
			hand := r.members[j].inHand
			if hand != nil && hand.Record.Offset == c.from && (place{hand.Topic, hand.Partition}) == l.place() {
				c.workers[i] = r.members[j].badge
			}
		}
		status := p.Cluster.RecordStatus(r.ID, l.Topic, l.Partition, c.from)
		status.Reordered = false // that is for the Processed view
		if r.share != nil {      // the record's state says the rest
			status = engine.RecordStatus{Duplicated: status.Duplicated}
		}
		if fault := panel.FaultOf(status).In(p.Lang); fault != "" {
			c.faultOf[i] = fault
			c.faults += " · " + text.Label(r.ID) + ": " + fault
		}
	}
	if len(l.rails) == 1 {
		c.flag = c.faultOf[0]
	}
	if mishap := panel.MishapAt(p.Lang, l.mishaps, c.from); mishap != "" && mishap != c.flag {
		c.flag, c.faults = mishap, c.faults+" · "+mishap
	}
}
