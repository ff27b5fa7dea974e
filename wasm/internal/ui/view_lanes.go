package ui

import (
	"bytes"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	// keyColours counts the classes k0, k1… of the stylesheet.
	keyColours = 10
	// rowCharacters is about what fits across a record. Past it, the offset gives way to the key.
	rowCharacters = 9
)

// lanesShown returns the partitions in view, from first up to but not including last.
func (m *Model) lanesShown(topic engine.Topic) (first, last int) {
	count := len(topic.Partitions)
	if m.picture.firstLane < count {
		first = m.picture.firstLane
	}
	return first, min(first+lanesPerPage, count)
}

// viewLanes draws how a topic's records are stored. corner may be nil.
func (m *Model) viewLanes(topic engine.Topic, readers []reader, corner *h.Node) *h.Node {
	var heads, lanes h.Parts
	column, kin, segments := h.Set("scope", "col"), m.litKey(), false
	for _, r := range readers {
		heads = append(heads, h.El("th.figure", column, m.groupClass(r), groupName(r)))
	}
	first, last := m.lanesShown(topic)
	for i := first; i < last; i++ {
		l := m.lane(topic, i)
		cells := m.cellsInView(l)
		for _, c := range cells {
			segments = segments || c.record != nil && c.record.OpensSegment
		}
		lanes = append(lanes, m.viewLane(l, cells, readers, kin))
	}
	legend := m.t("legend")
	if len(readers) > 0 {
		legend += " · " + m.t("legend.marker")
	}
	if segments {
		legend += " · ┃ " + m.t("segment")
	}
	return h.El("div.lanes", h.Key("lanes"), h.If(m.picture.selected.topic != "", on("escape", "deselect")), h.Set("data-sender", m.senderName()),
		h.El("table", h.Set("aria-label", topic.Name),
			h.El("thead", h.El("tr", h.El("td.corner", corner),
				h.El("th.legend", column, h.Set("title", legend), h.Text(legend)),
				h.El("th.figure", column, h.Text(m.t("end"))), heads)),
			h.El("tbody", lanes)))
}

// senderName names the producer whose records set out from the Send button.
func (m *Model) senderName() (name string) {
	for _, p := range m.playground.Producers() {
		if p.Terminal == producerShell {
			name = p.Name
		}
	}
	return name
}

// viewLane has one stop for the Tab key; arrow keys lead on from there.
func (m *Model) viewLane(l lane, cells []cell, readers []reader, kin []byte) *h.Node {
	var rails, figures h.Parts
	faults := make([]string, len(cells))
	for _, r := range readers {
		place, _ := r.place(l.index)
		marks := m.marks(l, cells, r.ID)
		for i, mark := range marks {
			if mark != "" {
				faults[i] += " · " + clip(r.ID, labelRunes) + ": " + mark
			}
		}
		rails = append(rails, m.viewRail(l, cells, r, place, marks))
		figures = append(figures, m.viewCommitted(l, cells, r, place))
	}
	last, index := cells[len(cells)-1], arg(itoa(l.index))
	crowded := false
	for _, c := range cells {
		crowded = crowded || c.record != nil && len(c.record.Key)+len(itoa(c.from)) > rowCharacters
	}
	slots := m.viewCells(l, cells, kin, faults)
	scrolled, earlier := last.from < l.End, cells[0].from > 0
	if scrolled {
		slots = append(slots, h.El("div.slot.onward", button("later", m.t("later", itoa(l.End-last.from)), h.Class("later"), index),
			iconButton("reveal", "»", m.t("lane.end"), arg(l.at(l.End).String()))))
	}
	return h.El("tr", h.Key(l.topic+"-"+itoa(l.index)), h.Set("data-lane", l.topic+" "+itoa(l.index)), h.Set("data-end", itoa(l.End)),
		h.El("th.name", h.Set("scope", "row"), h.Text(laneName(l.index)), h.El("small", h.Text(m.t("broker", itoa(l.Leader))))),
		h.El("td.log",
			h.If(earlier, iconButton("earlier", "‹", m.t("lane.earlier"), h.Class("earlier"), index)),
			h.If(earlier && scrolled, iconButton("reveal", "«", m.t("lane.start"), h.Class("earliest"), arg(l.at(0).String()))),
			h.El("div.cells", h.If(crowded, h.Class("crowded")), h.Set("data-slots", ""), slots), rails),
		h.El("td.figure.end", h.El("span.label", h.Text(m.t("end"))), h.El("span.offset", h.Text(itoa(l.End)))),
		figures)
}

// viewCells draws only the records that are new or look different since the last view.
func (m *Model) viewCells(l lane, cells []cell, kin []byte, faults []string) h.Parts {
	kept := &m.reusable().records[l.index%lanesPerPage]
	slots, drawn := make(h.Parts, 0, len(cells)), make([]drawnRecord, 0, len(cells))
	for i, c := range cells {
		draw := func() *h.Node { return m.viewCell(l, c, kin, faults[i], h.If(i > 0, h.Set("tabindex", "-1"))) }
		if r := c.record; r != nil {
			at := l.at(c.from)
			d := drawnRecord{look: recordLook{at, r.Producer, faults[i], r.UnixMilli, i == 0, isKin(kin, r.Key), r.OpensSegment, at == m.picture.selected}}
			if d.node = nodeFor(*kept, &d.look); d.node == nil {
				d.node = draw()
			}
			slots, drawn = append(slots, d.node), append(drawn, d)
		} else if i < len(cells)-1 || c.from == l.End {
			slots = append(slots, draw())
		}
	}
	*kept = drawn
	return slots
}

// viewCell draws a record, a run of removed ones, or the place of the next.
func (m *Model) viewCell(l lane, c cell, kin []byte, faults string, tabStop h.Part) *h.Node {
	at, offsets, meaning := l.at(c.from), itoa(c.from), m.t("next.offset", itoa(c.from))
	content := h.Parts{h.Class("next"), h.El("i", h.Text(offsets))}
	if r := c.record; r != nil {
		meaning = m.t("record", offsets, literal(r.Key, tooltipRunes), literal(r.Value, tooltipRunes)) + faults
		if r.OpensSegment {
			meaning += " · " + m.t("segment")
		}
		content = h.Parts{
			h.Class("record"), keyClass(r.Key), h.Set("data-by", r.Producer), h.If(r.OpensSegment, h.Class("opens")),
			h.If(faults != "", h.Class("faulty")), h.If(isKin(kin, r.Key), h.Class("kin")),
			viewField("b", r.Key, labelRunes), h.El("i", h.Text(offsets)), viewField("span", shortValue(r), labelRunes),
		}
	} else if c.from < l.End {
		fate := m.t("gap.compacted")
		if c.from < l.Start {
			fate, at.offset = m.t("gap.deleted"), c.to-1 // the latest deletion
		}
		if c.to > c.from+1 {
			offsets += "–" + itoa(c.to-1)
		}
		meaning, content = offsets+" · "+fate, h.Parts{h.Class("gap"), h.El("i", h.Text(offsets)), h.El("span", h.Text(fate))}
	}
	return m.selector(at, h.Class("slot"), h.Key(itoa(c.from)), h.Set("data-offset", itoa(c.from)), tabStop,
		h.Set("title", meaning), content)
}

// shortValue leaves out what the key says already, so that an order's event is not cut off.
func shortValue(r *engine.Record) []byte {
	if rest, ok := afterName(r.Value, r.Key); ok {
		return []byte("…" + clip(rest, labelRunes))
	}
	if event, ok := bytes.CutPrefix(r.Value, []byte("order-")); ok && len(event) < labelRunes && bytes.Contains(event, []byte(" ")) {
		return append([]byte("…"), event...)
	}
	return r.Value
}

// afterName cuts "order-1 paid" to "paid", for where order-1 is written already.
func afterName(value, name []byte) (rest []byte, ok bool) {
	if n := len(name); n > 0 && len(value) > n+1 && value[n] == ' ' && bytes.HasPrefix(value, name) {
		return value[n+1:], true
	}
	return value, false
}

// selector is a button that selects a spot.
func (m *Model) selector(at spot, parts ...h.Part) *h.Node {
	name := at.String()
	return h.El("button", h.Set("type", "button"), on("click", "select"), arg(name), h.Set("name", name), pressedIf(at == m.picture.selected), h.Parts(parts))
}

func viewField(tag string, data []byte, limit int) *h.Node {
	return h.El(tag, h.Set("dir", "auto"), h.If(len(data) == 0, h.Class("absent")), h.Text(literal(data, limit)))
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

// viewLanePager reaches the partitions and the groups that do not fit.
func (m *Model) viewLanePager(topic engine.Topic, readers []reader) *h.Node {
	var parts h.Parts
	if count := len(topic.Partitions); count > lanesPerPage {
		first, last := m.lanesShown(topic)
		page := func(lane int) int { return min(max(lane, 0), count-1) / lanesPerPage * lanesPerPage }
		to := func(lane int, symbol, meaning string) *h.Node {
			return iconButton("lanes", symbol, meaning, arg(itoa(page(lane))), disabledIf(page(lane) == first))
		}
		sizes := make([]int64, count)
		for i, p := range topic.Partitions {
			sizes[i] = p.End - p.Start
		}
		var overview h.Parts
		bars, highest := toBars(sizes)
		for _, b := range bars {
			overview = append(overview, b.view(highest, on("click", "lanes"), arg(itoa(page(b.first))), h.If(b.last >= first && b.first < last, h.Class("shown"))))
		}
		parts = h.Parts{
			h.El("div.bars.overview", h.Set("aria-hidden", "true"), overview),
			to(0, "«", m.t("lanes.first")), to(first-1, "‹", m.t("lanes.previous")),
			dim(m.t("lanes.shown", itoa(first), itoa(last-1), itoa(count))),
			to(last, "›", m.t("lanes.next")), to(count, "»", m.t("lanes.last")),
		}
	}
	if len(readers) > maxRails {
		parts = append(parts, dim(m.t("rails.shown", itoa(maxRails), itoa(len(readers)))), m.viewGroupChoice(readers))
	}
	if parts == nil {
		return nil
	}
	return h.El("div.pager", h.Key("pager"), parts)
}
