package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
)

// Progress is where a consumer's poll loop stands. It is only shown.
type Progress struct {
	// Polling is true while the program waits in Poll.
	Polling bool
	// Committing is true while it waits for the answer to a commit.
	Committing bool
	// Batch is what the last Poll returned, less what was rewound. The first Done of them have been processed.
	Batch []Delivery
	Done  int
	// WorkBegan and WorkEnds are the times of the latest WorkUntil.
	WorkBegan, WorkEnds time.Duration
	// NextAutoCommit is when a Poll will commit. PollDeadline is when max.poll.interval.ms runs out.
	NextAutoCommit, PollDeadline, NextRefresh time.Duration
}

// Progress returns the loop's state. Its Batch is valid until the consumer runs again.
func (c *Consumer) Progress() Progress {
	p := Progress{
		Polling: c.polling, Committing: c.isCommitting, WorkBegan: c.workBegan, WorkEnds: c.workEnds,
		NextAutoCommit: c.nextAutoCommit, PollDeadline: c.pollDeadline(), NextRefresh: c.metadata.timer.Due(),
	}
	if !c.polling {
		p.Batch, p.Done = c.deliveries, c.done
	}
	return p
}

// FullFetch is how many records the last fetch of a partition brought if it had to leave some behind, or else 0.
func (c *Consumer) FullFetch(tp kafka.TopicPartition) int64 {
	if s := c.stateOf(tp); s != nil {
		return s.fullFetch
	}
	return 0
}

// WorkUntil says that the program has begun on a record, and when it expects to finish.
func (c *Consumer) WorkUntil(end time.Duration) { c.workBegan, c.workEnds = c.Process.Now(), end }

// Finish says that the program has processed the next record of the last Poll.
func (c *Consumer) Finish() {
	d := &c.deliveries[c.done]
	if d.ownership != nil {
		d.ownership.Processed(&d.Record, d.leaderEpoch)
	}
	c.finished(1)
}

// FinishPlain is Finish for the next records that come from the same place as the last, and of which there is nothing
// to say. It spends a tick on each, and stops before anything else happens. It returns how many there were.
func (c *Consumer) FinishPlain() (count int) {
	source, rest := c.deliveries[c.done-1].Source, c.Unprocessed()
	if len(rest) == 0 || rest[0].Source != source || source.ownership == nil {
		return 0
	}
	count = source.ownership.ProcessedPlain(rest[:min(len(rest), c.Process.FreeTicks())], source.leaderEpoch)
	if count > 0 {
		c.Process.Sleep(time.Duration(count) * clock.Tick)
		c.Process.Charge(count)
		c.workBegan, c.workEnds = c.Process.Now()-clock.Tick, c.Process.Now()
		c.finished(count)
	}
	return count
}

func (c *Consumer) finished(count int) {
	c.done += count
	if c.Config.StoresOffsets {
		last := &c.deliveries[c.done-1]
		if s := c.stateOf(last.TopicPartition); s != nil {
			s.finished = last.Offset + 1
		}
	}
}

// HandlerFailed says that the work on the next record of the last Poll has failed. The record stays unprocessed.
func (c *Consumer) HandlerFailed() {
	d := &c.deliveries[c.done]
	c.Program.Failures++
	c.Program.FailedIn, c.Program.FailedAt = d.TopicPartition, d.Offset
	if d.ownership != nil {
		d.ownership.Failed(&d.Record, d.leaderEpoch, c.Program.OnError, c.Program.DeadLetterTopic)
	}
}

// Skip passes over the next record of the last Poll without processing it.
func (c *Consumer) Skip() { c.done++ }

// Unprocessed is the rest of the last Poll.
func (c *Consumer) Unprocessed() []Delivery { return c.deliveries[c.done:] }

// Subscription lists the topics that the consumer wants, in order.
func (c *Consumer) Subscription() []string { return c.subscription }

// Reach is how far a consumer has got in a partition.
type Reach struct {
	// Position follows what Poll has returned, and Fetched all that has come from the broker.
	Position, Fetched int64
	IsPaused          bool
}

// CountAssigned is how many partitions the consumer holds.
func (c *Consumer) CountAssigned() int { return len(c.assigned) }

// Reaches is Positions with what has been fetched too.
func (c *Consumer) Reaches(yield func(kafka.TopicPartition, Reach) bool) {
	for _, s := range c.assigned {
		reach := Reach{s.position, s.position, s.isPaused}
		if !s.fetched.Done() {
			reach.Fetched = s.fetched.End()
		}
		if !yield(s.TopicPartition, reach) {
			return
		}
	}
}

// Cooperative reports whether a classic member keeps its partitions through a rebalance.
func (c ConsumerConfig) Cooperative() bool {
	return !slices.ContainsFunc(c.Assignors, func(a assignor.Assignor) bool { return !a.Cooperative })
}
