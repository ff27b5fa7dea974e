package audit

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/ranges"
)

const (
	rateSeconds = 10
	rateWindow  = rateSeconds * time.Second
)

// meter counts events over the last rateWindow, in whole seconds.
type meter struct {
	buckets [rateSeconds + 1]struct{ second, count int64 }
}

func (m *meter) count(now time.Duration, events int) {
	second := int64(now / time.Second)
	b := &m.buckets[second%int64(len(m.buckets))]
	if b.second != second {
		b.second, b.count = second, 0
	}
	b.count += int64(events)
}

// between counts the events from the second of start up to, but not including, end.
func (m *meter) between(start, end time.Duration) (total int64) {
	for _, b := range m.buckets {
		if at := time.Duration(b.second) * time.Second; start.Truncate(time.Second) <= at && at < end {
			total += b.count
		}
	}
	return total
}

// Rates returns how many records a second have been sent to a topic, and processed by the group.
// Both are means over the last ten whole seconds.
func (l *Ledger) Rates(t *broker.Topic) (in, out float64) {
	end := l.now().Truncate(time.Second)
	start := max(end-rateWindow, 0)
	if start == end {
		return 0, 0
	}
	var arrived, processed int64
	for _, p := range t.Partitions {
		arrived += sentSince(p, start) - sentSince(p, end)
	}
	if topic := l.topicLedgers[t.Name]; topic != nil {
		processed = topic.rate.between(start, end)
	}
	return float64(arrived) / (end - start).Seconds(), float64(processed) / (end - start).Seconds()
}

// sentSince counts a partition's records from the first that is no older than a time.
func sentSince(p *broker.Partition, at time.Duration) int64 {
	return offsetsSince(p, at).Minus(p.Log.Markers()).Len()
}

func offsetsSince(p *broker.Partition, at time.Duration) ranges.Set {
	if offset, found := p.OffsetForTime(clock.EpochMillis + at.Milliseconds()); found {
		return ranges.Of(offset, p.HighWatermark())
	}
	return nil
}
