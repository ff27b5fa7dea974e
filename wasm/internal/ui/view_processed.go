package ui

import (
	"bytes"

	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// The processed view draws the latest of a group's work, whatever its size.
const (
	shownHandlings = 120
	shownOrders    = 20
	shownEvents    = 12
	shownFindings  = 8
)

// story is the handlings of one order, or of one key.
type story struct {
	entity []byte
	events []*engine.Handling
}

// stories groups the latest handlings by entity, in the order in which each began.
func stories(handlings []engine.Handling) (all []story) {
	for i := range handlings {
		e, at := &handlings[i], 0
		for at < len(all) && (!bytes.Equal(all[at].entity, e.Entity) || (all[at].entity == nil) != (e.Entity == nil)) {
			at++
		}
		if at == len(all) {
			all = append(all, story{entity: e.Entity})
		}
		all[at].events = append(all[at].events, e)
	}
	return all
}

// viewProcessed draws how the chosen group handled the records. corner may be nil.
func (m *Model) viewProcessed(readers []reader, corner *h.Node) *h.Node {
	head := h.El("div.head", corner, legend(m.t("processed.legend")))
	if len(readers) == 0 {
		return h.El("div.processed", h.Key("processed"), head, h.El("p.blank", h.Text(m.t("processed.nobody"))))
	}
	group := readers[m.picture.chosenReader(readers)].ID
	audit := m.playground.Audit(group)
	if m.script.HideHints { // a finding names its cause
		audit.Findings = nil
	}
	count := func(label string, n int64, isFault bool) *h.Node {
		return h.El("span.count", h.If(isFault && n > 0, h.Class("fault")), h.Text(label+" "), h.El("b", h.Text(itoa(n))))
	}
	var rows, findings h.Parts
	all := stories(m.playground.Handlings(group, shownHandlings))
	events := 0
	for _, s := range all[max(0, len(all)-shownOrders):] {
		rows, events = append(rows, m.viewStory(s)), events+min(len(s.events), shownEvents)
	}
	for _, f := range audit.Findings[:min(len(audit.Findings), shownFindings)] {
		kind := "audit." + f.Kind
		findings = append(findings, h.El("li", h.Class(f.Kind), h.El("b", h.Text(m.t(kind)+" ")), m.viewNote("span", f.What), m.viewNote("p", f.Why)))
	}
	if more := len(audit.Findings) - shownFindings; more > 0 {
		findings = append(findings, h.El("li.dim", h.Text(m.t("and.more", itoa(more)))))
	}
	total := audit.Processed + audit.Duplicated
	return h.El("div.processed", h.Key("processed"), head,
		h.El("div.counts", m.viewGroupChoice(readers),
			count(m.t("audit.processed"), audit.Processed, false), count(m.t("audit.duplicated"), audit.Duplicated, true),
			count(m.t("audit.skipped"), audit.Skipped, true), count(m.t("audit.reordered"), audit.Reordered, true),
			count(m.t("audit.pending"), audit.Pending, false)),
		h.El("div.columns",
			h.El("ul.stories", rows,
				h.If(total == 0, h.El("li.dim", h.Text(m.t("processed.nothing")))),
				h.If(int64(events) < total, h.El("li.dim", h.Text(m.t("processed.latest", itoa(events), itoa(total)))))),
			h.If(findings != nil, h.El("ul.findings", findings))))
}

func (m *Model) viewStory(s story) *h.Node {
	var events h.Parts
	if len(s.events) > shownEvents {
		events, s.events = h.Parts{dim("… → ")}, s.events[len(s.events)-shownEvents:]
	}
	for i, e := range s.events {
		value, _ := afterName(e.Record.Value, s.entity)
		fault := m.fault(engine.Status{Duplicated: e.Duplicate, Reordered: e.Reordered})
		events = append(events, h.If(i > 0, dim(" → ")),
			m.selector(spot{e.Topic, e.Partition, e.Record.Offset}, h.Class("event"), h.If(fault != "", h.Class("fault")),
				h.Set("title", m.t("processed.event", e.Topic+"-"+itoa(e.Partition), itoa(e.Record.Offset), e.Member)),
				viewField("bdi", value, labelRunes), h.El("small", h.Text(" "+laneName(e.Partition)), h.If(fault != "", h.Text(" · "+fault)))))
	}
	return h.El("li.story", h.Key(literal(s.entity, labelRunes)), h.If(isKin(m.litKey(), s.entity), h.Class("noted")),
		h.El("span.entity", keyChip(s.entity), h.El("span.spoken", h.Text(": "))), h.El("div", events))
}
