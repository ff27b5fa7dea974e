package assignor

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/kafka"
)

// assignRoundRobin deals all partitions like cards, passing over members that do not subscribe.
func assignRoundRobin(members []Member, partitions map[string]int) Assignment {
	assignment, turn := Assignment{}, 0
	members = inMemberOrder(members)
	for _, tp := range subscribed(members, partitions) {
		for !slices.Contains(members[turn].Topics, tp.Topic) {
			turn = (turn + 1) % len(members)
		}
		assignment[members[turn].ID] = append(assignment[members[turn].ID], tp)
		turn = (turn + 1) % len(members)
	}
	return assignment
}

// subscribed lists, in order, the partitions that some member wants.
func subscribed(members []Member, partitions map[string]int) (all []kafka.TopicPartition) {
	for _, topic := range slices.Sorted(maps.Keys(partitions)) {
		if slices.ContainsFunc(members, func(m Member) bool { return slices.Contains(m.Topics, topic) }) {
			for partition := range partitions[topic] {
				all = append(all, kafka.TopicPartition{Topic: topic, Partition: partition})
			}
		}
	}
	return all
}
