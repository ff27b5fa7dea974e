package brokers

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
)

// health sorts a topic's partitions by what is wrong with them.
type health struct {
	offline, underMinimum, underReplicated, moving []int
	// electable are offline, but have a replica on a running broker.
	electable []int
	// skewed could be led by their preferred replica, but are not.
	skewed []int
	// single counts those with one replica.
	single  int
	minimum int
	// byBroker has an entry only for a broker that something is to be said of.
	byBroker map[int]*replicaHealth
}

// replicaHealth sorts the partitions by what is wrong with one broker's replicas.
type replicaHealth struct {
	// heldUp wait for it to be fenced. stranded have no other replica in sync to go to then.
	heldUp, stranded []int
	// slowed keep it in their ISR, and lagging are about to drop it.
	slowed, lagging   []int
	deposed, diverged []int
	// droppedAt is the first time at which a leader drops it for lag.
	droppedAt time.Duration
}

func examine(c *cluster.Cluster, topic string) (found health) {
	all := c.Replication(topic)
	for number := range all {
		found.add(c, number, &all[number])
	}
	return found
}

func (f *health) add(c *cluster.Cluster, number int, p *engine.Replication) {
	var synced, assigned int
	var moves, hasCandidate bool
	for _, r := range p.Replicas {
		synced, assigned = synced+oneIf(r.InSync), assigned+oneIf(!r.Adding)
		moves = moves || r.Adding || r.Removing
	}
	for _, r := range p.Replicas {
		b := c.Broker(r.Broker)
		hasCandidate = hasCandidate || canLead(b)
		f.addReplica(number, p, r, b, synced)
	}
	note := func(condition bool, list *[]int) {
		if condition {
			*list = append(*list, number)
		}
	}
	switch preferred := p.Replicas[0]; {
	case p.Leader == 0:
		f.offline = append(f.offline, number)
		note(hasCandidate, &f.electable)
	case synced < p.MinISR:
		f.underMinimum, f.minimum = append(f.underMinimum, number), p.MinISR
	default:
		note(synced < assigned, &f.underReplicated)
		note(preferred.Broker != p.Leader && preferred.InSync && canLead(c.Broker(preferred.Broker)) && !moves, &f.skewed)
	}
	note(moves, &f.moving)
	f.single += oneIf(len(p.Replicas) == 1)
}

func canLead(b engine.Broker) bool { return !cluster.IsDown(b) && !b.Fenced && !b.Isolated }

func (f *health) addReplica(number int, p *engine.Replication, r engine.Replica, b engine.Broker, synced int) {
	switch {
	case b.FencedAt > 0 && r.InSync && synced > 1:
		f.of(b).heldUp = append(f.of(b).heldUp, number)
	case isSilent(b) && r.InSync && synced == 1:
		f.of(b).stranded = append(f.of(b).stranded, number)
	case r.Leads && r.Broker != p.Leader:
		f.of(b).deposed = append(f.of(b).deposed, number)
	case r.LeavesISRAt > 0:
		own := f.of(b)
		own.lagging = append(own.lagging, number)
		if own.droppedAt == 0 || r.LeavesISRAt < own.droppedAt {
			own.droppedAt = r.LeavesISRAt
		}
	case b.Slow > 0 && r.InSync && r.Broker != p.Leader:
		f.of(b).slowed = append(f.of(b).slowed, number)
	case r.Agreed < r.End && p.Leader != 0:
		f.of(b).diverged = append(f.of(b).diverged, number)
	}
}

func (f *health) of(b engine.Broker) *replicaHealth {
	if f.byBroker == nil {
		f.byBroker = map[int]*replicaHealth{}
	}
	if f.byBroker[b.ID] == nil {
		f.byBroker[b.ID] = &replicaHealth{}
	}
	return f.byBroker[b.ID]
}
