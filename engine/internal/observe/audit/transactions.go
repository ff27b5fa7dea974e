package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/engine/internal/ranges"
)

// Readable leaves out the offsets that nobody has to process: markers, aborted records, and what compaction removed.
func Readable(p *broker.Partition, offsets ranges.Set) ranges.Set {
	return offsets.Minus(p.Log.Compacted()).Minus(p.Log.Markers()).Minus(p.Log.Aborted())
}

// passOver notes the markers and aborted records that lie between the consumer's last record and an offset.
func (o *Ownership) passOver(offset int64) {
	pl := o.ledger
	gap := ranges.Of(o.next, offset)
	aborted := gap.Common(pl.partition.Log.Aborted())
	for _, run := range aborted {
		markRun(&o.omitted, run)
	}
	for _, run := range aborted.Minus(pl.processed) {
		markRun(&pl.passedAborted, run)
	}
	for _, run := range gap.Common(pl.partition.Log.Markers()).Union(aborted).Minus(pl.processed) {
		pl.processed.Add(run.From, run.To)
		pl.passedOver += run.Len()
	}
}

// passTransactions comes before the processing of a record is noted.
func (o *Ownership) passTransactions(record *log.Record) {
	pl := o.ledger
	if record.Offset > o.next {
		o.passOver(record.Offset)
	}
	pl.noteIfUnstable(record)
	if pl.passedAborted.Contains(record.Offset) { // the group has changed its isolation level
		one := ranges.Of(record.Offset, record.Offset+1)
		pl.processed, pl.passedAborted = pl.processed.Minus(one), pl.passedAborted.Minus(one)
		pl.passedOver--
	}
}

func (pl *partitionLedger) noteIfUnstable(record *log.Record) {
	if outcome := pl.partition.Log.Outcome(record); outcome == log.Open || outcome == log.Aborted {
		mark(&pl.unstable, record.Offset)
	}
}

func (l *Ledger) transactionFindings(pl *partitionLedger) (findings []Finding) {
	p := pl.partition
	if aborted := pl.unstable.Common(p.Log.Aborted()); len(aborted) > 0 {
		what, setting := Describe(p, aborted.Span(), aborted.Len()), "isolation.level"
		if l.isShare {
			setting = "share.isolation.level"
		}
		findings = append(findings, Finding{Aborted, what, note.New("aborted-processed", setting, aborted.Len())})
	}
	commit, found := l.liveGroup().Offset(p.TopicPartition)
	lag := ranges.Of(commit.Next, p.HighWatermark())
	if found && !p.Deleted && len(lag) > 0 && p.Log.Markers().Contains(p.HighWatermark()-1) && len(Readable(p, lag)) == 0 {
		findings = append(findings,
			Finding{Markers, note.New("finding-markers", lag.Len(), p.TopicPartition), note.New("markers-why")})
	}
	return findings
}

// whyWaiting is empty unless a transaction holds up the owner of a partition.
func (l *Ledger) whyWaiting(g *group.Group, p *broker.Partition) note.Note {
	pl := l.partitionLedger(p)
	if id, isPending := g.PendingCommit(p.TopicPartition); isPending && len(pl.live) == 0 {
		return note.New("lag-pending-commit", id)
	}
	stable := p.LastStableOffset()
	isHeldBack := slices.ContainsFunc(pl.live, func(o *Ownership) bool {
		return o.start.ReadCommitted && len(Readable(p, ranges.Of(o.next, stable))) == 0
	})
	if why := WhyUnstable(l.cluster, p); isHeldBack && why.ID != "" {
		return note.Chain(note.New("hint-held-back", p.TopicPartition, stable), why)
	}
	return note.Note{}
}

// WhyUnstable says what keeps a partition's last stable offset below its high watermark. It is empty if nothing does.
func WhyUnstable(c *cluster.Cluster, p *broker.Partition) note.Note {
	stable, open := p.LastStableOffset(), p.Log.OpenTransactions()
	switch {
	case stable == p.HighWatermark():
		return note.Note{}
	case len(open) == 0 || open[0].First() > stable:
		return note.New("open-marker-unsafe")
	}
	return WhyOpen(c, p, open[0].Origin)
}

// WhyOpen says what will end a producer's open transaction in a partition.
func WhyOpen(c *cluster.Cluster, p *broker.Partition, origin *log.Origin) note.Note {
	switch t := c.Transactions.Transaction(origin.TransactionalID); {
	case t == nil || !slices.Contains(t.Partitions, p.TopicPartition):
		return note.New("open-hanging", origin.TransactionalID)
	case t.Broker == 0:
		return note.New("open-no-coordinator", t.TransactionalID)
	case t.IsPrepared():
		return note.New("open-prepared", t.TransactionalID)
	case t.AbortsAt() > t.StartedAt+t.Timeout+c.Settings.Transactions.TimeoutCheckInterval:
		return note.New("open-overdue", t.TransactionalID)
	default:
		return note.New("open-ongoing", origin.Producer, t.TransactionalID,
			clock.Format(t.StartedAt), clock.Format(t.AbortsAt()))
	}
}

func whyMarker(marker *log.Record) note.Note {
	id, at := marker.Origin.TransactionalID, clock.Format(clock.FromUnixMilli(marker.Timestamp))
	if marker.Origin.Marks == log.Committed {
		return note.New("why-commit-marker", id, at)
	}
	return note.Chain(note.New("why-abort-marker", id, at), events.WhyAborted(marker.Origin.EndedBy))
}

// whyInTransaction says what transactions do to a record: its own, and any other that holds it back.
func (a *Audit) whyInTransaction(p *broker.Partition, r *log.Record) (notes []note.Note) {
	outcome, id := p.Log.Outcome(r), r.Origin.TransactionalID
	marker := p.Log.MarkerOf(r)
	if outcome != log.Plain && marker != nil && p.Log.ProducerEpochAt(marker.Offset) > p.Log.ProducerEpochAt(r.Offset)+1 {
		return []note.Note{note.New("why-later-marker", id, marker.Offset, marker.Origin.Marks.MarkerType())}
	}
	switch outcome {
	case log.Open:
		return []note.Note{note.Chain(note.New("why-open"), WhyOpen(a.cluster, p, r.Origin))}
	case log.Committed:
		notes = append(notes, note.New("why-committed", id))
	case log.Aborted:
		why := note.Note{}
		if marker != nil {
			why = events.WhyAborted(marker.Origin.EndedBy)
		}
		return []note.Note{note.Chain(note.New("why-aborted", id), why, note.New("aborted-why"))}
	}
	if stable := p.LastStableOffset(); stable <= r.Offset && r.Offset < p.HighWatermark() {
		notes = append(notes, note.Chain(note.New("hint-held-back", p.TopicPartition, stable), WhyUnstable(a.cluster, p)))
	}
	return notes
}

// Unreadable counts the offsets that are nothing for the group to process: markers, and the aborted records that it
// has not processed all the same. It leaves out what compaction has removed. The ledger may be nil.
func (l *Ledger) Unreadable(p *broker.Partition, offsets ranges.Range) int64 {
	held := ranges.Of(offsets.From, offsets.To).Minus(p.Log.Compacted())
	unprocessed := held
	if l != nil {
		pl := l.partitionLedger(p)
		unprocessed = held.Minus(pl.processed.Within(offsets).Minus(pl.passedAborted))
	}
	return p.Log.Markers().LenIn(held) + p.Log.Aborted().LenIn(unprocessed)
}
