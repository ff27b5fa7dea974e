// Package broker is the cluster: three brokers that never fail, their topics,
// and the tasks that delete and compact.
package broker

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/group"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/log"
)

// Brokers is how many there are. Their ids start at 1.
const Brokers = 3

// OffsetsTopic is where real Kafka keeps commits. Here it is listed and stays empty.
const OffsetsTopic = "__consumer_offsets"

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

	topics     map[string]*Topic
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
func (c *Cluster) Topic(name string) *Topic { return c.topics[name] }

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
	if t := c.topics[topic]; t != nil {
		return len(t.Partitions)
	}
	return 0
}

// Partition returns a partition, or nil.
func (c *Cluster) Partition(tp kafka.TopicPartition) *Partition {
	if t := c.topics[tp.Topic]; t != nil && tp.Partition >= 0 && tp.Partition < len(t.Partitions) {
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
	if err := checkName(name); err != nil {
		return 0, err
	}
	if autoCreate {
		if err := c.CreateTopic(NewTopic{Name: name, Partitions: 1, ReplicationFactor: 1}); err != nil {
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
