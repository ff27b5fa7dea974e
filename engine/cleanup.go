package engine

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
)

// CleanupWait is what must happen before retention or compaction removes anything.
type CleanupWait int

// The waits. A topic reports the last of these that any of its partitions has.
const (
	// NoCleanup means that nothing is due to be removed.
	NoCleanup CleanupWait = iota
	// CompactionAwaitsRoll means that the records to compact are in the active segment.
	CompactionAwaitsRoll
	// CompactionAwaitsDirt means that the closed segments have too little that is new, or that it is too young.
	CompactionAwaitsDirt
	// RetentionAwaitsRoll means that expired records share the active segment with ones that keep coming.
	RetentionAwaitsRoll
	// RetentionAwaitsSweep means that a check of retention will delete a segment, if nothing more is sent to it.
	RetentionAwaitsSweep
	// CompactionAwaitsCleaner means that the cleaner's next round will compact.
	CompactionAwaitsCleaner
)

// Cleanup says why a topic still has records that its settings would remove.
type Cleanup struct {
	Wait CleanupWait
	// At is the time of that sweep or round, or the time after which the next record closes the segment.
	// It is 0 if the wait has no time.
	At time.Duration
}

// A topic is in use if it has had a record within topicInUse. So is each of its partitions that has had one within
// partitionInUse, which is longer because keys may pass a partition by for a while.
const (
	topicInUse     = 10 * time.Second
	partitionInUse = time.Minute
)

// Cleanup returns what a topic's retention or compaction waits for.
func (p *Playground) Cleanup(topic string) (most Cleanup) {
	t := p.observer.Cluster.Replicas.Topic(topic)
	if t == nil {
		return most
	}
	inUse := false
	for _, each := range t.Partitions {
		inUse = inUse || p.wasWrittenWithin(each.Log, topicInUse)
	}
	for _, each := range t.Partitions {
		for _, c := range [...]Cleanup{p.retentionOf(each.Log, inUse), p.compactionOf(t, each.Log)} {
			if c.Wait > most.Wait || c.Wait == most.Wait && c.At < most.At {
				most = c
			}
		}
	}
	return most
}

func (p *Playground) wasWrittenWithin(l *log.Log, within time.Duration) bool {
	return p.clock.UnixMilli()-l.SegmentTimestamp(l.End()) <= within.Milliseconds()
}

func (p *Playground) retentionOf(l *log.Log, inUse bool) Cleanup {
	replicas := p.observer.Cluster.Replicas
	sweep, expired := replicas.NextSweep(), l.HasExpiredRecord(p.clock.UnixMilli())
	switch {
	case expired && inUse && l.ActiveStart() <= l.Start() && p.wasWrittenWithin(l, partitionInUse):
		return Cleanup{RetentionAwaitsRoll, clock.FromUnixMilli(l.NextRoll())}
	case l.HasOldSegment(clock.EpochMillis + sweep.Milliseconds()):
		return Cleanup{RetentionAwaitsSweep, sweep}
	case expired:
		return Cleanup{RetentionAwaitsSweep, replicas.SweepAfter(clock.FromUnixMilli(l.NextExpiry()))}
	}
	return Cleanup{}
}

func (p *Playground) compactionOf(t *broker.Topic, l *log.Log) Cleanup {
	switch {
	case !t.LogConfig.Compact:
	case l.IsCleanable(p.clock.UnixMilli()):
		return Cleanup{CompactionAwaitsCleaner, p.observer.Cluster.Replicas.NextCleaning()}
	case l.FirstDirty() < l.ActiveStart():
		return Cleanup{Wait: CompactionAwaitsDirt}
	case l.ActiveStart() < l.End() && l.End()-l.Start() > 1: // one record replaces none
		return Cleanup{CompactionAwaitsRoll, clock.FromUnixMilli(l.NextRoll())}
	}
	return Cleanup{}
}
