package broker

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// Settings are the timers of retention, compaction and replication.
type Settings struct {
	// FirstSweep is how long after the start retention first runs.
	FirstSweep, SweepInterval time.Duration
	CleanerBackoff            time.Duration
	ReplicaLagTime            time.Duration
}

// ReplicaManager holds the replicas of all three brokers, and follows the controller's decisions.
// Replicas share the records that they have in common, so a record is stored, and counted, once.
type ReplicaManager struct {
	// OnChange must not change the manager.
	OnChange func(Change)
	// Additions counts the times that any topic has got partitions.
	Additions int

	clock      *clock.Clock
	settings   Settings
	controller *controller.Controller
	// The index is the broker's id.
	nodes          [kafka.Brokers + 1]Node
	topics         map[string]*Topic
	held           log.Usage
	sweeper        *clock.Periodic
	cleaner        *clock.Periodic
	lagCheck       *clock.Periodic
	sessionsOpened int
	// lastFound saves most requests a look in topics.
	lastFound *Topic
}

// Topic is a topic's partitions, with the settings that they act on.
type Topic struct {
	Name       string
	Metadata   *controller.Topic
	Partitions []*Partition
	LogConfig  log.Config

	manager *ReplicaManager
	// held is where its records count.
	held          *log.Usage
	maxBatchBytes int
	flushMessages int64
	appendTime    bool
}

// NewReplicaManager returns a manager with no logs.
func NewReplicaManager(c *clock.Clock, settings Settings, co *controller.Controller) *ReplicaManager {
	m := &ReplicaManager{
		clock: c, settings: settings, controller: co, topics: map[string]*Topic{}, OnChange: func(Change) {},
	}
	for id := range m.nodes {
		m.nodes[id] = Node{ID: id, State: Running}
	}
	m.lagCheck = c.NewPeriodic(settings.ReplicaLagTime/2, settings.ReplicaLagTime/2, m.dropLaggingFollowers)
	m.sweeper = c.NewPeriodic(settings.FirstSweep, settings.SweepInterval, m.sweep)
	m.cleaner = c.NewPeriodic(settings.CleanerBackoff, settings.CleanerBackoff, m.clean)
	return m
}

// Topic returns a topic, or nil.
func (m *ReplicaManager) Topic(name string) *Topic {
	if m.lastFound == nil || m.lastFound.Name != name {
		m.lastFound = m.topics[name]
	}
	return m.lastFound
}

// Topics lists the topics by name, without the internal ones.
func (m *ReplicaManager) Topics() []*Topic {
	var topics []*Topic
	for _, name := range order.Keys(m.topics) {
		if !m.topics[name].Metadata.Internal {
			topics = append(topics, m.topics[name])
		}
	}
	return topics
}

// Partition returns a partition, or nil.
func (m *ReplicaManager) Partition(tp kafka.TopicPartition) *Partition {
	if t := m.topics[tp.Topic]; t != nil && tp.Partition >= 0 && tp.Partition < len(t.Partitions) {
		return t.Partitions[tp.Partition]
	}
	return nil
}

// PartitionsAdded gives each new partition an empty log.
func (m *ReplicaManager) PartitionsAdded(metadata *controller.Topic) {
	m.Additions++
	t, grew := m.topics[metadata.Name]
	if !grew {
		t = &Topic{Name: metadata.Name, Metadata: metadata, manager: m, held: &m.held}
		if metadata.Internal {
			t.held = &log.Usage{} // it has a bound of its own
		}
		t.readConfig()
		m.topics[t.Name] = t
	}
	change := Change{Kind: TopicCreated, Topic: t, Before: len(t.Partitions)}
	if grew {
		change.Kind = TopicGrown
	}
	for len(t.Partitions) < len(metadata.Partitions) {
		index := len(t.Partitions)
		t.Partitions = append(t.Partitions, &Partition{
			TopicPartition: kafka.TopicPartition{Topic: t.Name, Partition: index},
			Leadership:     &Leadership{Broker: metadata.Partitions[index].Leader, Log: log.New(&t.LogConfig, t.held)},
			CreatedAt:      m.clock.Now(), Added: grew, topic: t,
		})
		t.Partitions[index].reconcile()
		m.clock.Charge(40)
	}
	m.OnChange(change)
}

// ConfigChanged has the next rounds of retention and compaction apply the new settings.
func (m *ReplicaManager) ConfigChanged(metadata *controller.Topic) {
	m.topics[metadata.Name].readConfig()
	m.sweeper.Schedule(0)
	m.cleaner.Schedule(0)
	m.throttlesChanged()
}

// BrokerConfigChanged applies new throttles.
func (m *ReplicaManager) BrokerConfigChanged() { m.throttlesChanged() }

// PartitionChanged has the partition's replicas take on their new roles.
func (m *ReplicaManager) PartitionChanged(
	metadata *controller.Topic, partition int, before protocol.PartitionMetadata, how controller.Election,
) {
	p := m.topics[metadata.Name].Partitions[partition]
	p.metadataChanged(before, how)
	p.tell(Change{Kind: MetadataChanged, Was: before, Election: how})
	// A change of the ELR alone wakes no leader. So a lower min.insync.replicas does not move the high watermark yet.
	if now := p.Metadata(); now.LeaderEpoch != before.LeaderEpoch || !slices.Equal(now.ISR, before.ISR) ||
		!slices.Equal(now.Replicas, before.Replicas) {
		p.reconcile()
	}
}

// TopicDeleted frees a topic's records. Its consumers find out at their next fetch.
func (m *ReplicaManager) TopicDeleted(metadata *controller.Topic) {
	t := m.topics[metadata.Name]
	delete(m.topics, t.Name)
	m.lastFound = nil
	m.OnChange(Change{Kind: TopicDeleted, Topic: t})
	for _, p := range t.Partitions {
		p.Log.Discard()
		p.Deleted, p.DeletedAt = true, m.clock.Now()
		p.notifySessions()
		p.sessions = nil
		p.resign()
		for _, r := range &p.apart {
			if r != nil {
				p.resignDeposed(r)
				r.cancelFetch()
			}
		}
		clear(p.apart[:])
	}
}

func (t *Topic) readConfig() {
	v := t.Metadata.Config
	policy, segmentBytes := v.List("cleanup.policy"), v.Int("segment.bytes")
	if v[config.InternalSegmentBytes] != "" {
		segmentBytes = v.Int(config.InternalSegmentBytes)
	}
	t.LogConfig = log.Config{
		Delete: slices.Contains(policy, "delete"), Compact: slices.Contains(policy, "compact"),
		SegmentBytes: segmentBytes, SegmentMs: v.Int("segment.ms"),
		RetentionBytes: v.Int("retention.bytes"), RetentionMs: v.Int("retention.ms"),
		DeleteRetentionMs:  v.Int("delete.retention.ms"),
		MinCompactionLagMs: v.Int("min.compaction.lag.ms"), MaxCompactionLagMs: v.Int("max.compaction.lag.ms"),
		MinDirtyRatio: v.Float("min.cleanable.dirty.ratio"),
	}
	t.maxBatchBytes, t.flushMessages = int(v.Int("max.message.bytes")), v.Int("flush.messages")
	t.appendTime = v["message.timestamp.type"] == "LogAppendTime"
}
