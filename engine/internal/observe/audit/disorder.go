package audit

import (
	"slices"

	"github.com/cespare/xxhash/v2"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// Entity is the thing whose events must stay in order: the order that a value
// such as "order-1 paid" starts with, or else the key. It may be nil.
func Entity(r *log.Record) []byte {
	const prefix = "order-"
	if len(r.Value) < len(prefix) || string(r.Value[:len(prefix)]) != prefix {
		return r.Key
	}
	end := len(prefix)
	for end < len(r.Value) && r.Value[end] >= '0' && r.Value[end] <= '9' {
		end++
	}
	if end == len(prefix) {
		return r.Key
	}
	return r.Value[:end]
}

// disorder is all of a topic's reordered records that share a cause, with the first as its example.
type disorder struct {
	topic   string
	kind    disorderKind
	count   int64
	example [3]string
	cause   note.Note
}

type disorderKind int

const (
	readOutOfTurn disorderKind = iota
	noKey
	wrongKey
	keyIgnored
	clientsDisagree
	growth
	sentOutOfTurn
	retried
)

// addEvent makes a record the latest event of its entity. If a later one was processed before, it returns that instead.
func (o *Ownership) addEvent(r *log.Record) (later *packedEvent) {
	entity := Entity(r)
	if entity == nil {
		return nil
	}
	id := xxhash.Sum64(entity)
	latest, isLater := o.topic.entities.placeFor(id, r.SendOrder)
	if isLater {
		return latest
	}
	keyHash := max(uint32(id), 1)
	if r.Key == nil || string(r.Key) != string(entity) {
		keyHash = hashOfKey(r.Key)
	}
	o.pack(latest, r, keyHash)
	return nil
}

func hashOfKey(key []byte) uint32 {
	if key == nil {
		return 0
	}
	return max(uint32(xxhash.Sum64(key)), 1)
}

// checkOrder reports whether a later event of the record's entity was processed before it.
func (o *Ownership) checkOrder(r *log.Record) bool {
	known := o.addEvent(r)
	if known == nil {
		return false
	}
	this := event{r.SendOrder, r.Offset, o.ledger.partition, r.Origin, hashOfKey(r.Key)}
	o.ledger.reorders++
	mark(&o.ledger.reordered, r.Offset)
	if first := o.run.group.recordDisorder(r, this, known.unpack()); first != nil {
		what := note.New("event-reordered", o.run.group.Group, first.example[1], first.example[2], this.partition, r.Offset)
		o.tellFirst(what, first.cause)
	}
	return true
}

func classify(late, early event) disorderKind {
	lateRule, earlyRule := partitioner.Rule(late.origin.Partitioner), partitioner.Rule(early.origin.Partitioner)
	switch {
	case late.partition == early.partition && late.offset < early.offset:
		return readOutOfTurn
	case late.partition == early.partition && late.origin.Producer == early.origin.Producer:
		return retried
	case late.partition == early.partition:
		return sentOutOfTurn
	case late.keyHash == 0 || early.keyHash == 0:
		return noKey
	case late.keyHash != early.keyHash:
		return wrongKey
	case !lateRule.Hashes() || !earlyRule.Hashes():
		return keyIgnored
	case lateRule != earlyRule:
		return clientsDisagree
	}
	return growth
}

// recordDisorder returns the disorder if this is the first record with its cause, or else nil.
func (l *Ledger) recordDisorder(r *log.Record, late, early event) (first *disorder) {
	kind, topic := classify(late, early), late.partition.Topic
	i := slices.IndexFunc(l.disorders, func(d *disorder) bool { return d.topic == topic && d.kind == kind })
	if i >= 0 {
		l.disorders[i].count++
		return nil
	}
	other := early.partition.Log.At(early.offset)
	if other == nil {
		other = &log.Record{Value: []byte("?")} // deleted since
	}
	first = &disorder{
		topic: topic, kind: kind, count: 1,
		example: [3]string{note.Excerpt(Entity(r)), note.Excerpt(other.Value), note.Excerpt(r.Value)},
		cause:   l.whyDisordered(kind, late, early, r, other),
	}
	l.disorders = list.KeepLast(l.disorders, first, detailsKept)
	return first
}

func (l *Ledger) whyDisordered(kind disorderKind, late, early event, lateRecord, earlyRecord *log.Record) note.Note {
	first, second := late.partition.Partition, early.partition.Partition
	switch kind {
	case readOutOfTurn:
		if l.isShare {
			return note.New("disorder-shared", first, early.offset, late.offset)
		}
		return note.New("disorder-reread", first, early.offset, late.offset)
	case sentOutOfTurn:
		return note.New("disorder-two-producers", first, late.origin.Producer, early.origin.Producer)
	case retried:
		return note.New("disorder-retry", late.origin.Producer, first)
	case noKey:
		return note.New("disorder-no-key", first, second)
	case wrongKey:
		return note.New("disorder-wrong-key", note.Excerpt(lateRecord.Key), first, note.Excerpt(earlyRecord.Key), second)
	case keyIgnored:
		return note.New("disorder-key-ignored", late.origin.Partitioner, first, early.origin.Partitioner, second)
	case clientsDisagree:
		return note.New("disorder-clients", late.origin.Partitioner, first, early.origin.Partitioner, second)
	}
	before, after := late, early
	if before.origin.Partitions > after.origin.Partitions {
		before, after = after, before
	}
	grownAt := late.partition.CreatedAt
	if t := l.cluster.Replicas.Topic(late.partition.Topic); t != nil && before.origin.Partitions < len(t.Partitions) {
		grownAt = t.Partitions[before.origin.Partitions].CreatedAt
	}
	return note.New("disorder-growth", before.origin.Partitions, after.origin.Partitions, clock.Format(grownAt),
		before.partition.Partition, after.partition.Partition)
}

func (l *Ledger) disorderFindings() (findings []Finding) {
	for _, d := range l.disorders {
		what := note.New("finding-reordered", d.count, d.topic, d.example[0], d.example[1], d.example[2])
		findings = append(findings, Finding{Reordered, what, d.cause})
	}
	return findings
}
