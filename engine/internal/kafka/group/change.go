package group

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/internal/order"
)

// Change is something that has happened in a group. It is told to observers, and steers nothing.
type Change struct {
	Kind  ChangeKind
	Group *Group
	// Member is set for the kinds that concern one, and Partition for a dropped offset.
	Member    *Member
	Partition kafka.TopicPartition
}

// ChangeKind says what a Change is.
type ChangeKind int

// The kinds of change. A member is still in its group when they are told.
const (
	MemberJoined ChangeKind = iota
	// MemberReturned is a static member that takes its place back with no rebalance.
	MemberReturned
	MemberLeft
	SessionExpired
	// RebalanceTimedOut drops a member that has not done its part in a rebalance in time.
	RebalanceTimedOut
	// TopicsChanged starts a rebalance because the group's topics, or their partition counts, have changed.
	TopicsChanged
	// Rebalanced is the group becoming stable.
	Rebalanced
	OffsetsReset
	OffsetDeleted
	OffsetExpired
	// CoordinatorLost is the group's broker ceasing to serve, and CoordinatorFound is a broker taking the group up.
	CoordinatorLost
	CoordinatorFound
)

func (g *Group) tell(kind ChangeKind, m *Member) {
	g.coordinator.OnChange(Change{Kind: kind, Group: g, Member: m})
}

// Cooperative reports whether a classic member keeps its partitions through a rebalance.
func (m *Member) Cooperative() bool {
	return slices.Equal(m.assignors, []string{assignor.CooperativeSticky})
}

// Withheld lists the partitions that the first round of a cooperative rebalance has taken from
// their owners. The second round hands them over.
func (g *Group) Withheld() (withheld []kafka.TopicPartition) {
	if g.Assignor != assignor.CooperativeSticky {
		return nil
	}
	owners := g.Owners()
	for _, m := range g.Members {
		for _, tp := range m.Owned {
			if owners[tp] == nil && tp.Partition < g.coordinator.cluster.PartitionCount(tp.Topic) && g.Subscribes(tp.Topic) {
				withheld = append(withheld, tp)
			}
		}
	}
	order.Sort(withheld, kafka.TopicPartition.Compare)
	return withheld
}
