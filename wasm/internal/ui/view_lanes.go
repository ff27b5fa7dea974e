package ui

import (
	"bytes"
	"slices"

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

// viewLane draws only what has changed since the last view.
func (m *Model) viewLane(l lane, cells []cell, readers []reader, kin []byte) *h.Node {
	kept := &m.reusable().lanes[l.index%lanesPerPage]
	look := laneLook{
		Partition: l.Partition, first: l.at(cells[0].from), last: cells[len(cells)-1].from,
		selected: m.picture.selected, controls: m.shows(controlsPart), notedGroup: m.focus().Group,
	}
	var marks [maxRails][]string
	faults := make([]string, len(cells))
	for i, r := range readers {
		place := r.place(l.index)
		look.rails[i], marks[i] = railLook{place, r.ID, r.colour, ownerName(r, place)}, m.marks(l, cells, r.ID)
		for at, mark := range marks[i] {
			if mark != "" {
				faults[at] += " · " + clip(r.ID, labelRunes) + ": " + mark
			}
		}
	}
	if records := m.viewRecords(l, cells, kin, faults, kept.records); !slices.EqualFunc(records, kept.records, sameNode) {
		*kept = drawnLane{records: records}
	}
	return kept.as(look, func() *h.Node { return m.drawLane(l, cells, kept.records, readers, marks) })
}

func sameNode(a, b drawn[recordLook]) bool { return a.node == b.node }

// viewRecords has an entry for each cell, which is blank unless that holds a record.
func (m *Model) viewRecords(l lane, cells []cell, kin []byte, faults []string, before []drawn[recordLook]) []drawn[recordLook] {
	records := make([]drawn[recordLook], len(cells))
	for i, c := range cells {
		r, at := c.record, l.at(c.from)
		if r == nil {
			continue
		}
		for j := range before {
			if before[j].node != nil && before[j].look.at.offset == at.offset {
				records[i] = before[j]
			}
		}
		look := recordLook{at, r.Producer, faults[i], r.UnixMilli, i == 0, isKin(kin, r.Key), r.OpensSegment, at == m.picture.selected}
		records[i].as(look, func() *h.Node { return m.viewCell(l, c, kin, faults[i], i == 0) })
	}
	return records
}

// drawLane has one stop for the Tab key; arrow keys lead on from there.
func (m *Model) drawLane(l lane, cells []cell, records []drawn[recordLook], readers []reader, marks [maxRails][]string) *h.Node {
	var slots, rails, figures h.Parts
	for i, r := range readers {
		place := r.place(l.index)
		rails = append(rails, m.viewRail(l, cells, r, place, marks[i]))
		figures = append(figures, m.viewCommitted(l, cells, r, place))
	}
	last, index := cells[len(cells)-1], arg(itoa(l.index))
	crowded := false
	for i, c := range cells {
		if c.record != nil {
			crowded = crowded || len(c.record.Key)+len(itoa(c.from)) > rowCharacters
			slots = append(slots, records[i].node)
		} else if i < len(cells)-1 || c.from == l.End {
			slots = append(slots, m.viewCell(l, c, nil, "", i == 0))
		}
	}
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

// viewCell draws a record, a run of removed ones, or the place of the next.
func (m *Model) viewCell(l lane, c cell, kin []byte, faults string, tabStop bool) *h.Node {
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
	return m.selector(at, h.Class("slot"), h.Key(itoa(c.from)), h.Set("data-offset", itoa(c.from)), h.If(!tabStop, h.Set("tabindex", "-1")),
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
