package client

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Seek chooses where a consumer starts in each partition.
type Seek struct {
	// Search is sent to the partition's leader, whose answer goes to Choose.
	Search protocol.TimeSearch
	Choose func(*Source, protocol.Offsets) int64
}

// findPosition goes by the program's Seek, or else the group's commit, or else auto.offset.reset.
func (s *partitionState) findPosition() {
	if seek := s.consumer.Seek; seek != nil {
		s.listOffsets(seek.Search, func(offsets protocol.Offsets) {
			s.begin(Start{Offset: seek.Choose(s.source, offsets), Reason: Sought})
			s.sendFetch()
		})
		return
	}
	s.fetchCommits([]kafka.TopicPartition{s.TopicPartition}, func(commits []protocol.Commit) {
		if len(commits) == 0 {
			s.reset(NoCommit)
			return
		}
		s.begin(Start{Offset: commits[0].Next, Reason: FromCommit})
		s.leaderEpoch, s.committed = commits[0].LeaderEpoch, commits[0].Next
		s.sendFetch()
	})
}

// reset applies auto.offset.reset.
func (s *partitionState) reset(reason StartReason) {
	c := s.consumer
	policy := c.Config.Reset
	if policy == "none" {
		s.failWithoutPolicy(reason)
		return
	}
	search := protocol.TimeSearch{NeedsLatest: policy != "earliest"}
	if duration, ok := strings.CutPrefix(policy, config.ByDuration); ok {
		back, _ := java.ParseDuration(duration) // the config was validated
		search = protocol.FromTimestamp(c.Process.UnixMilli() - back)
	}
	s.listOffsets(search, func(offsets protocol.Offsets) {
		start := Start{Offset: offsets.Latest, Reason: reason, Policy: policy, Was: s.position}
		if policy == "earliest" {
			start.Offset = offsets.Earliest
		} else if offsets.Found != kafka.NoOffset {
			start.Offset = offsets.Found
		}
		s.begin(start)
		s.sendFetch()
	})
}

// truncated goes back to where the leader's log differs from what was read, under any policy but none.
func (s *partitionState) truncated(divergingOffset int64) {
	if c := s.consumer; c.Config.Reset == "none" {
		c.fatal = java.Throw("org.apache.kafka.clients.consumer.LogTruncationException",
			"Truncated partitions detected with divergent offsets "+
				"{%s=OffsetAndMetadata{offset=%d, leaderEpoch=%d, metadata=''}}",
			s.TopicPartition, divergingOffset, s.leaderEpoch)
		return
	}
	s.begin(Start{Offset: divergingOffset, Reason: Truncated, Was: s.position})
	s.sendFetch()
}

func (s *partitionState) failWithoutPolicy(reason StartReason) {
	c := s.consumer
	if c.NoPolicyError != nil {
		c.Fail(c.NoPolicyError(s.source, reason))
		return
	}
	if reason == OutOfRange {
		c.fatal = java.Throw("org.apache.kafka.clients.consumer.OffsetOutOfRangeException",
			"Fetch position FetchPosition{offset=%d, offsetEpoch=Optional.empty, currentLeader=LeaderAndEpoch{leader="+
				"Optional[%s (id: %d rack: null isFenced: false)], epoch=0}} is out of range for partition %s",
			s.position, kafka.Address(s.source.Leader), s.source.Leader, s.TopicPartition)
		return
	}
	// Java names every partition that lacks a commit, not only this one.
	assignment := c.Assignment()
	s.fetchCommits(assignment, func(commits []protocol.Commit) {
		committed := ByPartition(commits)
		var names []string
		for _, tp := range java.HashOrder(assignment, kafka.TopicPartition.JavaHash) {
			if _, ok := committed[tp]; !ok {
				names = append(names, tp.String())
			}
		}
		c.fatal = java.Throw("org.apache.kafka.clients.consumer.NoOffsetForPartitionException",
			"Undefined offset with no reset policy for partitions: [%s]", strings.Join(names, ", "))
	})
}

// AwaitsTransaction reports whether the consumer cannot learn a commit, because an open transaction may move it.
func (c *Consumer) AwaitsTransaction() bool {
	return slices.ContainsFunc(c.assigned, func(s *partitionState) bool {
		return s.isPaused && s.position == kafka.NoOffset
	})
}

// ByPartition indexes commits.
func ByPartition(commits []protocol.Commit) map[kafka.TopicPartition]protocol.Commit {
	index := make(map[kafka.TopicPartition]protocol.Commit, len(commits))
	for _, commit := range commits {
		index[commit.TopicPartition] = commit
	}
	return index
}

func (s *partitionState) listOffsets(search protocol.TimeSearch, next func(protocol.Offsets)) {
	search.ReadCommitted = s.consumer.Config.ReadCommitted
	request := &protocol.ListOffsets{PartitionID: s.source.PartitionID, Search: search}
	s.consumer.network.Send(s.source.Leader, request, s.await(func() {
		if err := protocol.Failure(request, request.Response.Err); err != nil {
			s.leaderRefused(err)
		} else {
			next(request.Response.Offsets)
		}
	}))
}

func (s *partitionState) fetchCommits(partitions []kafka.TopicPartition, next func([]protocol.Commit)) {
	c := s.consumer
	request := &protocol.OffsetFetch{Group: c.Config.Group, Partitions: partitions, RequireStable: true}
	c.askCoordinator(request, &request.Response.Err, func() bool { return !s.revoked }, s.await(func() {
		if err := request.Response.Err; protocol.CodeOf(err) == protocol.UnstableOffsetCommit {
			s.pause(c.backoff(1))
		} else if err != nil {
			c.fatal = err
		} else {
			next(request.Response.Commits)
		}
	}))
}

// begin sets a position that did not come from reading.
func (s *partitionState) begin(start Start) {
	c := s.consumer
	c.Process.Charge(100)
	s.stalls, start.ReadCommitted, start.Leader = 0, c.Config.ReadCommitted, s.source.Leader
	s.position, s.leaderEpoch = start.Offset, kafka.NoEpoch
	if c.observer != nil {
		s.endOwnership()
		// Records that were delivered already keep the old source.
		s.source = new(*s.source)
		s.source.ownership = c.observer.Positioned(s.source.PartitionID, start)
	}
	c.events.Positioned(s.TopicPartition, start)
}
