package ui

import (
	"bytes"

	"kafka-playground/engine"
	"kafka-playground/internal/order"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	// sampledRecords bounds the search for a topic's keys.
	sampledRecords = 240
	previewedKeys  = 8
)

// recentKeys returns the distinct keys of a topic's latest records, in order.
func (m *Model) recentKeys(topic engine.Topic) (keys [][]byte) {
	lanes := topic.Partitions[:min(len(topic.Partitions), sampledRecords)]
	seen := map[string]bool{}
	for i, p := range lanes {
		each := sampledRecords / len(lanes)
		for _, r := range m.playground.Records(topic.Name, i, p.End-int64(each), each) {
			if r.Key != nil && !seen[string(r.Key)] {
				seen[string(r.Key)] = true
				keys = append(keys, r.Key)
			}
		}
	}
	order.Sort(keys, bytes.Compare)
	return keys
}

// viewGrowthPreview shows which of a topic's keys Java's partitioner will move
// once the topic has count partitions. It is nil unless that is growth.
func (m *Model) viewGrowthPreview(topic engine.Topic, count int) *h.Node {
	if count <= len(topic.Partitions) || count > engine.MaxPartitions {
		return nil
	}
	keys := m.recentKeys(topic)
	var moves h.Parts
	for _, key := range keys {
		from, to := engine.PlaceKey(key, len(topic.Partitions))[0].Partition, engine.PlaceKey(key, count)[0].Partition
		if from != to {
			moves = append(moves, h.El("li", keyChip(key), h.Text(" "+laneName(from)+" → "+laneName(to))))
		}
	}
	summary := m.t("growth.moves", itoa(len(moves)), itoa(len(keys)))
	if len(keys) == 0 {
		summary = m.t("growth.keyless")
	}
	if len(moves) > previewedKeys {
		moves = append(moves[:previewedKeys], h.El("li.dim", h.Text(m.t("and.more", itoa(len(moves)-previewedKeys)))))
	}
	return h.El("div.growth", h.Key("growth"), h.El("p", h.Set("role", "status"), h.Text(summary)), h.If(len(moves) > 0, h.El("ul", moves)))
}

func laneName(partition int) string { return "P" + itoa(partition) }

// keyChip is a key in its colour.
func keyChip(key []byte) *h.Node {
	return h.El("bdi.chip", keyClass(key), h.Text(literal(key, labelRunes)))
}

func keyClass(key []byte) h.Part { return h.If(key != nil, h.Class("k"+itoa(keyColour(key)))) }
