package client

import (
	"errors"

	"kafka-playground/engine/internal/group"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
)

const coordinatorClass = "org.apache.kafka.clients.consumer.internals.ConsumerCoordinator"

var (
	errKickedOut = java.Throw("org.apache.kafka.clients.consumer.CommitFailedException",
		"Offset commit cannot be completed since the consumer is not part of an active group for auto partition "+
			"assignment; it is likely that the consumer was kicked out of the group.")
	errCommitWhileRebalancing = kafka.Error("RebalanceInProgress",
		"Offset commit cannot be completed since the consumer is undergoing a rebalance for auto partition assignment.")
)

// Commit stores the position of every partition that has one, idle ones included.
func (c *Consumer) Commit() error {
	commits := c.commits[:0]
	for _, cl := range c.claims {
		if cl.position != kafka.NoOffset {
			commits = append(commits, group.Commit{TopicPartition: cl.TopicPartition, Next: cl.position, HasEpoch: cl.hasEpoch})
		}
	}
	if c.commits = commits; len(commits) == 0 {
		return nil
	}
	who, err := c.membership.identity()
	if err == nil {
		err = c.coordinator().Commit(who, commits)
	}
	switch {
	case errors.Is(err, group.ErrUnknownMember), errors.Is(err, group.ErrIllegalGeneration):
		return errKickedOut
	case errors.Is(err, group.ErrRebalancing):
		return errCommitWhileRebalancing
	}
	return err
}

func (c *Consumer) autoCommit() {
	if !c.Config.AutoCommit {
		return
	}
	if err := c.Commit(); err != nil && !errors.Is(err, errCommitWhileRebalancing) {
		c.events.Log("WARN", coordinatorClass, "Auto-commit of offsets failed: "+java.Message(err))
	}
}

// autoCommitIfDue runs inside Poll only: a consumer that is busy does not commit.
func (c *Consumer) autoCommitIfDue() {
	if c.Config.AutoCommit && c.Process.Now() >= c.nextAutoCommit {
		c.nextAutoCommit = c.Process.In(c.Config.AutoCommitInterval)
		c.autoCommit()
	}
}
