package broker

import (
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
)

// syncGroup hands out the leader's assignment without checking it, as Kafka does. It does not
// wait for the assignment to be written to the offsets topic.
func (b *Broker) syncGroup(r *protocol.SyncGroup, reply network.Reply) {
	answer := func(response protocol.SyncGroupResponse) {
		if !reply.IsClosed() {
			r.Response = response
			reply.Send()
		}
	}
	if err := b.checkCoordinator(r.Group); err != nil {
		answer(protocol.SyncGroupResponse{Err: err})
		return
	}
	b.Groups.Sync(r, answer)
}
