package audit

import (
	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// jump is offsets that a group passed without reading. Those of them that it
// never processes are skipped for this cause.
type jump struct {
	offsets ranges.Range
	cause   note.Note
}

func (pl *partitionLedger) jump(from, to int64, cause note.Note) {
	from = max(from, pl.partition.LogStart())
	if from < to {
		pl.jumps = list.KeepLast(pl.jumps, jump{ranges.Range{From: from, To: to}, cause}, detailsKept)
	}
}

func (o *Ownership) recordOpeningJump() {
	pl, p, start := o.ledger, o.ledger.partition, o.start
	if start.Offset <= pl.resume {
		return
	}
	name, now := o.run.name, clock.Format(o.beganAt)
	switch {
	case start.Reason == client.OutOfRange:
		pl.jump(pl.resume, start.Offset, note.New("skip-out-of-range", start.Was, now, start.Policy, start.Offset))
	case start.Reason == client.Sought:
		pl.jump(pl.resume, start.Offset, note.New("sought", name, start.Offset, now))
	case start.Reason == client.FromCommit:
		if o.commit.Manual {
			pl.jump(pl.resume, start.Offset, note.New("skip-reset", o.commit.Next, clock.Format(o.commit.Since)))
		} else if pl.isSuccessor {
			pl.jump(pl.resume, start.Offset, note.New("skip-kept-position", name, start.Offset))
		}
	case o.dropped != nil:
		pl.jump(pl.resume, start.Offset, o.whyForgotten())
	case p.Added && p.CreatedAt > o.run.group.openedAt:
		createdAt := clock.Format(p.CreatedAt)
		pl.jump(pl.resume, start.Offset, note.New("skip-new-partition", createdAt, now, start.Policy, start.Offset))
	default:
		sinceStart, found := p.OffsetForTime(clock.EpochMillis + o.run.startedAt.Milliseconds())
		if !found || sinceStart > start.Offset {
			sinceStart = start.Offset
		}
		pl.jump(pl.resume, sinceStart, note.New("skip-no-commit", name, now, start.Policy, start.Offset))
		pl.jump(max(pl.resume, sinceStart), start.Offset,
			note.New("skip-join-delay", name, clock.Format(o.run.startedAt), now, start.Policy, start.Offset))
	}
}

func (o *Ownership) recordClosingJump() {
	pl := o.ledger
	commit, _ := o.run.group.liveGroup().Offset(pl.partition.TopicPartition)
	if o.run.Crashed {
		pl.jump(o.next, commit.Next, note.New("skip-commit-first",
			o.run.name, commit.Next, clock.Format(commit.Since), clock.Format(o.run.EndedAt), o.next))
	} else if o.hasFailed || o.endReason == poisoned {
		pl.jump(o.next, commit.Next, note.New("skip-commit-failed", o.run.name, commit.Next, o.next))
	}
}

// frontier is the first offset that the group is still going to process.
func (l *Ledger) frontier(pl *partitionLedger) int64 {
	if l.isShare && !pl.partition.Deleted {
		return l.ShareSpan(pl.partition).Start
	}
	if pl.partition.Deleted {
		return pl.partition.HighWatermark()
	}
	commit, _ := l.liveGroup().Offset(pl.partition.TopicPartition)
	frontier := resumeOffset(pl.partition, commit.Next, commit.LeaderEpoch)
	for i, o := range pl.live {
		if i == 0 || o.next < frontier {
			frontier = o.next
		}
	}
	return min(max(frontier, pl.partition.LogStart()), pl.partition.HighWatermark())
}

// unprocessed splits what the group has not processed into skipped and pending.
func (l *Ledger) unprocessed(pl *partitionLedger) (skipped, pending ranges.Set) {
	if l.isShare {
		return l.unprocessedShares(pl)
	}
	all := ranges.Of(0, pl.partition.HighWatermark()).Minus(pl.processed).Minus(l.deadLetters(pl))
	all = Readable(pl.partition, all)
	skipped = all.Within(ranges.Range{To: l.frontier(pl)})
	return skipped, all.Minus(skipped)
}

func (l *Ledger) skipFindings(pl *partitionLedger, skipped ranges.Set) (findings []Finding) {
	explain := func(offsets ranges.Range, cause note.Note) {
		if part := skipped.Within(offsets); len(part) > 0 {
			findings = append(findings, Finding{Skipped, Describe(pl.partition, part.Span(), part.Len()), cause})
			skipped = skipped.Minus(part)
		}
	}
	p := pl.partition
	for i := len(pl.jumps) - 1; i >= 0; i-- {
		j := pl.jumps[i]
		explain(j.offsets, j.cause)
	}
	for _, removal := range p.Log.Removals() {
		explain(ranges.Range{To: removal.To}, whyRemoved(removal))
	}
	if p.Deleted {
		explain(ranges.Range{To: p.HighWatermark()}, note.New("removed-with-topic", clock.Format(p.DeletedAt)))
	}
	if commit, _ := l.liveGroup().Offset(p.TopicPartition); commit.Manual {
		explain(ranges.Range{To: commit.Next}, note.New("skip-reset", commit.Next, clock.Format(commit.Since)))
	}
	explain(ranges.Range{To: p.HighWatermark()}, note.New("cause-unknown"))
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
