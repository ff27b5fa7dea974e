package broker

import "kafka-playground/engine/internal/kafka/protocol"

// consumerGroupHeartbeat models joining, leaving, static members, assignment and revocation under
// KIP-848. It does not check the member's epoch, and does not model patterns on the broker's side.
func (b *Broker) consumerGroupHeartbeat(r *protocol.ConsumerGroupHeartbeat) protocol.ConsumerGroupHeartbeatResponse {
	if err := b.checkCoordinator(r.Group); err != nil {
		return protocol.ConsumerGroupHeartbeatResponse{Err: err}
	}
	return b.Groups.ConsumerGroupHeartbeat(r)
}
