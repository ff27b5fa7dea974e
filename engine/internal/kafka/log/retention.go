package log

import (
	"math"
	"slices"

	"kafka-playground/internal/list"
)

// RemovalCause says what moved a log's start.
type RemovalCause int

// The causes of a removal.
const (
	ByAge RemovalCause = iota
	BySize
	ByRequest
)

// Removal is one move of the log's start. It removed the offsets below To.
type Removal struct {
	To        int64
	Timestamp int64
	Cause     RemovalCause
}

const removalsKept = 32

// Removals lists the latest moves of the log's start, oldest first.
func (l *Log) Removals() []Removal { return l.removals }

// DeleteBefore moves the start to exactly offset, which must not be past the end.
func (l *Log) DeleteBefore(offset, now int64) { l.advanceStart(offset, now, ByRequest) }

func (l *Log) advanceStart(offset, now int64, cause RemovalCause) {
	if offset <= l.start {
		return
	}
	l.start = offset
	l.transactions.forgetBefore(offset)
	l.removals = append(l.removals, Removal{offset, now, cause})
	if len(l.removals) > removalsKept {
		l.removals = list.RemoveAt(l.removals, 0)
	}
}

// DeleteOldSegments is one pass of retention. It deletes whole segments, oldest first,
// and stops at the first survivor.
func (l *Log) DeleteOldSegments(now int64) {
	l.deleteWhile(now, ByRequest, func(i int) bool {
		return i+1 < len(l.segments) && l.segments[i+1].base <= l.start
	})
	if !l.config.Delete {
		return
	}
	if l.config.RetentionBytes >= 0 {
		excess := l.Size() - l.config.RetentionBytes
		l.deleteWhile(now, BySize, func(i int) bool {
			excess -= l.segments[i].size
			return excess >= 0
		})
	}
	if l.config.RetentionMs >= 0 {
		l.deleteWhile(now, ByAge, func(i int) bool {
			return now-l.segments[i].newestTimestamp > l.config.RetentionMs
		})
	}
}

// Size is the bytes of all its segments.
func (l *Log) Size() (bytes int64) {
	for _, s := range l.segments {
		bytes += s.size
	}
	return bytes
}

// HasOldSegment reports whether DeleteOldSegments would delete the oldest segment, by size or by age, at a time.
func (l *Log) HasOldSegment(at int64) bool {
	limit := l.config.RetentionBytes
	tooLarge := l.config.Delete && limit >= 0 && !l.isEmptyActive(0) && l.Size()-l.segments[0].size >= limit
	return tooLarge || at > l.NextExpiry()
}

// HasExpiredRecord reports whether the oldest record has outlived retention.ms, whether or not its segment has.
func (l *Log) HasExpiredRecord(now int64) bool {
	// The segment's own first timestamp mostly saves reading a record.
	if l.NextExpiry() != math.MaxInt64 && now-l.segments[0].firstTimestamp > l.config.RetentionMs {
		for r := range l.From(l.start) {
			return now-r.Timestamp > l.config.RetentionMs
		}
	}
	return false
}

// NextExpiry is the time after which DeleteOldSegments would delete something by age.
func (l *Log) NextExpiry() int64 {
	oldest, retention := l.segments[0], l.config.RetentionMs
	if !l.config.Delete || retention < 0 || l.isEmptyActive(0) || retention > math.MaxInt64-oldest.newestTimestamp {
		return math.MaxInt64
	}
	return oldest.newestTimestamp + retention
}

// SetUncommitted keeps retention and compaction away from the last few offsets, which are
// at or above the high watermark.
func (l *Log) SetUncommitted(offsets int64) { l.uncommitted = offsets }

func (l *Log) isCommitted(i int) bool {
	if i == len(l.segments)-1 {
		return l.uncommitted == 0
	}
	return l.segments[i+1].base <= l.end-l.uncommitted
}

func (l *Log) isEmptyActive(i int) bool { return i == len(l.segments)-1 && l.segments[i].size == 0 }

func (l *Log) deleteWhile(now int64, cause RemovalCause, due func(index int) bool) {
	count := 0
	for count < len(l.segments) && !l.isEmptyActive(count) && l.isCommitted(count) && due(count) {
		count++
	}
	if count == len(l.segments) {
		l.roll()
	}
	l.dropSegments(count)
	l.advanceStart(l.segments[0].base, now, cause)
}

func (l *Log) dropSegments(count int) {
	for _, s := range l.segments[:count] {
		l.held.Remove(s.held)
	}
	l.segments = slices.Delete(l.segments, 0, count)
}

// SkipOffsets is the same as appending some records, and then deleting them with all before them.
func (l *Log) SkipOffsets(count, now int64) {
	if count > 0 {
		l.end += count
		l.Discard()
		l.advanceStart(l.end, now, BySize)
	}
}

// KeepLatest is a retention by count, which keeps at least that many records.
func (l *Log) KeepLatest(records, now int64) {
	if l.active().held.Records >= 2*records {
		l.roll()
	}
	l.deleteWhile(now, BySize, func(i int) bool { return i+1 < len(l.segments) && l.end-l.segments[i+1].base >= records })
}
