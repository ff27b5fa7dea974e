package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
)

// These are the ways in which a program seeks back over records that the last Poll returned.

// Rewind gives back all but the first few unprocessed records, and moves the positions back over them.
func (c *Consumer) Rewind(keep int) {
	c.giveBack(c.Unprocessed()[keep:])
	c.deliveries = c.deliveries[:c.done+keep]
}

func (c *Consumer) giveBack(unwanted []Delivery) {
	for i := len(unwanted) - 1; i >= 0; i-- {
		d := unwanted[i]
		if s := c.stateOf(d.TopicPartition); s != nil {
			s.position, s.leaderEpoch, s.fetched, s.polled = d.Offset, kafka.NoEpoch, log.Cursor{}, 0
			s.markDue()
		}
	}
	c.buffered = slices.DeleteFunc(c.buffered, func(s *partitionState) bool { return s.fetched.Done() })
}

// RetryLater gives back the unprocessed records of the next record's partition, and pauses that. The others go on.
func (c *Consumer) RetryLater(pause time.Duration) {
	rest := c.Unprocessed()
	tp, count := rest[0].TopicPartition, 1
	for count < len(rest) && rest[count].TopicPartition == tp { // a batch has each partition's records in one run
		count++
	}
	c.giveBack(rest[:count])
	c.deliveries = slices.Delete(c.deliveries, c.done, c.done+count)
	if s := c.stateOf(tp); s != nil {
		s.pause(pause)
	}
}

// pause sends no request for the partition for a while.
func (s *partitionState) pause(duration time.Duration) {
	s.isPaused = true
	s.consumer.Process.NewTimer(func() {
		s.isPaused = false
		s.markDue()
	}).After(duration)
}

// StartOver gives back the whole batch, because the work on it has come to nothing.
func (c *Consumer) StartOver() {
	c.giveBack(c.deliveries)
	for i := range c.deliveries[:c.done] {
		d := &c.deliveries[i]
		if s := c.stateOf(d.TopicPartition); s != nil && s.position == d.Offset {
			s.begin(Start{Offset: d.Offset, Reason: StartedOver})
		}
	}
	c.deliveries, c.done = c.deliveries[:0], 0
}
