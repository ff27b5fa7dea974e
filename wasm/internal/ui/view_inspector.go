package ui

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	inspectedRunes   = 1000
	inspectedHeaders = 20
	tracedKeyBytes   = 128
	explanationLife  = 500 * time.Millisecond
)

// litKey is the selected record's key, or else the one that the script points at.
func (m *Model) litKey() []byte {
	if l, _, ok := m.selectedLane(); ok {
		if r := l.cell(m.picture.selected.offset).record; r != nil {
			return r.Key
		}
	}
	if key := m.focus().Key; key != "" {
		return []byte(key)
	}
	return nil
}

func isKin(lit, key []byte) bool { return lit != nil && key != nil && bytes.Equal(lit, key) }

// explanation is kept from frame to frame, because it takes a search of every partition.
type explanation struct {
	engine.Explanation
	of     spot
	placed bool
	madeAt time.Duration
}

// explain may be behind by explanationLife, but only while another frame is about to follow.
func (m *Model) explain(at spot, placed bool) engine.Explanation {
	e, now := &m.picture.explanation, m.playground.Now()
	delay, ok := m.Wake()
	if !ok || delay > Frame || e.of != at || e.placed != placed || now < e.madeAt || now > e.madeAt+explanationLife {
		why, _ := m.playground.Why(at.topic, at.partition, at.offset) // the caller has checked the offset
		*e = explanation{why, at, placed, now}
	}
	return e.Explanation
}

// viewInspector explains the selected offset: a record, a removed one, or the log's end.
func (m *Model) viewInspector() *h.Node {
	at := m.picture.selected
	l, partitions, ok := m.selectedLane()
	if !ok {
		return nil
	}
	record, given := l.cell(at.offset).record, at.offset < l.End
	var why engine.Explanation
	if given {
		why = m.explain(at, record != nil)
	}
	title, body := m.t("inspector.end", laneName(at.partition)), h.Parts{h.El("p", h.Text(m.t("next.offset", itoa(at.offset))))}
	if record != nil {
		title, body = m.t("inspector.why", laneName(at.partition)), m.viewPlacement(record, why.Placement)
	} else if given {
		title, body = m.t("inspector.gone"), h.Parts{m.viewNote("p", why.Placement)}
	}
	for _, warning := range why.Warnings {
		body = append(body, m.viewNote("p.warning", warning))
	}
	if given {
		body = append(body, h.El("h3", h.Text(m.t("inspector.who"))), h.If(len(why.Groups) == 0, h.El("p.dim", h.Text(m.t("inspector.nobody")))))
	}
	for _, line := range why.Groups {
		selector := "p.who"
		if !strings.HasPrefix(line.ID, "who-") { // the cause of the line above
			selector = "p.dim"
		}
		body = append(body, m.viewNote(selector, line))
	}
	return h.El("section.card.inspector", h.Key("inspector"), h.Set("name", "inspector"), h.Set("tabindex", "-1"), h.Set("aria-label", title), on("escape", "deselect"),
		h.El("div.title", h.El("h2", h.Text(title)), iconButton("deselect", "×", m.t("inspector.close"))),
		h.El("p.dim", h.Text(m.t("inspector.where", at.topic, itoa(at.offset)))),
		body, h.If(at.offset >= l.Start && m.shows(controlsPart), m.viewRewinds(at)), m.viewRefusal(), m.viewRecordDetails(record, partitions), m.viewHashSteps(record, why.Placement))
}

func (m *Model) viewNote(selector string, n engine.Note) *h.Node {
	args := make([]string, len(n.Args))
	for i, text := range n.Args {
		args[i] = clip(text, tooltipRunes)
	}
	return h.El(selector, h.Text(engine.Note{ID: n.ID, Args: args}.Text(m.lang)))
}

func term(name string, value h.Part) h.Parts {
	return h.Parts{h.El("dt", h.Text(name)), h.El("dd", value)}
}

// viewPlacement lays a hash out as a sum, and leaves any other rule to its sentence.
func (m *Model) viewPlacement(r *engine.Record, placement engine.Note) h.Parts {
	facts := h.Parts{term(m.t("inspector.key"), keyChip(r.Key))}
	if placement.ID != "why-hash" {
		return h.Parts{h.El("dl", facts), m.viewNote("p", placement)}
	}
	rule, hash, partitions, partition := placement.Args[2], placement.Args[3], placement.Args[4], placement.Args[5]
	return h.Parts{h.El("dl", facts, term(rule, h.Text(hash)), term(m.t("inspector.modulo", partitions), h.El("b", h.Text(partition))))}
}

func (m *Model) viewRewinds(at spot) *h.Node {
	var buttons h.Parts
	for _, r := range m.readers(at.topic) {
		buttons = append(buttons, h.El("button", h.Key(r.ID), h.Set("type", "button"), on("click", "rewind"), arg(at.String()+" "+r.ID), groupName(r)))
	}
	if buttons == nil {
		return nil
	}
	label := m.t("rewind.here")
	return h.El("div.rewinds", h.Key("rewinds"), h.Set("role", "group"), h.Set("aria-label", label), h.El("h3", h.Text(label)), buttons)
}

func (m *Model) viewRecordDetails(r *engine.Record, partitions int) h.Parts {
	if r == nil {
		return nil
	}
	facts := h.Parts{
		h.If(len(r.Key) > labelRunes/2, term(m.t("inspector.key"), viewField("span", r.Key, inspectedRunes))),
		term(m.t("inspector.value"), viewField("span", r.Value, inspectedRunes)),
		h.If(r.ValueBytes > labelRunes, term(m.t("inspector.size"), h.Text(m.t("inspector.bytes", itoa(r.ValueBytes))))),
		term(m.t("inspector.timestamp"), h.Text(time.UnixMilli(r.UnixMilli).UTC().Format("2006-01-02 15:04:05.000"))),
		term(m.t("inspector.producer"), h.Text(r.Producer)),
	}
	var headers, clients h.Parts
	for _, header := range r.Headers[:min(len(r.Headers), inspectedHeaders)] {
		headers = append(headers, h.El("div", h.El("bdi", h.Text(clip(header.Name, labelRunes))), h.Text(": "), viewField("bdi", header.Value, tooltipRunes)))
	}
	if more := len(r.Headers) - len(headers); more > 0 {
		headers = append(headers, dim(m.t("and.more", itoa(more))))
	} else if headers == nil {
		headers = h.Parts{dim(m.t("inspector.none"))}
	}
	details := h.Parts{h.El("h3", h.Text(m.t("inspector.record"))), h.El("dl", facts, term(m.t("inspector.headers"), headers))}
	if r.Key == nil {
		return details
	}
	for _, p := range engine.PlaceKey(r.Key, partitions) {
		clients = append(clients, term(p.Client, h.Text(m.choiceName(p.Partition))))
	}
	return append(details, h.El("details.clients", h.Key("clients"), h.El("summary", h.Text(m.t("inspector.clients"))),
		h.El("p.dim", h.Text(m.count("partitions", partitions))), h.El("dl", clients)))
}

// viewHashSteps follows murmur2 through a key that it placed.
func (m *Model) viewHashSteps(r *engine.Record, placement engine.Note) *h.Node {
	if r == nil || placement.ID != "why-hash" || placement.Args[2] != "murmur2" || len(r.Key) > tracedKeyBytes {
		return nil
	}
	var steps h.Parts
	states := engine.Murmur2Steps(r.Key)
	for i, state := range states {
		step := m.t("hash.start", itoa(len(r.Key)))
		if i == len(states)-1 {
			step = m.t("hash.mix")
		} else if i > 0 {
			step = fmt.Sprintf("% x", r.Key[4*i-4:min(4*i, len(r.Key))])
		}
		steps = append(steps, term(step, h.Text(fmt.Sprintf("0x%08x", state))))
	}
	return h.El("details.steps", h.Key("steps"), h.El("summary", h.Text(m.t("hash.steps"))),
		h.El("dl", steps, term("& 0x7fffffff", h.Text(placement.Args[3]))))
}

// choiceName names a client's choice of partition.
func (m *Model) choiceName(partition int) string {
	if partition < 0 {
		return m.t("keys.any")
	}
	return laneName(partition)
}
