package ui

import (
	h "kafka-playground/wasm/internal/vdom"
)

func (m *Model) viewPicture() *h.Node {
	topic, ok := m.shownTopic()
	if !ok {
		return m.viewNoTopic()
	}
	readers := m.readers(topic.Name)
	return h.El("section.card.picture",
		m.viewProducing(topic),
		m.viewLanes(topic, readers[max(0, len(readers)-maxRails):]), m.viewLanePager(topic),
		m.viewConsuming(topic, readers))
}

func groupName(r reader) *h.Node {
	return h.El("span.group", h.Class(r.colour), h.Set("title", clip(r.ID, tooltipRunes)), h.El("bdi", h.Text(clip(r.ID, labelRunes))))
}

func (m *Model) viewLag(tag string, lag int64) *h.Node {
	return h.El(tag+".lag", h.If(lag > 0, h.Class("behind")), h.Text(m.t("lag", itoa(lag))))
}
