// Package broker is the cluster: three brokers that never fail, their topics,
// and the tasks that delete and compact.
package broker

import (
	"maps"
	"slices"
	"strconv"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
)

// Brokers is how many there are. Their ids start at 1.
const Brokers = 3

// Address is where a broker says that it listens.
func Address(id int) string { return "localhost:" + strconv.Itoa(9091+id) }

// OffsetsTopic is where real Kafka keeps commits. Here it is listed and stays empty.
const OffsetsTopic = "__consumer_offsets"

// ErrOffsetsTopic refuses to create, change or read OffsetsTopic.
func ErrOffsetsTopic() error { return note.New("offsets-topic") }

// The playground's limits.
const (
	MaxTopics     = 500
	MaxPartitions = 10_000
	MaxRecords    = 3_000_000
	MaxBytes      = 256 << 20
)

// Cluster is all that the brokers hold.
type Cluster struct {
	Clock  *clock.Clock
	Groups *group.Coordinator

	topics map[string]*Topic
	// lastAsked spares a producer the hashing of its topic's name for each record.
	lastAsked  *Topic
	partitions int
	held       log.Usage
	sweeper    *clock.Periodic
	cleaner    *clock.Periodic
}

// New returns a cluster with no topics.
func New(c *clock.Clock, settings Settings) *Cluster {
	cluster := &Cluster{Clock: c, topics: map[string]*Topic{}}
	cluster.Groups = group.NewCoordinator(c, settings.Groups, cluster)
	cluster.sweeper = c.NewPeriodic(settings.FirstSweep, settings.SweepInterval, cluster.sweep)
	cluster.cleaner = c.NewPeriodic(settings.CleanerBackoff, settings.CleanerBackoff, cluster.clean)
	return cluster
}

// Topic returns a topic, or nil.
func (c *Cluster) Topic(name string) *Topic {
	if c.lastAsked == nil || c.lastAsked.Name != name {
		c.lastAsked = c.topics[name]
	}
	return c.lastAsked
}

// TopicNames lists all topics in order, the internal one included.
func (c *Cluster) TopicNames() []string { return slices.Sorted(maps.Keys(c.topics)) }

// Topics lists the topics that hold records, by name.
func (c *Cluster) Topics() []*Topic {
	var topics []*Topic
	for _, name := range c.TopicNames() {
		if name != OffsetsTopic {
			topics = append(topics, c.topics[name])
		}
	}
	return topics
}

// PartitionCount is 0 for a topic that does not exist.
func (c *Cluster) PartitionCount(topic string) int {
	if t := c.Topic(topic); t != nil {
		return len(t.Partitions)
	}
	return 0
}

// Partition returns a partition, or nil.
func (c *Cluster) Partition(tp kafka.TopicPartition) *Partition {
	if t := c.Topic(tp.Topic); t != nil && tp.Partition >= 0 && tp.Partition < len(t.Partitions) {
		return t.Partitions[tp.Partition]
	}
	return nil
}

// ErrUnknownTopic is the answer for a topic or a partition that does not exist.
var ErrUnknownTopic = kafka.Error("UnknownTopicOrPartition", "This server does not host this topic-partition.")

// Metadata answers a client that asks for a topic's partition count. A topic
// that is created by the asking is still unknown in this answer.
func (c *Cluster) Metadata(name string, autoCreate bool) (partitions int, err error) {
	if t := c.topics[name]; t != nil {
		return len(t.Partitions), nil
	}
	if err := CheckName(name); err != nil {
		return 0, err
	}
	if autoCreate {
		// A name that collides with another's stays unknown for ever.
		err := c.CreateTopic(NewTopic{Name: name, Partitions: 1, ReplicationFactor: 1})
		if err != nil && !java.IsException(err) {
			return 0, err
		}
	}
	return 0, ErrUnknownTopic
}

// EnsureOffsetsTopic creates __consumer_offsets, as the first use of a group does.
func (c *Cluster) EnsureOffsetsTopic() {
	if c.topics[OffsetsTopic] != nil {
		return
	}
	t := c.newTopic(OffsetsTopic)
	_ = t.configure(map[string]string{ // these are valid
		"cleanup.policy": "compact", "compression.type": "producer", "segment.bytes": "104857600",
	})
	c.topics[OffsetsTopic] = t
	t.extend(t.place(50, Brokers))
}

// CoordinatorOf is the broker that leads a group's partition of OffsetsTopic.
func (c *Cluster) CoordinatorOf(groupID string) int {
	c.EnsureOffsetsTopic()
	partitions := c.topics[OffsetsTopic].Partitions
	hash := int(java.StringHash(groupID))
	return partitions[max(hash, -hash)%len(partitions)].Leader()
}

// Lag is the sum of the LAG column: each log's end minus the group's commit, where it has one.
func (c *Cluster) Lag(g *group.Group) (lag int64) {
	for tp, offset := range g.Offsets {
		lag += c.Partition(tp).HighWatermark() - offset.Next
		c.Clock.Charge(1)
	}
	return lag
}
