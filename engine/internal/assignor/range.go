package assignor

import (
	"maps"
	"slices"

	"kafka-playground/engine/internal/kafka"
)

// assignRanges cuts each topic into consecutive runs. The first members get the remainder.
func assignRanges(members []Member, partitions map[string]int) Assignment {
	assignment := Assignment{}
	members = inMemberOrder(members)
	for _, topic := range slices.Sorted(maps.Keys(partitions)) {
		readers := slices.DeleteFunc(slices.Clone(members), func(m Member) bool {
			return !slices.Contains(m.Topics, topic)
		})
		next := 0
		for i, m := range readers {
			share := partitions[topic] / len(readers)
			if i < partitions[topic]%len(readers) {
				share++
			}
			for end := next + share; next < end; next++ {
				assignment[m.ID] = append(assignment[m.ID], kafka.TopicPartition{Topic: topic, Partition: next})
			}
		}
	}
	return assignment
}
