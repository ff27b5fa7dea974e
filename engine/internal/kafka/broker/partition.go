package broker

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Partition has a log, and knows how much of it consumers may read.
type Partition struct {
	kafka.TopicPartition
	// Log is the leader's.
	Log       *log.Log
	CreatedAt time.Duration
	// Added is true for a partition that came with growth.
	Added bool
	// Deleted is true once the topic is gone, at DeletedAt.
	Deleted   bool
	DeletedAt time.Duration

	topic *Topic
	// sessions are in the order in which they were opened, which is the order in which consumers wake.
	sessions []fetchSession
}

// Metadata says which brokers hold the partition.
func (p *Partition) Metadata() protocol.PartitionMetadata {
	return p.topic.Metadata.Partitions[p.Partition]
}

// TopicID tells this life of the topic from any other.
func (p *Partition) TopicID() string { return p.topic.Metadata.ID }

// LogStart is the first offset that may be read.
func (p *Partition) LogStart() int64 { return p.Log.Start() }

// LogEnd is the offset that the leader will give the next record. Use it for what the leader holds.
func (p *Partition) LogEnd() int64 { return p.Log.End() }

// HighWatermark is the end of what every in-sync replica holds. Use it for what consumers can
// see, such as lag. No follower is ever behind, so today it equals LogEnd.
func (p *Partition) HighWatermark() int64 { return p.Log.End() }

// OffsetForTime is the first offset below the high watermark whose timestamp is at least this one.
func (p *Partition) OffsetForTime(timestamp int64) (offset int64, found bool) {
	offset, found = p.Log.OffsetForTime(timestamp)
	return offset, found && offset < p.HighWatermark()
}
