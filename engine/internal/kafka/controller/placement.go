package controller

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// place stripes new partitions over the active brokers from a random start, so that
// each leads its share. Fenced brokers come last, and only if they are needed.
func (c *Controller) place(t *Topic, partitions, replicationFactor int) [][]int {
	active := c.active(kafka.AllBrokers())
	fenced := without(kafka.AllBrokers(), active...)
	start := t.random.IntN(len(active))
	placement := make([][]int, partitions)
	for i := range placement {
		first := (start + i) % len(active)
		placement[i] = slices.Concat(active[first:], active[:first], fenced)[:replicationFactor]
	}
	return placement
}

// checkPlacement checks the replicas that a user has chosen for new partitions, from the one numbered first.
func (c *Controller) checkPlacement(placement [][]int, first, replicationFactor int) error {
	for i, brokers := range placement {
		if err := checkBrokers(brokers); err != nil {
			return err
		}
		if len(brokers) != replicationFactor {
			return protocol.InvalidReplicaAssignment.Errorf("The manual partition assignment includes a partition with "+
				"%d replica(s), but this is not consistent with previous partitions, which have %d replica(s).",
				len(brokers), replicationFactor)
		}
		if len(c.active(brokers)) == 0 {
			return protocol.InvalidReplicaAssignment.Errorf("All brokers specified in the manual partition "+
				"assignment for partition %d are fenced or in controlled shutdown.", first+i)
		}
	}
	return nil
}

func checkBrokers(brokers []int) error {
	for _, id := range brokers {
		if id < 1 || id > kafka.Brokers {
			return protocol.InvalidReplicaAssignment.Errorf(
				"The manual partition assignment includes broker %d, but no such broker is registered.", id)
		}
	}
	return nil
}

// without returns the brokers that are not among the others, in their order. It leaves its argument alone.
func without(brokers []int, others ...int) []int {
	isOther := func(id int) bool { return slices.Contains(others, id) }
	if !slices.ContainsFunc(brokers, isOther) {
		return brokers
	}
	return list.WithoutFunc(brokers, isOther)
}
