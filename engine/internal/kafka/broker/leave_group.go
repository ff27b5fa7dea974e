package broker

import "kafka-playground/engine/internal/kafka/protocol"

// leaveGroup models a member that leaves by itself, not an admin client that removes members.
func (b *Broker) leaveGroup(r *protocol.LeaveGroup) error {
	if err := b.checkCoordinator(r.Group); err != nil {
		return err
	}
	return b.Groups.Leave(r.Identity)
}
