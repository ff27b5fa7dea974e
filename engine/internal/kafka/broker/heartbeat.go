package broker

import "kafka-playground/engine/internal/kafka/protocol"

// heartbeat restarts a classic member's session, and tells it of a rebalance or that it was fenced.
func (b *Broker) heartbeat(r *protocol.Heartbeat) error {
	if err := b.checkCoordinator(r.Group); err != nil {
		return err
	}
	return b.Groups.Heartbeat(r.Identity)
}
