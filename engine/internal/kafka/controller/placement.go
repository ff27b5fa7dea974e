package controller

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// place stripes new partitions over the brokers from a random start, so that
// each leads its share.
func (t *Topic) place(partitions, replicationFactor int) [][]int {
	start := t.random.IntN(kafka.Brokers)
	placement := make([][]int, partitions)
	for i := range placement {
		for replica := range replicationFactor {
			placement[i] = append(placement[i], (start+i+replica)%kafka.Brokers+1)
		}
	}
	return placement
}

func checkReplicas(placement [][]int, replicationFactor int) error {
	for _, brokers := range placement {
		for _, id := range brokers {
			if id < 1 || id > kafka.Brokers {
				return protocol.InvalidReplicaAssignment.Errorf(
					"The manual partition assignment includes broker %d, but no such broker is registered.", id)
			}
		}
		if len(brokers) != replicationFactor {
			return protocol.InvalidReplicaAssignment.Errorf("The manual partition assignment includes a partition with "+
				"%d replica(s), but this is not consistent with previous partitions, which have %d replica(s).",
				len(brokers), replicationFactor)
		}
	}
	return nil
}
