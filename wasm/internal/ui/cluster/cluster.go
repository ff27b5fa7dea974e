// Package cluster is the panels' read-only view of a playground.
package cluster

import (
	"strings"
	"time"

	"kafka-playground/engine"
)

// Queries is the part of a playground that changes nothing.
type Queries interface {
	Now() time.Duration
	Topics() []engine.Topic
	Records(topic string, partition int, from int64, limit int) []engine.Record
	Gap(topic string, partition int, offset int64) (from, to int64)
	Unread(topic string, partition, limit int) (oldest []engine.Record, unread, read int64)
	Why(topic string, partition int, offset int64) (engine.Explanation, bool)
	Transactions() []engine.Transaction
	WhyUnstable(topic string, partition int) engine.Note
	Unreadable(group, topic string, partition int, from, to int64) int64
	Poisons(topic string, partition int) []engine.Poison
	RepeatedOutputs(topic string, partition int) []engine.OffsetRange
	Brokers() []engine.Broker
	Replication(topic string) []engine.Replication
	ReplicaRecords(topic string, partition, broker int, from int64, limit int) []engine.Record
	Network() engine.Network
	TopicAudit(topic string) engine.TopicAudit
	Deliveries(topic string) engine.Deliveries
	Producers() []engine.Producer
	Groups() []engine.Group
	Consumers() []engine.Consumer
	ShareGroups() []engine.ShareGroup
	ShareRecords(group, topic string, partition int, from int64, limit int) []engine.ShareRecord
	ConsumerProgram(group, name string) (engine.ConsumerProgram, bool)
	ProducerProgram(name string) (engine.ProducerProgram, bool)
	Cleanup(topic string) engine.Cleanup
	LastConsumer(group, topic string) (engine.Invocation, bool)
	LastProducer(transactionalID string) (engine.Invocation, bool)
	GroupOverrides(group string) map[string]string
	RecordStatus(group, topic string, partition int, offset int64) engine.RecordStatus
	Audit(group string) engine.Audit
	BriefAudit(group string) engine.Audit
	Processings(group string, limit int) []engine.Processing
	Fact(words []string) (string, error)
	Rates(group, topic string) (in, out float64)
	Capacity(group string) (engine.Capacity, bool)
	Events(limit int) []engine.Event
	NextEvent() (at time.Duration, ok bool)
	Terminals() []engine.Terminal
	Scrollback(terminal string, limit int) []engine.Row
	Complete(line string) (start int, words []string)
	IsTable(text string) bool
	Settings() []engine.Setting
}

// Cluster is a playground at one moment. Do not keep it past an input or a tick.
//
// It caches the queries that cost something for each partition, because one frame asks them many times.
// Callers must not change what it returns.
type Cluster struct {
	Queries
	// Twin is nil unless the playground has one.
	Twin *Cluster

	topics       []engine.Topic
	groups       []engine.Group
	consumers    []engine.Consumer
	shares       []engine.ShareGroup
	producers    []engine.Producer
	transactions []engine.Transaction
	cleanups     map[string]engine.Cleanup
	brokers      []engine.Broker
	replications map[string][]engine.Replication
}

// Topics lists the topics by name.
func (c *Cluster) Topics() []engine.Topic {
	if c.topics == nil {
		c.topics = c.Queries.Topics()
	}
	return c.topics
}

// Topic finds a topic. One that does not exist has no name and no partitions.
func (c *Cluster) Topic(name string) engine.Topic {
	for _, t := range c.Topics() {
		if t.Name == name {
			return t
		}
	}
	return engine.Topic{}
}

// Cleanup returns what a topic's retention or compaction waits for.
func (c *Cluster) Cleanup(topic string) engine.Cleanup {
	if c.cleanups == nil {
		c.cleanups = map[string]engine.Cleanup{}
	}
	if _, known := c.cleanups[topic]; !known {
		c.cleanups[topic] = c.Queries.Cleanup(topic)
	}
	return c.cleanups[topic]
}

// IsOverloaded is true of the pace of a group or a member that has no time to spare.
func IsOverloaded(pace string) bool { return pace == "falling-behind" || pace == "only-keeping-pace" }

// IsCompacted reports whether a topic's cleanup.policy includes compaction.
func IsCompacted(t engine.Topic) bool {
	return strings.Contains(t.Overrides["cleanup.policy"], "compact")
}

// AcceptsDeadLetters is the setting without which brokers write no dead letters to a topic.
const AcceptsDeadLetters = "errors.deadletterqueue.group.enable"

// IsDeadLetterTopic reports whether a topic has that setting.
func IsDeadLetterTopic(t engine.Topic) bool { return t.Overrides[AcceptsDeadLetters] == "true" }

// Groups lists the consumer groups and then the share groups, each oldest first. Share tells them apart.
func (c *Cluster) Groups() []engine.Group {
	if c.groups == nil {
		c.groups = c.Queries.Groups()
		for i := range c.ShareGroups() {
			c.groups = append(c.groups, asGroup(&c.shares[i]))
		}
	}
	return c.groups
}

// Consumers lists the running consumers of all groups, oldest first. Those of share groups come last.
func (c *Cluster) Consumers() []engine.Consumer {
	if c.consumers == nil {
		c.consumers = c.Queries.Consumers()
		for i := range c.ShareGroups() {
			c.consumers = appendConsumers(c.consumers, &c.shares[i])
		}
	}
	return c.consumers
}

// Producers lists the running producers and the last few that ended, oldest first.
func (c *Cluster) Producers() []engine.Producer {
	if c.producers == nil {
		c.producers = c.Queries.Producers()
	}
	return c.producers
}

// Group finds a group. One that does not exist has no members and no offsets.
func (c *Cluster) Group(id string) engine.Group {
	for _, g := range c.Groups() {
		if g.ID == id {
			return g
		}
	}
	return engine.Group{}
}

// HasRunningClients reports whether any producer runs, or any group has members.
func (c *Cluster) HasRunningClients() bool {
	for _, p := range c.Producers() {
		if p.PID != 0 {
			return true
		}
	}
	for _, g := range c.Groups() {
		if len(g.Members) > 0 {
			return true
		}
	}
	return false
}

// HasCountdown reports whether a timer that the page shows is running out: the topic's cleanup within the hour,
// a silent member's session, the stale metadata of one of the topic's producers, an open transaction, a record's lock,
// or a wait that a fault has caused.
func (c *Cluster) HasCountdown(topic string) bool {
	if c.awaitsBroker(topic) || c.hasOpenTransaction(topic) || c.hasLocks(topic) {
		return true
	}
	if left := c.Cleanup(topic).At - c.Now(); left > 0 && left < time.Hour {
		return true
	}
	for _, g := range c.Groups() {
		for _, member := range g.Members {
			if IsSilent(member) {
				return true
			}
		}
	}
	for _, p := range c.Producers() {
		if p.Topic == topic && c.IsStale(p) {
			return true
		}
	}
	return false
}

// IsStale reports whether a running producer has yet to learn that its topic has grown.
func (c *Cluster) IsStale(p engine.Producer) bool {
	return p.PID != 0 && p.KnownPartitions > 0 && p.KnownPartitions < len(c.Topic(p.Topic).Partitions)
}

// IsSilent reports whether the coordinator still counts a member that no longer heartbeats.
func IsSilent(member engine.Member) bool {
	return member.ID != "" && (member.PID == 0 || member.Frozen)
}
