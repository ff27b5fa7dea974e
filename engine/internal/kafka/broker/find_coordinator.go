package broker

import "kafka-playground/engine/internal/kafka/protocol"

// findCoordinator creates the offsets topic on first use. Kafka answers COORDINATOR_NOT_AVAILABLE
// while it does so; here that takes no time.
func (b *Broker) findCoordinator(r *protocol.FindCoordinator) protocol.FindCoordinatorResponse {
	b.Controller.EnsureOffsetsTopic()
	return protocol.FindCoordinatorResponse{Coordinator: b.Controller.CoordinatorOf(r.Group)}
}
