package tool

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/tools/cli"
)

// invocationsKept is how many consumers are remembered.
const invocationsKept = 2 * kafka.MaxGroups

// Invocations remembers how Java consumers were started, so that a front end can start another like one of them.
type Invocations struct{ latest []Invocation }

// Invocation is how one consumer's tool was started.
type Invocation struct {
	Terminal, Program string
	Flags             *cli.Args
	group             string
	topics            []string
}

func (all *Invocations) add(c *Call, group string, topics []string) {
	all.latest = slices.DeleteFunc(all.latest, func(old Invocation) bool {
		return old.group == group && slices.Equal(old.topics, topics)
	})
	if len(all.latest) == invocationsKept {
		all.latest = slices.Delete(all.latest, 0, 1)
	}
	all.latest = append(all.latest, Invocation{c.env.Terminal, c.Tool.TypedName(), c.Flags, group, topics})
}

// Last returns the latest invocation that subscribed a group to a topic.
func (all *Invocations) Last(group, topic string) (Invocation, bool) {
	for _, invocation := range slices.Backward(all.latest) {
		if invocation.group == group && slices.Contains(invocation.topics, topic) {
			return invocation, true
		}
	}
	return Invocation{}, false
}
