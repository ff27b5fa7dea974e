package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
)

// jump is offsets that a group passed without reading. Those of them that it
// never processes are skipped for this cause.
type jump struct {
	offsets ranges.Range
	cause   note.Note
}

func (t *track) jump(from, to int64, cause note.Note) {
	if from = max(from, t.partition.Start()); from < to {
		t.jumps = keepLast(t.jumps, jump{ranges.Range{From: from, To: to}, cause}, detailsKept)
	}
}

func (s *Stint) recordOpeningJump() {
	t, p, start := s.track, s.track.partition, s.start
	if start.Offset <= t.resume {
		return
	}
	name, now := s.reader.Name, clock.Format(s.beganAt)
	switch {
	case start.Source == OutOfRange:
		t.jump(t.resume, start.Offset, note.New("skip-out-of-range", start.Was, now, start.Policy, start.Offset))
	case start.Source == Sought:
		t.jump(t.resume, start.Offset, note.New("sought", name, start.Offset, now))
	case start.Source == FromCommit:
		if s.commit.Manual {
			t.jump(t.resume, start.Offset, note.New("skip-reset", s.commit.Next, clock.Format(s.commit.Since)))
		}
	case s.dropped != nil:
		t.jump(t.resume, start.Offset, s.whyForgotten())
	case p.Added && p.CreatedAt > s.reader.ledger.openedAt:
		t.jump(t.resume, start.Offset, note.New("skip-new-partition", clock.Format(p.CreatedAt), now, start.Policy, start.Offset))
	default:
		sinceStart, found := p.OffsetForTime(clock.EpochMillis + s.reader.startedAt.Milliseconds())
		if !found || sinceStart > start.Offset {
			sinceStart = start.Offset
		}
		t.jump(t.resume, sinceStart, note.New("skip-no-commit", name, now, start.Policy, start.Offset))
		t.jump(max(t.resume, sinceStart), start.Offset,
			note.New("skip-join-delay", name, clock.Format(s.reader.startedAt), now, start.Policy, start.Offset))
	}
}

func (s *Stint) recordClosingJump() {
	t := s.track
	commit, _ := s.reader.ledger.group().Offset(t.partition.TopicPartition)
	if s.reader.Crashed {
		t.jump(s.next, commit.Next, note.New("skip-commit-first",
			s.reader.Name, commit.Next, clock.Format(commit.Since), clock.Format(s.reader.EndedAt), s.next))
	}
}

// frontier is the first offset that the group is still going to process.
func (l *Ledger) frontier(t *track) int64 {
	if t.partition.Deleted {
		return t.partition.End()
	}
	commit, _ := l.group().Offset(t.partition.TopicPartition)
	frontier := commit.Next
	for i, s := range t.live {
		if i == 0 || s.next < frontier {
			frontier = s.next
		}
	}
	return min(max(frontier, t.partition.Start()), t.partition.End())
}

// unprocessed splits what the group has not processed into skipped and pending.
func (l *Ledger) unprocessed(t *track) (skipped, pending ranges.Set) {
	all := ranges.Of(0, t.partition.End()).Minus(t.processed).Minus(t.partition.Compacted())
	skipped = all.Within(ranges.Range{To: l.frontier(t)})
	return skipped, all.Minus(skipped)
}

func (l *Ledger) skipFindings(t *track, skipped ranges.Set) (findings []Finding) {
	explain := func(offsets ranges.Range, cause note.Note) {
		if part := skipped.Within(offsets); len(part) > 0 {
			span := ranges.Range{From: part[0].From, To: part[len(part)-1].To}
			findings = append(findings, Finding{Skipped, describe(t.partition, span, part.Len()), cause})
			skipped = skipped.Minus(part)
		}
	}
	p := t.partition
	for _, j := range slices.Backward(t.jumps) {
		explain(j.offsets, j.cause)
	}
	for _, removal := range p.Removals() {
		explain(ranges.Range{To: removal.To}, whyRemoved(removal))
	}
	if p.Deleted {
		explain(ranges.Range{To: p.End()}, note.New("removed-with-topic", clock.Format(p.DeletedAt)))
	}
	if commit, _ := l.group().Offset(p.TopicPartition); commit.Manual {
		explain(ranges.Range{To: commit.Next}, note.New("skip-reset", commit.Next, clock.Format(commit.Since)))
	}
	explain(ranges.Range{To: p.End()}, note.New("cause-unknown"))
	return findings
}

func whyRemoved(removal log.Removal) note.Note {
	at := clock.Format(clock.FromUnixMilli(removal.Timestamp))
	switch removal.Cause {
	case log.ByAge:
		return note.New("removed-by-age", removal.To, at)
	case log.BySize:
		return note.New("removed-by-size", removal.To, at)
	default:
		return note.New("removed-by-request", removal.To, at)
	}
}
