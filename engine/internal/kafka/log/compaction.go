package log

import (
	"math"
	"slices"

	"kafka-playground/engine/internal/ranges"
)

// deleteHorizon says that the tombstones below an offset have been through one
// cleaning, and when a later one may remove them.
type deleteHorizon struct{ below, timestamp int64 }

// Compacted is the offsets that compaction has removed.
func (l *Log) Compacted() ranges.Set { return l.compacted }

// FirstDirty is the first offset that no compaction has looked at.
func (l *Log) FirstDirty() int64 { return max(l.firstDirty, l.start) }

// Compact is one visit of the cleaner. It returns how many records it examined.
func (l *Log) Compact(now int64) (examined int64) {
	count, due := l.cleanable(now)
	if !due {
		return 0
	}
	closed, end := l.segments[:count], l.segments[count].base
	c := l.startCleaning(closed, end, now)

	// Kafka merges neighbours that fit in one segment by their size before cleaning.
	var cleaned []*segment
	var mergedBytes int64
	for _, s := range closed {
		mergedBytes += s.size
		if len(cleaned) == 0 || mergedBytes > l.config.SegmentBytes {
			cleaned, mergedBytes = append(cleaned, &segment{base: s.base}), s.size
		}
		c.copySurvivors(s, cleaned[len(cleaned)-1])
	}
	l.segments = append(cleaned, l.segments[count:]...)
	l.compacted.AddAll(c.removed.Within(ranges.Range{From: l.start, To: end}))
	l.firstDirty = end
	l.addDeleteHorizon(end, now)
	return c.examined
}

// IsCleanable reports whether Compact would do anything.
func (l *Log) IsCleanable(now int64) bool {
	_, due := l.cleanable(now)
	return due
}

// cleanable returns how many leading segments the cleaner may touch, and
// whether enough of them is dirty. The active segment is never among them, nor one with an open transaction.
func (l *Log) cleanable(now int64) (count int, due bool) {
	if !l.config.Compact {
		return 0, false
	}
	var clean, dirty int64
	overdue, stable := false, l.LastStableOffset(l.end-l.uncommitted)
	for ; count < len(l.segments)-1 && l.segments[count+1].base <= stable; count++ {
		s := l.segments[count]
		if l.segments[count+1].base <= l.FirstDirty() {
			clean += s.size
			continue
		}
		if lag := l.config.MinCompactionLagMs; lag > 0 && now-s.newestTimestamp < lag {
			break
		}
		dirty += s.size
		overdue = overdue || now-s.firstTimestamp > l.config.MaxCompactionLagMs
	}
	return count, dirty > 0 && (overdue || float64(dirty)/float64(clean+dirty) > l.config.MinDirtyRatio)
}

// NextCleaning is the time after which a compaction lag runs out, so that Compact
// may find work even if nothing is appended.
func (l *Log) NextCleaning(now int64) int64 {
	next := int64(math.MaxInt64)
	if !l.config.Compact {
		return next
	}
	consider := func(timestamp, lag int64) {
		if lag < next-timestamp && timestamp+lag >= now {
			next = timestamp + lag
		}
	}
	dirty := l.segmentsFrom(l.FirstDirty())
	for _, s := range dirty[:len(dirty)-1] {
		consider(s.newestTimestamp, l.config.MinCompactionLagMs-1)
		consider(s.firstTimestamp, l.config.MaxCompactionLagMs)
	}
	return next
}

func (l *Log) pastDeleteHorizon(offset, now int64) bool {
	i := slices.IndexFunc(l.deleteHorizons, func(h deleteHorizon) bool { return offset < h.below })
	return i >= 0 && now >= l.deleteHorizons[i].timestamp
}

func (l *Log) addDeleteHorizon(below, now int64) {
	// The cleaning just done removed every tombstone whose horizon had passed.
	l.deleteHorizons = slices.DeleteFunc(l.deleteHorizons, func(h deleteHorizon) bool { return now >= h.timestamp })
	l.deleteHorizons = append(l.deleteHorizons, deleteHorizon{below, l.newHorizon(now)})
}

func (l *Log) newHorizon(now int64) int64 {
	return now + min(l.config.DeleteRetentionMs, math.MaxInt64-now)
}
