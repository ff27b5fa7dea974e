package broker

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// electLeaders models both types of election (KIP-183, KIP-460). Each is over when it is answered.
func (b *Broker) electLeaders(r *protocol.ElectLeaders) (results []protocol.PartitionResult) {
	elect, partitions := b.Controller.ElectPreferred, r.Partitions
	if r.Unclean {
		elect = b.Controller.ElectUnclean
	}
	if r.AllPartitions {
		partitions = b.allPartitions()
	}
	for _, tp := range partitions {
		if err := elect(tp); !r.AllPartitions || protocol.CodeOf(err) != protocol.ElectionNotNeeded {
			results = append(results, protocol.PartitionResult{TopicPartition: tp, Err: err})
		}
	}
	return results
}

// allPartitions is sorted, and includes those of the offsets topic.
func (b *Broker) allPartitions() (partitions []kafka.TopicPartition) {
	for _, name := range b.Controller.TopicNames() {
		for i := range b.Controller.PartitionCount(name) {
			partitions = append(partitions, kafka.TopicPartition{Topic: name, Partition: i})
		}
	}
	b.Replicas.clock.Charge(5 * len(partitions))
	return partitions
}
