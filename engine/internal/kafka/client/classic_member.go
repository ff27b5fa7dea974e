package client

import (
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/protocol"
)

// classicMember is a member under the classic protocol. It joins and takes partitions
// only inside Poll; answers and heartbeats are handled by a thread of their own.
type classicMember struct {
	*Consumer
	who         protocol.Identity
	cooperative bool

	// joining lasts from the JoinGroup request to the SyncGroup answer. rejoin says that Poll must join again.
	joining, rejoin bool
	// granted is a SyncGroup answer that Poll has yet to act on.
	granted    []kafka.TopicPartition
	hasGranted bool
	// owned is the latest assignment, which the sticky assignors start from.
	owned           []kafka.TopicPartition
	ownedGeneration int
	joinedTopics    []string

	// assignedBy is the partition counts from which this member, as the group's leader, assigned.
	assignedBy map[string]int
	// checkedVersion is that of the last metadata to be compared with them.
	checkedVersion int
	// groupTopics are those that only the other members subscribe to.
	groupTopics []string

	// mailbox runs posted, the handler of the latest answer.
	mailbox       *clock.Timer
	posted        func()
	heartbeat     *clock.Timer
	nextHeartbeat time.Duration
	isBeating     bool
}

const noGeneration = -1

func newClassicMember(c *Consumer) *classicMember {
	m := &classicMember{
		Consumer: c, rejoin: true, ownedGeneration: noGeneration,
		who:         protocol.Identity{Group: c.Config.Group, InstanceID: c.Config.InstanceID, Generation: noGeneration},
		cooperative: c.Config.Cooperative(),
	}
	m.mailbox = c.Process.NewTimer(func() { m.posted() })
	m.heartbeat = c.Process.NewTimer(m.beat)
	return m
}

func (m *classicMember) rebalancing() bool     { return m.joining || m.rejoin || m.hasGranted }
func (m *classicMember) otherTopics() []string { return m.groupTopics }

func (m *classicMember) identity() (protocol.Identity, error) {
	switch {
	case m.joining:
		return m.who, errCommitWhileRebalancing
	case m.who.Generation == noGeneration:
		return m.who, errKickedOut
	}
	return m.who, nil
}

func (m *classicMember) step() {
	if m.hasGranted {
		m.acceptGranted()
	}
	if m.joining || m.fatal != nil {
		return
	}
	// Only the leader's metadata can start a rebalance.
	unchecked := m.assignedBy != nil && m.checkedVersion != m.metadata.version
	outdated := unchecked && !maps.Equal(m.assignedBy, m.metadata.counts)
	m.checkedVersion = m.metadata.version
	if m.rejoin || outdated || !slices.Equal(m.joinedTopics, m.subscription) {
		m.join()
	}
}

func (m *classicMember) join() {
	m.commitBeforeJoin()
	if !m.cooperative || m.who.Generation == noGeneration {
		m.revoke(m.Assignment())
	}
	m.joining, m.rejoin, m.assignedBy, m.joinedTopics = true, false, nil, m.subscription
	m.heartbeat.Stop()
	m.sendJoin()
}

// commitBeforeJoin waits for the answer, although Java's log calls this commit asynchronous.
func (m *classicMember) commitBeforeJoin() {
	if !m.Config.AutoCommit {
		return
	}
	if err := m.Commit(); autoCommitFailed(err) {
		m.events.Log("ERROR", coordinatorClass, "Asynchronous auto-commit of offsets failed: "+java.Message(err)+".")
		m.warnOfAutoCommit(asynchronous, err)
	}
}

func (m *classicMember) sendJoin() {
	request := &protocol.JoinGroup{
		Identity: m.who, Client: m.client(), Topics: m.joinedTopics,
		SessionTimeout: m.Config.SessionTimeout, RebalanceTimeout: m.Config.MaxPollInterval,
		Owned: m.owned, OwnedGeneration: m.ownedGeneration,
	}
	if m.cooperative {
		request.Owned = m.Assignment()
	}
	for _, a := range m.Config.Assignors {
		request.Assignors = append(request.Assignors, a.Name)
	}
	m.sendToCoordinator(request, &request.Response.Err, func() {
		if protocol.CodeOf(request.Response.Err) == protocol.MemberIDRequired {
			m.who.MemberID = request.Response.MemberID
			m.sendJoin()
		} else {
			m.post(func() { m.joined(request.Response) })
		}
	})
}

// post hands an answer to the member's thread, which a frozen or dead process never runs. It also
// keeps the member from sending while the coordinator is still answering the other members.
func (m *classicMember) post(handle func()) {
	m.posted = handle
	m.mailbox.After(0)
}

func (m *classicMember) joined(response protocol.JoinGroupResponse) {
	if err := response.Err; err != nil {
		if java.IsException(err) && protocol.CodeOf(err) != protocol.UnknownMemberID {
			m.events.Log("ERROR", coordinatorClass, "JoinGroup failed due to fatal error: "+java.Message(err))
		}
		m.joining = false
		m.refused(err)
		return
	}
	m.who.MemberID, m.who.Generation = response.MemberID, response.Generation
	m.nextHeartbeat = m.Process.In(m.Config.HeartbeatInterval)
	m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	m.groupTopics = nil
	if response.Members == nil {
		m.sendSync(nil)
	} else {
		m.lead(response)
	}
}

// lead is the job of the group's leader. It refreshes its metadata only if that lacks a topic of the group.
func (m *classicMember) lead(response protocol.JoinGroupResponse) {
	wanted := map[string]bool{}
	for _, topic := range m.wantedTopics() {
		wanted[topic] = true
	}
	for _, member := range response.Members {
		for _, topic := range member.Topics {
			if !wanted[topic] {
				m.groupTopics, wanted[topic] = append(m.groupTopics, topic), true
			}
		}
	}
	assignAndSync := func() { m.sendSync(m.runAssignor(response)) }
	if len(m.metadata.counts) != len(m.wantedTopics()) && m.metadata.wait == 0 {
		m.metadata.refreshThen(assignAndSync)
	} else {
		assignAndSync()
	}
}

// runAssignor goes by the leader's cached counts, however old.
func (m *classicMember) runAssignor(response protocol.JoinGroupResponse) assignor.Assignment {
	m.assignedBy = maps.Clone(m.metadata.counts)
	for _, partitions := range m.assignedBy {
		m.Process.Charge(40 * partitions)
	}
	i := slices.IndexFunc(m.Config.Assignors, func(a assignor.Assignor) bool { return a.Name == response.Assignor })
	return m.Config.Assignors[i].Assign(response.Members, m.assignedBy)
}

func (m *classicMember) sendSync(assignment assignor.Assignment) {
	request := &protocol.SyncGroup{Identity: m.who, Assignment: assignment}
	m.sendToCoordinator(request, &request.Response.Err, func() {
		m.post(func() { m.synced(request.Response) })
	})
}

func (m *classicMember) synced(response protocol.SyncGroupResponse) {
	m.joining = false
	if response.Err != nil {
		m.refused(response.Err)
		return
	}
	m.granted, m.hasGranted = response.Partitions, true
	m.Process.Wake()
}

func (m *classicMember) acceptGranted() {
	m.hasGranted = false
	m.owned, m.ownedGeneration = m.granted, m.who.Generation
	held := m.Assignment()
	if revoked := kafka.Without(held, m.granted); len(revoked) > 0 {
		// The second round of a cooperative rebalance hands these to their new owners.
		m.revoke(revoked)
		m.rejoin = true
	}
	m.assign(kafka.Without(m.granted, held))
	m.nextAutoCommit = m.Process.In(m.Config.AutoCommitInterval)
	m.events.Assigned()
}

func (m *classicMember) refused(err error) {
	switch protocol.CodeOf(err) {
	case protocol.RebalanceInProgress:
	case protocol.UnknownMemberID:
		m.loseGeneration()
		m.who.MemberID = ""
	case protocol.IllegalGeneration:
		m.loseGeneration()
	default:
		m.loseGeneration()
		m.Fail(err)
	}
	m.rejoin = true
	m.Process.Wake()
}

func (m *classicMember) loseGeneration() {
	m.who.Generation, m.rejoin, m.hasGranted = noGeneration, true, false
	m.heartbeat.Stop()
}

// beat is the heartbeat thread. It also watches over max.poll.interval.ms.
func (m *classicMember) beat() {
	now := m.Process.Now()
	if now >= m.pollDeadline() {
		m.pollTimedOut(coordinatorClass, "consumer poll timeout has expired.")
		m.leave()
		m.joining, m.who.MemberID = false, ""
		return
	}
	if now < m.nextHeartbeat {
		m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
		return
	}
	m.nextHeartbeat = m.Process.In(max(m.Config.HeartbeatInterval, time.Millisecond))
	m.sendHeartbeat()
	// An answer that came at once may have ended the generation, and with it the heartbeats.
	if m.who.Generation != noGeneration {
		m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	}
}

// sendHeartbeat has one in flight at most. Its answer counts only for the generation in which it was sent.
func (m *classicMember) sendHeartbeat() {
	if m.isBeating {
		return
	}
	m.isBeating = true
	request := &protocol.Heartbeat{Identity: m.who}
	m.tryCoordinator(request, &request.Response.Err, func(err error) {
		m.isBeating = false
		if request.Identity == m.who && !isUnavailable(err) {
			m.heartbeatAnswered(err)
		}
	})
}

func (m *classicMember) heartbeatAnswered(err error) {
	if protocol.CodeOf(err) == protocol.FencedInstanceID {
		m.events.Log("ERROR", coordinatorClass,
			"Caught fenced group.instance.id Optional["+m.who.InstanceID+"] error in heartbeat thread")
	}
	if err != nil && !m.joining {
		m.refused(err)
	}
}

// leave sends nothing for a static member, whose partitions wait for its return.
func (m *classicMember) leave() {
	if m.who.InstanceID == "" {
		m.incarnation++
		request := &protocol.LeaveGroup{Identity: m.who}
		m.tryCoordinator(request, &request.Response.Err, func(error) {})
	}
	m.loseGeneration()
	m.posted = func() {}
}
