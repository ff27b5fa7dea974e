package broker

import (
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Change is something that has happened to a topic. It is told to observers, and steers nothing.
type Change struct {
	Kind  ChangeKind
	Topic *Topic
	// Before is the partition count before TopicGrown, and Cause is why RecordsRemoved.
	Before int
	Cause  log.RemovalCause

	// The rest is for the kinds from MetadataChanged on.
	Partition *Partition
	Was       protocol.PartitionMetadata
	Election  controller.Election
	// OldLog is set if the partition's Log is another than before, in which offsets may name other records.
	OldLog *log.Log
	// Broker has dropped its offsets from From up to To.
	Broker   int
	From, To int64
}

// ChangeKind says what a Change is.
type ChangeKind int

// The kinds of change. From RecordsRemoved on, they are told for each partition.
const (
	TopicCreated ChangeKind = iota
	TopicGrown
	TopicDeleted
	RecordsRemoved
	RecordsCompacted
	// MetadataChanged is a new leader, ISR or set of replicas.
	MetadataChanged
	// LeaderTookOver follows an election once its winner has heard of it. Broker is the leader before.
	LeaderTookOver
	ReplicaTruncated
	UnflushedLost
	// LastCopyLost follows UnflushedLost if no other replica has some of those records.
	LastCopyLost
)

func (p *Partition) tell(change Change) {
	change.Topic, change.Partition = p.topic, p
	p.manager().OnChange(change)
}

// tellOfRemoval tells of a log whose start has moved on from an offset.
func (p *Partition) tellOfRemoval(startBefore int64) {
	if removals := p.Log.Removals(); p.LogStart() > startBefore {
		p.tell(Change{Kind: RecordsRemoved, Cause: removals[len(removals)-1].Cause})
	}
}
