package group

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// The consumer protocol (KIP-848): the broker computes a target, and each
// member moves toward it at its own heartbeats. A partition changes hands only
// after its owner has let go.

type consumerState struct {
	// AssignmentEpoch is the group epoch for which the targets were computed.
	AssignmentEpoch int
	nextAssignment  time.Duration
	partitionCounts map[string]int
	// stableEpoch is the last group epoch in which the group was stable.
	stableEpoch int
}

type consumerProtocolMember struct {
	Epoch  int
	Target []kafka.TopicPartition
	// revoking is what the member has been told to give up, and still holds.
	revoking        []kafka.TopicPartition
	revocationTimer *clock.Timer
	wantsAssignor   string
}

// ConsumerGroupHeartbeat lets a member join, stay or leave, as its epoch says.
func (c *Coordinator) ConsumerGroupHeartbeat(request *protocol.ConsumerGroupHeartbeat) heartbeatResponse {
	switch request.MemberEpoch {
	case protocol.LeaveGroupMemberEpoch:
		return heartbeatResponse{Err: c.Leave(request.Identity)}
	case protocol.LeaveGroupStaticMemberEpoch:
		return heartbeatResponse{Err: c.leaveStatic(request.Identity)}
	}
	g, m, err := c.heartbeatMember(request)
	if err != nil {
		return heartbeatResponse{Err: err}
	}
	m.resetSessionTimer()
	if !slices.Equal(m.Topics, request.Topics) || g.topicsChanged() {
		if request.MemberEpoch != protocol.JoinGroupMemberEpoch {
			g.tell(TopicsChanged, m)
		}
		m.Topics = request.Topics
		g.partitionCounts = g.countPartitions()
		g.Generation++
		c.expiry.Schedule(0)
	}
	if g.Generation > g.AssignmentEpoch && c.clock.Now() >= g.nextAssignment {
		g.computeTargets()
	}
	g.reconcile(m, request.Owned)
	if g.stableEpoch != g.Generation && g.State() == protocol.Stable {
		g.stableEpoch = g.Generation
		g.tell(Rebalanced, nil)
	}
	return heartbeatResponse{
		MemberEpoch: m.Epoch, HeartbeatInterval: c.Settings.HeartbeatInterval,
		Assignment: m.Assignment, Reconciled: m.reconciled(g.Generation),
	}
}

type heartbeatResponse = protocol.ConsumerGroupHeartbeatResponse

func (c *Coordinator) heartbeatMember(request *protocol.ConsumerGroupHeartbeat) (*Group, *Member, error) {
	if request.MemberEpoch == protocol.JoinGroupMemberEpoch {
		return c.joinConsumerGroup(request)
	}
	return c.member(request.Identity)
}

func (c *Coordinator) joinConsumerGroup(request *protocol.ConsumerGroupHeartbeat) (*Group, *Member, error) {
	if _, ok := brokerAssignor(request.Assignor); !ok && request.Assignor != "" {
		return nil, nil, protocol.UnsupportedAssignor.Errorf(
			"ServerAssignor %s is not supported. Supported assignors: uniform, range.", request.Assignor)
	}
	g, err := c.open(request.Group, protocol.ConsumerGroup)
	if err != nil {
		return nil, nil, err
	}
	m, change := g.static(request.InstanceID), MemberReturned
	switch {
	case m == nil && g.byID[request.MemberID] != nil: // the answer to its first heartbeat was lost
		return g, g.byID[request.MemberID], nil
	case m == nil:
		m, change = g.add(request.MemberID, request.InstanceID), MemberJoined
	case m.Epoch == protocol.LeaveGroupStaticMemberEpoch || m.ID == request.MemberID:
		g.rename(m, request.MemberID)
	default:
		return nil, nil, protocol.UnreleasedInstanceID.Errorf("Static member %s with instance id %s cannot join "+
			"the group because the instance id is owned by %s member.", request.MemberID, request.InstanceID, m.ID)
	}
	m.Client, m.wantsAssignor, m.Epoch = request.Client, request.Assignor, 0
	m.sessionTimeout, m.rebalanceTimeout = c.Settings.SessionTimeout, request.RebalanceTimeout
	g.tell(change, m)
	return g, m, nil
}

// leaveStatic is a static member's close. Its partitions wait for it until its session ends.
func (c *Coordinator) leaveStatic(who protocol.Identity) error {
	_, m, err := c.member(who)
	if err == nil {
		m.Epoch, m.revoking = protocol.LeaveGroupStaticMemberEpoch, nil
		m.revocationTimer.Stop()
	}
	return err
}

func brokerAssignor(name string) (assignor.Assignor, bool) {
	all := assignor.BrokerSide()
	i := slices.IndexFunc(all, func(a assignor.Assignor) bool { return a.Name == name })
	return all[max(i, 0)], i >= 0
}

func (g *Group) countPartitions() map[string]int {
	counts := map[string]int{}
	for _, m := range g.Members {
		for _, topic := range m.Topics {
			counts[topic] = g.coordinator.cluster.PartitionCount(topic)
		}
	}
	return counts
}

func (g *Group) topicsChanged() bool {
	for topic, count := range g.partitionCounts {
		if g.coordinator.cluster.PartitionCount(topic) != count {
			return true
		}
	}
	return false
}

func (g *Group) computeTargets() {
	votes, favourite := map[string]int{}, ""
	members := make([]assignor.Member, len(g.Members))
	for i, m := range g.Members {
		members[i] = m.Member
		members[i].Owned = m.Target
		if name := m.wantsAssignor; name != "" {
			votes[name]++
			if votes[name] > votes[favourite] {
				favourite = name
			}
		}
	}
	g.partitionCounts = g.countPartitions()
	existing := maps.Clone(g.partitionCounts)
	maps.DeleteFunc(existing, func(_ string, count int) bool { return count == 0 })
	strategy, _ := brokerAssignor(favourite)
	targets := strategy.Assign(members, existing)
	for _, m := range g.Members {
		m.Target = targets[m.ID]
		g.coordinator.clock.Charge(50 * len(m.Target))
	}
	g.Assignor, g.AssignmentEpoch = strategy.Name, g.Generation
	g.nextAssignment = g.coordinator.clock.In(g.coordinator.Settings.AssignmentInterval)
}

func (g *Group) reconcile(m *Member, owned []kafka.TopicPartition) {
	if len(kafka.Common(m.revoking, owned)) > 0 {
		return
	}
	m.revoking = nil
	m.revocationTimer.Stop()
	if m.reconciled(g.AssignmentEpoch) {
		return
	}
	if surplus := kafka.Without(m.Assignment, m.Target); len(kafka.Common(surplus, owned)) > 0 {
		m.Assignment, m.revoking = kafka.Common(m.Assignment, m.Target), surplus
		m.revocationTimer.After(m.rebalanceTimeout)
		return
	}
	unreleased := g.heldByOthers(m, kafka.Without(m.Target, m.Assignment))
	m.Epoch, m.Assignment = g.AssignmentEpoch, kafka.Without(m.Target, unreleased)
}

// heldByOthers returns those of the wanted partitions that another member has yet to let go of.
func (g *Group) heldByOthers(m *Member, wanted []kafka.TopicPartition) (held []kafka.TopicPartition) {
	for _, other := range g.Members {
		if other != m && len(wanted) > 0 {
			held = append(held, kafka.Common(other.Assignment, wanted)...)
			held = append(held, kafka.Common(other.revoking, wanted)...)
		}
	}
	order.Sort(held, kafka.TopicPartition.Compare)
	return held
}

func (m *Member) reconciled(epoch int) bool {
	return m.Epoch == epoch && len(m.Assignment) == len(m.Target) && m.revoking == nil
}

func (g *Group) reconciliationState() protocol.GroupState {
	switch {
	case len(g.Members) == 0:
		return protocol.Empty
	case g.Generation > g.AssignmentEpoch:
		return protocol.Assigning
	case slices.ContainsFunc(g.Members, func(m *Member) bool { return !m.reconciled(g.AssignmentEpoch) }):
		return protocol.Reconciling
	}
	return protocol.Stable
}
