package cluster

import (
	"slices"

	"kafka-playground/engine"
)

// Brokers lists the brokers by id.
func (c *Cluster) Brokers() []engine.Broker {
	if c.brokers == nil {
		c.brokers = c.Queries.Brokers()
	}
	return c.brokers
}

// Broker finds a broker. One that does not exist has no id and no state.
func (c *Cluster) Broker(id int) engine.Broker {
	for _, b := range c.Brokers() {
		if b.ID == id {
			return b
		}
	}
	return engine.Broker{}
}

// Replication describes the replicas of each of a topic's partitions.
func (c *Cluster) Replication(topic string) []engine.Replication {
	if c.replications == nil {
		c.replications = map[string][]engine.Replication{}
	}
	if _, known := c.replications[topic]; !known {
		c.replications[topic] = c.Queries.Replication(topic)
	}
	return c.replications[topic]
}

// ReplicaCount is the number of replicas that a topic's first partition has, or is on its way to.
func (c *Cluster) ReplicaCount(topic string) (count int) {
	if partitions := c.Replication(topic); len(partitions) > 0 {
		for _, replica := range partitions[0].Replicas {
			if !replica.Removing {
				count++
			}
		}
	}
	return count
}

// ReplicaOn finds a partition's replica on a broker.
func ReplicaOn(p *engine.Replication, broker int) (replica engine.Replica, ok bool) {
	for _, each := range p.Replicas {
		if each.Broker == broker {
			return each, true
		}
	}
	return replica, false
}

// IsDown reports whether a client cannot count on a broker to answer.
func IsDown(b engine.Broker) bool { return b.State != engine.BrokerRunning }

// IsAiling reports whether a broker has any fault, or has not got over one.
func IsAiling(b engine.Broker) bool { return IsDown(b) || b.Isolated || b.Fenced || b.Slow > 0 }

// HasFaults reports whether anything is wrong with a broker or with the network.
func (c *Cluster) HasFaults() bool {
	return c.Network() != engine.Network{} || slices.ContainsFunc(c.Brokers(), IsAiling)
}

// awaitsBroker reports whether a fencing, a start, the end of chaos or a topic's removal for lag is due.
func (c *Cluster) awaitsBroker(topic string) bool {
	if !c.HasFaults() {
		return false
	}
	isDue := func(b engine.Broker) bool { return b.FencedAt > 0 || b.ReadyAt > 0 }
	lags := func(r engine.Replica) bool { return r.LeavesISRAt > 0 }
	hasLaggard := func(p engine.Replication) bool { return slices.ContainsFunc(p.Replicas, lags) }
	return c.Network().ChaosEnds > 0 || slices.ContainsFunc(c.Brokers(), isDue) ||
		slices.ContainsFunc(c.Replication(topic), hasLaggard)
}
