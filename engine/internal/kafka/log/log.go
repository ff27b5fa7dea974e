package log

import (
	"iter"
	"math"
	"slices"
	"sort"

	"kafka-playground/engine/internal/ranges"
)

// Config is the topic's settings that a log acts on. Times are in milliseconds,
// and -1 turns a retention off.
type Config struct {
	Delete, Compact             bool
	SegmentBytes, SegmentMs     int64
	RetentionBytes, RetentionMs int64
	DeleteRetentionMs           int64
	MinCompactionLagMs          int64
	MaxCompactionLagMs          int64
	MinDirtyRatio               float64
}

// Log is an append-only sequence of records. Reading never changes it.
type Log struct {
	config   *Config
	segments []*segment // the last is the active one
	start    int64
	end      int64
	held     *Usage

	// epochs is empty while every record is of leader epoch 0. Forks share it, so a change replaces it.
	epochs []EpochStart
	// epochsKnownFrom is 0 until the oldest epochs are forgotten.
	epochsKnownFrom int64

	producers    producerStates
	transactions transactions
	uncommitted  int64

	removals  []Removal
	compacted ranges.Set
	// firstDirty is where the last compaction stopped.
	firstDirty     int64
	deleteHorizons []deleteHorizon
	// markerHorizons has, by offset, when the marker of an empty transaction may go.
	markerHorizons map[int64]int64
	// newest is the latest offset of each key below firstDirty, or nil if the last cleaning did not keep that.
	newest map[string]int64
}

// New returns an empty log. It follows later changes to config, and counts the
// records that it holds in held, which all logs of a cluster share.
func New(config *Config, held *Usage) *Log {
	return &Log{config: config, held: held, segments: []*segment{{}}}
}

// Start is the first offset that may be read.
func (l *Log) Start() int64 { return l.start }

// End is the offset that the next record will get.
func (l *Log) End() int64 { return l.end }

// OpensSegment reports whether the record at offset is the first of a segment that follows a roll.
func (l *Log) OpensSegment(offset int64) bool {
	s := l.segmentsFrom(offset)[0]
	return s.base > 0 && len(s.chunks) > 0 && s.chunks[0].offset == offset
}

// ActiveStart is the first offset of the segment that is being written.
func (l *Log) ActiveStart() int64 { return l.active().base }

func (l *Log) active() *segment { return l.segments[len(l.segments)-1] }

// CreateTime, as the time of an append, keeps the timestamps that the producer set.
const CreateTime int64 = -1

// Append stores a batch's records at the next offsets, stamped with appendTime unless that
// is CreateTime. The batch stays as it is, because its producer may send it again.
func (l *Log) Append(b *Batch, base Sequence, appendTime int64) {
	newest := b.Records[len(b.Records)-1].Timestamp
	if appendTime != CreateTime {
		newest = appendTime
	}
	if l.mustRoll(int64(b.size), newest) {
		l.roll()
	}
	s := l.active()
	if s.size == 0 {
		s.firstTimestamp = newest
	}
	l.producers.add(b, base, l.end)
	if origin := b.Records[0].Origin; origin.TransactionalID != "" {
		l.transactions.add(origin, ranges.Range{From: l.end, To: l.end + int64(len(b.Records))})
	}
	for i := range b.Records {
		r := &b.Records[i]
		if appendTime != CreateTime {
			stamped := *r
			stamped.Timestamp, stamped.AppendTime = appendTime, true
			r = &stamped
		}
		s.addAt(r, l.end, base.Plus(i), b.sizes[i], i == 0)
		l.end++
	}
	l.held.Add(b.Usage())
}

func (l *Log) mustRoll(batchBytes, timestamp int64) bool {
	s := l.active()
	return s.size > 0 && (s.size+batchBytes > l.config.SegmentBytes || timestamp > l.NextRoll())
}

// NextRoll is the time after which an append closes the active segment by age, unless that is empty.
func (l *Log) NextRoll() int64 {
	maxAge, opened := l.config.SegmentMs, l.active().firstTimestamp
	if l.config.Compact {
		maxAge = min(maxAge, l.config.MaxCompactionLagMs)
	}
	return opened + min(maxAge, math.MaxInt64-max(opened, 0))
}

func (l *Log) roll() {
	l.active().seal()
	l.segments = append(l.segments, &segment{base: l.end})
}

// segmentsFrom returns the segment that would hold offset, and all later ones.
func (l *Log) segmentsFrom(offset int64) []*segment {
	if offset >= l.ActiveStart() {
		return l.segments[len(l.segments)-1:]
	}
	after := sort.Search(len(l.segments), func(i int) bool { return l.segments[i].base > offset })
	return l.segments[max(after-1, 0):]
}

// Fetch returns what one fetch from offset brings: whole batches of one segment, up to
// maxBytes, and nothing at or above limit. From a gap it reads the next survivor.
func (l *Log) Fetch(offset, limit int64, maxBytes int) Cursor {
	for _, s := range l.segmentsFrom(offset) {
		if cursor := s.from(offset); !cursor.Done() && cursor.Offset() < limit {
			cursor.StopAt(limit)
			cursor.limitTo(maxBytes)
			return cursor
		}
	}
	return Cursor{}
}

// From yields the records at or after offset. It reuses one Record for all.
func (l *Log) From(offset int64) iter.Seq[*Record] {
	offset = max(offset, l.start)
	return func(yield func(*Record) bool) {
		var r Record
		for _, s := range l.segmentsFrom(offset) {
			for cursor := s.from(offset); cursor.Next(&r); {
				if !yield(&r) {
					return
				}
			}
		}
	}
}

// At returns the record at exactly this offset, or nil.
func (l *Log) At(offset int64) *Record {
	for r := range l.From(offset) {
		if r.Offset == offset {
			return r
		}
		break
	}
	return nil
}

// OffsetForTime is the first offset whose timestamp is at least this one.
func (l *Log) OffsetForTime(timestamp int64) (offset int64, found bool) {
	return l.offsetForTimeFrom(l.start, timestamp)
}

// OffsetOfNewest finds the first record with the newest timestamp, even one before the log's start.
func (l *Log) OffsetOfNewest() (offset int64, found bool) {
	return l.offsetForTimeFrom(0, l.NewestTimestamp())
}

func (l *Log) offsetForTimeFrom(start, timestamp int64) (offset int64, found bool) {
	var r Record
	for _, s := range l.segments {
		i := slices.IndexFunc(s.chunks, func(c *chunk) bool { return c.newestTimestamp >= timestamp })
		if i < 0 {
			continue
		}
		for cursor := s.from(max(start, s.chunks[i].offset)); cursor.Next(&r); {
			if r.Timestamp >= timestamp {
				return r.Offset, true
			}
		}
	}
	return 0, false
}

// NewestTimestamp is the largest timestamp in any segment, or 0.
func (l *Log) NewestTimestamp() (newest int64) {
	for _, s := range l.segments {
		newest = max(newest, s.newestTimestamp)
	}
	return newest
}

// Discard releases the records of a log whose topic was deleted.
func (l *Log) Discard() {
	l.roll()
	l.dropSegments(len(l.segments) - 1)
}

// SegmentTimestamp is the newest timestamp in the segment that holds offset.
func (l *Log) SegmentTimestamp(offset int64) int64 { return l.segmentsFrom(offset)[0].newestTimestamp }
