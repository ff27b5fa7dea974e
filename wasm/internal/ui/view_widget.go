package ui

import (
	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// viewWidget is one card. Its parts stand in the order in which a record meets them.
func (m *Model) viewWidget() *h.Node {
	topic, ok := m.shownTopic()
	parts := m.viewPartsWithoutTopic()
	if ok {
		parts = m.viewParts(topic)
	}
	picture := h.El("div.picture.parts", h.Key("parts"), parts)
	return h.El("div.app.widget", h.Set("lang", m.lang),
		h.El("div.frame", h.Set("role", "group"), h.Set("aria-label", productName),
			m.viewMasthead(topic),
			h.If(m.layout.problem != "", h.El("p.notice", h.Key("problem"), h.Set("role", "alert"), h.Text(m.layout.problem))),
			h.If(len(picture.Children) > 0, picture),
			m.viewTimeline(), m.viewGuide(), m.viewTerminal(), m.viewFailure()))
}

func (m *Model) viewParts(topic engine.Topic) (parts h.Parts) {
	readers := m.readers(topic.Name)
	if m.shows(controlsPart) {
		parts = append(parts, m.viewProducing(topic))
	}
	if m.shows(producersPart) {
		parts = append(parts, m.viewProducerTiles(topic))
	}
	if m.isSandbox() {
		parts = append(parts, m.viewChosen(topic, readers))
	} else if m.shows(logPart) {
		parts = append(parts, m.viewLanes(topic, m.picture.railed(readers), nil), m.viewLanePager(topic, readers))
	}
	if m.shows(processedPart) {
		parts = append(parts, m.viewProcessed(readers, m.partTitle("view.processed")))
	}
	parts = append(parts, m.viewInspector(), h.If(m.picture.selected.topic == "", m.viewRefusal()))
	if m.shows(queuePart) {
		parts = append(parts, m.viewQueue(topic))
	}
	if m.shows(groupsPart) {
		parts = append(parts, m.viewGroupTiles(topic, readers))
	}
	if m.shows(controlsPart) {
		parts = append(parts, m.viewConsuming(topic, readers))
	}
	if m.shows(lagPart) {
		parts = append(parts, m.viewLagCharts(topic.Name, readers))
	}
	return append(parts, m.viewKeysPart())
}

func (m *Model) viewPartsWithoutTopic() h.Parts {
	return h.Parts{h.If(m.shows(controlsPart), h.El("div.empty", h.Key("empty"), m.viewFirstTopicForm())), m.viewKeysPart()}
}

func (m *Model) viewKeysPart() *h.Node {
	if !m.shows(keysPart) {
		return nil
	}
	return m.viewExplorer(m.partTitle("view.keys"))
}

func (m *Model) partTitle(id string) *h.Node { return h.El("b.part-title", h.Text(m.t(id))) }

// part is a widget's section under its title. What stands beside the title may be nil.
func part(class string, title, beside *h.Node, content ...h.Part) *h.Node {
	return h.El("div.part", h.Class(class), h.Key(class), h.El("div.head", title, beside), h.Parts(content))
}

func legend(text string) *h.Node { return h.El("p.legend", h.Text(text)) }

// viewMasthead takes the zero topic while there is none.
func (m *Model) viewMasthead(topic engine.Topic) *h.Node {
	title := h.El("div.topic", dim(productName))
	if topic.Name != "" {
		title = m.viewTopicName(topic)
	} else if m.shows(logPart, groupsPart, producersPart, processedPart, lagPart, queuePart, controlsPart) {
		title = h.El("div.topic", dim(m.t("empty.title")))
	}
	canChange := len(m.script.Steps) > m.script.Start || m.script.Exercise != nil || m.shows(controlsPart, timelinePart, terminalPart)
	runsUnattended := !m.isGuided() && !m.shows(timelinePart) && m.hasRunningClients()
	return h.El("div.masthead", h.Key("masthead"), title,
		h.El("div.tools",
			h.If(runsUnattended, m.viewPauseToggle()),
			h.If(canChange || runsUnattended, button("reset", m.t("reset"))),
			button("open-playground", "", h.Set("aria-label", m.t("open")),
				h.El("span.long", h.Text(m.t("open"))), h.El("span.short", h.Text(m.t("open.short"))), h.Text(" ↗"))))
}

func (m *Model) hasRunningClients() bool {
	for _, p := range m.playground.Producers() {
		if p.PID != 0 {
			return true
		}
	}
	for _, g := range m.groups() {
		if len(g.Members) > 0 {
			return true
		}
	}
	return false
}
