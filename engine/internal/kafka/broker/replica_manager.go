package broker

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/log"
)

// Settings are the timers of retention and compaction.
type Settings struct {
	// FirstSweep is how long after the start retention first runs.
	FirstSweep, SweepInterval time.Duration
	CleanerBackoff            time.Duration
}

// ReplicaManager holds the log of every partition, and follows the controller's decisions.
// Replicas that are in sync share one log, so a record is stored, and counted, once.
type ReplicaManager struct {
	// OnChange must not change the manager.
	OnChange func(Change)

	clock          *clock.Clock
	topics         map[string]*Topic
	held           log.Usage
	sweeper        *clock.Periodic
	cleaner        *clock.Periodic
	sessionsOpened int
}

// Topic is a topic's partitions, with the settings that they act on.
type Topic struct {
	Name       string
	Metadata   *controller.Topic
	Partitions []*Partition
	LogConfig  log.Config

	maxBatchBytes int
	appendTime    bool
}

// NewReplicaManager returns a manager with no logs.
func NewReplicaManager(c *clock.Clock, settings Settings) *ReplicaManager {
	m := &ReplicaManager{clock: c, topics: map[string]*Topic{}, OnChange: func(Change) {}}
	m.sweeper = c.NewPeriodic(settings.FirstSweep, settings.SweepInterval, m.sweep)
	m.cleaner = c.NewPeriodic(settings.CleanerBackoff, settings.CleanerBackoff, m.clean)
	return m
}

// Topic returns a topic, or nil.
func (m *ReplicaManager) Topic(name string) *Topic { return m.topics[name] }

// Topics lists the topics by name, without the offsets topic.
func (m *ReplicaManager) Topics() []*Topic {
	var topics []*Topic
	for _, name := range slices.Sorted(maps.Keys(m.topics)) {
		if name != kafka.OffsetsTopic {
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
	t, grew := m.topics[metadata.Name]
	if !grew {
		t = &Topic{Name: metadata.Name, Metadata: metadata}
		t.readConfig()
		m.topics[t.Name] = t
	}
	change := Change{Kind: TopicCreated, Topic: t, Before: len(t.Partitions)}
	if grew {
		change.Kind = TopicGrown
	}
	for len(t.Partitions) < len(metadata.Partitions) {
		t.Partitions = append(t.Partitions, &Partition{
			TopicPartition: kafka.TopicPartition{Topic: t.Name, Partition: len(t.Partitions)},
			Log:            log.New(&t.LogConfig, &m.held),
			CreatedAt:      m.clock.Now(), Added: grew, topic: t,
		})
		m.clock.Charge(40)
	}
	m.OnChange(change)
}

// ConfigChanged has the next rounds of retention and compaction apply the new settings.
func (m *ReplicaManager) ConfigChanged(metadata *controller.Topic) {
	m.topics[metadata.Name].readConfig()
	m.sweeper.Schedule(0)
	m.cleaner.Schedule(0)
}

// TopicDeleted frees a topic's records. Its consumers find out at their next fetch.
func (m *ReplicaManager) TopicDeleted(metadata *controller.Topic) {
	t := m.topics[metadata.Name]
	delete(m.topics, t.Name)
	m.OnChange(Change{Kind: TopicDeleted, Topic: t})
	for _, p := range t.Partitions {
		p.Log.Discard()
		p.Deleted, p.DeletedAt = true, m.clock.Now()
		p.notifySessions()
		p.sessions = nil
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
	t.maxBatchBytes = int(v.Int("max.message.bytes"))
	t.appendTime = v["message.timestamp.type"] == "LogAppendTime"
}
