package ui

import (
	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// keyColours counts the classes k0, k1… of the stylesheet.
const keyColours = 10

// lanesShown returns the partitions in view, from first up to but not including last.
func (m *Model) lanesShown(topic engine.Topic) (first, last int) {
	count := len(topic.Partitions)
	if m.picture.firstLane < count {
		first = m.picture.firstLane
	}
	return first, min(first+lanesPerPage, count)
}

func (m *Model) viewLanes(topic engine.Topic, readers []reader) *h.Node {
	legend, column := m.t("legend"), h.Set("scope", "col")
	if len(readers) > 0 {
		legend += " · " + m.t("legend.marker")
	}
	var heads, lanes h.Parts
	for _, r := range readers {
		heads = append(heads, h.El("th.figure", column, groupName(r)))
	}
	first, last := m.lanesShown(topic)
	for i := first; i < last; i++ {
		lanes = append(lanes, m.viewLane(topic, i, readers))
	}
	return h.El("div.lanes", h.Key("lanes"), h.Set("tabindex", "0"), h.Set("role", "group"), h.Set("aria-label", m.count("partitions", len(topic.Partitions))),
		h.El("table",
			h.El("thead", h.El("tr", h.El("td.name"),
				h.El("th.log", column, h.El("div.legend", h.Set("data-slots", ""), h.Text(legend))),
				h.El("th.figure", column, h.Text(m.t("end"))), heads)),
			h.El("tbody", lanes)))
}

func (m *Model) viewLane(topic engine.Topic, index int, readers []reader) *h.Node {
	p := topic.Partitions[index]
	w := m.window(index, p)
	var cells, rails, figures h.Parts
	for _, record := range m.playground.Records(topic.Name, index, w.first, int(w.last-w.first)) {
		cells = append(cells, m.viewRecord(record))
	}
	if w.last < p.End {
		cells = append(cells, button("later", m.t("later", itoa(p.End-w.last)), h.Class("slot later"), arg(itoa(index))))
	} else {
		cells = append(cells, h.El("div.slot.next", h.Set("title", m.t("next.offset")), h.El("i", h.Text(itoa(p.End)))))
	}
	for _, r := range readers {
		place, ok := r.places[index]
		if !ok {
			place.Committed, place.Position = engine.NoOffset, engine.NoOffset
		}
		rails = append(rails, viewRail(r, place, w))
		figures = append(figures, m.viewCommitted(r, place))
	}
	return h.El("tr", h.Key(topic.Name+"-"+itoa(index)),
		h.El("th.name", h.Set("scope", "row"), h.Text("P"+itoa(index)), h.El("small", h.Text(m.t("broker", itoa(p.Leader))))),
		h.El("td.log",
			h.If(w.first > p.Start, iconButton("earlier", "‹", m.t("earlier", itoa(w.first-p.Start)), h.Class("earlier"), arg(itoa(index)))),
			h.El("div.cells", cells), rails),
		h.El("td.figure.end", h.El("span.label", h.Text(m.t("end"))), h.El("span.offset", h.Text(itoa(p.End)))),
		figures)
}

func (m *Model) viewRecord(r engine.Record) *h.Node {
	tooltip := m.t("record", itoa(r.Offset), literal(r.Key, tooltipRunes), literal(r.Value, tooltipRunes))
	part := func(tag string, data []byte) *h.Node {
		return h.El(tag, h.Set("dir", "auto"), h.If(len(data) == 0, h.Class("absent")), h.Text(literal(data, labelRunes)))
	}
	return h.El("div.slot.record", h.Key(itoa(r.Offset)), h.Set("title", tooltip),
		h.If(r.Key != nil, h.Class("k"+itoa(keyColour(r.Key)))),
		part("b", r.Key), h.El("i", h.Text(itoa(r.Offset))), part("span", r.Value))
}

// keyColour hashes all of a key but its last byte, and steps by that byte, so
// that order-1, order-2… never share a colour with their neighbours.
func keyColour(key []byte) int {
	if len(key) == 0 {
		return 0
	}
	last := len(key) - 1
	return int((xxhash.Sum64(key[:min(last, tooltipRunes)])%keyColours + uint64(key[last])) % keyColours)
}

// literal tells null from empty.
func literal(data []byte, limit int) string {
	switch {
	case data == nil:
		return "null"
	case len(data) == 0:
		return `""`
	default:
		return clip(data, limit)
	}
}

// viewRail draws a group's marker under the slot that it will read next, and its
// lag from there on: solid where a member has read but not yet committed. A
// group that has committed nothing has a hollow marker at its member's position.
func viewRail(r reader, place engine.Place, w window) *h.Node {
	marker, symbol := place.Committed, "▲"
	if marker == engine.NoOffset {
		marker, symbol = place.Position, "△"
	}
	if marker == engine.NoOffset {
		return nil
	}
	rail := h.Parts{h.Key(r.ID), h.Class(r.colour), h.Set("aria-hidden", "true")}
	if marker < w.first {
		marker, symbol = w.first, "◀"
	} else if marker > w.last {
		marker, symbol = w.last, "▶"
	}
	for offset := w.first; offset <= w.last; offset++ {
		lags := offset >= marker && offset < w.last
		rail = append(rail, h.El("i", h.If(lags, h.Class("unread")), h.If(lags && offset < place.Position, h.Class("read")),
			h.If(offset == marker, h.El("em", h.Text(symbol+" "+clip(r.ID, labelRunes))))))
	}
	return h.El("div.rail", rail)
}

func (m *Model) viewCommitted(r reader, place engine.Place) *h.Node {
	label := h.El("span.label", groupName(r))
	if place.Committed == engine.NoOffset {
		return h.El("td.figure", label, h.El("span.offset", h.Text("–")), h.El("small", h.Text(m.t("uncommitted"))))
	}
	return h.El("td.figure", label, h.El("span.offset", h.Text(itoa(place.Committed))), m.viewLag("small", place.Lag))
}

func (m *Model) viewLanePager(topic engine.Topic) *h.Node {
	count := len(topic.Partitions)
	if count <= lanesPerPage {
		return nil
	}
	first, last := m.lanesShown(topic)
	to := func(lane int, symbol, meaning string) *h.Node {
		lane = min(max(lane, 0), count-1) / lanesPerPage * lanesPerPage
		return iconButton("lanes", symbol, meaning, arg(itoa(lane)), disabledIf(lane == first))
	}
	return h.El("div.pager", h.Key("pager"),
		to(0, "«", m.t("lanes.first")), to(first-1, "‹", m.t("lanes.previous")),
		dim(m.t("lanes.shown", itoa(first), itoa(last-1), itoa(count))),
		to(last, "›", m.t("lanes.next")), to(count, "»", m.t("lanes.last")))
}
