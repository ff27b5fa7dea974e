package log

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/ranges"
)

// Fork returns a log of its own with the records below end. The two share all chunks but the
// last, so it costs next to nothing. The fork's records do not count toward any Usage.
func (l *Log) Fork(end int64) *Log {
	fork := &Log{
		config: l.config, held: &Usage{}, start: min(l.start, end), end: end, epochs: l.epochs,
		producers: producerStates{slices.Clone(l.producers.states), l.producers.forgotAny},
		compacted: l.compacted.Within(ranges.Range{To: end}), firstDirty: min(l.firstDirty, end),
		transactions: l.transactionsBelow(end), markerHorizons: maps.Clone(l.markerHorizons),
		epochsKnownFrom: min(l.epochsKnownFrom, end),
	}
	for _, s := range l.segments {
		if s.base < end || s.base == l.end && end == l.end {
			fork.segments = append(fork.segments, new(*s))
		}
	}
	if len(fork.segments) == 0 {
		fork.segments = []*segment{{base: end}}
	}
	fork.active().cut(end)
	for _, removal := range l.removals {
		removal.To = min(removal.To, end)
		fork.removals = append(fork.removals, removal)
	}
	for _, horizon := range l.deleteHorizons {
		horizon.below = min(horizon.below, end)
		fork.deleteHorizons = append(fork.deleteHorizons, horizon)
	}
	if end < l.end {
		fork.epochs = l.epochsBelow(end)
		fork.forgetCutBatches()
	}
	return fork
}

// cut drops the records from end on, and gives the segment a last chunk that it may append to.
func (s *segment) cut(end int64) {
	whole := 0
	for whole < len(s.chunks) && s.chunks[whole].lastOffset() < end {
		whole++
	}
	rest := s.chunks[whole:]
	s.chunks = slices.Clone(s.chunks[:whole])
	s.unshareLast()
	if len(rest) == 0 {
		return
	}
	s.newestTimestamp = 0
	for _, c := range s.chunks {
		s.newestTimestamp = max(s.newestTimestamp, c.newestTimestamp)
	}
	for r := range eachStored(rest) {
		s.size -= int64(r.size.bytes())
		s.held.Remove(r.Usage())
		if r.Offset < end {
			s.add(&r.Record, r.sequence, r.size.bytes(), r.size.opensBatch())
		}
	}
}

// unshareLast replaces the last chunk with a copy, so that adding to it changes no other segment.
func (s *segment) unshareLast() {
	if n := len(s.chunks); n > 0 {
		last := *s.chunks[n-1]
		last.positions, last.offsetDeltas = slices.Clip(last.positions), slices.Clip(last.offsetDeltas)
		last.data, last.origins = slices.Clip(last.data), slices.Clone(last.origins)
		last.writers = slices.Clone(last.writers)
		s.chunks[n-1] = &last
	}
}

// CountIn makes the log's records count toward held, and no longer where they did.
func (l *Log) CountIn(held *Usage) {
	for _, s := range l.segments {
		l.held.Remove(s.held)
		held.Add(s.held)
	}
	l.held = held
}

// BatchStart is the first offset of the batch that holds an offset. Past the last record it is the offset itself.
func (l *Log) BatchStart(offset int64) int64 {
	if offset >= l.end {
		return offset
	}
	s := l.segmentsFrom(offset)[0]
	for ci := len(s.chunks) - 1; ci >= 0; ci-- {
		c := s.chunks[ci]
		for i := c.indexOf(offset+1) - 1; i >= 0; i-- {
			if c.wireSizeAt(i).opensBatch() {
				return c.offsetAt(i)
			}
		}
	}
	return min(s.base, offset)
}
