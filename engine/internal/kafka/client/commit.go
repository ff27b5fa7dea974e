package client

import (
	"errors"
	"fmt"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/group"
)

const coordinatorClass = "org.apache.kafka.clients.consumer.internals.ConsumerCoordinator"

// How Java sends an auto-commit, in the words of its log.
const (
	asynchronous = "Asynchronous"
	synchronous  = "Synchronous"
)

var (
	// errLost stands for a commit that the consumer protocol's client makes after it has
	// dropped its partitions in the background: there is nothing to commit, and so no failure.
	errLost      = errors.New("the partitions are lost")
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
	case errors.Is(err, errLost):
		return nil
	case errors.Is(err, group.ErrUnknownMember), errors.Is(err, group.ErrIllegalGeneration):
		return errKickedOut
	case errors.Is(err, group.ErrRebalancing):
		return errCommitWhileRebalancing
	}
	return err
}

// autoCommit logs a failure.
func (c *Consumer) autoCommit(manner string) {
	if err := c.tryAutoCommit(); err != nil {
		c.warnOfAutoCommit(manner, err)
	}
}

// tryAutoCommit counts a rebalance as no failure: Java does not commit during one.
func (c *Consumer) tryAutoCommit() error {
	if c.Config.AutoCommit {
		if err := c.Commit(); !errors.Is(err, errCommitWhileRebalancing) {
			return err
		}
	}
	return nil
}

func (c *Consumer) warnOfAutoCommit(manner string, err error) {
	var offsets []string
	for _, tp := range java.HashOrder(c.Assignment(), kafka.TopicPartition.JavaHash) {
		cl, epoch := c.claim(tp), "null"
		if cl.hasEpoch {
			epoch = "0"
		}
		if cl.position != kafka.NoOffset {
			offsets = append(offsets, fmt.Sprintf("%s=OffsetAndMetadata{offset=%d, leaderEpoch=%s, metadata=''}", tp, cl.position, epoch))
		}
	}
	c.events.Log("WARN", coordinatorClass,
		manner+" auto-commit of offsets {"+strings.Join(offsets, ", ")+"} failed: "+java.Message(err))
}

// autoCommitIfDue runs inside Poll only: a consumer that is busy does not commit.
func (c *Consumer) autoCommitIfDue() {
	if c.Config.AutoCommit && c.Process.Now() >= c.nextAutoCommit {
		c.nextAutoCommit = c.Process.In(c.Config.AutoCommitInterval)
		c.autoCommit(asynchronous)
	}
}
