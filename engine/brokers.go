package engine

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
)

// BrokerState is what a broker's process is doing.
type BrokerState string

// The states of a broker.
const (
	BrokerRunning    = BrokerState(broker.Running)
	BrokerStarting   = BrokerState(broker.Starting)
	BrokerStopping   = BrokerState(broker.Stopping)
	BrokerStopped    = BrokerState(broker.Stopped)
	BrokerCrashed    = BrokerState(broker.Crashed)
	BrokerPoweredOff = BrokerState(broker.PoweredOff)
	BrokerFrozen     = BrokerState(broker.Frozen)
)

// Broker is one of the three.
type Broker struct {
	ID    int
	State BrokerState
	// Since is when State began.
	Since time.Duration
	// Isolated is true while it is cut off from the other brokers and the controller.
	Isolated bool
	// Slow is how long each of its fetches as a follower takes.
	Slow time.Duration
	// Fenced is true once the controller has given up on it. FencedAt is when it will, or 0.
	Fenced                   bool
	FencedAt, SessionTimeout time.Duration
	// ReadyAt is when a broker that is starting will run, or 0 if it waits to be reconnected.
	ReadyAt time.Duration
}

// Brokers lists the brokers by id.
func (p *Playground) Brokers() []Broker {
	c := p.observer.Cluster
	var brokers []Broker
	for _, s := range c.Servers() {
		b := Broker{
			ID: s.ID, State: BrokerState(s.State), Since: s.Since, Isolated: s.Isolated, Slow: s.Slow,
			Fenced: c.Controller.IsFenced(s.ID), FencedAt: zeroIfNever(s.FencedAt()),
			SessionTimeout: c.Settings.Controller.SessionTimeout,
		}
		if s.State == broker.Starting {
			b.ReadyAt = zeroIfNever(s.TransitionEnds())
		}
		brokers = append(brokers, b)
	}
	return brokers
}

func zeroIfNever(at time.Duration) time.Duration {
	if at >= clock.Never {
		return 0
	}
	return at
}

// Replication is how one partition is replicated.
type Replication struct {
	// Leader is the controller's choice, or 0 if the partition is offline. It may be a broker that
	// is down and not fenced yet.
	Leader, LeaderEpoch int
	HighWatermark       int64
	// MinISR is min.insync.replicas, but no more than there are replicas.
	MinISR int
	// Replicas are in the order of the assignment. The first is the preferred leader.
	Replicas []Replica
}

// Replica is one broker's copy of a partition.
type Replica struct {
	Broker int
	// Leads is true if the broker believes that it leads, as one that is isolated or frozen may after another is elected.
	Leads bool
	// Eligible is true of one that is out of the ISR, and may still be elected cleanly. Adding and
	// Removing are true during a reassignment.
	InSync, Eligible, Adding, Removing bool
	// It holds the offsets from Start up to End. Those from Agreed on are not in the leader's log, and will be cut off.
	Start, End, Agreed int64
	// LeavesISRAt is when the leader will drop it for lag, or 0.
	LeavesISRAt time.Duration
}

// Replication has an entry for each partition of a topic.
func (p *Playground) Replication(topic string) []Replication {
	t := p.observer.Cluster.Replicas.Topic(topic)
	if t == nil {
		return nil
	}
	all := make([]Replication, len(t.Partitions))
	for i, source := range t.Partitions {
		m := source.Metadata()
		all[i] = Replication{
			Leader: m.Leader, LeaderEpoch: int(m.LeaderEpoch), HighWatermark: source.HighWatermark(), MinISR: source.MinISR(),
		}
		for _, id := range m.Replicas {
			r := source.Replica(id)
			all[i].Replicas = append(all[i].Replicas, Replica{
				Broker: id, Leads: r.Leads, InSync: slices.Contains(m.ISR, id), Eligible: slices.Contains(m.ELR, id),
				Adding: slices.Contains(m.Adding, id), Removing: slices.Contains(m.Removing, id),
				Start: r.Start, End: r.End, Agreed: r.Agreed, LeavesISRAt: r.LeavesISRAt,
			})
		}
	}
	return all
}

// ReplicaRecords is Records for one broker's copy, even while that broker is down.
func (p *Playground) ReplicaRecords(topic string, partition, broker int, from int64, limit int) (records []Record) {
	source := p.partition(topic, partition)
	if source == nil || !slices.Contains(source.Metadata().Replicas, broker) {
		return nil
	}
	replica := source.Replica(broker)
	records = slices.Grow(records, int(max(min(int64(limit), replica.End-from, 64), 0)))
	for r := range replica.Log.From(from) {
		if r.Offset >= replica.End || len(records) >= limit {
			break
		}
		records = append(records, exportStored(replica.Log, r))
	}
	return records
}

// Network is the faults that belong to no broker.
type Network struct {
	// Delay is the time that a message takes between a client and a broker.
	Delay time.Duration
	// AcksToDrop is how many more acknowledgements will be lost.
	AcksToDrop int
	// ChaosEnds is when the running `sim chaos` is over, or 0.
	ChaosEnds time.Duration
}

// Network is the zero value on a healthy cluster.
func (p *Playground) Network() Network {
	n := p.observer.Cluster.Network
	return Network{Delay: n.Delay(1), AcksToDrop: n.AcksToDrop, ChaosEnds: p.observer.ChaosEnds}
}
