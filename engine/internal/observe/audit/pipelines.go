package audit

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/order"
)

// This file has the findings on groups that write what they have read.

// outputFindings tells of each topic that the group writes to. repeats is how often it has done its work again.
func (l *Ledger) outputFindings(repeats int64) (findings []Finding) {
	for _, s := range l.audit.outputs {
		if !slices.Contains(s.groups, l.Group) {
			continue
		}
		if counts := l.audit.Outputs(l.Group, s.topic); counts != (OutputCounts{}) {
			what := note.New("finding-output", counts.Records, s.topic)
			findings = append(findings, Finding{Output, what, counts.explain(repeats)})
		}
		failed, lost := l.audit.CountUnwritten(s.topic)
		if failed > 0 {
			findings = append(findings,
				Finding{Failed, note.New("finding-output", failed, s.topic), note.New("output-failed", s.topic)})
		}
		if lost > 0 {
			findings = append(findings,
				Finding{Lost, note.New("finding-output", lost, s.topic), note.New("output-lost", s.topic)})
		}
	}
	return findings
}

func (c OutputCounts) explain(repeats int64) note.Note {
	once, aborted := note.New("output-once"), note.New("output-aborted", c.Aborted)
	switch {
	case c.Copies > 0:
		return note.Chain(note.New("output-twice", c.Copies), note.New("output-twice-why"))
	case c.Records == 0:
		return aborted
	case c.Aborted > 0 && repeats > 0:
		return note.Chain(once, aborted, note.New("output-limit"))
	case c.Aborted > 0:
		return note.Chain(once, aborted)
	}
	return once
}

// OutputTopic is the topic that a finding of the kind Output is about.
func OutputTopic(f Finding) string { return f.What.Args[1] }

// CopyFindings names the inputs for which a topic holds more than one output.
func (a *Audit) CopyFindings(topic string) (findings []Finding) {
	s := a.outputScan(topic)
	if s == nil {
		return nil
	}
	traces := a.scan(s)
	inputs := order.KeysFunc(traces, func(a, b input) int {
		return cmp.Or(strings.Compare(a.group, b.group), a.Compare(b.TopicPartition))
	})
	for _, in := range inputs {
		trace := traces[in]
		if trace.Copies == 0 || len(findings) == detailsKept {
			continue
		}
		what := note.New("finding-output-copies", trace.Copies, in.TopicPartition, trace.copied.From, trace.copied.To-1)
		if trace.copied.Len() == 1 {
			what = note.New("finding-output-copy", trace.Copies, in.TopicPartition, trace.copied.From)
		}
		why := note.Chain(note.New("output-again", in.group), note.New("output-twice-why"))
		findings = append(findings, Finding{Duplicated, what, why})
	}
	return findings
}

// uncommittedFindings names the work that a transactional pipeline did, and ended without committing.
// The counts alone would say that it is done.
func (l *Ledger) uncommittedFindings(pl *partitionLedger) []Finding {
	p := pl.partition
	if len(pl.past) == 0 || len(pl.live) > 0 || p.Deleted {
		return nil
	}
	last := pl.past[len(pl.past)-1]
	commit, _ := l.liveGroup().Offset(p.TopicPartition)
	t := l.cluster.Transactions.Transaction(last.run.transactionalID)
	work := Readable(p, ranges.Of(max(commit.Next, last.start.Offset), last.next))
	wasReset := pl.dropped != nil || commit.Manual && commit.Since >= last.beganAt
	if t == nil || len(work) == 0 || wasReset {
		return nil
	}
	why := note.New("uncommitted-why", last.run.name)
	switch {
	case t.State == protocol.PrepareCommit:
		return nil
	case t.State == protocol.Ongoing && t.StartedAt <= last.run.EndedAt:
		why = note.Chain(why, note.New("uncommitted-open", t.TransactionalID, clock.Format(t.AbortsAt())))
	case t.Marker.Outcome == log.Aborted:
		why = note.Chain(why, note.New("event-aborted", t.TransactionalID), events.WhyAborted(t.Marker.EndedBy))
	}
	return []Finding{{Uncommitted, Describe(p, work.Span(), work.Len()), why}}
}

// whyUnwritten is empty unless a consumer has done its batch, and waits for brokers that cannot take what it writes.
func (l *Ledger) whyUnwritten(r *ConsumerRun) note.Note {
	if r == nil || r.consumer == nil {
		return note.Note{}
	}
	program, progress := r.consumer.Program, r.consumer.Progress()
	if progress.Polling || progress.WorkEnds >= l.now() {
		return note.Note{}
	}
	var written []kafka.TopicPartition
	for _, name := range []string{program.Output, program.DeadLetterTopic} {
		if t := l.cluster.Replicas.Topic(name); t != nil {
			for _, p := range t.Partitions {
				written = append(written, p.TopicPartition)
			}
		}
	}
	if t := program.Transactions; t != nil && t.Step != client.Ready {
		written = append(written, kafka.InternalPartitionOf(kafka.TransactionsTopic, t.Config.ID))
	}
	for _, tp := range written {
		if p := l.cluster.Replicas.Partition(tp); p != nil {
			if obstacle := events.WriteObstacle(l.cluster, p, protocol.AcksAll); obstacle.ID != "" {
				return note.Chain(note.New("lag-unwritten", r.name, clock.Format(progress.WorkEnds)), obstacle)
			}
		}
	}
	return note.Note{}
}
