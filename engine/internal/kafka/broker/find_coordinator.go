package broker

import "kafka-playground/engine/internal/kafka/protocol"

// findCoordinator creates the offsets topic on first use. Kafka answers COORDINATOR_NOT_AVAILABLE
// while it does so; here that takes no time.
func (b *Broker) findCoordinator(r *protocol.FindCoordinator) protocol.FindCoordinatorResponse {
	if !b.node().Isolated {
		b.Controller.EnsureOffsetsTopic()
	}
	coordinator := b.Controller.CoordinatorOf(r.Group)
	if coordinator == protocol.NoLeader {
		return protocol.FindCoordinatorResponse{Err: protocol.CoordinatorNotAvailable.Err()}
	}
	return protocol.FindCoordinatorResponse{Coordinator: coordinator}
}
