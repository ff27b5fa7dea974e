package controller

import (
	"slices"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// ElectPreferred gives a partition back to its first replica, if that is in sync.
func (c *Controller) ElectPreferred(tp kafka.TopicPartition) error {
	change, err := c.beginChangeOf(tp)
	switch {
	case err != nil:
		return err
	case change.Leader == change.Replicas[0]:
		return protocol.ElectionNotNeeded.Err()
	case !c.couldRestorePreferred(&change.PartitionMetadata):
		return protocol.PreferredLeaderNotAvailable.Err()
	}
	change.wantsPreferred = true
	change.finish()
	return nil
}

// ElectUnclean gives an offline partition to any active replica, whatever the topic's setting.
func (c *Controller) ElectUnclean(tp kafka.TopicPartition) error {
	change, err := c.beginChangeOf(tp)
	switch {
	case err != nil:
		return err
	case change.Leader != protocol.NoLeader:
		return protocol.ElectionNotNeeded.Err()
	case len(c.active(change.Replicas)) == 0:
		return protocol.EligibleLeadersNotAvailable.Err()
	}
	change.allowsUnclean = true
	change.finish()
	return nil
}

func (c *Controller) beginChangeOf(tp kafka.TopicPartition) (change, error) {
	t := c.topics[tp.Topic]
	switch {
	case t == nil:
		return change{}, protocol.UnknownTopicOrPartition.Errorf("No such topic as %s", tp.Topic)
	case tp.Partition < 0 || tp.Partition >= len(t.Partitions):
		return change{}, protocol.UnknownTopicOrPartition.Errorf("No such partition as %s", tp)
	}
	return c.beginChange(t, tp.Partition), nil
}

func (c *Controller) couldRestorePreferred(p *protocol.PartitionMetadata) bool {
	preferred := p.Replicas[0]
	return p.Leader != preferred && c.IsActive(preferred) && slices.Contains(p.ISR, preferred)
}

func (c *Controller) restorePreferred() {
	c.eachPartition(func(t *Topic, i int) {
		if change := c.beginChange(t, i); c.couldRestorePreferred(&change.PartitionMetadata) {
			change.wantsPreferred = true
			change.finish()
		}
	})
}

func (c *Controller) electForOffline() {
	c.eachPartition(func(t *Topic, i int) {
		change := c.beginChange(t, i)
		if change.Leader != protocol.NoLeader {
			return
		}
		if leader, _ := change.chooseLeader(); leader != protocol.NoLeader {
			change.finish()
		}
	})
}

// scheduleChecks is for unclean election that is switched on while a partition is offline. It waits for the next round.
func (c *Controller) scheduleChecks(t *Topic) {
	isOffline := func(p protocol.PartitionMetadata) bool { return p.Leader == protocol.NoLeader }
	if t.allowsUnclean() && slices.ContainsFunc(t.Partitions, isOffline) {
		c.uncleanCheck.Schedule(0)
	}
}
