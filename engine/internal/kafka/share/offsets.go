package share

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/internal/list"
)

// This file is what kafka-share-groups.sh does to a group.

// Offsets describes what the share coordinators have stored, which may trail what a leader knows.
// The end of a partition is kafka.NoOffset if its leader cannot say.
func (g *Group) Offsets(end func(kafka.TopicPartition) int64) (offsets []protocol.ShareOffset, err error) {
	for _, p := range g.Partitions() {
		o := protocol.ShareOffset{
			TopicPartition: p.TopicPartition, Start: p.stored.Start, Lag: kafka.NoOffset, LeaderEpoch: p.leaderEpoch,
		}
		if end := end(p.TopicPartition); o.Start != kafka.NoOffset && end != kafka.NoOffset {
			o.Lag = end - o.Start - int64(p.stored.finished())
		}
		offsets = append(offsets, o)
		g.manager.clock.Charge(10)
	}
	return offsets, g.reachState()
}

func (g *Group) reachState() error {
	for _, p := range g.Partitions() {
		if err := g.manager.cluster.ReachState(g.Broker, p.key); err != nil {
			return err
		}
	}
	return nil
}

// checkChange refuses to change a group that has members, or whose state is out of reach.
func (g *Group) checkChange() error {
	if len(g.Members) > 0 {
		return protocol.NonEmptyGroup.Err()
	}
	return g.reachState()
}

// Reset gives partitions a new start, from which every record is available again. It creates the group if need be.
func (m *Manager) Reset(id string, starts []protocol.Commit) error {
	g, err := m.ensure(id)
	if err == nil {
		err = g.checkChange()
	}
	if err != nil {
		return err
	}
	for _, start := range starts {
		p, err := g.initialize(start.TopicPartition)
		if err != nil {
			return err
		}
		before := p.Span().Start
		p.dropWindows()
		p.stored, p.leaderEpoch = Span{Start: start.Next}, 0
		p.tell(Change{Kind: Reset, Offsets: ranges.Range{From: before, To: start.Next}})
	}
	return nil
}

// DeleteOffsets forgets topics, with a result for each.
func (g *Group) DeleteOffsets(topics []string) (results []error, err error) {
	if err := g.checkChange(); err != nil {
		return nil, err
	}
	for _, topic := range topics {
		var result error
		if _, partitions := g.manager.cluster.DescribeTopic(topic); partitions == 0 {
			result = protocol.UnknownTopicOrPartition.Err()
		} else if g.counts[topic] == 0 {
			result = protocol.UnknownTopicOrPartition.Errorf("There is no offset information to delete.")
		}
		for _, p := range g.partitionsOf(topic) {
			p.tell(Change{Kind: OffsetsDeleted})
		}
		g.forget(topic)
		results = append(results, result)
	}
	return results, nil
}

// Delete removes an empty group with its state. Its settings stay.
func (g *Group) Delete() error {
	if err := g.checkChange(); err != nil {
		return err
	}
	for _, p := range g.Partitions() {
		g.forget(p.Topic)
	}
	m := g.manager
	m.groups = list.Without(m.groups, g)
	g.tell(Change{Kind: GroupDeleted})
	return nil
}
