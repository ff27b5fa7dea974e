package client

import (
	"cmp"
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/order"
)

// fetcher is a consumer's partitions, its positions and what it has fetched.
type fetcher struct {
	assigned []*partitionState // sorted
	// due is the partitions that may have something new to fetch.
	due []*partitionState
	// buffered is the partitions with fetched records, in the order in which those arrived.
	buffered []*partitionState
	// deliveries is what the last Poll returned, and done how many of them the program has dealt with.
	deliveries []Delivery
	done       int
	// stalled is the partitions whose leader cannot be reached. They are due again when stallTimer fires.
	stalled    []*partitionState
	stallTimer *clock.Timer
}

// Delivery is a record that Poll returned.
type Delivery struct {
	log.Record
	*Source
}

// Source is where records came from. It never changes, so the deliveries of a partition share one.
type Source struct {
	protocol.PartitionID
	Leader int
	// leaderEpoch is that of the records.
	leaderEpoch int32
	ownership   Ownership
	// DeliveryCount and shareSession are 0 except for a share consumer.
	DeliveryCount, shareSession int
}

// Assignment lists the partitions that the consumer believes to be its own.
func (c *Consumer) Assignment() []kafka.TopicPartition {
	assignment := make([]kafka.TopicPartition, len(c.assigned))
	for i, s := range c.assigned {
		assignment[i] = s.TopicPartition
	}
	return assignment
}

// stateOf returns nil for a partition that is not assigned.
func (c *Consumer) stateOf(tp kafka.TopicPartition) *partitionState {
	i, found := slices.BinarySearchFunc(c.assigned, tp, (*partitionState).Compare)
	if !found {
		return nil
	}
	return c.assigned[i]
}

// Position is the offset after everything that Poll has returned, or NoOffset.
func (c *Consumer) Position(tp kafka.TopicPartition) int64 {
	if s := c.stateOf(tp); s != nil {
		return s.position
	}
	return kafka.NoOffset
}

// Positions yields the Position in each of the consumer's partitions, in order.
func (c *Consumer) Positions(yield func(kafka.TopicPartition, int64) bool) {
	for _, s := range c.assigned {
		if !yield(s.TopicPartition, s.position) {
			return
		}
	}
}

func (c *Consumer) assign(partitions []kafka.TopicPartition) {
	for _, tp := range partitions {
		s := newPartitionState(c, tp)
		c.assigned = append(c.assigned, s)
		s.markDue()
	}
	order.Sort(c.assigned, func(a, b *partitionState) int { return a.Compare(b.TopicPartition) })
	c.Process.Charge(10 * len(partitions))
}

// revoke gives up some of the assigned partitions in a rebalance.
func (c *Consumer) revoke(partitions []kafka.TopicPartition) {
	c.registry.Revoked[c.Config.Group] += int64(len(partitions))
	c.unassign(partitions)
}

// unassign gives up partitions, which must be sorted.
func (c *Consumer) unassign(partitions []kafka.TopicPartition) {
	for _, s := range c.assigned {
		_, s.revoked = slices.BinarySearchFunc(partitions, s.TopicPartition, kafka.TopicPartition.Compare)
		if s.revoked {
			s.closeSession()
			s.endOwnership()
		}
	}
	isRevoked := func(s *partitionState) bool { return s.revoked }
	c.assigned = slices.DeleteFunc(c.assigned, isRevoked)
	c.due = slices.DeleteFunc(c.due, isRevoked)
	c.buffered = slices.DeleteFunc(c.buffered, isRevoked)
}

// fetchDue sends a request for each partition that is due and has nothing buffered or in flight.
func (c *Consumer) fetchDue() {
	first := len(c.buffered)
	c.Process.Charge(1 + len(c.due))
	stillDue := c.due[:0]
	for _, s := range c.due {
		if s.fetched.Done() && !s.inFlight && !s.isStalled && !s.isPaused && c.fatal == nil {
			s.sendNextRequest()
		}
		// A partition that does not exist is looked for again whenever Poll wakes.
		s.isDue = !s.hasSession && !s.inFlight && !s.isStalled && !s.isPaused
		if s.isDue {
			stillDue = append(stillDue, s)
		}
	}
	c.due = stillDue
	c.shuffleBrokers(c.buffered[first:])
}

// shuffleBrokers orders fetches that were answered at the same instant, as if each broker had taken
// a random time. Old links depend on its three draws, made only for two fetches or more.
func (c *Consumer) shuffleBrokers(fetches []*partitionState) {
	if len(fetches) < 2 {
		return
	}
	var delay [kafka.Brokers + 1]int
	for id := 1; id <= kafka.Brokers; id++ {
		delay[id] = c.random.IntN(1 << 20)
	}
	order.Sort(fetches, func(a, b *partitionState) int {
		return cmp.Or(delay[a.source.Leader]-delay[b.source.Leader], a.Compare(b.TopicPartition))
	})
}

// collect takes up to max.poll.records, emptying one partition's fetch before the next. The
// position moves past markers and aborted records, which are left out.
func (c *Consumer) collect() []Delivery {
	records := c.deliveries[:0]
	for len(c.buffered) > 0 && len(records) < c.Config.MaxPollRecords {
		s := c.buffered[0]
		for len(records) < c.Config.MaxPollRecords && !s.fetched.Done() {
			if len(records) == cap(records) {
				records = slices.Grow(records, 1)
			}
			records = records[:len(records)+1] // each field is written over
			d := &records[len(records)-1]
			d.Source = s.source
			s.fetched.Next(&d.Record)
			s.position, s.leaderEpoch = d.Offset+1, s.source.leaderEpoch
			if d.Origin.TransactionalID != "" && (d.IsMarker() || s.aborted.Contains(d.Offset)) {
				records = records[:len(records)-1]
				c.Process.Charge(1)
			}
		}
		s.polled = s.position
		if s.fetched.Done() {
			if len(c.buffered) > 1 {
				c.buffered = c.buffered[1:]
			} else {
				c.buffered = c.buffered[:0] // keeps the memory, or a stream would allocate for each record
			}
			s.markDue()
		}
	}
	c.Process.Charge(len(records))
	c.deliveries, c.done = records, 0
	return records
}
