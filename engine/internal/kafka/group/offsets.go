package group

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// Offset is a commit: the next offset that the group will read.
type Offset struct {
	Next int64
	At   time.Duration
	// Since is when Next was first committed; idle members repeat their commits.
	Since time.Duration
	// Manual is true if it came from outside the group, as a reset does.
	Manual bool
	// LeaderEpoch is that of the last record read, or kafka.NoEpoch.
	LeaderEpoch int32
}

// Offset returns the group's commit for a partition. A nil group has none.
func (g *Group) Offset(tp kafka.TopicPartition) (Offset, bool) {
	if g == nil {
		return Offset{}, false
	}
	offset, ok := g.offsets[tp]
	return offset, ok
}

// Offsets yields the commits in no fixed order.
func (g *Group) Offsets(yield func(kafka.TopicPartition, Offset) bool) { maps.All(g.offsets)(yield) }

// Committed lists the partitions that have a commit, in order.
func (g *Group) Committed() []kafka.TopicPartition {
	partitions := slices.Collect(maps.Keys(g.offsets))
	order.Sort(partitions, kafka.TopicPartition.Compare)
	return partitions
}

// Commit stores a member's offsets. Kafka checks the member and its generation,
// not whether it owns the partitions.
func (c *Coordinator) Commit(who protocol.Identity, commits []protocol.Commit) error {
	g, m, err := c.current(who)
	if err != nil {
		return err
	}
	if g.Type == protocol.ClassicGroup {
		if g.phase == protocol.CompletingRebalance {
			return protocol.RebalanceInProgress.Err()
		}
		m.resetSessionTimer()
	}
	g.store(commits, false)
	return nil
}

// CommitFromOutside stores offsets for a group that has no members, creating it if need be.
func (c *Coordinator) CommitFromOutside(id string, commits []protocol.Commit) error {
	g, err := c.ensure(id)
	if err != nil {
		return err
	}
	if len(g.Members) > 0 {
		return protocol.UnknownMemberID.Err()
	}
	g.store(commits, true)
	g.tell(OffsetsReset, nil)
	c.expiry.Schedule(0)
	return nil
}

func (g *Group) store(commits []protocol.Commit, manual bool) {
	c := g.coordinator
	c.clock.Charge(len(commits))
	for _, commit := range commits {
		if commit.Partition >= c.cluster.PartitionCount(commit.Topic) {
			continue
		}
		offset, ok := g.offsets[commit.TopicPartition]
		if !ok || manual || offset.Next != commit.Next {
			offset = Offset{Next: commit.Next, Since: c.clock.Now(), Manual: manual}
		}
		offset.At, offset.LeaderEpoch = c.clock.Now(), commit.LeaderEpoch
		g.offsets[commit.TopicPartition] = offset
	}
}

// DeleteOffset removes one commit, unless a member subscribes to its topic.
func (g *Group) DeleteOffset(tp kafka.TopicPartition) error {
	if g.Subscribes(tp.Topic) {
		return protocol.GroupSubscribedToTopic.Err()
	}
	if _, ok := g.offsets[tp]; ok {
		g.dropOffset(tp, OffsetDeleted)
	}
	return nil
}

// TopicDeleted removes every group's commits for a topic.
func (c *Coordinator) TopicDeleted(topic string) {
	for _, g := range c.groups {
		maps.DeleteFunc(g.offsets, func(tp kafka.TopicPartition, _ Offset) bool { return tp.Topic == topic })
		c.expiry.Schedule(0)
	}
}

func (g *Group) dropOffset(tp kafka.TopicPartition, why ChangeKind) {
	delete(g.offsets, tp)
	g.coordinator.OnChange(Change{Kind: why, Group: g, Partition: tp})
	g.coordinator.expiry.Schedule(0)
}

// expireOffsets is the periodic check. It also removes groups that have nothing left.
func (c *Coordinator) expireOffsets() {
	for _, g := range c.groups {
		for _, tp := range g.Committed() {
			if expiry := g.expiryOf(tp); expiry <= c.clock.Now() {
				g.dropOffset(tp, OffsetExpired)
			} else {
				c.expiry.Schedule(expiry - 1)
			}
		}
		c.clock.Charge(5 * len(g.offsets))
		if g.State() == protocol.Empty && len(g.offsets) == 0 {
			c.remove(g)
		}
	}
}

func (g *Group) expiryOf(tp kafka.TopicPartition) time.Duration {
	retention := g.coordinator.Settings.OffsetRetention
	switch state := g.State(); {
	case g.Subscribes(tp.Topic) || state == protocol.PreparingRebalance || state == protocol.CompletingRebalance:
		return clock.Never
	case g.Type == protocol.ClassicGroup && state == protocol.Empty && g.everJoined:
		return g.EmptySince + retention
	}
	return g.offsets[tp].At + retention
}
