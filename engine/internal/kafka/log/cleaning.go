package log

import (
	"cmp"

	"kafka-playground/engine/internal/ranges"
)

// cleaning is one pass of the cleaner. Kafka copies the whole log each time. This gives the same result, but
// passes over the chunks that cannot change, since max.compaction.lag.ms may ask for a pass every few seconds.
type cleaning struct {
	log *Log
	now int64
	// newest is the latest offset of each key.
	newest map[string]int64
	// Any record from readFrom on may have to go, and any tombstone below expiredBelow.
	readFrom, expiredBelow int64
	// hasRecords is true of the producers whose transaction has had a record so far.
	hasRecords map[int64]bool
	removed    ranges.Set
	examined   int64
	// sharesLast is true while the last chunk of the new segment is one of the old segment's.
	sharesLast bool
}

func (l *Log) startCleaning(closed []*segment, end, now int64) *cleaning {
	c := &cleaning{log: l, now: now, newest: l.newest, readFrom: l.firstDirty, hasRecords: map[int64]bool{}}
	if l.markerHorizons == nil {
		l.markerHorizons = map[int64]int64{}
	}
	if first := closed[0].base; first > 0 { // segments have been deleted
		for offset := range l.markerHorizons {
			if offset < first {
				delete(l.markerHorizons, offset)
			}
		}
	}
	for _, h := range l.deleteHorizons {
		if now >= h.timestamp {
			c.expiredBelow = max(c.expiredBelow, h.below)
		}
	}
	var records int64
	for _, s := range closed {
		records += s.held.Records
	}
	// The keys are worth their memory only while little of the log is dirty, and most of them are still in it.
	from := l.FirstDirty()
	keepsKeys := 4*(end-from) < records
	if !keepsKeys || c.newest == nil || int64(len(c.newest)) > 2*records {
		c.newest, c.readFrom, l.newest = map[string]int64{}, 0, nil
		if keepsKeys {
			from, l.newest = l.start, c.newest
		}
	}
	c.readKeys(from, end)
	return c
}

func (c *cleaning) readKeys(from, end int64) {
	for r := range c.log.From(from) {
		if r.Offset >= end {
			break
		}
		if r.Key == nil || r.IsMarker() || c.log.Outcome(r) == Aborted {
			continue
		}
		if older, seen := c.newest[string(r.Key)]; seen && older < c.readFrom {
			if at := c.log.segmentsFrom(older)[0].from(older); !at.Done() {
				at.chunks[0].needsCleaning = true
			}
		}
		c.newest[string(r.Key)] = r.Offset
	}
}

// mayChange is also true before the log's start, where keys are not read.
func (c *cleaning) mayChange(old *chunk) bool {
	for _, w := range old.writers {
		if w.endsEarlierRecords && !c.hasRecords[w.producerID] {
			return true
		}
	}
	return old.needsCleaning || old.lastOffset() >= c.readFrom || old.offset < c.log.start ||
		old.hasTombstone && old.offset < c.expiredBelow || old.markerHorizon != 0 && c.now >= old.markerHorizon
}

// survives must be asked in order. A marker goes as a tombstone does, counting from the cleaning that finds
// its transaction empty.
func (c *cleaning) survives(r *Record) bool {
	l := c.log
	if id := r.Origin.ProducerID; r.IsMarker() && c.hasRecords[id] {
		delete(c.hasRecords, id)
		return true
	} else if r.IsMarker() {
		horizon, isKnown := l.markerHorizons[r.Offset]
		if isKnown && c.now >= horizon {
			delete(l.markerHorizons, r.Offset)
			return false
		}
		l.markerHorizons[r.Offset] = cmp.Or(horizon, l.newHorizon(c.now))
		return true
	}
	if r.Origin.TransactionalID != "" {
		c.hasRecords[r.Origin.ProducerID] = true
		if l.Outcome(r) == Aborted {
			return false
		}
	}
	expired := r.IsTombstone() && l.pastDeleteHorizon(r.Offset, c.now)
	return r.Key != nil && r.Offset >= c.newest[string(r.Key)] && !expired
}

func (c *cleaning) copySurvivors(from, to *segment) {
	to.size += from.size
	to.held.Add(from.held)
	batchOpen := false
	for i, old := range from.chunks {
		if c.mayChange(old) || !batchOpen && !old.wireSizeAt(0).opensBatch() {
			batchOpen = c.rewrite(from.chunks[i:i+1], to, batchOpen)
			continue
		}
		for _, w := range old.writers {
			c.hasRecords[w.producerID] = w.hasRecords
		}
		if !c.sharesLast {
			to.seal()
		}
		to.chunks, to.newestTimestamp = append(to.chunks, old), max(to.newestTimestamp, old.newestTimestamp)
		batchOpen, c.sharesLast = true, true
		c.examined++
	}
	if to.size == 0 {
		// An empty segment ages by its file's time.
		to.newestTimestamp = from.newestTimestamp
	}
}

// rewrite adds the survivors of some chunks to a segment, whose size counts all their records so far.
// batchOpen says that the present batch has a survivor, and so its header.
func (c *cleaning) rewrite(old []*chunk, to *segment, batchOpen bool) bool {
	if c.sharesLast {
		to.unshareLast()
		c.sharesLast = false
	}
	for r := range eachStored(old) {
		c.examined++
		size := r.size.bytes()
		to.size -= int64(size)
		to.held.Remove(r.Usage())
		if r.size.opensBatch() {
			size, batchOpen = size-BatchOverhead, false
		}
		if !c.survives(&r.Record) {
			c.removed.Add(r.Offset, r.Offset+1)
			c.log.held.Remove(r.Usage())
			continue
		}
		if !batchOpen {
			size += BatchOverhead
		}
		to.add(&r.Record, r.sequence, size, !batchOpen)
		batchOpen = true
		to.chunks[len(to.chunks)-1].noteSurvivor(&r.Record, c.log.markerHorizons)
	}
	return batchOpen
}
