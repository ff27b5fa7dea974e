package share

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// assign has the properties of Kafka's simple assignor, whose exact choices depend on random ids. If all
// members have the same topics, those are shared out together, and otherwise one by one.
func (g *Group) assign() {
	topics, isUniform := order.Keys(g.counts), true
	for _, m := range g.Members {
		isUniform = isUniform && slices.Equal(m.Topics, g.Members[0].Topics)
	}
	var pools [][]string
	for _, topic := range topics {
		pools = append(pools, []string{topic})
	}
	if isUniform {
		pools = [][]string{g.Members[0].Topics}
	}
	targets := map[*Member][]kafka.TopicPartition{}
	for _, pool := range pools {
		var partitions []kafka.TopicPartition
		for _, p := range g.partitionsOf(pool...) {
			partitions = append(partitions, p.TopicPartition)
		}
		members := list.WithoutFunc(g.Members, func(m *Member) bool {
			return !slices.Contains(m.Topics, pool[0])
		})
		for i, share := range shareOut(partitions, members) {
			targets[members[i]] = append(targets[members[i]], share...)
		}
		g.manager.clock.Charge(20 * (len(partitions) + len(members)))
	}
	for _, m := range g.Members {
		m.target = targets[m]
		order.Sort(m.target, kafka.TopicPartition.Compare)
	}
	g.AssignmentEpoch, g.nextAssignment = g.Epoch, g.manager.clock.In(g.Settings.AssignmentInterval)
	g.tell(Change{Kind: Assigned})
}

// Target is the partitions that the member has, or gets at its next heartbeat.
func (m *Member) Target() []kafka.TopicPartition { return m.target }

// shareOut gives each partition to as few members as leave none idle. Members keep what they can.
func shareOut(partitions []kafka.TopicPartition, members []*Member) [][]kafka.TopicPartition {
	if len(partitions) == 0 || len(members) == 0 {
		return nil
	}
	divideUp := func(a, b int) int { return (a + b - 1) / b }
	sharing := divideUp(len(members), len(partitions))
	places := sharing * len(partitions)
	shares, holders := make([][]kafka.TopicPartition, len(members)), map[kafka.TopicPartition][]int{}
	give := func(tp kafka.TopicPartition, i int) {
		quota := divideUp(places*(i+1), len(members)) - divideUp(places*i, len(members))
		if len(shares[i]) < quota && len(holders[tp]) < sharing && !slices.Contains(holders[tp], i) {
			shares[i], holders[tp] = append(shares[i], tp), append(holders[tp], i)
		}
	}
	for i, m := range members {
		for _, tp := range kafka.Common(m.target, partitions) {
			give(tp, i)
		}
	}
	next := 0
	for level := range sharing {
		for _, tp := range partitions {
			for tries := 0; tries < len(members) && len(holders[tp]) == level; tries++ {
				give(tp, next)
				next = (next + 1) % len(members)
			}
		}
	}
	return shares
}
