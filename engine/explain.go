package engine

import (
	"time"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/audit"
)

// Explanation is what `sim why` says of a record.
type Explanation struct {
	// Placement is how its partition was chosen, or why it is gone.
	Placement Note
	// Warnings are what may surprise: a key in two partitions, a record that outlives its retention.
	Warnings []Note
	// Groups says what each group that reads the topic has done with it.
	Groups []Note
	// Inputs has the record for which a consumer wrote this one, if any. Outputs are the latest that consumers wrote
	// for this one, with dead letters and aborted ones.
	Inputs, Outputs []RecordPlace
}

// RecordPlace is an offset of a partition.
type RecordPlace struct {
	Topic     string
	Partition int
	Offset    int64
}

// Why explains an offset, if the partition has given it out.
func (p *Playground) Why(topic string, partition int, offset int64) (Explanation, bool) {
	source := p.partition(topic, partition)
	if source == nil {
		return Explanation{}, false
	}
	e, known := p.observer.Why(source, offset)
	return Explanation{
		Placement: Note(e.Placement), Warnings: exportNotes(e.Warnings), Groups: exportNotes(e.Groups),
		Inputs: exportPlaces(e.Inputs), Outputs: exportPlaces(e.Outputs),
	}, known
}

func exportPlaces(places []audit.Place) (exported []RecordPlace) {
	for _, at := range places {
		exported = append(exported, RecordPlace{at.Topic, at.Partition, at.Offset})
	}
	return exported
}

func exportNotes(notes []note.Note) (exported []Note) {
	for _, n := range notes {
		exported = append(exported, Note(n))
	}
	return exported
}

// Audit is what `sim audit` says of a group.
type Audit struct {
	Processed, Duplicated, Skipped, Reordered, Pending int64
	Findings                                           []Finding
	DeadLettered                                       int64
	// Revoked counts the times that a member has given up a partition in a rebalance, even to get it back.
	Revoked int64
}

// Finding is something that went wrong, with its cause.
type Finding struct {
	// Kind is "duplicated", "skipped", "reordered", "pending", "idle", "dead-lettered", "aborted", "markers", "output",
	// "uncommitted", "failed", "lost" or "kept" for a group; a share group adds "redelivered", "rejected", "archived"
	// and "no-letter". It is "lost", "duplicated", "failed", "waiting", "abandoned", "aborted" or "open" for a topic.
	Kind      string
	What, Why Note
	// Repeats counts, for an "output", the records that were written for an input which had one already.
	Repeats int64
}

// Audit is empty for a group that never existed.
func (p *Playground) Audit(group string) Audit { return p.audit(group, (*audit.Ledger).Report) }

// BriefAudit has only an Audit's Duplicated, Reordered and Revoked, and the findings on what the group writes.
// Unlike Audit, it takes no longer for each run of records that the group has left out.
func (p *Playground) BriefAudit(group string) Audit { return p.audit(group, (*audit.Ledger).Brief) }

func (p *Playground) audit(group string, report func(*audit.Ledger) audit.Report) Audit {
	ledger := p.observer.Audit.Ledger(group)
	if ledger == nil {
		return Audit{}
	}
	r := report(ledger)
	findings := exportFindings(r.Findings)
	for i, f := range r.Findings {
		if f.Kind == audit.Output {
			findings[i].Repeats = p.observer.Audit.Outputs(group, audit.OutputTopic(f)).Copies
		}
	}
	return Audit{
		Processed: r.Processed, Duplicated: r.Duplicated, Skipped: r.Skipped, Reordered: r.Reordered, Pending: r.Pending,
		Findings: findings, DeadLettered: r.DeadLettered, Revoked: p.observer.Clients.Revoked[group],
	}
}

func exportFindings(findings []audit.Finding) (exported []Finding) {
	for _, f := range findings {
		exported = append(exported, Finding{Kind: string(f.Kind), What: Note(f.What), Why: Note(f.Why)})
	}
	return exported
}

// TopicAudit is what `sim audit` says of a topic's producers.
type TopicAudit struct {
	Deliveries
	Findings []Finding
}

// TopicAudit is empty for a topic that does not exist.
func (p *Playground) TopicAudit(topic string) TopicAudit {
	return TopicAudit{p.Deliveries(topic), exportFindings(p.observer.Deliveries.Findings(topic))}
}

// Deliveries is the counts of a TopicAudit, without the cost of explaining them.
func (p *Playground) Deliveries(topic string) Deliveries {
	return Deliveries(p.observer.Deliveries.OfTopic(topic))
}

// RecordStatus is what a group has done with one record.
type RecordStatus struct {
	Processed, Duplicated, Reordered, Skipped bool
	// Failed is true if the handler has thrown on it lately, and nobody has processed it.
	Failed, DeadLettered bool
}

// RecordStatus says what a group has done with the record at an offset.
func (p *Playground) RecordStatus(group, topic string, partition int, offset int64) RecordStatus {
	ledger, source := p.observer.Audit.Ledger(group), p.partition(topic, partition)
	if ledger == nil || source == nil {
		return RecordStatus{}
	}
	return RecordStatus(ledger.RecordStatus(source, offset))
}

// Processing is one time that a consumer finished the work on a record.
type Processing struct {
	Topic     string
	Partition int
	Record    Record
	// Entity is the thing whose events must stay in order: the order that a value
	// such as "order-1 paid" starts with, or else the key. It may be nil.
	Entity []byte
	// Member is the Name of the consumer.
	Member               string
	At                   time.Duration
	Duplicate, Reordered bool
}

// Processings returns a group's latest processings of records that still exist,
// oldest first: at most limit, and at most a thousand.
func (p *Playground) Processings(group string, limit int) []Processing {
	ledger := p.observer.Audit.Ledger(group)
	if ledger == nil {
		return nil
	}
	var processings []Processing
	history := ledger.History()
	for _, h := range history[len(history)-min(max(limit, 0), len(history)):] {
		if r := h.Partition.Log.At(h.Offset); r != nil && !h.IsGone {
			processings = append(processings, Processing{
				Topic: h.Partition.Topic, Partition: h.Partition.Partition, Record: exportStored(h.Partition.Log, r),
				Entity: audit.Entity(r), Member: h.Consumer, At: h.At, Duplicate: h.Duplicate, Reordered: h.Reordered,
			})
		}
	}
	return processings
}

// Fact returns what `sim get` would print for these words, and changes nothing.
func (p *Playground) Fact(words []string) (string, error) { return p.observer.Fact(words) }
