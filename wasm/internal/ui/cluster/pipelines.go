package cluster

import (
	"slices"

	"kafka-playground/engine"
)

// WritersOf lists the groups whose members write, or lately wrote, their output or their dead letters to a topic.
// It has the share groups whose dead letters the broker writes there too.
func (c *Cluster) WritersOf(topic string) (groups []string) {
	producers := c.Producers()
	for i := range producers {
		if p := &producers[i]; p.Group != "" && p.Topic == topic && !slices.Contains(groups, p.Group) {
			groups = append(groups, p.Group)
		}
	}
	for i := range c.ShareGroups() {
		if c.shares[i].Settings.DeadLetterTopic == topic {
			groups = append(groups, c.shares[i].ID)
		}
	}
	return groups
}

// Feeds reports whether a group that reads one topic is among the writers of another.
func (c *Cluster) Feeds(input, output string) bool {
	writers := c.WritersOf(output)
	isWriter := func(g TopicGroup) bool { return slices.Contains(writers, g.ID) }
	return writers != nil && slices.ContainsFunc(c.GroupsOf(input), isWriter)
}

// Mishaps is what has gone wrong in a log, apart from what its groups' records say.
type Mishaps struct {
	Poisons []engine.Poison
	// Repeats are outputs whose input had one already.
	Repeats []engine.OffsetRange
}

// Mishaps looks them up.
func (l Log) Mishaps() Mishaps {
	return Mishaps{l.queries.Poisons(l.Topic, l.Partition), l.queries.RepeatedOutputs(l.Topic, l.Partition)}
}

// IsRepeat reports whether the record at an offset is among the Repeats.
func (m Mishaps) IsRepeat(offset int64) bool {
	return slices.ContainsFunc(m.Repeats, func(r engine.OffsetRange) bool { return r.From <= offset && offset < r.To })
}

// PoisonOf returns the record that blocks a group, or nil.
func (m Mishaps) PoisonOf(group string) *engine.Poison {
	for i := range m.Poisons {
		if m.Poisons[i].Group == group {
			return &m.Poisons[i]
		}
	}
	return nil
}

// Offsets lists the poison records, and the first of the latest repeats.
func (m Mishaps) Offsets() (offsets []int64) {
	for _, poison := range m.Poisons {
		offsets = append(offsets, poison.Offset)
	}
	if len(m.Repeats) > 0 {
		offsets = append(offsets, m.Repeats[len(m.Repeats)-1].From)
	}
	return offsets
}
