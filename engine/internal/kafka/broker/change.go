package broker

import "kafka-playground/engine/internal/kafka/log"

// Change is something that has happened to a topic. It is told to observers, and steers nothing.
type Change struct {
	Kind  ChangeKind
	Topic *Topic
	// Before is the partition count before TopicGrown, and Cause is why RecordsRemoved.
	Before int
	Cause  log.RemovalCause
}

// ChangeKind says what a Change is.
type ChangeKind int

// The kinds of change. The last two are told for each partition.
const (
	TopicCreated ChangeKind = iota
	TopicGrown
	TopicDeleted
	RecordsRemoved
	RecordsCompacted
)

// tellOfRemoval tells of a log whose start has moved on from an offset.
func (m *ReplicaManager) tellOfRemoval(p *Partition, startBefore int64) {
	if removals := p.Log.Removals(); p.LogStart() > startBefore {
		m.OnChange(Change{Kind: RecordsRemoved, Topic: p.topic, Cause: removals[len(removals)-1].Cause})
	}
}
