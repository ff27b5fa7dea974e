// Package queue draws what Kafka is not: one line of records, from which the first reader takes each for good.
package queue

import (
	"cmp"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const recordsShown = 12

// Props is what the queue shows.
type Props struct {
	panel.Context
	Topic engine.Topic
	// LitKey highlights the records that have it. It may be nil.
	LitKey []byte
}

// View draws the oldest records that nobody has read.
func View(p Props) *h.Node {
	oldest, waiting, gone := unread(p.Cluster, p.Topic)
	var slots h.Parts
	// A record that has been read leaves an empty place, so that the others stay where they were.
	for range min(gone, int64(recordsShown-len(oldest))) {
		slots = append(slots, h.El("li.slot.vanished", panel.Decorative(), h.Text(p.T("queue.gone"))))
	}
	for _, r := range oldest {
		slots = append(slots, h.El("li.slot.queued",
			panel.KeyClass(r.Key), h.If(panel.SameKey(p.LitKey, r.Key), h.Class("kin")),
			panel.DataOf(r.Key, text.LabelRunes).View("b"), h.Text(" "), panel.ShortValue(r).View("span")))
	}
	if more := waiting - int64(len(oldest)); more > 0 {
		slots = append(slots, h.El("li.dim", h.Text(p.T("and.more", text.Int(more)))))
	}
	summary := p.T("queue.counts", text.Int(waiting), text.Int(gone))
	if waiting == 0 && gone > 0 {
		summary = p.T("queue.empty", text.Int(gone))
	}
	return panel.Part("queue", p.T("queue"), p.T("queue.legend"),
		h.If(slots != nil, h.El("ol", slots)), h.El("p.dim.tally", h.Text(summary)))
}

// unread merges the partitions' oldest unread records, and counts all that are unread and read.
func unread(c *cluster.Cluster, topic engine.Topic) (oldest []*engine.Record, waiting, gone int64) {
	for partition := range topic.Partitions {
		limit := recordsShown
		if len(oldest) >= cluster.SampledRecords { // the other partitions are only counted
			limit = 0
		}
		records, unread, read := c.Unread(topic.Name, partition, limit)
		for i := range records {
			oldest = append(oldest, &records[i])
		}
		waiting, gone = waiting+unread, gone+read
	}
	// The sort is stable, so records of the same millisecond take turns by partition.
	order.Sort(oldest, func(a, b *engine.Record) int {
		return cmp.Or(cmp.Compare(a.UnixMilli, b.UnixMilli), cmp.Compare(a.Offset, b.Offset))
	})
	return oldest[:min(len(oldest), recordsShown)], waiting, gone
}
