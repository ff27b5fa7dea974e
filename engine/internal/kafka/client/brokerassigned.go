package client

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/group"
)

// brokerAssigned is a member under group.protocol=consumer (KIP-848). Heartbeats
// bring its assignment, and it acts on that inside Poll.
type brokerAssigned struct {
	*Consumer
	who    group.Identity
	joined bool
	// lost is true from being fenced until Poll drops the partitions.
	lost bool
	// granted is what the latest heartbeat allowed.
	granted []kafka.TopicPartition
	// settled is false until the broker has had its say on a newcomer.
	settled bool
	// overdueSince is when max.poll.interval.ms ran out, until the next Poll.
	overdueSince time.Duration

	heartbeat     *clock.Timer
	nextHeartbeat time.Duration
}

const heartbeatClass = "org.apache.kafka.clients.consumer.internals.ConsumerHeartbeatRequestManager"

func newBrokerAssigned(c *Consumer) *brokerAssigned {
	m := &brokerAssigned{Consumer: c, who: group.Identity{
		Group: c.Config.Group, MemberID: c.random.KafkaID(), InstanceID: c.Config.InstanceID,
	}}
	m.heartbeat = c.Process.NewTimer(m.beat)
	return m
}

func (m *brokerAssigned) rebalancing() bool     { return !m.settled }
func (m *brokerAssigned) otherTopics() []string { return nil }

func (m *brokerAssigned) identity() (group.Identity, error) {
	if !m.joined {
		return m.who, errLost
	}
	return m.who, nil
}

func (m *brokerAssigned) step() {
	if m.overdueSince > 0 {
		m.events.Log("WARN", heartbeatClass, fmt.Sprintf("Time between subsequent calls to poll() was longer than the configured "+
			"max.poll.interval.ms, exceeded approximately by %d ms.", (m.Process.Now()-m.overdueSince).Milliseconds()))
		m.overdueSince = 0
	}
	if m.lost {
		m.lost = false
		m.release(m.Assignment())
	}
	if !m.joined && m.fatal == nil {
		m.send()
	}
	for m.joined && !m.holdsGranted() {
		m.autoCommit(synchronous)
		held := m.Assignment()
		m.release(kafka.Without(held, m.granted))
		m.take(kafka.Without(m.granted, held))
		m.send() // the acknowledgement does not wait for the interval
		m.events.Assigned()
	}
}

func (m *brokerAssigned) holdsGranted() bool {
	return slices.EqualFunc(m.claims, m.granted, func(cl *claim, tp kafka.TopicPartition) bool { return cl.TopicPartition == tp })
}

func (m *brokerAssigned) send() {
	granted, err := m.coordinator().ConsumerHeartbeat(group.HeartbeatRequest{
		Identity: m.who, Joining: !m.joined, Client: m.client(), RebalanceTimeout: m.Config.MaxPollInterval,
		Assignor: m.Config.RemoteAssignor, Topics: m.subscription(), Owned: m.Assignment(),
	})
	if err != nil {
		m.fence()
		if !errors.Is(err, group.ErrUnknownMember) {
			m.logFatal(err)
			m.fail(err)
		}
		return
	}
	m.joined, m.granted = true, granted
	m.nextHeartbeat = m.Process.In(m.coordinator().Settings.HeartbeatInterval)
	m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	if !m.holdsGranted() {
		m.Process.Wake()
	}
	if !m.settled && m.coordinator().Reconciled(m.who) {
		if m.settled = true; len(granted) == 0 {
			m.events.Assigned()
		}
	}
}

func (m *brokerAssigned) logFatal(err error) {
	switch {
	case java.Is(err, "UnsupportedAssignor"):
		m.events.Log("ERROR", heartbeatClass, "ConsumerGroupHeartbeatRequest failed due to UNSUPPORTED_ASSIGNOR: "+java.Message(err))
	case java.Is(err, "UnreleasedInstanceId"):
		m.events.Log("ERROR", heartbeatClass,
			"ConsumerGroupHeartbeatRequest failed due to unreleased instance id "+m.who.InstanceID+": "+java.Message(err))
	default:
		return
	}
	m.events.Log("ERROR", "org.apache.kafka.clients.consumer.internals.ConsumerMembershipManager",
		"Member "+m.who.MemberID+" with epoch 0 transitioned to fatal state")
}

func (m *brokerAssigned) fence() {
	m.joined, m.lost, m.settled = false, true, false
	m.heartbeat.Stop()
	m.Process.Wake()
}

func (m *brokerAssigned) beat() {
	switch now := m.Process.Now(); {
	case now >= m.pollDeadline():
		m.stalled(heartbeatClass, "Consumer poll timeout has expired.")
		m.overdueSince = now
		m.leave()
	case now >= m.nextHeartbeat:
		m.send()
	default:
		m.heartbeat.At(min(m.nextHeartbeat, m.pollDeadline()))
	}
}

func (m *brokerAssigned) leave() {
	if m.who.InstanceID == "" {
		m.coordinator().Leave(m.who)
	} else {
		m.coordinator().StepAway(m.who)
	}
	m.fence()
}
