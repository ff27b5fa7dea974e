// Package txn is the brokers' transaction coordinator (KIP-98), in version 2 (KIP-890): producer ids and epochs,
// fencing, timeouts and markers. It does not model two-phase commit with another system (KIP-939).
// An id that moves to another broker keeps its state.
package txn

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// Settings are the coordinator's timers.
type Settings struct {
	MaxTimeout, TimeoutCheckInterval      time.Duration
	IDExpiration, ExpirationCheckInterval time.Duration
}

// Cluster is what the coordinator needs of the brokers. Each done may be called at once, later or never.
type Cluster interface {
	// ServingTransactions is the id's coordinator if that is running, or else 0.
	ServingTransactions(transactionalID string) int
	WriteState(topic, key string, done func(error))
	// WriteMarker has a partition's leader append the marker, and is done when the ISR has it.
	WriteMarker(coordinator int, tp kafka.TopicPartition, marker Marker, done func(error))
}

// Marker ends a producer's transaction in one partition.
type Marker struct {
	protocol.ProducerIdentity
	Outcome log.Outcome
	EndedBy log.Ender
}

// Coordinator holds every transactional id.
type Coordinator struct {
	// OnEnd hears that the outcome of a transaction is certain, and OnRefused that a producer's
	// epoch is too old. Neither may change the coordinator.
	OnEnd, OnRefused func(*Transaction)

	clock                         *clock.Clock
	settings                      Settings
	cluster                       Cluster
	all                           []*Transaction
	byID                          map[string]*Transaction
	producerIDs                   int64
	timeoutCheck, expirationCheck *clock.Periodic
}

// NewCoordinator returns a coordinator with no ids.
func NewCoordinator(c *clock.Clock, settings Settings, cluster Cluster) *Coordinator {
	co := &Coordinator{clock: c, settings: settings, cluster: cluster, byID: map[string]*Transaction{}}
	co.OnEnd, co.OnRefused = func(*Transaction) {}, func(*Transaction) {}
	co.timeoutCheck = c.NewPeriodic(settings.TimeoutCheckInterval, settings.TimeoutCheckInterval, co.abortTimedOut)
	co.expirationCheck = c.NewPeriodic(settings.ExpirationCheckInterval, settings.ExpirationCheckInterval, co.expireIDs)
	return co
}

// Transactions lists the ids, oldest first.
func (c *Coordinator) Transactions() []*Transaction { return c.all }

// Transaction returns an id's state, or nil.
func (c *Coordinator) Transaction(id string) *Transaction { return c.byID[id] }

func (c *Coordinator) ensure(id string) (*Transaction, error) {
	if t := c.byID[id]; t != nil {
		return t, nil
	}
	if len(c.all) >= kafka.MaxTransactionalIDs {
		return nil, note.New("limit-transactional-ids", kafka.MaxTransactionalIDs)
	}
	t := &Transaction{
		coordinator: c, State: protocol.NoTransaction, StartedAt: -1, Broker: c.cluster.ServingTransactions(id),
		ProducerIdentity: protocol.ProducerIdentity{TransactionalID: id, ProducerID: c.newProducerID(), Epoch: -1},
	}
	t.markerTimer = c.clock.NewTimer(t.sendMarkers)
	c.all, c.byID[id] = append(c.all, t), t
	c.expirationCheck.Schedule(c.clock.In(c.settings.IDExpiration))
	return t, nil
}

func (c *Coordinator) newProducerID() int64 {
	c.producerIDs++
	return kafka.ProducerID(c.producerIDs-1, true)
}

// FollowBrokers moves each id to the broker that now serves it. That one finishes what was prepared.
func (c *Coordinator) FollowBrokers() {
	for _, t := range c.all {
		broker := c.cluster.ServingTransactions(t.TransactionalID)
		if broker == t.Broker {
			continue
		}
		t.Broker = broker
		t.markerRound++
		t.markerTimer.Stop()
		if w := t.writing; w != nil {
			t.writing = nil
			c.clock.NewTimer(func() { w.finish(protocol.NotCoordinator.Err()) }).After(0)
		}
		if t.IsPrepared() {
			t.markerTimer.After(0)
		}
		c.timeoutCheck.Schedule(0)
	}
}

// abortTimedOut is the periodic check. So an abort comes up to one interval after the timeout.
func (c *Coordinator) abortTimedOut() {
	for _, t := range c.all {
		if t.State != protocol.Ongoing || t.Broker == 0 {
			continue
		}
		deadline := t.StartedAt + t.Timeout
		if deadline < c.clock.Now() && t.writing == nil {
			t.end(log.Aborted, log.ByTimeout, true, func(error) {})
		}
		if t.State == protocol.Ongoing {
			c.timeoutCheck.Schedule(deadline)
		}
	}
	c.clock.Charge(len(c.all))
}

func (c *Coordinator) expireIDs() {
	c.all = list.WithoutFunc(c.all, func(t *Transaction) bool {
		expiry := t.changedAt + c.settings.IDExpiration
		if expiry > c.clock.Now() || t.State == protocol.Ongoing || t.IsPrepared() || t.writing != nil || t.Broker == 0 {
			c.expirationCheck.Schedule(expiry - 1)
			return false
		}
		delete(c.byID, t.TransactionalID)
		return true
	})
}
