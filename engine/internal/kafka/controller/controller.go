// Package controller decides which topics exist, what their settings are, and which brokers hold
// and lead each partition. It holds no records. There is one controller, and it never fails.
package controller

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Controller holds the cluster's metadata.
type Controller struct {
	// Listener must be set before any topic is created.
	Listener Listener

	clock  *clock.Clock
	topics map[string]*Topic
	// partitions counts toward kafka.MaxPartitions. Those of the offsets topic do not.
	partitions int
}

// Listener is the brokers, which all learn of a change at the same instant.
type Listener interface {
	// PartitionsAdded says that a topic is new, or has grown.
	PartitionsAdded(*Topic)
	ConfigChanged(*Topic)
	TopicDeleted(*Topic)
}

// Topic is a set of partitions that can grow and never shrink.
type Topic struct {
	Name, ID    string
	AutoCreated bool
	// Clients hold on to Partitions and to the two maps, so a change must replace what they can see.
	Partitions []protocol.PartitionMetadata
	// Overrides are the settings given for this topic, as typed; Config is all settings.
	Overrides map[string]string
	Config    config.Values

	random *clock.Random
}

// New returns a controller with no topics.
func New(c *clock.Clock) *Controller { return &Controller{clock: c, topics: map[string]*Topic{}} }

// Topic returns a topic, or nil.
func (c *Controller) Topic(name string) *Topic { return c.topics[name] }

// TopicNames lists all topics in order, the internal one included.
func (c *Controller) TopicNames() []string { return slices.Sorted(maps.Keys(c.topics)) }

// PartitionCount is 0 for a topic that does not exist.
func (c *Controller) PartitionCount(topic string) int {
	if t := c.topics[topic]; t != nil {
		return len(t.Partitions)
	}
	return 0
}

// EnsureOffsetsTopic creates __consumer_offsets, as the first use of a group does.
func (c *Controller) EnsureOffsetsTopic() {
	const partitions = 50
	if c.topics[kafka.OffsetsTopic] != nil {
		return
	}
	t := c.newTopic(kafka.OffsetsTopic)
	t.Overrides = map[string]string{
		"cleanup.policy": "compact", "compression.type": "producer", "segment.bytes": "104857600",
	}
	t.Config, _ = parseConfig(t.Overrides) // these are valid
	c.addPartitions(t, t.place(partitions, kafka.Brokers))
}

// CoordinatorOf is the broker that leads a group's partition of the offsets topic, or 0 if there is no such topic yet.
func (c *Controller) CoordinatorOf(groupID string) int {
	t := c.topics[kafka.OffsetsTopic]
	if t == nil {
		return 0
	}
	hash := int(java.StringHash(groupID))
	return t.Partitions[max(hash, -hash)%len(t.Partitions)].Leader
}
