package share

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// maxMembers is group.share.max.size.
const maxMembers = 200

// Group is a share group as its coordinator has it. A member takes on its new partitions at its
// next heartbeat, and never waits for another, since a partition may have several.
type Group struct {
	ID       string
	Settings Settings
	// Members are in the order in which they joined.
	Members []*Member
	// AssignmentEpoch is the Epoch for which the members' targets were computed.
	Epoch, AssignmentEpoch int
	// Broker serves the group. While it is 0 none does, and no session times out.
	Broker     int
	EmptySince time.Duration

	manager *Manager
	// topics has the partitions that the share coordinators know of, and nil for any other. Only they are assigned.
	topics map[string][]*Partition
	// counts has how many of each topic those are, and planned how many the Epoch stands for.
	counts, planned map[string]int
	nextAssignment  time.Duration
	// sessions counts the share sessions at each broker.
	sessions [kafka.Brokers + 1]int
}

// Member is the coordinator's view of a share consumer, which may have died.
type Member struct {
	ID     string
	Client protocol.Client
	Epoch  int
	Topics []string
	// Assignment is what it was last told, and target what it will be told next.
	Assignment, target []kafka.TopicPartition

	session *clock.Timer
}

// SessionEnds is when the member is removed unless it heartbeats first.
func (m *Member) SessionEnds() time.Duration { return m.session.Due() }

// State is what kafka-share-groups.sh prints.
func (g *Group) State() protocol.GroupState {
	if len(g.Members) == 0 {
		return protocol.Empty
	}
	return protocol.Stable
}

// Subscribes reports whether any member wants the topic.
func (g *Group) Subscribes(topic string) bool {
	return slices.ContainsFunc(g.Members, func(m *Member) bool { return slices.Contains(m.Topics, topic) })
}

// Partition returns the group's state in a partition, or nil.
func (g *Group) Partition(tp kafka.TopicPartition) *Partition {
	if all := g.topics[tp.Topic]; tp.Partition >= 0 && tp.Partition < len(all) {
		return all[tp.Partition]
	}
	return nil
}

// Partitions lists the partitions for which the group has state, in order.
func (g *Group) Partitions() []*Partition {
	return g.partitionsOf(order.Keys(g.topics)...)
}

func (g *Group) partitionsOf(topics ...string) (all []*Partition) {
	for _, topic := range topics {
		all = append(all, g.topics[topic]...)
	}
	return list.Remove(all, nil)
}

func (m *Manager) ensure(id string) (*Group, error) {
	if g := m.Group(id); g != nil {
		return g, nil
	}
	if err := m.cluster.CheckNewGroup(id); err != nil {
		return nil, err
	}
	if len(m.groups) >= kafka.MaxGroups {
		return nil, note.New("limit-groups", kafka.MaxGroups)
	}
	g := &Group{
		ID: id, Epoch: 1, AssignmentEpoch: 1, Broker: m.cluster.ServingBroker(id), EmptySince: m.now(), manager: m,
		topics: map[string][]*Partition{}, counts: map[string]int{},
	}
	g.readSettings()
	m.groups = append(m.groups, g)
	g.tell(Change{Kind: GroupCreated})
	return g, nil
}

type heartbeatResponse = protocol.ConsumerGroupHeartbeatResponse

// Heartbeat lets a member join, stay or leave, as its epoch says.
func (m *Manager) Heartbeat(r *protocol.ShareGroupHeartbeat) heartbeatResponse {
	g, member, err := m.heartbeatMember(r)
	if err != nil {
		return heartbeatResponse{Err: err}
	}
	if r.MemberEpoch == protocol.LeaveGroupMemberEpoch {
		g.remove(member, MemberLeft)
		return heartbeatResponse{}
	}
	member.session.After(g.Settings.SessionTimeout)
	if !slices.Equal(member.Topics, r.Topics) || !maps.Equal(g.planned, g.counts) {
		member.Topics, g.planned = r.Topics, maps.Clone(g.counts)
		g.Epoch++
	}
	if g.Epoch > g.AssignmentEpoch && m.now() >= g.nextAssignment {
		g.assign()
	}
	member.Epoch, member.Assignment = g.AssignmentEpoch, member.target
	// New partitions are made known after the answer, so they are assigned one heartbeat later.
	isComplete := g.Epoch == g.AssignmentEpoch
	for _, topic := range r.Topics {
		_, partitions := m.cluster.DescribeTopic(topic)
		for i := 0; i < partitions && g.counts[topic] < partitions; i++ {
			isComplete = false
			_, err := g.initialize(kafka.TopicPartition{Topic: topic, Partition: i})
			if err != nil && !protocol.CodeOf(err).Retriable() {
				return heartbeatResponse{Err: err}
			}
		}
	}
	return heartbeatResponse{
		MemberEpoch: member.Epoch, HeartbeatInterval: g.Settings.HeartbeatInterval,
		Assignment: member.Assignment, Reconciled: isComplete,
	}
}

func (m *Manager) heartbeatMember(r *protocol.ShareGroupHeartbeat) (*Group, *Member, error) {
	if g := m.Group(r.Group); g != nil {
		for _, member := range g.Members {
			if member.ID == r.MemberID {
				return g, member, nil
			}
		}
	}
	if r.MemberEpoch != protocol.JoinGroupMemberEpoch {
		return nil, nil, protocol.UnknownMemberID.Err()
	}
	g, err := m.ensure(r.Group)
	if err != nil {
		return nil, nil, err
	}
	if len(g.Members) >= maxMembers {
		return nil, nil, protocol.GroupMaxSizeReached.Errorf(
			"The share group has reached its maximum capacity of %d members.", maxMembers)
	}
	member := &Member{ID: r.MemberID, Client: r.Client}
	member.session = m.clock.NewTimer(func() { g.remove(member, SessionExpired) })
	g.Members = append(g.Members, member)
	g.tell(Change{Kind: MemberJoined, Member: member})
	return g, member, nil
}

// remove leaves the member's records alone. Their leaders go by its connections and by the locks.
func (g *Group) remove(m *Member, why ChangeKind) {
	g.tell(Change{Kind: why, Member: m})
	m.session.Stop()
	g.Members = list.Without(g.Members, m)
	g.Epoch++
	if len(g.Members) == 0 {
		g.AssignmentEpoch, g.EmptySince = g.Epoch, g.manager.now()
	}
}

// initialize tells a partition's share coordinator of the group, unless it knows.
func (g *Group) initialize(tp kafka.TopicPartition) (*Partition, error) {
	if p := g.Partition(tp); p != nil {
		return p, nil
	}
	topicID, count := g.manager.cluster.DescribeTopic(tp.Topic)
	if tp.Partition < 0 || tp.Partition >= count {
		return nil, protocol.UnknownTopicOrPartition.Err()
	}
	p := newPartition(g, protocol.PartitionID{TopicPartition: tp, TopicID: topicID})
	g.manager.clock.Charge(20)
	if err := p.reachState(g.Broker); err != nil {
		return nil, err
	}
	all := append(g.topics[tp.Topic], make([]*Partition, count-len(g.topics[tp.Topic]))...)
	all[tp.Partition], g.topics[tp.Topic] = p, all
	g.counts[tp.Topic]++
	return p, nil
}

// forget drops the group's state for a topic.
func (g *Group) forget(topic string) {
	for _, p := range g.partitionsOf(topic) {
		p.dropWindows()
	}
	delete(g.topics, topic)
	delete(g.counts, topic)
}

// TopicDeleted removes every group's state for a topic.
func (m *Manager) TopicDeleted(topic string) {
	for _, g := range m.groups {
		g.forget(topic)
	}
}

// followCoordinator gives every member a whole session in which to find a new coordinator.
func (g *Group) followCoordinator() {
	broker := g.manager.cluster.ServingBroker(g.ID)
	if broker == g.Broker {
		return
	}
	g.Broker = broker
	kind, sessionEnds := CoordinatorFound, g.manager.clock.In(g.Settings.SessionTimeout)
	if broker == 0 {
		kind, sessionEnds = CoordinatorLost, clock.Never
	}
	for _, m := range g.Members {
		m.session.At(sessionEnds)
	}
	g.tell(Change{Kind: kind})
}
