package group

import "kafka-playground/engine/internal/kafka/protocol"

// Broker is the broker that serves the group, or 0 while none does.
func (g *Group) Broker() int { return g.broker }

// FollowBrokers moves each group to the broker that now serves it.
func (c *Coordinator) FollowBrokers() {
	for _, g := range c.groups {
		broker := c.cluster.ServingBroker(g.ID)
		if broker == g.broker {
			continue
		}
		g.broker = broker
		if broker == 0 {
			g.unload()
			g.tell(CoordinatorLost, nil)
		} else {
			g.load()
			g.tell(CoordinatorFound, nil)
		}
	}
}

func (g *Group) unload() {
	g.rebalanceTimer.Stop()
	for _, m := range g.Members {
		m.session.Stop()
		m.revocationTimer.Stop()
	}
}

// load gives every member a whole session in which to find the new coordinator, so a move alone
// causes no rebalance. The requests that the old one held have to be sent again.
func (g *Group) load() {
	for _, m := range g.Members {
		m.refuse(protocol.NotCoordinator.Err())
		m.resetSessionTimer()
		if m.revoking != nil {
			m.revocationTimer.After(m.rebalanceTimeout)
		}
	}
	if state := g.State(); state == protocol.PreparingRebalance || state == protocol.CompletingRebalance {
		g.initialDelay = false
		g.rebalanceTimer.After(g.rebalanceTimeout())
	}
	g.coordinator.expiry.Schedule(0)
}
