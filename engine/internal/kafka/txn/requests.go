package txn

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// Answer gets the identity for the producer's next transaction, or why there is none.
type Answer func(protocol.ProducerIdentity, error)

// Init gives an id to a new producer by raising its epoch. If a transaction is open, it aborts that
// and has the producer ask again.
func (c *Coordinator) Init(id string, timeout time.Duration, answer Answer) {
	if timeout <= 0 || timeout > c.settings.MaxTimeout {
		answer(protocol.ProducerIdentity{}, protocol.InvalidTransactionTimeout.Err())
		return
	}
	t, err := c.ensure(id)
	switch {
	case err != nil:
		answer(protocol.ProducerIdentity{}, err)
	case t.writing != nil || t.IsPrepared():
		answer(t.ProducerIdentity, protocol.ConcurrentTransactions.Err())
	case t.State == protocol.Ongoing:
		t.end(log.Aborted, log.BySuccessor, true, func(error) {
			answer(t.ProducerIdentity, protocol.ConcurrentTransactions.Err())
		})
	default:
		t.change(func() {
			t.raiseEpoch()
			t.State, t.Timeout, t.StartedAt, t.ender = protocol.NoTransaction, timeout, -1, protocol.ProducerIdentity{}
		}, func(err error) { answer(t.ProducerIdentity, err) })
	}
}

// AddPartition comes from a partition's leader, before it takes a transaction's first batch. That is
// what begins a transaction, and its timeout.
func (c *Coordinator) AddPartition(who protocol.ProducerIdentity, tp kafka.TopicPartition, done func(error)) {
	t := c.byID[who.TransactionalID]
	if t == nil {
		done(protocol.InvalidProducerIDMapping.Err())
		return
	}
	at, isAdded := slices.BinarySearchFunc(t.Partitions, tp, kafka.TopicPartition.Compare)
	switch {
	case t.Broker == 0:
		done(protocol.NotCoordinator.Err())
	case t.writing != nil:
		t.writing.next = append(t.writing.next, func() { c.AddPartition(who, tp, done) })
	case who != t.ProducerIdentity:
		done(t.refuse(who))
	case t.IsPrepared():
		done(protocol.ConcurrentTransactions.Err())
	case isAdded:
		done(nil)
	default:
		t.change(func() {
			if t.State != protocol.Ongoing {
				t.State, t.StartedAt = protocol.Ongoing, c.clock.Now()
				c.timeoutCheck.Schedule(t.StartedAt + t.Timeout)
			}
			t.Partitions = list.Insert(t.Partitions, at, tp)
		}, done)
	}
}

// End commits or aborts at the producer's request. A request that comes again, because its answer was
// lost, has the epoch from before the end.
func (c *Coordinator) End(r *protocol.EndTxn, answer Answer) {
	t, who, outcome := c.byID[r.TransactionalID], r.ProducerIdentity, log.Aborted
	if t == nil {
		answer(who, protocol.InvalidProducerIDMapping.Err())
		return
	}
	if r.Commit {
		outcome = log.Committed
	}
	done := func(err error) { answer(t.ProducerIdentity, err) }
	isRepeat := who == t.ender && t.State != protocol.Ongoing
	switch {
	case t.writing != nil:
		done(protocol.ConcurrentTransactions.Err())
	case who != t.ProducerIdentity && (!isRepeat || r.KeepsEpoch):
		done(t.refuse(who))
	case isRepeat && outcome != t.Marker.Outcome:
		done(protocol.InvalidTxnState.Err())
	case t.IsPrepared():
		done(protocol.ConcurrentTransactions.Err())
	case isRepeat:
		done(nil)
	case t.State != protocol.Ongoing && r.Commit:
		done(protocol.InvalidTxnState.Err())
	default:
		t.end(outcome, log.ByProducer, !r.KeepsEpoch, done)
	}
}

func (t *Transaction) refuse(who protocol.ProducerIdentity) error {
	if who.ProducerID != t.ProducerID && who.ProducerID != t.ender.ProducerID {
		return protocol.InvalidProducerIDMapping.Err()
	}
	t.coordinator.OnRefused(t)
	return protocol.ProducerFenced.Err()
}
