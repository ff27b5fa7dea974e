package client

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
)

// accumulator is a producer's unsent batches, and the thread that sends them.
type accumulator struct {
	queues []queue
	// waiting lists the partitions whose queue is not empty.
	waiting  []int
	spare    []*batch
	sender   *clock.Timer
	flushing bool
	emptied  clock.Waiters
}

type queue struct {
	batches []*batch
	used    bool
}

type batch struct {
	log.Batch
	createdAt time.Duration
	limit     int
	closed    bool
}

func (b *batch) full() bool { return b.closed || b.Size() >= b.limit }

// atBoundary reports whether the next record would open a batch.
func (q *queue) atBoundary() bool { return len(q.batches) == 0 || q.batches[len(q.batches)-1].full() }

// closeUnlessRoomFor takes the record's SizeBound, which mostly settles the matter. It
// reports whether the record will open a batch.
func (q *queue) closeUnlessRoomFor(r *log.Record, bound int) (opens bool) {
	if q.atBoundary() {
		return true
	}
	last := q.batches[len(q.batches)-1]
	last.closed = last.Size()+bound > last.limit && last.Size()+last.Growth(r) > last.limit
	return last.closed
}

// append returns the encoded bytes that the record added.
func (p *Producer) append(partition int, r *log.Record, bound int) int {
	q := &p.queues[partition]
	if q.closeUnlessRoomFor(r, bound) {
		if len(q.batches) == 0 {
			p.waiting = append(p.waiting, partition)
		}
		q.batches, q.used = append(q.batches, p.newBatch(max(p.Config.BatchSize, bound))), true
	}
	bytes := q.batches[len(q.batches)-1].Add(r)
	p.sender.NoLaterThan(p.readyAt(q))
	return bytes
}

func (p *Producer) newBatch(limit int) *batch {
	var b *batch
	if last := len(p.spare) - 1; last >= 0 {
		b, p.spare = p.spare[last], p.spare[:last]
		b.Reset()
	} else {
		b = &batch{}
	}
	b.createdAt, b.limit, b.closed = p.Process.Now(), limit, false
	return b
}

// release frees an ended producer's batches. After a crash their records are lost.
func (p *Producer) release() { p.accumulator = accumulator{} }

func (p *Producer) readyAt(q *queue) time.Duration {
	if oldest := q.batches[0]; !p.flushing && len(q.batches) == 1 && !oldest.full() {
		return oldest.createdAt + min(p.Config.Linger, clock.Never)
	}
	return 0
}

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

// Unsent yields each batch that has not left yet, with its partition.
func (p *Producer) Unsent(yield func(partition int, b *log.Batch) bool) {
	for _, partition := range p.waiting {
		for _, b := range p.queues[partition].batches {
			if !yield(partition, &b.Batch) {
				return
			}
		}
	}
}

func (p *Producer) target(partition int) *broker.Partition {
	return p.registry.Cluster.Partition(kafka.TopicPartition{Topic: p.Config.Topic, Partition: partition})
}

// drain is the sender thread. When one batch is ready, the oldest batch of
// every partition on that broker leaves with it.
func (p *Producer) drain() {
	for ready := p.readyBrokers(); ready != 0; ready = p.readyBrokers() {
		for _, partition := range p.waiting {
			if target := p.target(partition); target != nil && ready&(1<<target.Leader()) != 0 {
				p.deliver(target, &p.queues[partition])
			}
		}
	}
	if len(p.waiting) == 0 {
		p.sender.Stop()
		p.emptied.WakeAll()
	}
}

// readyBrokers returns a bit for each broker with a batch that is ready, and
// sets the sender for the batches that are not.
func (p *Producer) readyBrokers() (ready int) {
	p.Process.Charge(len(p.waiting))
	p.waiting = slices.DeleteFunc(p.waiting, func(partition int) bool {
		q, target := &p.queues[partition], p.target(partition)
		if target == nil {
			p.retryOrExpire(partition, q)
		}
		if target == nil || len(q.batches) == 0 {
			return len(q.batches) == 0
		}
		if at := p.readyAt(q); at <= p.Process.Now() {
			ready |= 1 << target.Leader()
		} else {
			p.sender.NoLaterThan(at)
		}
		return false
	})
	return ready
}

// retryOrExpire handles batches for a partition that went with its topic.
func (p *Producer) retryOrExpire(partition int, q *queue) {
	for len(q.batches) > 0 && p.Process.Now()-q.batches[0].createdAt >= p.Config.DeliveryTimeout {
		b := q.take()
		p.fail(&b.Batch, kafka.Error("Timeout", "Expiring %d record(s) for %s-%d:%d ms has passed since batch creation",
			len(b.Records), p.Config.Topic, partition, (p.Process.Now()-b.createdAt).Milliseconds()))
	}
	if len(q.batches) > 0 {
		p.metadata.refreshSoon()
		p.sender.NoLaterThan(p.Process.In(retryBackoff))
	}
}

func (q *queue) take() *batch {
	b := q.batches[0]
	q.batches = slices.Delete(q.batches, 0, 1)
	return b
}

func (p *Producer) deliver(target *broker.Partition, q *queue) {
	b := q.take()
	p.produce(target, &b.Batch)
	p.spare = append(p.spare, b)
}

func (p *Producer) produce(target *broker.Partition, b *log.Batch) {
	switch err := target.Produce(b); {
	case err == nil:
		p.events.Delivered(b)
	case errors.Is(err, broker.ErrTooLarge) && len(b.Records) > 1:
		p.splitAndRetry(target, b)
	default:
		p.fail(b, err)
	}
}

func (p *Producer) splitAndRetry(target *broker.Partition, b *log.Batch) {
	p.events.Log("WARN", "org.apache.kafka.clients.producer.internals.Sender", fmt.Sprintf(
		"Got error produce response in correlation id %d on topic-partition %s, splitting and retrying (3 attempts left). "+
			"Error: MESSAGE_TOO_LARGE", p.metadata.requests+1, target.TopicPartition))
	for records := range slices.Chunk(b.Records, (len(b.Records)+1)/2) {
		var half log.Batch
		for i := range records {
			half.Add(&records[i])
		}
		p.produce(target, &half)
	}
}

func (p *Producer) fail(b *log.Batch, err error) {
	bystander := kafka.Failure("Failed to append record because it was part of a batch which had one more more invalid records")
	for i := range b.Records {
		if r := &b.Records[i]; r.Key != nil && java.Is(err, "InvalidRecord") {
			p.events.Failed(r, bystander)
		} else {
			p.events.Failed(r, err)
		}
	}
}
