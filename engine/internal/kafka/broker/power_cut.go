package broker

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
)

// writeBackDelay is how long Linux lets written data wait in memory. Kafka itself flushes
// only when it rolls a segment, starts, stops, or reaches flush.messages.
const writeBackDelay = 30 * time.Second

// LoseUnflushed drops what a broker that has just lost power had not flushed.
func (m *ReplicaManager) LoseUnflushed(broker int) {
	flushedAt := max(m.clock.Now()-writeBackDelay, m.Node(broker).StartedAt)
	m.eachPartitionOfAll(func(p *Partition) {
		if !slices.Contains(p.Metadata().Replicas, broker) {
			return
		}
		held := p.Replica(broker)
		flushed := p.topic.flushedEnd(held.Log, held.End, flushedAt)
		if flushed == held.End {
			return
		}
		r := p.setApart(broker)
		r.log, r.end, r.isPinned = r.log.Fork(flushed), flushed, true
		p.tell(Change{Kind: UnflushedLost, Broker: broker, From: flushed, To: held.End})
		p.dropWhatNobodyHolds(broker)
	})
}

// flushedEnd goes by the records' timestamps, since the time of each append is not kept.
func (t *Topic) flushedEnd(l *log.Log, end int64, flushedAt time.Duration) int64 {
	firstYoung, found := l.OffsetForTime(clock.EpochMillis + flushedAt.Milliseconds())
	if !found || firstYoung >= end {
		return end
	}
	flushed := max(l.BatchStart(firstYoung), l.BatchStart(end-end%t.flushMessages), l.ActiveStart(), l.Start())
	return min(flushed, end)
}

// dropWhatNobodyHolds shortens the log of a dead leader to the longest copy of it that is left.
func (p *Partition) dropWhatNobodyHolds(culprit int) {
	var longest int64
	for _, id := range p.Metadata().Replicas {
		longest = max(longest, p.Replica(id).Agreed)
	}
	if longest == p.LogEnd() {
		return
	}
	old := p.Log
	p.Leadership = &Leadership{Broker: p.Broker, Log: old.Fork(longest), highWatermark: min(p.highWatermark, longest)}
	p.countInPlaceOf(old)
	p.tell(Change{Kind: LastCopyLost, Broker: culprit, OldLog: old})
}
