package ui

import (
	"cmp"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
	h "kafka-playground/wasm/internal/vdom"
)

const queuedShown = 12

// viewQueue draws what Kafka is not: one line of records, from which the first
// reader takes each for good.
func (m *Model) viewQueue(topic engine.Topic) *h.Node {
	var oldest []engine.Record
	var waiting, gone int64
	for i := range topic.Partitions {
		limit := queuedShown
		if len(oldest) >= sampledRecords { // the rest are only counted
			limit = 0
		}
		records, unread, read := m.playground.Unread(topic.Name, i, limit)
		oldest, waiting, gone = append(oldest, records...), waiting+unread, gone+read
	}
	// Records of the same millisecond take turns by partition.
	turns := make([]int, len(oldest))
	for i := range turns {
		turns[i] = i
	}
	order.Sort(turns, func(a, b int) int {
		return cmp.Or(cmp.Compare(oldest[a].UnixMilli, oldest[b].UnixMilli), cmp.Compare(oldest[a].Offset, oldest[b].Offset), a-b)
	})
	turns = turns[:min(len(turns), queuedShown)]

	// What is read leaves an empty place, so that the rest stay where they were.
	var slots h.Parts
	for range min(gone, int64(queuedShown-len(turns))) {
		slots = append(slots, h.El("li.slot.vanished", h.Set("aria-hidden", "true"), h.Text(m.t("queue.gone"))))
	}
	lit := m.litKey()
	for _, i := range turns {
		r := &oldest[i]
		slots = append(slots, h.El("li.slot.queued", keyClass(r.Key), h.If(isKin(lit, r.Key), h.Class("kin")),
			viewField("b", r.Key, labelRunes), h.Text(" "), viewField("span", shortValue(r), labelRunes)))
	}
	if more := waiting - int64(len(turns)); more > 0 {
		slots = append(slots, h.El("li.dim", h.Text(m.t("and.more", itoa(more)))))
	}
	summary := m.t("queue.counts", itoa(waiting), itoa(gone))
	if waiting == 0 && gone > 0 {
		summary = m.t("queue.empty", itoa(gone))
	}
	return part("queue", m.partTitle("queue"), legend(m.t("queue.legend")), h.If(slots != nil, h.El("ol", slots)), h.El("p.dim.tally", h.Text(summary)))
}
