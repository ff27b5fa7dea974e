package tool

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/internal/list"
)

// invocationsKept is how many clients are remembered.
const invocationsKept = 2 * kafka.MaxGroups

// Invocations remembers how Java consumers and transactional services were started, so that a front end can start
// another like one of them.
type Invocations struct{ latest []Invocation }

// Invocation is how one client's tool was started.
type Invocation struct {
	Terminal, Program string
	Flags             *cli.Args
	// A consumer has a group and topics, and a producer a transactional id.
	group, transactionalID string
	topics                 []string
}

// RememberAsProducer notes that this call is the latest to send under a transactional id.
func (c *Call) RememberAsProducer(transactionalID string) {
	c.services.Invocations.add(c, "", transactionalID, nil)
}

func (all *Invocations) add(c *Call, group, transactionalID string, topics []string) {
	all.latest = slices.DeleteFunc(all.latest, func(old Invocation) bool {
		return old.group == group && old.transactionalID == transactionalID && slices.Equal(old.topics, topics)
	})
	invocation := Invocation{c.env.Terminal, c.Tool.TypedName(), c.Flags, group, transactionalID, topics}
	all.latest = list.KeepLast(all.latest, invocation, invocationsKept)
}

// Last returns the latest invocation that subscribed a group to a topic.
func (all *Invocations) Last(group, topic string) (Invocation, bool) {
	for i := len(all.latest) - 1; i >= 0; i-- {
		invocation := all.latest[i]
		if invocation.group == group && slices.Contains(invocation.topics, topic) {
			return invocation, true
		}
	}
	return Invocation{}, false
}

// LastProducer returns the latest invocation that was remembered under a transactional id.
func (all *Invocations) LastProducer(transactionalID string) (Invocation, bool) {
	for _, invocation := range all.latest {
		if transactionalID != "" && invocation.transactionalID == transactionalID {
			return invocation, true
		}
	}
	return Invocation{}, false
}
