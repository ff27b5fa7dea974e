package assignor

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
)

// assignSticky lets members keep their lowest partitions up to their quota, and
// gives each other partition to the subscriber that has the fewest.
func assignSticky(members []Member, partitions map[string]int) Assignment {
	members = inMemberOrder(members)
	free := subscribed(members, partitions)
	quota, extras := len(free)/len(members), len(free)%len(members)
	assignment := Assignment{}
	for _, m := range members {
		owned, keep := kafka.Common(m.Owned, free), quota
		if len(owned) > quota && extras > 0 {
			keep, extras = quota+1, extras-1
		}
		assignment[m.ID] = owned[:min(keep, len(owned))]
		free = kafka.Without(free, assignment[m.ID])
	}
	for _, tp := range free {
		readers := slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return !slices.Contains(m.Topics, tp.Topic) })
		id := slices.MinFunc(readers, func(a, b Member) int { return len(assignment[a.ID]) - len(assignment[b.ID]) }).ID
		assignment[id] = append(assignment[id], tp)
	}
	for _, owned := range assignment {
		slices.SortFunc(owned, kafka.TopicPartition.Compare)
	}
	return assignment
}

// assignCooperatively holds back each partition that another member still owns.
// Its owner lets go and joins again, and the second round hands it over.
func assignCooperatively(members []Member, partitions map[string]int) Assignment {
	assignment := assignSticky(members, partitions)
	for _, m := range members {
		for _, other := range members {
			if other.ID != m.ID {
				assignment[m.ID] = kafka.Without(assignment[m.ID], kafka.Without(other.Owned, m.Owned))
			}
		}
	}
	return assignment
}
