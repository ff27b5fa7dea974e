package broker

import (
	"time"

	"kafka-playground/engine/internal/clock"
)

// Retention and compaction run in fixed rounds, as in Kafka. A round is scheduled only if it can find work.

// NextSweep is when retention runs next, whether or not it will find anything.
func (m *ReplicaManager) NextSweep() time.Duration { return m.sweeper.RoundAfter(0) }

// SweepAfter is when retention first runs after a time.
func (m *ReplicaManager) SweepAfter(at time.Duration) time.Duration { return m.sweeper.RoundAfter(at) }

// NextCleaning is when the cleaner looks next.
func (m *ReplicaManager) NextCleaning() time.Duration { return m.cleaner.RoundAfter(0) }

func (m *ReplicaManager) sweep() {
	m.eachPartition(func(p *Partition) {
		start := p.LogStart()
		p.Log.DeleteOldSegments(m.clock.UnixMilli())
		m.tellOfRemoval(p, start)
		m.sweeper.Schedule(clock.FromUnixMilli(p.Log.NextExpiry()))
	})
}

// scheduleSweep makes sure that retention looks at a partition that has just grown.
func (m *ReplicaManager) scheduleSweep(p *Partition) {
	if p.topic.LogConfig.RetentionBytes >= 0 {
		m.sweeper.Schedule(0)
	} else {
		m.sweeper.Schedule(clock.FromUnixMilli(p.Log.NextExpiry()))
	}
}

func (m *ReplicaManager) clean() {
	m.eachPartition(func(p *Partition) {
		now, held := m.clock.UnixMilli(), m.held.Records
		examined := p.Log.Compact(now)
		if m.held.Records < held {
			m.OnChange(Change{Kind: RecordsCompacted, Topic: p.topic})
		}
		m.clock.Charge(3 * int(examined))
		m.cleaner.Schedule(clock.FromUnixMilli(p.Log.NextCleaning(now)))
	})
}

func (m *ReplicaManager) eachPartition(visit func(*Partition)) {
	for _, t := range m.Topics() {
		for _, p := range t.Partitions {
			visit(p)
		}
		m.clock.Charge(len(t.Partitions))
	}
}
