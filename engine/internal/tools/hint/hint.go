// Package hint shows a note when a learner has probably just been surprised. It compares what
// a tool believes with the cluster's true state, and changes neither.
package hint

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/tools/tool"
)

// Hints implements tool.Hints.
type Hints struct {
	observer *observe.Observer
	shown    map[string]bool
	// RecordSent last looked at checkedOrigin, after so many additions of partitions.
	checkedOrigin    *log.Origin
	checkedAdditions int
}

// New returns hints of which none has been shown.
func New(observer *observe.Observer) *Hints {
	return &Hints{observer: observer, shown: map[string]bool{}}
}

// Once shows a note unless one with its id has been shown in this playground.
func (h *Hints) Once(c *tool.Call, n note.Note) {
	if !h.shown[n.ID] {
		h.shown[n.ID] = true
		c.Note(n)
	}
}

func (h *Hints) partitionCount(topic string) int {
	if t := h.observer.Cluster.Replicas.Topic(topic); t != nil {
		return len(t.Partitions)
	}
	return 0
}

// BeforeUse explains a topic that the tool has created just by using it.
func (h *Hints) BeforeUse(c *tool.Call, topics ...string) (after func()) {
	missing := slices.IndexFunc(topics, func(topic string) bool {
		return h.partitionCount(topic) == 0 && topic != kafka.OffsetsTopic
	})
	return func() {
		switch {
		case missing < 0 || h.partitionCount(topics[missing]) == 0:
		case c.Tool.Name == "kcat" || c.Tool.Name == "kafkacat": // it logs no warning
			h.Once(c, note.New("hint-auto-created-quietly", topics[missing]))
		default:
			h.Once(c, note.New("hint-auto-created", topics[missing]))
		}
	}
}

// RecordSent explains a producer that has not heard of its topic's growth.
func (h *Hints) RecordSent(p *tool.Producer, r *log.Record) {
	additions := h.observer.Cluster.Replicas.Additions
	if r.Origin == h.checkedOrigin && additions == h.checkedAdditions {
		return
	}
	h.checkedOrigin, h.checkedAdditions = r.Origin, additions
	known, actual := r.Origin.Partitions, h.partitionCount(p.Config.Topic)
	if actual > known && !h.shown["hint-stale-producer"] {
		h.Once(p.Call, note.New("hint-stale-producer", known, actual, clock.Format(p.NextRefresh()-p.Call.Now())))
	}
}

// PartitionNamed explains a consumer that waits for a partition that does not exist.
func (h *Hints) PartitionNamed(c *tool.Call, tp kafka.TopicPartition) {
	if count := h.partitionCount(tp.Topic); count > 0 && (tp.Partition < 0 || tp.Partition >= count) {
		c.Note(note.New("no-such-partition", tp.Topic, tp.Partition, count-1))
	}
}

// TopicGrown names keys that now go elsewhere, and a group that does not know of the growth.
func (h *Hints) TopicGrown(c *tool.Call, topic string, partitionsBefore int) {
	t := h.observer.Cluster.Replicas.Topic(topic)
	if t == nil || len(t.Partitions) < partitionsBefore {
		return // it was deleted while the answer was on its way
	}
	if moved := keysThatMove(t, partitionsBefore); len(moved) > 0 {
		h.Once(c, note.New("hint-keys-move", note.List(moved)))
	}
	for _, consumer := range h.observer.Clients.Consumers {
		settings := consumer.Config
		switch {
		case consumer.Name() == "" || settings.Protocol != protocol.ClassicGroup || consumer.KnownPartitions(topic) == 0:
		case settings.MetadataMaxAge == clock.Never:
			h.Once(c, note.New("kcat-never-refreshes", consumer.Name(), settings.Group))
		default:
			h.Once(c, note.New("hint-stale-group", settings.Group, clock.Format(settings.MetadataMaxAge)))
		}
	}
}

// keysThatMove looks through each partition's latest records for a few such keys.
func keysThatMove(t *broker.Topic, before int) (keys []string) {
	const recordsSearched, keysWanted = 100, 7
	for _, p := range t.Partitions[:before] {
		for r := range p.Log.From(p.LogEnd() - recordsSearched) {
			rule := partitioner.Rule(r.Origin.Partitioner)
			if !rule.Hashes() || rule.Partition(r.Key, before) == rule.Partition(r.Key, len(t.Partitions)) {
				continue
			}
			if key := note.Excerpt(r.Key); len(keys) < keysWanted && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return keys
}
