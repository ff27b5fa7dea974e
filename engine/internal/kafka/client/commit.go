package client

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

const coordinatorClass = "org.apache.kafka.clients.consumer.internals.ConsumerCoordinator"

// How Java sends an auto-commit, in the words of its log.
const (
	asynchronous = "Asynchronous"
	synchronous  = "Synchronous"
)

var (
	// errLost means that the consumer protocol's client has dropped its partitions in the
	// background. It has nothing to commit then, so its commit does not fail.
	errLost      = errors.New("the partitions are lost")
	errKickedOut = java.Throw(java.CommitFailedException,
		"Offset commit cannot be completed since the consumer is not part of an active group for auto partition "+
			"assignment; it is likely that the consumer was kicked out of the group.")
	errCommitWhileRebalancing = protocol.RebalanceInProgress.Errorf(
		"Offset commit cannot be completed since the consumer is undergoing a rebalance for auto partition assignment.")
)

// Commit stores the position of every partition that has one, idle ones included. It blocks,
// for default.api.timeout.ms at most.
func (c *Consumer) Commit() error {
	request, err := c.commitRequest()
	if request == nil {
		return err
	}
	deadline, answered := c.Process.In(c.APITimeout), false
	isWanted := func() bool { return c.Process.Now() < deadline }
	c.askCoordinator(request, &request.Response.Err, isWanted, func() {
		answered = true
		c.commitAnswered(request)
		if c.isCommitting {
			c.Process.Wake()
		}
	})
	defer func() { c.isCommitting = false }()
	for c.isCommitting = true; !answered; c.Process.Park(deadline) {
		if !isWanted() {
			return protocol.RequestTimedOut.Errorf("Timeout of %dms expired before successfully committing offsets {%s}",
				c.APITimeout.Milliseconds(), c.describeOffsets())
		}
	}
	return commitError(request.Response.Err)
}

// commitRequest returns nil if there is nothing to commit, or if the member may not.
func (c *Consumer) commitRequest() (*protocol.OffsetCommit, error) {
	commits := c.positions()
	if len(commits) == 0 {
		return nil, nil
	}
	if c.member == nil {
		return &protocol.OffsetCommit{Identity: protocol.Identity{Group: c.Config.Group}, Commits: commits}, nil
	}
	who, err := c.member.identity()
	if errors.Is(err, errLost) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &protocol.OffsetCommit{Identity: who, Commits: commits}, nil
}

func (c *Consumer) positions() []protocol.Commit {
	commits := make([]protocol.Commit, 0, len(c.assigned))
	for _, s := range c.assigned {
		if commit := s.commit(); commit.Next != kafka.NoOffset {
			commits = append(commits, commit)
		}
	}
	return commits
}

// Offsets returns what a transaction needs to commit the positions in some partitions. A member that has been
// dropped still names itself as it was at the last Poll, so that the coordinator can refuse it.
func (c *Consumer) Offsets(partitions []kafka.TopicPartition) (member protocol.Identity, commits []protocol.Commit) {
	for _, tp := range partitions {
		if s := c.stateOf(tp); s != nil {
			commits = append(commits, protocol.Commit{TopicPartition: tp, Next: s.position, LeaderEpoch: kafka.NoEpoch})
		}
	}
	return c.polledAs, commits
}

// commit has NoOffset if there is nothing to commit.
func (s *partitionState) commit() protocol.Commit {
	next := s.position
	if s.consumer.Config.StoresOffsets {
		next = max(s.finished, s.polled)
		if next <= s.committed {
			next = kafka.NoOffset
		}
	}
	return protocol.Commit{TopicPartition: s.TopicPartition, Next: next, LeaderEpoch: s.lastEpoch()}
}

// commitAnswered remembers what the coordinator has accepted.
func (c *Consumer) commitAnswered(request *protocol.OffsetCommit) {
	if !c.Config.StoresOffsets || protocol.Failure(request, request.Response.Err) != nil {
		return
	}
	for _, commit := range request.Commits {
		if s := c.stateOf(commit.TopicPartition); s != nil {
			s.committed = commit.Next
		}
	}
}

// commitError turns the coordinator's refusal into what Java throws.
func commitError(err error) error {
	switch protocol.CodeOf(err) {
	case protocol.UnknownMemberID, protocol.IllegalGeneration:
		return errKickedOut
	case protocol.RebalanceInProgress:
		return errCommitWhileRebalancing
	}
	return err
}

// autoCommitFailed is false during a rebalance, when Java does not try to commit.
func autoCommitFailed(err error) bool {
	return err != nil && protocol.CodeOf(err) != protocol.RebalanceInProgress
}

// autoCommitSync commits before partitions are given up, if auto-commit is on.
func (c *Consumer) autoCommitSync() {
	if c.Config.AutoCommit {
		c.warnOfAutoCommit(synchronous, c.Commit())
	}
}

// autoCommitIfDue runs inside Poll only: a consumer that is busy does not commit. It does not wait for the answer.
func (c *Consumer) autoCommitIfDue() {
	if !c.Config.AutoCommit || c.Process.Now() < c.nextAutoCommit {
		return
	}
	c.nextAutoCommit = c.Process.In(c.Config.AutoCommitInterval)
	request, err := c.commitRequest()
	if request == nil {
		c.warnOfAutoCommit(asynchronous, err)
		return
	}
	incarnation := c.incarnation
	c.tryCoordinator(request, &request.Response.Err, func(err error) {
		c.commitAnswered(request)
		// Without a coordinator, the next auto-commit is the retry.
		if incarnation == c.incarnation && !isUnavailable(err) {
			c.warnOfAutoCommit(asynchronous, commitError(err))
		}
	})
}

// warnOfAutoCommit logs an auto-commit if it failed.
func (c *Consumer) warnOfAutoCommit(manner string, err error) {
	if autoCommitFailed(err) {
		c.events.Log("WARN", coordinatorClass,
			manner+" auto-commit of offsets {"+c.describeOffsets()+"} failed: "+java.Message(err))
	}
}

func (c *Consumer) describeOffsets() string {
	var offsets []string
	for _, tp := range java.HashOrder(c.Assignment(), kafka.TopicPartition.JavaHash) {
		s, epoch := c.stateOf(tp), "null"
		if s.leaderEpoch != kafka.NoEpoch {
			epoch = strconv.Itoa(int(s.leaderEpoch))
		}
		if s.position != kafka.NoOffset {
			offsets = append(offsets,
				fmt.Sprintf("%s=OffsetAndMetadata{offset=%d, leaderEpoch=%s, metadata=''}", tp, s.position, epoch))
		}
	}
	return strings.Join(offsets, ", ")
}
