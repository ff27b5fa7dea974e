package audit

import (
	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// repeat is the records that one ownership processed again.
type repeat struct {
	partition *broker.Partition
	offsets   ranges.Range
	count     int64
	cause     note.Note
}

func (o *Ownership) recordRepeat(offset int64) {
	l, pl := o.run.group, o.ledger
	pl.duplicates++
	mark(&pl.duplicated, offset)
	if o.repeat == nil {
		o.repeat = &repeat{partition: pl.partition, offsets: ranges.Range{From: offset}, cause: o.whyRepeated(offset)}
		l.repeats = list.KeepLast(l.repeats, o.repeat, detailsKept)
		o.tellFirst(note.New("event-repeated", l.Group, pl.partition.TopicPartition, offset), o.repeat.cause)
	}
	o.repeat.offsets.To = max(o.repeat.offsets.To, offset+1)
	o.repeat.count++
}

// predecessor is the latest other ownership that processed the offset, or nil.
func (o *Ownership) predecessor(offset int64) *Ownership {
	for i := len(o.ledger.past) - 1; i >= 0; i-- {
		other := o.ledger.past[i]
		if other != o && other.covers(offset) {
			return other
		}
	}
	return nil
}

func (o *Ownership) whyRepeated(offset int64) note.Note {
	at := clock.Format
	switch culprit := o.predecessor(offset); {
	case culprit == nil && len(o.earlierRounds) > 0:
		return note.New("repeat-started-over", o.run.name, at(o.beganAt), o.start.Offset)
	case culprit != nil && culprit.beganAt > o.beganAt:
		return o.whyOvertaken(culprit)
	case o.start.Reason == client.Sought:
		return note.New("sought", o.run.name, o.start.Offset, at(o.beganAt))
	case o.start.Reason == client.Truncated:
		return note.New("event-went-back", o.start.Was)
	case o.start.Reason == client.OutOfRange:
		return note.New("repeat-out-of-range", o.start.Was, at(o.beganAt), o.start.Policy, o.start.Offset)
	case o.dropped != nil && o.start.Reason == client.NoCommit:
		return o.whyForgotten()
	case o.commit.Manual && (culprit == nil || o.commit.Since >= culprit.beganAt):
		if culprit == nil || culprit.next != o.commit.Next+1 {
			return note.New("repeat-rewound", o.commit.Next, at(o.commit.Since))
		}
		rewound := note.New("repeat-rewound-one", o.commit.Next, at(o.commit.Since))
		if o.commit.Next > culprit.start.Offset {
			return note.Chain(rewound, note.New("repeat-last-read", o.commit.Next, culprit.next))
		}
		return rewound
	case culprit == nil:
		return note.New("cause-unknown")
	case culprit.endReason == alive:
		return note.New("repeat-overlap", culprit.run.name, o.run.name, at(o.beganAt))
	default:
		return o.whyUncommitted(culprit)
	}
}

// whyOvertaken explains work that went on after a successor had the partition.
func (o *Ownership) whyOvertaken(successor *Ownership) note.Note {
	switch o.endReason {
	case timedOut:
		return note.New("repeat-zombie-frozen", o.run.name, clock.Format(o.endedAt))
	case stalled:
		return note.New("repeat-zombie-slow", o.run.name, o.run.pollLimit.Milliseconds(), clock.Format(o.endedAt))
	default:
		return note.New("repeat-overlap", o.run.name, successor.run.name, clock.Format(successor.beganAt))
	}
}

// whyForgotten explains a start without a commit, in a partition that once had one.
func (o *Ownership) whyForgotten() note.Note {
	if o.dropped.expired {
		return note.New("offsets-expired", clock.Format(o.dropped.at), o.start.Policy, o.start.Offset)
	}
	return note.New("offsets-deleted", clock.Format(o.dropped.at), o.start.Policy, o.start.Offset)
}

// whyUncommitted explains why the commit was behind what culprit had processed.
func (o *Ownership) whyUncommitted(culprit *Ownership) note.Note {
	name, when, last, from := culprit.run.name, clock.Format(culprit.endedAt), culprit.next-1, o.start.Offset
	switch culprit.endReason {
	case crashed:
		if o.start.Reason == client.FromCommit && o.commit.Since >= culprit.beganAt {
			return note.New("repeat-crash", name, from, clock.Format(o.commit.Since), when, last)
		}
		return note.New("repeat-crash-no-commit", name, when, last, from)
	case timedOut:
		return note.New("repeat-session", name, when, last, from)
	case stalled:
		return note.New("repeat-slow", name, culprit.run.pollLimit.Milliseconds(), when, from)
	case poisoned:
		return note.New("repeat-poisoned", name, when, last, from)
	case startedOver:
		return note.New("repeat-started-over", name, when, from)
	case closed:
		return note.New("repeat-closed", name, when, last, from)
	default:
		return note.New("repeat-rebalance", name, when, last, from)
	}
}

func (l *Ledger) duplicateFindings() (findings []Finding) {
	for _, r := range l.repeats {
		findings = append(findings, Finding{Duplicated, Describe(r.partition, r.offsets, r.count), r.cause})
	}
	return findings
}
