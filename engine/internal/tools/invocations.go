package tools

import (
	"slices"

	"kafka-playground/engine/internal/tools/cli"
)

// invocationsKept bounds the memory of consumers. It is twice the limit on groups.
const invocationsKept = 400

// Invocation is how a consumer's tool was started.
type Invocation struct {
	Terminal, Program string
	Flags             *cli.Args
	group             string
	topics            []string
}

// rememberConsumer lets a front end start another consumer like this one.
func (c *call) rememberConsumer(group string, topics []string) {
	if c.flags.Has("G") {
		return // kcat names its topics outside its flags
	}
	c.invocations = slices.DeleteFunc(c.invocations, func(old Invocation) bool {
		return old.group == group && slices.Equal(old.topics, topics)
	})
	if len(c.invocations) == invocationsKept {
		c.invocations = slices.Delete(c.invocations, 0, 1)
	}
	c.invocations = append(c.invocations, Invocation{c.Terminal, c.tool.typedName(), c.flags, group, topics})
}

// LastConsumer returns the latest invocation that subscribed a group to a topic.
func (k *Kafka) LastConsumer(group, topic string) (Invocation, bool) {
	for _, invocation := range slices.Backward(k.invocations) {
		if invocation.group == group && slices.Contains(invocation.topics, topic) {
			return invocation, true
		}
	}
	return Invocation{}, false
}
