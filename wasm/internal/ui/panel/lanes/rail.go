package lanes

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// rail is where one group stands in one lane.
type rail struct {
	group panel.GroupTag
	// owner is the member that reads the partition.
	owner                             panel.Badge
	committed, position, reached, lag int64
	// next is the first offset that a running owner has not processed, or NoOffset. inHand is true while it works on that.
	next   int64
	inHand bool
	// gaveUp is true if the owner has let go of the partition for an eager rebalance.
	gaveUp bool
	excuse cluster.Excuse
	// shared is set for a share group. committed and next are then its start offset, and states is its rail.
	shared *cluster.ShareLog
	states *h.Node
	// faults has an entry for each cell.
	faults [maxSlots]panel.Fault
}

func railOf(p *Props, log cluster.Log, g *cluster.TopicGroup) rail {
	place := g.Place(log.Partition)
	r := rail{
		group: p.Tag(g), committed: place.Committed, position: place.Position, reached: place.Reached, lag: place.Lag,
		next: engine.NoOffset, excuse: p.Cluster.ExcuseOf(g.ID, log, place.Committed, engine.NoOffset),
	}
	if g.Share != nil {
		r.shared = log.SharedBy(g.Share)
		r.next, r.excuse = r.committed, r.shared.Excuse(p.Cluster)
		return r
	}
	owner, ok := g.Owner(place)
	if !ok {
		return r
	}
	self := p.Cluster.Self(g.ID, owner)
	r.owner, r.gaveUp = panel.BadgeOf(g, owner.Name), cluster.HasGivenUp(self)
	if self == nil {
		return r
	}
	for _, holding := range self.Holdings {
		if holding.Topic == log.Topic && holding.Partition == log.Partition {
			r.next = holding.Next
		}
	}
	if hand := cluster.InHand(self, log.Topic); hand != nil && hand.Partition == log.Partition {
		r.next, r.inHand = hand.Record.Offset, true
	}
	if !owner.Frozen {
		r.excuse = p.Cluster.ExcuseOf(g.ID, log, r.committed, r.next)
	}
	return r
}

func (r *rail) markFaults(p *Props, log cluster.Log, cells []cell) {
	for i, c := range cells {
		if c.record != nil && r.shared == nil {
			r.faults[i] = panel.FaultOf(p.Cluster.RecordStatus(r.group.ID, log.Topic, log.Partition, c.from))
		}
	}
}

// drawStates draws a share group's rail, and adds what it says to the slots' tooltips.
func (r *rail) drawStates(p *Props, g *cluster.TopicGroup, cells []cell, slots []slotProps) {
	r.states = h.El("div.rail.share-states", h.Key(r.group.ID), r.group.Classes(), panel.Decorative())
	for i, c := range cells[:len(cells)-1] {
		var record engine.ShareRecord
		if c.record != nil {
			record = r.shared.State(c.record)
		}
		state, sentence := panel.ShareState(p.Context, g, record)
		r.states.Add(h.El("i", h.If(c.from < r.shared.End && c.to > r.shared.Start, h.Class("in-window")), state))
		if sentence != "" {
			slots[i].states += " · " + sentence
		}
	}
}

func (r *rail) describePosition(lang text.Lang) string {
	return lang.T("position", r.owner.Name, text.Int(r.position))
}

// isBefore reports whether an offset is out of view toward the log's start.
func (l *laneProps) isBefore(offset int64) bool { return offset < l.first().from }

// isAfter reports whether an offset is out of view toward the log's end.
func (l *laneProps) isAfter(offset int64) bool {
	return offset > l.last().from || offset == l.last().from && offset < l.end
}

// viewRail draws a group's marker under its committed offset, and its lag from there on. The lag is solid as far as
// the member has processed, and pale as far as it has fetched. A group that has committed nothing has a hollow marker
// at its member's next record. Screen readers get all this from the records and the figures instead.
func viewRail(l *laneProps, r *rail) *h.Node {
	if r.shared != nil {
		return r.states
	}
	at, marker := viewMarker(l, r)
	if marker == nil && !r.gaveUp {
		return nil
	}
	slots := make([]*h.Node, l.count)
	for i, c := range l.cells[:l.count] {
		var label, worker *h.Node
		if r.inHand && c.holds(r.next) {
			worker = r.owner.View()
		}
		switch {
		case marker != nil && c.holds(at):
			label = marker
		case worker != nil:
		case c.holds(r.position):
			label = h.El("em.position", r.owner.Colour, panel.Title(r.describePosition(l.Lang)), h.Text("△ "+r.owner.Name))
		case r.faults[i] != panel.Fault{}:
			label = h.El("em.fault", h.Text(r.faults[i].In(l.Lang)))
		}
		var stretch h.Class
		switch {
		case marker == nil || c.to <= at || i == l.count-1:
		case c.to <= r.next:
			stretch = "unread read"
		case c.to <= r.position:
			stretch = "unread fetched"
		default:
			stretch = "unread"
		}
		slots[i] = h.El("i", stretch, label, worker)
	}
	if r.gaveUp {
		slots = labelLastFree(slots, h.El("em.let-go", h.Text(l.T("flow.let-go", r.owner.Name))))
	}
	rail := h.El("div.rail", h.Key(r.group.ID), r.group.Classes(), panel.Decorative())
	for _, slot := range slots {
		rail.Add(slot)
	}
	return rail
}

// labelLastFree puts a label in a rail's last slot that has none. A short lane may need one more slot for it.
func labelLastFree(slots []*h.Node, label *h.Node) []*h.Node {
	for i := len(slots) - 1; i >= 0; i-- {
		slot := slots[i]
		if len(slot.Children) == 0 {
			slot.Add(label)
			return slots
		}
	}
	return append(slots, h.El("i", label))
}

// viewMarker returns the marker, if the group has one, and the offset to draw it at. A marker that is out of view
// becomes an arrow at the lane's edge.
func viewMarker(l *laneProps, r *rail) (at int64, marker *h.Node) {
	offset, symbol := r.committed, "▲"
	if offset == engine.NoOffset {
		offset, symbol = r.next, "△"
	}
	if offset == engine.NoOffset {
		return 0, nil
	}
	name := text.Label(r.group.ID)
	var drag, reveal h.Parts
	if l.draggable {
		drag = h.Parts{h.Class("marker"), h.Set("data-group", r.group.ID), panel.Title(l.T("rewind.drag", name))}
	}
	at = offset
	if l.isBefore(offset) || l.isAfter(offset) {
		reveal = h.Parts{panel.On("click", Reveal), l.arg(offset)}
		at, symbol = l.last().from, "▶"
	}
	if l.isBefore(offset) {
		at, symbol = l.first().from, "◀"
	}
	return at, h.El("em", h.Key("marker"), drag, reveal, h.Text(symbol+" "+name))
}

// viewCommitted gives a group's figures. While its marker is out of view, the offset is a button that leads there.
func viewCommitted(l *laneProps, r *rail) *h.Node {
	label := h.El("span.label", r.group.Name())
	var position *h.Node
	if r.gaveUp {
		position = panel.Spoken(l.T("flow.let-go", r.owner.Name))
	} else if r.position != engine.NoOffset && r.position != r.committed {
		position = panel.Spoken(r.describePosition(l.Lang))
	}
	var excuse *h.Node
	if r.excuse != cluster.NoExcuse {
		excuse = h.El("small.excuse", h.Text(" "+panel.ExcuseIn(l.Lang, r.excuse)+" "))
	}
	if r.committed == engine.NoOffset {
		none := h.El("small", h.Text(panel.NoOffsetIn(l.Lang, r.shared != nil)))
		return h.El("td.figure", label, h.El("span.offset", h.Text("–")), none, excuse, position)
	}
	committed := text.Int(r.committed)
	offset := h.El("span.offset", h.Text(committed))
	if l.isBefore(r.committed) || l.isAfter(r.committed) {
		offset = panel.Button(Reveal, committed,
			h.Class("offset"), l.arg(r.committed), panel.Title(l.T("lane.reveal", committed)))
	}
	return h.El("td.figure", label, offset, h.If(excuse != nil, h.Class("excused")),
		panel.Lag(l.Lang, "small", r.lag), excuse, position)
}
