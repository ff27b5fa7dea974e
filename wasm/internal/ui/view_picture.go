package ui

import (
	h "kafka-playground/wasm/internal/vdom"
)

func (m *Model) viewPicture() *h.Node {
	topic, ok := m.shownTopic()
	if !ok {
		return h.El("section.card.picture.empty",
			h.El("h2", h.Text(m.t("empty.title"))),
			h.El("p.dim", h.Text(m.t("empty.help"))),
			m.viewForm(createForm, topic, false))
	}
	readers := m.readers(topic.Name)
	var above, below *h.Node
	switch f := m.controls.form; f {
	case createForm, growForm:
		above = m.viewForm(f, topic, true)
	case consumeForm:
		below = m.viewForm(f, topic, true)
	}
	return h.El("section.card.picture",
		m.viewTopicBar(topic), above, m.viewNotice(),
		m.viewLanes(topic, readers[max(0, len(readers)-maxRails):]), m.viewLanePager(topic),
		m.viewGroups(readers), below)
}

func groupName(r reader) *h.Node {
	return h.El("span.group", h.Class(r.colour), h.Set("title", clip(r.ID, tooltipRunes)), h.El("bdi", h.Text(clip(r.ID, labelRunes))))
}

func (m *Model) viewLag(tag string, lag int64) *h.Node {
	return h.El(tag+".lag", h.If(lag > 0, h.Class("behind")), h.Text(m.t("lag", itoa(lag))))
}
