package client

import (
	"time"

	"kafka-playground/engine/internal/kafka/protocol"
)

// groupMembership is what a consumer has only if it subscribes.
type groupMembership struct {
	member   member
	observer ConsumerObserver
	coordinatorFinder
	// incarnation rises when the member gives up its place, so that answers meant for that place are dropped.
	incarnation int
	// polledAs is its identity when a Poll last returned records, if its program is transactional.
	polledAs protocol.Identity
}

// member is a consumer's side of a group protocol.
type member interface {
	// step is the part of the protocol that runs inside Poll.
	step()
	// identity fails while the member may not commit.
	identity() (protocol.Identity, error)
	rebalancing() bool
	// otherTopics are those for which the member assigns without reading them.
	otherTopics() []string
	leave()
}

func (c *Consumer) joinGroup() {
	c.findCoordinator()
	c.observer = c.registry.observer.ConsumerStarted(c)
	started := &Started{Group: c.Config.Group, Name: c.Name(), At: c.Process.Now()}
	c.registry.Latest[c.Config.Terminal] = started
	c.Process.OnExit(func() { started.Failed = c.fatal != nil })
	switch c.Config.Protocol {
	case protocol.ShareGroup:
		c.Share = newShareConsumer(c)
		c.member = c.Share
	case protocol.ConsumerGroup:
		c.member = newConsumerProtocolMember(c)
	default:
		c.member = newClassicMember(c)
	}
	c.metadata.refresh()
}

// canTakePart is true once a consumer that needs one has found a coordinator and its topics.
func (c *Consumer) canTakePart() bool { return c.everFound && c.metadata.version > 0 }

// sendToCoordinator asks until a coordinator answers, unless the member gives up its place first.
func (c *Consumer) sendToCoordinator(request protocol.Request, refusal *error, answered func()) {
	incarnation := c.incarnation
	isWanted := func() bool { return incarnation == c.incarnation }
	c.askCoordinator(request, refusal, isWanted, func() {
		if isWanted() {
			answered()
		}
	})
}

// Name is the consumer's short name in its group, or "" outside one.
func (c *Consumer) Name() string {
	if c.observer == nil {
		return ""
	}
	return c.observer.Name()
}

// MemberID is the id by which the group knows the consumer, or "".
func (c *Consumer) MemberID() string {
	if c.member == nil {
		return ""
	}
	who, _ := c.member.identity() // the id is there even while commits are refused
	return who.MemberID
}

// Rebalancing reports whether the consumer is waiting for its partitions.
func (c *Consumer) Rebalancing() bool { return c.member != nil && c.member.rebalancing() }

func (c *Consumer) client() protocol.Client {
	return protocol.Client{ID: c.Config.ClientID, Name: c.Name(), Terminal: c.Config.Terminal}
}

// pollDeadline is when the consumer will have overrun max.poll.interval.ms.
func (c *Consumer) pollDeadline() time.Duration {
	if c.polling {
		return c.Process.In(c.Config.MaxPollInterval)
	}
	return c.lastPoll + c.Config.MaxPollInterval
}

// pollTimedOut is called by the heartbeat thread when it finds that Poll is overdue.
func (c *Consumer) pollTimedOut(logClass, message string) {
	c.events.Log("WARN", logClass, message)
	c.observer.PollTimedOut(c.Config.MaxPollInterval)
}

// Fail makes every Poll fail from now on. It lets another thread, such as the heartbeat's, end the consumer.
func (c *Consumer) Fail(err error) {
	c.fatal = err
	c.Process.Wake()
}
