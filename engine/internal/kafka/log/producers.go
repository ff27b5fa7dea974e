package log

import (
	"slices"

	"kafka-playground/internal/list"
)

// NoProducerID is the id of a producer that is not idempotent.
const NoProducerID int64 = -1

// Sequence numbers a record among those that one idempotent producer sends to one partition. The
// numbers start again from 0 in each of the producer's epochs.
type Sequence struct{ ProducerEpoch, Number int32 }

// NoSequence is what the records of any other producer have.
var NoSequence = Sequence{-1, -1}

// Plus is the Sequence of a later record.
func (s Sequence) Plus(records int) Sequence {
	if s != NoSequence {
		s.Number += int32(records)
	}
	return s
}

const (
	// batchesKept is how many of a producer's batches a broker can recognise when they come again.
	batchesKept = 5
	// producersKept bounds a log's memory of producers. Kafka forgets one after a day instead.
	producersKept = 256
)

// producerStates is what a log remembers of idempotent producers. The latest to write is last.
type producerStates struct {
	states    []producerState
	forgotAny bool
}

type producerState struct {
	id      int64
	next    Sequence
	batches [batchesKept]appendedBatch
	// These two are only shown. coordinatorEpoch is that of its latest marker, or -1.
	timestamp        int64
	coordinatorEpoch int32
}

// appendedBatch is unused while it has no records.
type appendedBatch struct {
	offset          int64
	number, records int32
}

func (p *producerStates) index(id int64) int {
	i := len(p.states) - 1
	for i >= 0 && p.states[i].id != id {
		i--
	}
	return i
}

func (p *producerStates) add(b *Batch, base Sequence, offset int64) {
	if base == NoSequence {
		return
	}
	state, last := p.makeLatest(b.ProducerID()), &b.Records[len(b.Records)-1]
	state.timestamp = last.Timestamp
	if last.IsMarker() {
		_, state.coordinatorEpoch, _ = ReadMarker(last)
		if state.next.ProducerEpoch == base.ProducerEpoch {
			return // the numbers go on
		}
	}
	if state.next.ProducerEpoch != base.ProducerEpoch {
		clear(state.batches[:])
	}
	copy(state.batches[1:], state.batches[:])
	state.batches[0] = appendedBatch{offset, base.Number, int32(len(b.Records))}
	state.next = base.Plus(len(b.Records))
}

func (p *producerStates) makeLatest(id int64) *producerState {
	switch i := p.index(id); {
	case i < 0 && len(p.states) == producersKept:
		p.states, p.forgotAny = append(list.RemoveAt(p.states, 0), producerState{id: id, coordinatorEpoch: -1}), true
	case i < 0:
		p.states = append(p.states, producerState{id: id, coordinatorEpoch: -1})
	case i < len(p.states)-1:
		state := p.states[i]
		p.states = append(list.RemoveAt(p.states, i), state)
	}
	return &p.states[len(p.states)-1]
}

// ProducerState is what a log remembers of one producer.
type ProducerState struct {
	ID int64
	// Last is its latest record's. The Number is -1 if it has none in its present epoch.
	Last             Sequence
	Timestamp        int64
	CoordinatorEpoch int32
	// OpenFrom is the first offset of its open transaction, or -1.
	OpenFrom int64
}

// Producers lists the idempotent producers that the log remembers.
func (l *Log) Producers() (all []ProducerState) {
	for _, state := range l.producers.states {
		shown := ProducerState{state.id, state.next.Plus(-1), state.timestamp, state.coordinatorEpoch, -1}
		if i := l.transactions.openIndex(state.id); i >= 0 {
			shown.OpenFrom = l.transactions.open[i].First()
		}
		all = append(all, shown)
	}
	return all
}

// SequenceCheck says how a batch relates to its producer's earlier ones.
type SequenceCheck int

// The results of CheckSequence.
const (
	InSequence SequenceCheck = iota
	// Repeated is a batch that the log has already.
	Repeated
	OutOfSequence
	OldProducerEpoch
)

// CheckSequence also returns the offset of a batch that is Repeated.
func (l *Log) CheckSequence(b *Batch, base Sequence) (check SequenceCheck, offset int64) {
	if base == NoSequence {
		return InSequence, 0
	}
	i := l.producers.index(b.ProducerID())
	if i < 0 {
		// Kafka lets an unknown producer start at any number, and so can reorder its very first batches.
		return inSequenceIf(base.Number == 0 || l.producers.forgotAny), 0
	}
	state := &l.producers.states[i]
	switch {
	case base.ProducerEpoch < state.next.ProducerEpoch:
		return OldProducerEpoch, 0
	case base.ProducerEpoch > state.next.ProducerEpoch:
		return inSequenceIf(base.Number == 0), 0
	}
	for _, earlier := range &state.batches {
		if earlier.number == base.Number && int(earlier.records) == len(b.Records) {
			return Repeated, earlier.offset
		}
	}
	return inSequenceIf(base == state.next), 0
}

func inSequenceIf(holds bool) SequenceCheck {
	if holds {
		return InSequence
	}
	return OutOfSequence
}

// forgetCutBatches brings the producers' states back to what a shortened log holds.
func (l *Log) forgetCutBatches() {
	kept := l.producers.states[:0]
	for _, state := range l.producers.states {
		if state.batches[0].offset < l.end {
			kept = append(kept, state)
			continue
		}
		next, found := l.nextSequence(state.id)
		if !found {
			continue
		}
		shorter := producerState{id: state.id, next: next, timestamp: state.timestamp, coordinatorEpoch: -1}
		copy(shorter.batches[:], slices.DeleteFunc(state.batches[:], func(b appendedBatch) bool { return b.offset >= l.end }))
		kept = append(kept, shorter)
	}
	l.producers.states = kept
}

// ProducerEpochAt is that of the record at an offset, which the log holds.
func (l *Log) ProducerEpochAt(offset int64) int32 {
	c := l.segmentsFrom(offset)[0].from(offset)
	return c.chunks[0].sequences()[c.index].ProducerEpoch
}

// nextSequence follows the last record that the log holds from a producer.
func (l *Log) nextSequence(producerID int64) (next Sequence, found bool) {
	for si := len(l.segments) - 1; si >= 0; si-- {
		s := l.segments[si]
		for ci := len(s.chunks) - 1; ci >= 0; ci-- {
			c := s.chunks[ci]
			if !slices.ContainsFunc(c.origins, func(run originRun) bool { return run.ProducerID == producerID }) {
				continue
			}
			var r Record
			sequences := c.sequences()
			for i := len(sequences) - 1; i >= 0; i-- {
				sequence := sequences[i]
				c.read(i, &r)
				if r.Origin.ProducerID == producerID {
					return sequence.Plus(1), true
				}
			}
		}
	}
	return NoSequence, false
}
