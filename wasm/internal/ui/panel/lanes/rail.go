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
	// owner names the member that reads the partition.
	owner                    string
	committed, position, lag int64
	// faults has an entry for each cell.
	faults [maxSlots]panel.Fault
}

func railOf(p *Props, log cluster.Log, cells []cell, g *cluster.TopicGroup) rail {
	place := g.Place(log.Partition)
	r := rail{
		group: p.Tag(g), owner: g.OwnerName(place),
		committed: place.Committed, position: place.Position, lag: place.Lag,
	}
	for i, c := range cells {
		if c.record != nil {
			s := p.Cluster.RecordStatus(g.ID, log.Topic, log.Partition, c.from)
			r.faults[i] = panel.Fault{Skipped: s.Skipped, Duplicated: s.Duplicated, Reordered: s.Reordered}
		}
	}
	return r
}

func (r *rail) describePosition(lang text.Lang) string {
	return lang.T("position", r.owner, text.Int(r.position))
}

// isBefore reports whether an offset is out of view toward the log's start.
func (l *laneProps) isBefore(offset int64) bool { return offset < l.first().from }

// isAfter reports whether an offset is out of view toward the log's end.
func (l *laneProps) isAfter(offset int64) bool {
	return offset > l.last().from || offset == l.last().from && offset < l.end
}

// viewRail draws a group's marker under the slot that it will read next, and its lag from there on. The lag is
// solid as far as the member has fetched. A group that has committed nothing has a hollow marker at its member's
// position. Screen readers get all this from the records and the figures instead.
func viewRail(l *laneProps, r *rail) *h.Node {
	at, marker := viewMarker(l, r)
	if marker == nil {
		return nil
	}
	parts := h.Parts{h.Key(r.group.ID), r.group.Classes(), panel.Decorative()}
	for i, c := range l.cells[:l.count] {
		var label *h.Node
		switch {
		case c.holds(at):
			label = marker
		case c.holds(r.position):
			label = h.El("em.position", panel.Title(r.describePosition(l.Lang)), h.Text("△ "+r.owner))
		case r.faults[i] != panel.Fault{}:
			label = h.El("em.fault", h.Text(r.faults[i].In(l.Lang)))
		}
		lags := c.to > at && i < l.count-1
		fetched := lags && c.to <= r.position
		parts = append(parts, h.El("i", h.If(lags, h.Class("unread")), h.If(fetched, h.Class("read")), label))
	}
	return h.El("div.rail", parts)
}

// viewMarker returns the marker, if the group has one, and the offset to draw it at. A marker that is out of view
// becomes an arrow at the lane's edge.
func viewMarker(l *laneProps, r *rail) (at int64, marker *h.Node) {
	offset, symbol := r.committed, "▲"
	if offset == engine.NoOffset {
		offset, symbol = r.position, "△"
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
	if r.position != engine.NoOffset && r.position != r.committed {
		position = panel.Spoken(r.describePosition(l.Lang))
	}
	if r.committed == engine.NoOffset {
		none := h.El("small", h.Text(l.T("uncommitted")))
		return h.El("td.figure", label, h.El("span.offset", h.Text("–")), none, position)
	}
	committed := text.Int(r.committed)
	offset := h.El("span.offset", h.Text(committed))
	if l.isBefore(r.committed) || l.isAfter(r.committed) {
		offset = panel.Button(Reveal, committed,
			h.Class("offset"), l.arg(r.committed), panel.Title(l.T("lane.reveal", committed)))
	}
	return h.El("td.figure", label, offset, panel.Lag(l.Lang, "small", r.lag), position)
}
