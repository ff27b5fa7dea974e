package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
)

// repeat is the records that one stint processed again.
type repeat struct {
	partition *broker.Partition
	offsets   ranges.Range
	count     int64
	cause     note.Note
}

func (s *Stint) recordRepeat(offset int64) {
	l, t := s.reader.ledger, s.track
	t.duplicates++
	mark(&t.duplicated, offset)
	if s.repeat == nil {
		s.repeat = &repeat{partition: t.partition, offsets: ranges.Range{From: offset}, cause: s.whyRepeated(offset)}
		l.repeats = keepLast(l.repeats, s.repeat, detailsKept)
	}
	s.repeat.offsets.To = offset + 1
	s.repeat.count++
}

// predecessor is the latest other stint that processed the offset, or nil.
func (s *Stint) predecessor(offset int64) *Stint {
	for _, other := range slices.Backward(s.track.past) {
		if other != s && other.covers(offset) {
			return other
		}
	}
	return nil
}

func (s *Stint) whyRepeated(offset int64) note.Note {
	at := clock.Format
	switch culprit := s.predecessor(offset); {
	case culprit != nil && culprit.beganAt > s.beganAt:
		return s.whyOvertaken(culprit)
	case s.start.Source == Sought:
		return note.New("sought", s.reader.Name, s.start.Offset, at(s.beganAt))
	case s.start.Source == OutOfRange:
		return note.New("repeat-out-of-range", s.start.Was, at(s.beganAt), s.start.Policy, s.start.Offset)
	case s.dropped != nil && s.start.Source == NoCommit:
		return s.whyForgotten()
	case s.commit.Manual && (culprit == nil || s.commit.Since >= culprit.beganAt):
		return note.New("repeat-rewound", s.commit.Next, at(s.commit.Since))
	case culprit == nil:
		return note.New("cause-unknown")
	case culprit.fate == alive:
		return note.New("repeat-overlap", culprit.reader.Name, s.reader.Name, at(s.beganAt))
	default:
		return s.whyUncommitted(culprit)
	}
}

// whyOvertaken explains work that went on after a successor had the partition.
func (s *Stint) whyOvertaken(successor *Stint) note.Note {
	switch s.fate {
	case timedOut:
		return note.New("repeat-zombie-frozen", s.reader.Name, clock.Format(s.fateAt))
	case stalled:
		return note.New("repeat-zombie-slow", s.reader.Name, s.reader.pollLimit.Milliseconds(), clock.Format(s.fateAt))
	default:
		return note.New("repeat-overlap", s.reader.Name, successor.reader.Name, clock.Format(successor.beganAt))
	}
}

// whyForgotten explains a start without a commit, in a partition that once had one.
func (s *Stint) whyForgotten() note.Note {
	if s.dropped.expired {
		return note.New("offsets-expired", clock.Format(s.dropped.at), s.start.Policy, s.start.Offset)
	}
	return note.New("offsets-deleted", clock.Format(s.dropped.at), s.start.Policy, s.start.Offset)
}

// whyUncommitted explains why the commit was behind what culprit had processed.
func (s *Stint) whyUncommitted(culprit *Stint) note.Note {
	name, when, last, from := culprit.reader.Name, clock.Format(culprit.fateAt), culprit.next-1, s.start.Offset
	switch culprit.fate {
	case crashed:
		if s.start.Source == FromCommit && s.commit.Since >= culprit.beganAt {
			return note.New("repeat-crash", name, from, clock.Format(s.commit.Since), when, last)
		}
		return note.New("repeat-crash-no-commit", name, when, last, from)
	case timedOut:
		return note.New("repeat-session", name, when, last, from)
	case stalled:
		return note.New("repeat-slow", name, culprit.reader.pollLimit.Milliseconds(), when, from)
	case closed:
		return note.New("repeat-closed", name, when, last, from)
	default:
		return note.New("repeat-rebalance", name, when, last, from)
	}
}

func (l *Ledger) duplicateFindings() (findings []Finding) {
	for _, r := range l.repeats {
		findings = append(findings, Finding{Duplicated, describe(r.partition, r.offsets, r.count), r.cause})
	}
	return findings
}
