package client

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
)

// partitioning is what a producer remembers in order to choose partitions.
type partitioning struct {
	random *clock.Random
	// origins has one entry for each rule that has applied since the partition count changed.
	origins []*log.Origin
	// cycle and turn are for the rule partitioner.RoundRobin.
	cycle []int
	turn  int
	// timedDraw and timedUntil are for the rule partitioner.StickyByTime.
	timedDraw  int
	timedUntil time.Duration
}

func (p *Producer) origin(rule partitioner.Rule) *log.Origin {
	for _, origin := range p.origins {
		if origin.Partitioner == string(rule) {
			return origin
		}
	}
	origin := &log.Origin{
		Producer: p.Name, Partitioner: string(rule), Partitions: p.partitions, BatchSize: p.Config.BatchSize,
		ProducerID: p.producerID, Acks: p.Config.Acks, TransactionalID: p.Config.Transaction.ID, Group: p.Config.Group,
	}
	p.origins = append(p.origins, origin)
	return origin
}

func (p *Producer) choose(rule partitioner.Rule, key []byte) int {
	switch rule {
	case partitioner.Explicit:
		return p.Config.Partition
	case partitioner.RoundRobin:
		if p.cycle == nil {
			p.cycle = partitioner.RoundRobinOrder(p.Config.Topic, p.partitions)
		}
		p.turn++
		for skipped := 0; skipped < p.partitions && p.isOffline(p.cycle[(p.turn-1)%p.partitions]); skipped++ {
			p.turn++
		}
		return p.cycle[(p.turn-1)%p.partitions]
	case partitioner.StickyByTime:
		if p.Process.Now() >= p.timedUntil || p.timedDraw >= p.partitions || p.isOffline(p.timedDraw) {
			p.timedDraw, p.timedUntil = p.random.IntN(p.partitions), p.Process.In(p.Config.StickyLinger)
			if p.isOffline(p.timedDraw) {
				p.timedDraw = p.random.IntN(p.partitions) // librdkafka tries once more, and takes what comes
			}
		}
		return p.timedDraw
	}
	return rule.Partition(key, p.partitions)
}

// appendSticky gives the sticky partitioner two chances to move on, as Java does: when the
// record would open a new batch, and after the record has been appended.
func (p *Producer) appendSticky(r *log.Record, bound int) error {
	for {
		partition := p.Sticky.Partition(p.partitions)
		q := &p.queues[partition]
		if opensBatch := q.closeUnlessRoomFor(r, bound); opensBatch {
			if redrawn := p.Sticky.Count(0, true, p.partitions); redrawn {
				continue
			}
		}
		bytes, err := p.append(partition, r, bound)
		if err == nil {
			p.Sticky.Count(bytes, p.queues[partition].atBoundary(), p.partitions)
		}
		return err
	}
}

// queueLengths is what adaptive partitioning goes by. Batches in flight do not count.
// It is nil until every partition has had a batch.
func (p *Producer) queueLengths() []int {
	lengths := make([]int, p.partitions)
	for i := range lengths {
		if !p.queues[i].used {
			return nil
		}
		lengths[i] = len(p.queues[i].batches)
	}
	return lengths
}

func (p *Producer) isOffline(partition int) bool {
	known := p.topic.Partitions
	return partition < len(known) && known[partition].Leader == protocol.NoLeader
}

// availablePartitions lists those that have a leader, as far as the producer knows. It is nil if all have, or none.
func (p *Producer) availablePartitions() (available []int) {
	known := p.topic.Partitions
	offline := 0
	for i := range min(len(known), p.partitions) {
		if known[i].Leader == protocol.NoLeader {
			offline++
		}
	}
	for i := 0; offline > 0 && i < p.partitions; i++ {
		if !p.isOffline(i) {
			available = append(available, i)
		}
	}
	return available
}
