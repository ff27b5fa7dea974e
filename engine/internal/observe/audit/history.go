package audit

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka/broker"
)

// Handling is one processing of one record.
type Handling struct {
	Partition            *broker.Partition
	Offset               int64
	Reader               string
	At                   time.Duration
	Duplicate, Reordered bool
}

func (l *Ledger) remember(h Handling) {
	if len(l.history) < historyKept {
		l.history = append(l.history, h)
	} else {
		l.history[l.handled%historyKept] = h
	}
	l.handled++
}

// History returns the group's latest processings, oldest first.
func (l *Ledger) History() []Handling {
	oldest := l.handled % max(len(l.history), 1)
	return slices.Concat(l.history[oldest:], l.history[:oldest])
}

// Status is what a group has done with one record.
type Status struct {
	Processed, Duplicated, Reordered, Skipped bool
}

// Status says what the group has done with the record at offset, which the log holds.
func (l *Ledger) Status(p *broker.Partition, offset int64) Status {
	t := l.track(p)
	processed := t.processed.Contains(offset)
	return Status{
		Processed: processed, Duplicated: t.duplicated.Contains(offset), Reordered: t.reordered.Contains(offset),
		Skipped: !processed && offset < l.frontier(t),
	}
}

// Processors names who processed a record, once for each time, as far as that is still kept.
func (l *Ledger) Processors(p *broker.Partition, offset int64) (names []string) {
	for _, s := range l.track(p).past {
		if s.covers(offset) {
			names = append(names, s.reader.Name)
		}
	}
	return names
}

// meter counts events over the last rateWindow, in whole seconds.
type meter struct {
	buckets [rateSeconds + 1]struct{ second, count int64 }
}

const (
	rateSeconds = 10
	rateWindow  = rateSeconds * time.Second
)

func (m *meter) count(now time.Duration) {
	second := int64(now / time.Second)
	b := &m.buckets[second%int64(len(m.buckets))]
	if b.second != second {
		b.second, b.count = second, 0
	}
	b.count++
}

func (m *meter) since(start time.Duration) (total int64) {
	for _, b := range m.buckets {
		if b.second >= int64(start/time.Second) {
			total += b.count
		}
	}
	return total
}
