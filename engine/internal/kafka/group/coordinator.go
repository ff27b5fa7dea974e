// Package group is the brokers' group coordinator: membership under the classic
// protocol and the consumer protocol (KIP-848), and committed offsets. It does
// not model the two protocols in one group. A group that moves to another broker keeps its members and commits.
package group

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// Settings are the coordinator's timers.
type Settings struct {
	InitialRebalanceDelay                time.Duration
	MinSessionTimeout, MaxSessionTimeout time.Duration
	OffsetRetention, OffsetCheckInterval time.Duration
	// The consumer protocol's timers are the broker's, not the client's.
	SessionTimeout, HeartbeatInterval, AssignmentInterval time.Duration
}

// Cluster is what the coordinator needs of the controller and the brokers.
type Cluster interface {
	// PartitionCount is 0 for a topic that does not exist.
	PartitionCount(topic string) int
	// ServingBroker is the group's coordinator if that is running, or else 0.
	ServingBroker(groupID string) int
	CommitsDeleted(groupID string, partitions []kafka.TopicPartition)
	ClassicGroupDeleted(groupID string, partitions []kafka.TopicPartition)
	GenerationCompleted(protocol.StoredGroup)
	// IsShareGroup reports whether a share group has taken the id.
	IsShareGroup(groupID string) bool
}

// Coordinator holds every group.
type Coordinator struct {
	clock    *clock.Clock
	Settings Settings
	// OnChange must not change the coordinator.
	OnChange func(Change)
	cluster  Cluster
	groups   []*Group
	byID     map[string]*Group
	expiry   *clock.Periodic
}

// NewCoordinator returns a coordinator with no groups.
func NewCoordinator(c *clock.Clock, settings Settings, cluster Cluster) *Coordinator {
	co := &Coordinator{clock: c, Settings: settings, cluster: cluster, byID: map[string]*Group{}}
	co.OnChange = func(Change) {}
	co.expiry = c.NewPeriodic(settings.OffsetCheckInterval, settings.OffsetCheckInterval, co.expireOffsets)
	return co
}

// Groups lists the groups, oldest first.
func (c *Coordinator) Groups() []*Group { return c.groups }

// Group returns a group, or nil.
func (c *Coordinator) Group(id string) *Group { return c.byID[id] }

func (c *Coordinator) ensure(id string) (*Group, error) {
	if g := c.byID[id]; g != nil {
		return g, nil
	}
	if c.cluster.IsShareGroup(id) {
		return nil, protocol.GroupIDNotFound.Errorf("Group %s is not a consumer group.", id)
	}
	if len(c.groups) >= kafka.MaxGroups {
		return nil, note.New("limit-groups", kafka.MaxGroups)
	}
	g := newGroup(c, id)
	c.groups, c.byID[id] = append(c.groups, g), g
	c.expiry.Schedule(0)
	return g, nil
}

// open returns the group that a member joins. An empty group takes on the
// newcomer's protocol.
func (c *Coordinator) open(id string, groupType protocol.GroupType) (*Group, error) {
	g, err := c.ensure(id)
	if err != nil {
		return nil, err
	}
	if g.Type != groupType {
		if len(g.Members) > 0 {
			return nil, note.New("mixed-protocols", id)
		}
		g.Type, g.Generation, g.Assignor = groupType, 0, ""
		g.phase, g.initialDelay = protocol.Empty, false
		g.rebalanceTimer.Stop()
		if groupType == protocol.ConsumerGroup {
			g.Generation, g.AssignmentEpoch, g.stableEpoch = 1, 1, 1
		}
	}
	g.everJoined = true
	return g, nil
}

// Delete removes an empty group with its offsets.
func (c *Coordinator) Delete(id string) error {
	g := c.byID[id]
	switch {
	case g == nil:
		return protocol.GroupIDNotFound.Err()
	case len(g.Members) > 0:
		return protocol.NonEmptyGroup.Err()
	}
	c.remove(g)
	return nil
}

func (c *Coordinator) remove(g *Group) {
	partitions := g.Committed()
	g.forgetOffsets(partitions, OffsetDeleted)
	if g.Type == protocol.ClassicGroup {
		c.cluster.ClassicGroupDeleted(g.ID, partitions)
	} else {
		c.cluster.CommitsDeleted(g.ID, partitions)
	}
	g.rebalanceTimer.Stop()
	delete(c.byID, g.ID)
	c.groups = list.Without(c.groups, g)
}

// Leave removes a member at its own request.
func (c *Coordinator) Leave(who protocol.Identity) error {
	g, m, err := c.member(who)
	if err == nil {
		g.tell(MemberLeft, m)
		g.remove(m)
	}
	return err
}

func (c *Coordinator) member(who protocol.Identity) (*Group, *Member, error) {
	g := c.byID[who.Group]
	if g == nil {
		return nil, nil, protocol.UnknownMemberID.Err()
	}
	if m := g.static(who.InstanceID); m != nil && m.ID != who.MemberID && who.MemberID != "" {
		return nil, nil, protocol.FencedInstanceID.Err()
	}
	if m := g.byID[who.MemberID]; m != nil {
		return g, m, nil
	}
	return nil, nil, protocol.UnknownMemberID.Err()
}
