package txn

import (
	"math"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

const (
	// lastEpoch is the highest that a producer gets. An epoch has 16 bits, and a marker needs the next.
	lastEpoch = math.MaxInt16 - 1
	// Markers are sent again markerBackoff after a failure, and markerTimeout after silence.
	markerBackoff, markerTimeout = time.Second, 30 * time.Second
)

// Transaction is a transactional id, with its latest transaction.
type Transaction struct {
	// ProducerIdentity is the only one that may write.
	protocol.ProducerIdentity
	State protocol.TransactionState
	// Broker is its coordinator, or 0 while none runs.
	Broker int
	// StartedAt is -1 before the first transaction of a producer.
	StartedAt, Timeout time.Duration
	// Partitions have yet to get a marker. They are sorted.
	Partitions []kafka.TopicPartition
	// Marker is how the last transaction ended.
	Marker Marker

	coordinator *Coordinator
	// ender is the identity under which the last transaction ran.
	ender     protocol.ProducerIdentity
	changedAt time.Duration
	writing   *stateWrite
	// markerRound rises so that the answers to earlier markers are dropped.
	markerRound int
	markerTimer *clock.Timer
}

// stateWrite is a change that is on its way to the ISR of __transaction_state.
type stateWrite struct {
	done func(error)
	// next are the requests that wait for it.
	next []func()
}

func (w *stateWrite) finish(err error) {
	w.done(err)
	for _, request := range w.next {
		request()
	}
}

// IsPrepared reports whether the outcome is certain, and markers are still to be written.
func (t *Transaction) IsPrepared() bool {
	return t.State == protocol.PrepareCommit || t.State == protocol.PrepareAbort
}

// AbortsAt is the check that will find an Ongoing transaction timed out.
func (t *Transaction) AbortsAt() time.Duration {
	return t.coordinator.timeoutCheck.RoundAfter(t.StartedAt + t.Timeout)
}

// Describe is what the coordinator tells clients.
func (t *Transaction) Describe() protocol.TransactionDescription {
	d := protocol.TransactionDescription{
		ProducerIdentity: t.ProducerIdentity, Coordinator: t.Broker, State: t.State, Timeout: t.Timeout,
		StartMillis: -1, Partitions: slices.Clone(t.Partitions),
	}
	if t.StartedAt >= 0 {
		d.StartMillis = clock.EpochMillis + t.StartedAt.Milliseconds()
	}
	return d
}

// change applies a change once it is safe from the loss of the coordinator.
func (t *Transaction) change(apply func(), done func(error)) {
	c, w := t.coordinator, &stateWrite{done: done}
	t.writing = w
	c.cluster.WriteState(kafka.TransactionsTopic, t.TransactionalID, func(err error) {
		if t.writing != w {
			return // the id has moved meanwhile
		}
		t.writing = nil
		if err == nil {
			apply()
			t.changedAt = c.clock.Now()
		}
		w.finish(err)
	})
}

// raiseEpoch fences whoever has the present one.
func (t *Transaction) raiseEpoch() {
	if t.Epoch < lastEpoch {
		t.Epoch++
	} else {
		t.ProducerID, t.Epoch = t.coordinator.newProducerID(), 0
	}
}

// end makes the outcome certain, and then has the markers written.
func (t *Transaction) end(outcome log.Outcome, by log.Ender, raisesEpoch bool, done func(error)) {
	t.change(func() {
		t.ender, t.Marker, t.State = t.ProducerIdentity, Marker{t.ProducerIdentity, outcome, by}, protocol.PrepareAbort
		if outcome == log.Committed {
			t.State = protocol.PrepareCommit
		}
		if raisesEpoch {
			t.Marker.Epoch++
			t.raiseEpoch()
		}
		t.coordinator.OnEnd(t)
	}, func(err error) {
		if err == nil {
			t.sendMarkers()
		}
		done(err)
	})
}

// sendMarkers tries until every partition has one. A partition that is offline holds the id up for as long.
func (t *Transaction) sendMarkers() {
	if t.Broker == 0 || !t.IsPrepared() {
		return
	}
	if len(t.Partitions) == 0 {
		t.complete()
		return
	}
	t.markerRound++
	round, unanswered := t.markerRound, len(t.Partitions)
	for _, tp := range slices.Clone(t.Partitions) {
		t.coordinator.cluster.WriteMarker(t.Broker, tp, t.Marker, func(err error) {
			if round != t.markerRound {
				return
			}
			unanswered--
			if i, found := slices.BinarySearchFunc(t.Partitions, tp, kafka.TopicPartition.Compare); found && err == nil {
				t.Partitions = list.RemoveAt(t.Partitions, i)
			}
			if len(t.Partitions) == 0 {
				t.complete()
			} else if unanswered == 0 {
				t.markerTimer.After(markerBackoff)
			}
		})
	}
	if unanswered > 0 {
		t.markerTimer.After(markerTimeout)
	}
}

func (t *Transaction) complete() {
	t.markerTimer.Stop()
	t.change(func() {
		t.State = protocol.CompleteAbort
		if t.Marker.Outcome == log.Committed {
			t.State = protocol.CompleteCommit
		}
	}, func(err error) {
		if err != nil {
			t.markerTimer.After(markerBackoff)
		}
	})
}
