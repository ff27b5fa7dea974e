package ui

import (
	"kafka-playground/engine"
	h "kafka-playground/wasm/internal/vdom"
)

// endedShown is how many of the latest producers stay in view once they have ended.
const endedShown = 2

// viewProducerTiles is the producers part: what each one knows and holds.
func (m *Model) viewProducerTiles(topic engine.Topic) *h.Node {
	var all, shown []engine.Producer
	for _, p := range m.playground.Producers() {
		if p.Topic == topic.Name {
			all = append(all, p)
		}
	}
	for i, p := range all {
		if p.PID != 0 || i >= len(all)-endedShown {
			shown = append(shown, p)
		}
	}
	var items h.Parts
	hidden := max(0, len(shown)-producersShown)
	for _, p := range shown[hidden:] {
		name, running := h.El("b", h.Set("data-producer", p.Name), h.Text(m.t("producer", p.Name)+" ")), p.PID != 0
		items = append(items, h.El("li.tile", h.Key(p.Name), h.If(!running, h.Class("ended")),
			name, h.If(!running, dim(m.t("producer.ended")+" ")), m.viewKnownPartitions(p, len(topic.Partitions)), m.viewSticky(p),
			h.If(running, h.Parts{m.viewUnsent(p), m.viewStaleness(p, len(topic.Partitions)), m.viewStopProducer(p)})))
	}
	content := h.El("ul.tiles", h.If(hidden > 0, h.El("li.dim", h.Text(m.t("and-more", itoa(hidden))))), items)
	if len(items) == 0 {
		content = h.El("p.blank", h.Text(m.t("producers.none")))
	}
	return part("senders", m.partTitle("producers"), legend(m.t("producers.legend")), content)
}

// viewKnownPartitions repeats in a picture what the sticky and stale lines say.
func (m *Model) viewKnownPartitions(p engine.Producer, partitions int) *h.Node {
	if partitions > lanesPerPage || p.PID == 0 && p.StickyPartition < 0 {
		return nil
	}
	var pills h.Parts
	for i := range partitions {
		pills = append(pills, h.El("span.pill", h.If(i == p.StickyPartition, h.Class("chosen")),
			h.If(isStale(p, partitions) && i >= p.KnownPartitions, h.Class("unknown")), h.Text(laneName(i))))
	}
	return h.El("span.pills", h.Key("pills"), h.Set("aria-hidden", "true"), pills)
}
