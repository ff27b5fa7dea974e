package broker

import "kafka-playground/engine/internal/kafka/protocol"

// alterReassignments starts and cancels moves (KIP-455), and can guard the replication factor (KIP-860).
func (b *Broker) alterReassignments(r *protocol.AlterPartitionReassignments) (results []protocol.PartitionResult) {
	for _, target := range r.Targets {
		err := b.reassign(target, r.KeepReplicationFactor)
		results = append(results, protocol.PartitionResult{TopicPartition: target.TopicPartition, Err: err})
	}
	return results
}

func (b *Broker) reassign(target protocol.Reassignment, keepReplicationFactor bool) error {
	if target.Replicas == nil {
		return b.Controller.CancelReassignment(target.TopicPartition)
	}
	if p := b.Replicas.Partition(target.TopicPartition); p != nil && keepReplicationFactor {
		if factor := len(p.Metadata().Replicas) - len(p.Metadata().Removing); factor != len(target.Replicas) {
			return protocol.InvalidReplicationFactor.Errorf(
				"The replication factor is changed from %d to %d", factor, len(target.Replicas))
		}
	}
	return b.Controller.Reassign(target.TopicPartition, target.Replicas)
}

func (b *Broker) listReassignments() (moving []protocol.MovingPartition) {
	for _, tp := range b.allPartitions() {
		if p := b.Replicas.Partition(tp).Metadata(); len(p.Adding)+len(p.Removing) > 0 {
			moving = append(moving, protocol.MovingPartition{
				TopicPartition: tp, Replicas: p.Replicas, Adding: p.Adding, Removing: p.Removing,
			})
		}
	}
	return moving
}
