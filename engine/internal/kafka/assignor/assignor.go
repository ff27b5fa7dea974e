// Package assignor shares a group's partitions out among its members.
package assignor

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/internal/order"
)

// Member is what an assignor knows of one consumer.
type Member struct {
	ID string
	// InstanceID is group.instance.id; only a static member has one.
	InstanceID string
	// Topics is the subscription, sorted.
	Topics []string
	// Owned is the member's latest assignment, sorted, and Generation the one in
	// which it got it, or -1.
	Owned      []kafka.TopicPartition
	Generation int
}

// Assignment maps each member's ID to its partitions, sorted.
type Assignment map[string][]kafka.TopicPartition

// Assignor is one strategy.
type Assignor struct {
	// Name is what `kafka-consumer-groups --describe --state` prints.
	Name string
	// Class is its name in partition.assignment.strategy; empty on the broker's side.
	Class string
	// Cooperative members keep their partitions while the group rebalances.
	Cooperative bool
	// Assign gets the members in the order in which they joined, and the
	// partition count of each subscribed topic that exists.
	Assign func(members []Member, partitions map[string]int) Assignment
}

// CooperativeSticky is the name of the one cooperative assignor.
const CooperativeSticky = "cooperative-sticky"

const classPrefix = "org.apache.kafka.clients.consumer."

// ClientSide lists the assignors of the classic protocol, which the group's leader runs.
func ClientSide() []Assignor {
	return []Assignor{
		{Name: "range", Class: classPrefix + "RangeAssignor", Assign: assignRanges},
		{Name: "roundrobin", Class: classPrefix + "RoundRobinAssignor", Assign: assignRoundRobin},
		{Name: "sticky", Class: classPrefix + "StickyAssignor", Assign: assignSticky},
		{
			Name: CooperativeSticky, Class: classPrefix + "CooperativeStickyAssignor",
			Cooperative: true, Assign: assignCooperatively,
		},
	}
}

// BrokerSide lists the assignors of the consumer protocol; the first is the default.
func BrokerSide() []Assignor {
	return []Assignor{
		{Name: "uniform", Assign: assignUniformly},
		{Name: "range", Assign: assignRanges},
	}
}

// inMemberOrder sorts static members first, by instance id, and the rest by member id.
func inMemberOrder(members []Member) []Member {
	members = slices.Clone(members)
	order.Sort(members, func(a, b Member) int {
		if (a.InstanceID == "") != (b.InstanceID == "") {
			return strings.Compare(b.InstanceID, a.InstanceID)
		}
		return cmp.Or(strings.Compare(a.InstanceID, b.InstanceID), strings.Compare(a.ID, b.ID))
	})
	return members
}

// inHashOrder is the order of the map in which Kafka hands members to an assignor.
func inHashOrder(members []Member) []Member {
	return java.HashOrder(members, func(m Member) int32 { return java.StringHash(m.ID) })
}

func subscribeAlike(members []Member) bool {
	return !slices.ContainsFunc(members, func(m Member) bool { return !slices.Equal(m.Topics, members[0].Topics) })
}
