package ui

import (
	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// marks names what went wrong for a group with each cell's record, if anything did.
func (m *Model) marks(l lane, cells []cell, group string) []string {
	marks := make([]string, len(cells))
	for i, c := range cells {
		if c.record != nil {
			marks[i] = m.fault(m.playground.Status(group, l.topic, l.index, c.from))
		}
	}
	return marks
}

func (m *Model) fault(s engine.Status) string {
	switch {
	case s.Skipped:
		return m.t("audit.skipped")
	case s.Duplicated && s.Reordered:
		return m.t("audit.duplicated") + ", " + m.t("audit.reordered")
	case s.Duplicated:
		return m.t("audit.duplicated")
	case s.Reordered:
		return m.t("audit.reordered")
	default:
		return ""
	}
}

// side says whether an offset is before the cells (-1), among them (0) or after them (+1).
func side(l lane, cells []cell, offset int64) int {
	switch last := cells[len(cells)-1]; {
	case offset < cells[0].from:
		return -1
	case offset > last.from || offset == last.from && offset < l.End:
		return +1
	default:
		return 0
	}
}

func ownerName(r reader, place engine.Place) string {
	for i := range r.Members {
		if r.Members[i].ID == place.Owner {
			return r.Members[i].Name
		}
	}
	return ""
}

// viewRail draws a group's marker under the slot that it will read next, and its
// lag from there on: solid as far as its member has read. A group that has
// committed nothing has a hollow marker at its member's position. Screen readers
// get all this from the records and the figures.
func (m *Model) viewRail(l lane, cells []cell, r reader, place engine.Place, marks []string) *h.Node {
	marker, symbol := place.Committed, "▲"
	if marker == engine.NoOffset {
		marker, symbol = place.Position, "△"
	}
	if marker == engine.NoOffset {
		return nil
	}
	var handle h.Parts
	if m.shows(controlsPart) {
		handle = h.Parts{h.Class("marker"), h.Set("data-group", r.ID), h.Set("title", m.t("rewind.drag", clip(r.ID, labelRunes)))}
	}
	if where := side(l, cells, marker); where != 0 {
		handle = append(handle, on("click", "reveal"), arg(l.at(marker).String()))
		if marker, symbol = cells[0].from, "◀"; where > 0 {
			marker, symbol = cells[len(cells)-1].from, "▶"
		}
	}
	rail := h.Parts{h.Key(r.ID), m.groupClass(r), h.Set("aria-hidden", "true")}
	for i, c := range cells {
		var label *h.Node
		switch {
		case c.holds(marker):
			label = h.El("em", h.Key("marker"), handle, h.Text(symbol+" "+clip(r.ID, labelRunes)))
		case c.holds(place.Position):
			owner := ownerName(r, place)
			label = h.El("em.position", h.Set("title", m.t("position", owner, itoa(place.Position))), h.Text("△ "+owner))
		case marks[i] != "":
			label = h.El("em.fault", h.Text(marks[i]))
		}
		lags := c.to > marker && i < len(cells)-1
		rail = append(rail, h.El("i", h.If(lags, h.Class("unread")), h.If(lags && c.to <= place.Position, h.Class("read")), label))
	}
	return h.El("div.rail", rail)
}

// viewCommitted makes the offset a way to its marker, when that is out of view.
func (m *Model) viewCommitted(l lane, cells []cell, r reader, place engine.Place) *h.Node {
	label := h.El("span.label", groupName(r))
	var position *h.Node
	if place.Position != engine.NoOffset && place.Position != place.Committed {
		position = h.El("span.spoken", h.Text(m.t("position", ownerName(r, place), itoa(place.Position))))
	}
	if place.Committed == engine.NoOffset {
		return h.El("td.figure", label, h.El("span.offset", h.Text("–")), h.El("small", h.Text(m.t("uncommitted"))), position)
	}
	committed := itoa(place.Committed)
	offset := h.El("span.offset", h.Text(committed))
	if side(l, cells, place.Committed) != 0 {
		offset = button("reveal", committed, h.Class("offset"), arg(l.at(place.Committed).String()), h.Set("title", m.t("lane.reveal", committed)))
	}
	return h.El("td.figure", label, offset, m.viewLag("small", place.Lag), position)
}
