package group

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// Group is a set of members that share partitions, and one offset for each partition.
type Group struct {
	coordinator *Coordinator
	ID          string
	Type        protocol.GroupType
	// Generation is the classic generation or the consumer protocol's group epoch.
	Generation int
	Assignor   string
	// Members are in the order in which they joined.
	Members []*Member
	byID    map[string]*Member
	random  *clock.Random
	// broker serves the group. While it is 0 none does, and the group's timers stand still.
	broker int

	offsets    map[kafka.TopicPartition]Offset
	pending    []pendingCommit
	everJoined bool
	EmptySince time.Duration

	classicState
	consumerState
}

// Member is the coordinator's view of a consumer, which may have died.
type Member struct {
	// The ID, subscription and previous partitions, as last sent.
	assignor.Member
	Client     protocol.Client
	Assignment []kafka.TopicPartition

	sessionTimeout, rebalanceTimeout time.Duration
	session                          *clock.Timer

	classicMember
	consumerProtocolMember
}

// SessionEnds is when the member is removed unless it heartbeats first.
func (m *Member) SessionEnds() time.Duration { return m.session.Due() }

func newGroup(c *Coordinator, id string) *Group {
	g := &Group{
		coordinator: c, ID: id, Type: protocol.ClassicGroup, EmptySince: c.clock.Now(),
		byID: map[string]*Member{}, offsets: map[kafka.TopicPartition]Offset{},
		random: c.clock.NewRandom("group/" + id), broker: c.cluster.ServingBroker(id),
	}
	g.phase = protocol.Empty
	g.rebalanceTimer = c.clock.NewTimer(g.rebalanceTimedOut)
	return g
}

// State is what `kafka-consumer-groups --describe --state` prints.
func (g *Group) State() protocol.GroupState {
	if g.Type == protocol.ClassicGroup {
		return g.phase
	}
	return g.reconciliationState()
}

// Protocol is what kafka-groups.sh prints.
func (g *Group) Protocol() string {
	if g.everJoined {
		return "consumer"
	}
	return ""
}

// IsBlank reports whether the group has neither members nor offsets, as after a
// console consumer without --group.
func (g *Group) IsBlank() bool { return len(g.Members) == 0 && len(g.offsets) == 0 }

// Subscribes reports whether any member wants the topic.
func (g *Group) Subscribes(topic string) bool {
	return slices.ContainsFunc(g.Members, func(m *Member) bool { return slices.Contains(m.Topics, topic) })
}

// Idle lists the members of a stable group that have no partition.
func (g *Group) Idle() []*Member {
	if g.State() != protocol.Stable {
		return nil
	}
	return list.WithoutFunc(g.Members, func(m *Member) bool { return len(m.Assignment) > 0 })
}

// Owners maps each assigned partition to its member.
func (g *Group) Owners() map[kafka.TopicPartition]*Member {
	owners := map[kafka.TopicPartition]*Member{}
	for _, m := range g.Members {
		for _, tp := range m.Assignment {
			owners[tp] = m
		}
	}
	return owners
}

func (g *Group) static(instanceID string) *Member {
	if instanceID == "" {
		return nil
	}
	for _, m := range g.Members {
		if m.InstanceID == instanceID {
			return m
		}
	}
	return nil
}

func (g *Group) add(id, instanceID string) *Member {
	m := &Member{Member: assignor.Member{ID: id, InstanceID: instanceID}}
	m.session = g.coordinator.clock.NewTimer(func() { g.expire(m) })
	m.revocationTimer = g.coordinator.clock.NewTimer(func() {
		g.tell(RebalanceTimedOut, m)
		g.remove(m)
	})
	g.Members, g.byID[id] = append(g.Members, m), m
	return m
}

// rename gives a static member's place to the process that has come back with its instance id.
func (g *Group) rename(m *Member, id string) {
	delete(g.byID, m.ID)
	m.ID, g.byID[id] = id, m
}

func (m *Member) resetSessionTimer() { m.session.After(m.sessionTimeout) }

func (g *Group) expire(m *Member) {
	if m.onJoined != nil || m.onSynced != nil {
		// A member whose request is being held cannot be expected to heartbeat.
		m.resetSessionTimer()
		return
	}
	g.tell(SessionExpired, m)
	g.remove(m)
}

// remove takes a member out and has the others take over its partitions.
func (g *Group) remove(m *Member) {
	g.forget(m)
	if g.Type == protocol.ClassicGroup {
		g.rebalance()
	} else {
		g.Generation++
		if len(g.Members) == 0 {
			g.AssignmentEpoch = g.Generation
		}
	}
}

func (g *Group) forget(m *Member) {
	m.session.Stop()
	m.revocationTimer.Stop()
	m.refuse(protocol.UnknownMemberID.Err())
	delete(g.byID, m.ID)
	g.Members = list.Without(g.Members, m)
	g.EmptySince = g.coordinator.clock.Now()
	g.coordinator.expiry.Schedule(0)
}

// SessionTimeout is how long the member may go without a heartbeat.
func (m *Member) SessionTimeout() time.Duration { return m.sessionTimeout }

// Awaits reports whether a rebalance cannot go on until this member acts: until it joins again, hands
// out the assignment as the leader, or lets go of partitions under the consumer protocol.
func (g *Group) Awaits(m *Member) bool {
	switch g.State() {
	case protocol.PreparingRebalance:
		return m.onJoined == nil
	case protocol.CompletingRebalance:
		return m == g.leader
	case protocol.Reconciling:
		return len(m.revoking) > 0 || len(kafka.Without(m.Assignment, m.Target)) > 0
	}
	return false
}

// IsForming reports whether a classic group is empty, or still waits for newcomers before its first rebalance.
func (g *Group) IsForming() bool { return g.phase == protocol.Empty || g.initialDelay }

// HasOffsets reports whether the group has any commit.
func (g *Group) HasOffsets() bool { return len(g.offsets) > 0 }
