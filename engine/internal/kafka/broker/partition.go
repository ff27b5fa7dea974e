package broker

import (
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Partition is one log in all its replicas. A follower that has just what the leader has, and
// gets each record at once, needs no state. So three healthy replicas cost what one does.
type Partition struct {
	kafka.TopicPartition
	// Leadership is the latest that a broker has taken up. It stays while the partition is offline, and
	// while the controller's choice is a broker that has not heard of it.
	// Its Log is the one that counts: a record that it lacks is lost.
	*Leadership
	CreatedAt time.Duration
	// Added is true for a partition that came with growth.
	Added bool
	// Deleted is true once the topic is gone, at DeletedAt.
	Deleted   bool
	DeletedAt time.Duration

	topic      *Topic
	hasChanged bool
	// election is set until its winner has taken over.
	election controller.Election
	// apart has the other replicas, by broker.
	apart [kafka.Brokers + 1]*replica
	// unwritten is nil except in the offsets topic.
	unwritten *unwrittenCommits
}

func (p *Partition) manager() *ReplicaManager { return p.topic.manager }

// Metadata says which brokers hold the partition. It is valid until the controller changes anything.
func (p *Partition) Metadata() *protocol.PartitionMetadata {
	return &p.topic.Metadata.Partitions[p.Partition]
}

// IsLed reports whether the Leadership is that of the controller's present choice.
func (p *Partition) IsLed() bool {
	return p.Metadata().Leader == p.Broker && p.election == controller.NoElection
}

// MinISR is how many replicas must be in sync for the high watermark to move.
func (p *Partition) MinISR() int { return p.topic.Metadata.MinISR(p.Metadata()) }

// TopicID tells this life of the topic from any other.
func (p *Partition) TopicID() string { return p.topic.Metadata.ID }

// Holds reports whether the record that got an offset in a leader epoch is in the Log, or was until retention took it.
func (p *Partition) Holds(epoch int32, offset int64) bool {
	return offset < p.LogEnd() && p.Log.HasEpochAt(offset, epoch)
}

// HasChanged is false while the partition has the leader and the replicas that it began with, and they are all alike.
func (p *Partition) HasChanged() bool { return p.hasChanged || p.apart != [len(p.apart)]*replica{} }
