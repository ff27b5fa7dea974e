package client

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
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
		return p.cycle[(p.turn-1)%p.partitions]
	case partitioner.StickyByTime:
		const stickyLinger = 10 * time.Millisecond
		if p.Process.Now() >= p.timedUntil || p.timedDraw >= p.partitions {
			p.timedDraw, p.timedUntil = p.random.IntN(p.partitions), p.Process.In(stickyLinger)
		}
		return p.timedDraw
	}
	return rule.Partition(key, p.partitions)
}

// appendSticky gives the sticky partitioner two chances to move on, as Java does: when the
// record would open a new batch, and after the record has been appended.
func (p *Producer) appendSticky(r *log.Record, bound int) {
	for {
		partition := p.Sticky.Partition(p.partitions)
		q := &p.queues[partition]
		if opensBatch := q.closeUnlessRoomFor(r, bound); opensBatch {
			if redrawn := p.Sticky.Count(0, true, p.partitions); redrawn {
				continue
			}
		}
		bytes := p.append(partition, r, bound)
		p.Sticky.Count(bytes, q.atBoundary(), p.partitions)
		return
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
