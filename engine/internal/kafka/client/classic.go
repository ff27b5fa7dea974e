package client

import (
	"errors"
	"maps"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/group"
)

// classic is a member under the classic protocol. It joins and takes partitions
// only inside Poll; replies and heartbeats are handled by a thread of their own.
type classic struct {
	*Consumer
	who         group.Identity
	cooperative bool

	// joining lasts from the join request to the sync reply.
	joining, rejoin bool
	// granted is a sync reply that Poll has yet to act on.
	granted    []kafka.TopicPartition
	hasGranted bool
	// owned is the latest assignment, which the sticky assignors start from.
	owned           []kafka.TopicPartition
	ownedGeneration int
	joinedTopics    []string
	// assignedBy is the partition counts from which this member, as leader, assigned.
	assignedBy map[string]int
	// checkedVersion is that of the last metadata to be compared with them.
	checkedVersion int
	groupTopics    []string

	reply         func()
	mailbox       *clock.Timer
	heartbeat     *clock.Timer
	nextHeartbeat time.Duration
}

const noGeneration = -1

func newClassic(c *Consumer) *classic {
	m := &classic{
		Consumer: c, rejoin: true, ownedGeneration: noGeneration,
		who:         group.Identity{Group: c.Config.Group, InstanceID: c.Config.InstanceID, Generation: noGeneration},
		cooperative: !slices.ContainsFunc(c.Config.Assignors, func(a assignor.Assignor) bool { return !a.Cooperative }),
	}
	m.mailbox = c.Process.NewTimer(func() { m.reply() })
	m.heartbeat = c.Process.NewTimer(m.beat)
	return m
}

func (m *classic) rebalancing() bool     { return m.joining || m.rejoin || m.hasGranted }
func (m *classic) otherTopics() []string { return m.groupTopics }

func (m *classic) identity() (group.Identity, error) {
	switch {
	case m.joining:
		return m.who, errCommitWhileRebalancing
	case m.who.Generation == noGeneration:
		return m.who, errKickedOut
	}
	return m.who, nil
}

func (m *classic) step() {
	if m.hasGranted {
		m.accept()
	}
	if m.joining || m.fatal != nil {
		return
	}
	// Only the leader's metadata can start a rebalance.
	outdated := m.assignedBy != nil && m.checkedVersion != m.metadata.version && !maps.Equal(m.assignedBy, m.metadata.counts)
	m.checkedVersion = m.metadata.version
	if m.rejoin || outdated || !slices.Equal(m.joinedTopics, m.subscription()) {
		m.join()
	}
}

func (m *classic) join() {
	if err := m.tryAutoCommit(); err != nil {
		m.events.Log("ERROR", coordinatorClass, "Asynchronous auto-commit of offsets failed: "+java.Message(err)+".")
		m.warnOfAutoCommit(asynchronous, err)
	}
	if !m.cooperative || m.who.Generation == noGeneration {
		m.release(m.Assignment())
	}
	m.joining, m.rejoin, m.assignedBy, m.joinedTopics = true, false, nil, m.subscription()
	m.heartbeat.Stop()
	request := group.JoinRequest{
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
	m.who.MemberID = m.coordinator().Join(request, func(result group.JoinResult) {
		m.post(func() { m.joined(result) })
	})
}

// post hands a reply to the member's thread, which a frozen or dead process never runs.
func (m *classic) post(reply func()) {
	m.reply = reply
	m.mailbox.After(0)
}

func (m *classic) joined(result group.JoinResult) {
	if result.Err != nil {
		if err := result.Err; java.IsException(err) && !errors.Is(err, group.ErrUnknownMember) {
			m.events.Log("ERROR", coordinatorClass, "JoinGroup failed due to fatal error: "+java.Message(err))
		}
		m.joining = false
		m.refused(result.Err)
		return
	}
	m.who.Generation = result.Generation
	m.nextHeartbeat = m.Process.In(m.Config.HeartbeatInterval)
	m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	m.groupTopics = nil
	var assignment assignor.Assignment
	if result.Members != nil {
		assignment = m.assign(result)
	}
	m.coordinator().Sync(m.who, assignment, func(partitions []kafka.TopicPartition, err error) {
		m.post(func() { m.synced(partitions, err) })
	})
}

// assign is the leader's job. It goes by the leader's cached counts, however old.
func (m *classic) assign(result group.JoinResult) assignor.Assignment {
	for _, member := range result.Members {
		for _, topic := range member.Topics {
			if !slices.Contains(m.wantedTopics(), topic) {
				m.groupTopics = append(m.groupTopics, topic)
			}
		}
	}
	if len(m.metadata.counts) != len(m.wantedTopics()) && m.metadata.backoff == 0 {
		m.metadata.refresh()
	}
	m.assignedBy = maps.Clone(m.metadata.counts)
	for _, partitions := range m.assignedBy {
		m.Process.Charge(40 * partitions)
	}
	i := slices.IndexFunc(m.Config.Assignors, func(a assignor.Assignor) bool { return a.Name == result.Assignor })
	return m.Config.Assignors[i].Assign(result.Members, m.assignedBy)
}

func (m *classic) synced(partitions []kafka.TopicPartition, err error) {
	m.joining = false
	if err != nil {
		m.refused(err)
		return
	}
	m.granted, m.hasGranted = partitions, true
	m.Process.Wake()
}

func (m *classic) accept() {
	m.hasGranted = false
	m.owned, m.ownedGeneration = m.granted, m.who.Generation
	held := m.Assignment()
	if revoked := kafka.Without(held, m.granted); len(revoked) > 0 {
		// The second round of a cooperative rebalance hands these to their new owners.
		m.release(revoked)
		m.rejoin = true
	}
	m.take(kafka.Without(m.granted, held))
	m.nextAutoCommit = m.Process.In(m.Config.AutoCommitInterval)
	m.events.Assigned()
}

func (m *classic) refused(err error) {
	switch {
	case errors.Is(err, group.ErrUnknownMember):
		m.loseGeneration()
		m.who.MemberID = ""
	case errors.Is(err, group.ErrIllegalGeneration):
		m.loseGeneration()
	case !errors.Is(err, group.ErrRebalancing):
		m.loseGeneration()
		m.fail(err)
	}
	m.rejoin = true
	m.Process.Wake()
}

func (m *classic) loseGeneration() {
	m.who.Generation, m.rejoin, m.hasGranted = noGeneration, true, false
	m.heartbeat.Stop()
}

// beat is the heartbeat thread. It also watches over max.poll.interval.ms.
func (m *classic) beat() {
	now := m.Process.Now()
	if now >= m.pollDeadline() {
		m.stalled(coordinatorClass, "consumer poll timeout has expired.")
		m.leave()
		m.joining, m.who.MemberID = false, ""
		return
	}
	var err error
	if now >= m.nextHeartbeat {
		m.nextHeartbeat = m.Process.In(max(m.Config.HeartbeatInterval, time.Millisecond))
		err = m.coordinator().Heartbeat(m.who)
	}
	m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	if errors.Is(err, group.ErrFencedInstance) {
		m.events.Log("ERROR", coordinatorClass,
			"Caught fenced group.instance.id Optional["+m.who.InstanceID+"] error in heartbeat thread")
	}
	if err != nil && !m.joining {
		m.refused(err)
	}
}

// leave is silent for a static member, whose partitions wait for its return.
func (m *classic) leave() {
	if m.who.InstanceID == "" {
		m.coordinator().Leave(m.who)
	}
	m.loseGeneration()
	m.reply = func() {}
}
