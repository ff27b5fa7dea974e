package ui

import (
	"cmp"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	producersShown = 8
	// listed is how many members, batches or ranges one line names.
	listed = 4
)

// viewProducers shows a topic's running producers, and the ended ones that had a sticky partition.
func (m *Model) viewProducers(topic engine.Topic) *h.Node {
	var shown []engine.Producer
	for _, p := range m.playground.Producers() {
		if p.Topic == topic.Name && (p.PID != 0 || p.StickyPartition >= 0) {
			shown = append(shown, p)
		}
	}
	if len(shown) == 0 || m.shows(producersPart) {
		return nil
	}
	var items h.Parts
	hidden := max(0, len(shown)-producersShown)
	for _, p := range shown[hidden:] {
		items = append(items, m.viewProducer(p, len(topic.Partitions)))
	}
	return h.El("ul.producers", h.Key("producers"), h.Set("aria-label", m.t("producers")), h.Set("tabindex", "0"),
		h.If(hidden > 0, h.El("li.dim", h.Text(m.t("and-more", itoa(hidden))))), items)
}

func (m *Model) viewProducer(p engine.Producer, partitions int) *h.Node {
	name := h.El("b", h.Set("data-producer", p.Name), h.Text(m.t("producer", p.Name)))
	if p.PID == 0 {
		return h.El("li.ended", h.Key(p.Name), name, dim(m.t("producer.ended")), m.viewSticky(p))
	}
	return h.El("li", h.Key(p.Name), name, m.viewStopProducer(p), m.viewSticky(p), m.viewUnsent(p), m.viewStaleness(p, partitions))
}

func (m *Model) viewStopProducer(p engine.Producer) h.Part {
	return h.If(m.shows(controlsPart),
		button("stop-producer", m.t("consumer.stop"), arg(itoa(p.PID)), h.Set("aria-label", m.t("consumer.stop")+" "+p.Name)))
}

func (m *Model) viewSticky(p engine.Producer) *h.Node {
	if p.StickyPartition < 0 {
		return nil
	}
	return h.El("span.sticky", h.Key("sticky"), h.Set("title", m.t("producer.sticky.help")),
		h.Text(m.t("producer.sticky", itoa(p.StickyPartition))),
		h.El("meter", h.Set("max", itoa(max(p.BatchSize, 1))), h.Set("value", itoa(p.StickyBytes)), h.Set("aria-label", m.t("producer.sticky.help"))),
		dim(itoa(p.StickyBytes)+" / "+itoa(p.BatchSize)+" B"))
}

// viewUnsent is there for an empty batch too, so that a stream does not make the line jump.
func (m *Model) viewUnsent(p engine.Producer) *h.Node {
	records, bytes, partitions := 0, 0, []int(nil)
	for _, batch := range p.Unsent {
		records, bytes, partitions = records+batch.Records, bytes+batch.Bytes, append(partitions, batch.Partition)
	}
	order.Sort(partitions, cmp.Compare[int])
	text := m.t("producer.unsent.none")
	if records > 0 {
		text = m.t("producer.unsent", itoa(records), itoa(bytes), partitionList(slices.Compact(partitions)))
	}
	return h.El("span.unsent", h.Key("unsent"), h.If(records == 0, h.Class("dim")), h.Text(text))
}

func (m *Model) viewStaleness(p engine.Producer, partitions int) *h.Node {
	if !isStale(p, partitions) {
		return nil
	}
	left := p.NextRefresh - m.playground.Now()
	return h.El("span.stale", h.Key("stale"),
		h.El("span", h.Text(m.t("producer.stale", m.count("partitions", p.KnownPartitions), countdown(left)))),
		h.If(m.shows(controlsPart), h.Parts{m.skipButton(left), h.If(m.canRestart(p), m.act("restart-producer", arg(p.Name)))}))
}

func (m *Model) skipButton(left time.Duration) *h.Node {
	return button("skip", m.t("countdown.skip"), arg(itoa(max(left, 0).Milliseconds()+1)))
}

// countdown writes a time that is left as 4:12.
func countdown(left time.Duration) string {
	seconds := int64((max(left, 0) + time.Second - 1) / time.Second)
	return itoa(seconds/60) + ":" + itoa(100 + seconds%60)[1:]
}

// partitionList writes ascending partitions as "P0–2, P5".
func partitionList(partitions []int) (text string) {
	for ranges := 0; len(partitions) > 0; ranges++ {
		if ranges > 0 {
			text += ", "
		}
		if ranges == listed {
			return text + "…"
		}
		last := 0
		for last+1 < len(partitions) && partitions[last+1] == partitions[last]+1 {
			last++
		}
		if text += "P" + itoa(partitions[0]); last > 0 {
			text += "–" + itoa(partitions[last])
		}
		partitions = partitions[last+1:]
	}
	return text
}
