package audit

import (
	"slices"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// Kind is the count that a finding explains.
type Kind string

// The kinds of finding.
const (
	Duplicated   Kind = "duplicated"
	Skipped      Kind = "skipped"
	Reordered    Kind = "reordered"
	Pending      Kind = "pending"
	Idle         Kind = "idle"
	DeadLettered Kind = "dead-lettered"
	// Aborted records were processed, or are in a topic. Output is what a group has written. Markers make up a lag.
	Aborted Kind = "aborted"
	Output  Kind = "output"
	Markers Kind = "markers"
	// Kept commits have outlived offsets.retention.minutes.
	Kept Kind = "kept"
	// Uncommitted work was done in a transaction that did not commit.
	Uncommitted Kind = "uncommitted"
	// The rest are of a topic's producers, as Duplicated may be.
	Lost      Kind = "lost"
	Failed    Kind = "failed"
	Waiting   Kind = "waiting"
	Abandoned Kind = "abandoned"
	Open      Kind = "open"
)

// Finding is something that went wrong, with its cause.
type Finding struct {
	Kind      Kind
	What, Why note.Note
}

// Report is a group's audit. Every record that was not compacted away or aborted is
// processed, dead-lettered, skipped or pending.
type Report struct {
	Processed, Duplicated, Skipped, Reordered, Pending int64
	DeadLettered                                       int64
	// Printed counts those of the Processed that a tool, and not a service, was the last to read.
	Printed  int64
	Findings []Finding
}

// Report audits every partition of the topics that the group reads, or read
// until they were deleted.
func (l *Ledger) Report() Report {
	report := l.retired
	skips := slices.Clone(report.Findings)
	var others []Finding
	var behind []backlog
	for _, pl := range l.partitionLedgers() {
		skipped, pending := l.count(pl, &report)
		if len(skips) < detailsKept {
			skips = append(skips, l.explainSkips(pl, skipped)...)
		}
		if len(pending) > 0 {
			behind = append(behind, backlog{pl.partition, pending.Len(), pending[0].From})
		}
		if len(others) < detailsKept {
			others = slices.Concat(others, l.deadLetterFindings(pl), l.transactionFindings(pl), l.uncommittedFindings(pl))
		}
	}
	report.Findings = slices.Concat(
		l.duplicateFindings(), skips, l.disorderFindings(), l.lagFindings(behind), l.idleFindings(), l.keptFindings(),
		others, l.outputFindings(report.Duplicated))
	return report
}

// Brief is the part of a Report that needs no look at the group's offsets: Duplicated, Reordered and the findings
// on what it writes.
func (l *Ledger) Brief() Report {
	report := Report{Duplicated: l.retired.Duplicated, Reordered: l.retired.Reordered}
	for _, pl := range l.byPartition {
		report.Duplicated += pl.duplicates
		report.Reordered += pl.reorders
	}
	report.Findings = l.outputFindings(report.Duplicated)
	return report
}

// explainSkips also tells of a share group's deliveries, since they account for some of its skips.
func (l *Ledger) explainSkips(pl *partitionLedger, skipped ranges.Set) (findings []Finding) {
	if pl.share != nil {
		findings, skipped = pl.shareFindings(skipped)
	}
	if len(skipped) == 0 {
		return findings
	}
	return append(findings, l.skipFindings(pl, skipped)...)
}

// retire keeps the counts of a partition whose topic has been made anew, and the causes of its skips.
func (l *Ledger) retire(pl *partitionLedger) {
	skipped, _ := l.count(pl, &l.retired)
	for _, f := range l.explainSkips(pl, skipped) {
		f.Why = note.Chain(f.Why, note.New("finding-retired"))
		l.retired.Findings = list.KeepLast(l.retired.Findings, f, detailsKept/2)
	}
}

// count adds a partition to a report's counts.
func (l *Ledger) count(pl *partitionLedger, report *Report) (skipped, pending ranges.Set) {
	skipped, pending = l.unprocessed(pl)
	report.Processed += pl.processed.Len() - pl.passedOver + pl.countGone()
	report.DeadLettered += l.deadLetters(pl).Len()
	report.Printed += pl.countPrinted()
	report.Duplicated += pl.duplicates
	report.Reordered += pl.reorders
	report.Skipped += skipped.Len()
	report.Pending += pending.Len()
	l.audit.work += 30 + len(pl.processed) + len(pl.partition.Log.Compacted())
	return skipped, pending
}

func (l *Ledger) partitionLedgers() (all []*partitionLedger) {
	for _, pl := range l.byPartition {
		if pl.partition.Deleted {
			all = append(all, pl)
		}
	}
	order.Sort(all, func(a, b *partitionLedger) int { return a.partition.Compare(b.partition.TopicPartition) })
	for _, p := range l.partitions() {
		all = append(all, l.partitionLedger(p))
	}
	return all
}

// PendingWithoutCommit counts the pending records of the partitions that have no commit, and so no lag.
func (l *Ledger) PendingWithoutCommit() (records int64) {
	for _, p := range l.partitions() {
		if _, hasCommit := l.liveGroup().Offset(p.TopicPartition); !hasCommit {
			_, pending := l.unprocessed(l.partitionLedger(p))
			records += pending.Len()
		}
	}
	return records
}

// Reads reports whether the group subscribes to a topic, or ever had a position in it.
func (l *Ledger) Reads(topic string) bool { return l.topics()[topic] }

func (l *Ledger) topics() map[string]bool {
	topics := map[string]bool{}
	for tp, pl := range l.byPartition {
		if !pl.partition.Deleted {
			topics[tp.Topic] = true
		}
	}
	if g := l.liveGroup(); g != nil {
		for tp := range g.Offsets {
			topics[tp.Topic] = true
		}
		for _, m := range g.Members {
			for _, topic := range m.Topics {
				topics[topic] = true
			}
		}
	}
	if g := l.shareGroup(); g != nil {
		for _, m := range g.Members {
			for _, topic := range m.Topics {
				topics[topic] = true
			}
		}
	}
	return topics
}

func (l *Ledger) partitions() (partitions []*broker.Partition) {
	for _, name := range order.Keys(l.topics()) {
		if t := l.cluster.Replicas.Topic(name); t != nil {
			partitions = append(partitions, t.Partitions...)
		}
	}
	return partitions
}

// Describe names some records of a partition, for a finding. A count above theirs is of repeats.
func Describe(p *broker.Partition, offsets ranges.Range, count int64) note.Note {
	switch {
	case count == 1:
		return note.New("finding-record", p.TopicPartition, offsets.From)
	case count < offsets.Len():
		return note.New("finding-records-among", count, p.TopicPartition, offsets.From, offsets.To-1)
	case count > offsets.Len():
		return note.Chain(Describe(p, offsets, offsets.Len()), note.New("finding-times", count))
	}
	return note.New("finding-records", count, p.TopicPartition, offsets.From, offsets.To-1)
}
