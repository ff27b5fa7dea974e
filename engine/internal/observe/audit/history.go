package audit

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/ranges"
)

// Processing is one time that a consumer finished the work on a record.
type Processing struct {
	Partition            *broker.Partition
	Offset               int64
	Consumer             string
	At                   time.Duration
	Duplicate, Reordered bool
	// IsGone is true if the log has lost the record, so that Offset may name another.
	IsGone bool
}

// remember adds a processing to the history, and returns it for its faults to be noted.
func (o *Ownership) remember(offset int64, at time.Duration) *Processing {
	l := o.run.group
	if len(l.history) < historyKept {
		l.history = append(l.history, Processing{})
	}
	h := &l.history[uint(l.processings)%historyKept]
	l.processings++
	h.Partition, h.Offset, h.Consumer, h.At = o.ledger.partition, offset, o.run.name, at
	h.Duplicate, h.Reordered, h.IsGone = false, false, false
	return h
}

// History returns the group's latest processings, oldest first.
func (l *Ledger) History() []Processing {
	oldest := l.processings % max(len(l.history), 1)
	return slices.Concat(l.history[oldest:], l.history[:oldest])
}

// RecordStatus is what a group has done with one record.
type RecordStatus struct {
	Processed, Duplicated, Reordered, Skipped bool
	// Failed is true if the handler has thrown on it lately, and nobody has processed it.
	Failed, DeadLettered bool
}

// RecordStatus says what the group has done with the record at offset, which the log holds.
func (l *Ledger) RecordStatus(p *broker.Partition, offset int64) RecordStatus {
	pl := l.partitionLedger(p)
	if p.Log.Markers().Contains(offset) {
		return RecordStatus{}
	}
	processed := pl.processed.Contains(offset) && !pl.passedAborted.Contains(offset)
	isPassed := !processed && (offset < l.frontier(pl) || pl.share.hasGivenUp(offset))
	deadLettered := isPassed && pl.deadLettered.Contains(offset) &&
		len(l.voidLetters(pl, ranges.Range{From: offset, To: offset + 1})) == 0
	return RecordStatus{
		Processed: processed, Duplicated: pl.duplicated.Contains(offset), Reordered: pl.reordered.Contains(offset),
		Skipped: isPassed && !deadLettered && !p.Log.Aborted().Contains(offset),
		Failed:  !processed && pl.failed.Contains(offset), DeadLettered: deadLettered,
	}
}

// Processors names who processed a record, once for each time, as far as that is still kept.
func (l *Ledger) Processors(p *broker.Partition, offset int64) (names []string) {
	for _, o := range l.partitionLedger(p).past {
		for _, next := range o.earlierRounds {
			if o.start.Offset <= offset && offset < next && !o.omitted.Contains(offset) {
				names = append(names, o.run.name)
			}
		}
		if o.covers(offset) {
			names = append(names, o.run.name)
		}
	}
	return names
}
