package client

import (
	"slices"
	"sort"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// A producer that holds this much sends it all at once. The bytes are the default of buffer.memory.
const (
	maxUnsentBytes   = 32 << 20
	maxUnsentRecords = 1 << 18
)

// accumulator is a producer's batches that have not left yet.
type accumulator struct {
	// queues has one for each partition that the producer has ever known of.
	queues []queue
	// waiting lists the partitions that have batches, in the order in which they got the first.
	waiting []int
	// spare is acknowledged batches, whose memory is used again.
	spare []*batch
	// bytesSinceCheck estimates what has been sent since bufferIsFull last counted.
	bytesSinceCheck int
}

type queue struct {
	batches []*batch
	// used is true once there has been a batch, and isWaiting while the partition is in the waiting list.
	used, isWaiting bool
}

type batch struct {
	log.Batch
	partition int
	createdAt time.Duration
	limit     int
	closed    bool
	// leader is the broker to which request went.
	leader int
	// request and answered stay with a spare batch, so that sending allocates nothing.
	request  protocol.Produce
	answered func()
}

func (b *batch) full() bool { return b.closed || b.Size() >= b.limit }

// atBoundary reports whether the next record would open a batch.
func (q *queue) atBoundary() bool { return len(q.batches) == 0 || q.batches[len(q.batches)-1].full() }

// closeUnlessRoomFor closes the last batch if the record does not fit, and reports whether the record
// will open a new one. The record's SizeBound mostly spares it the exact size.
func (q *queue) closeUnlessRoomFor(r *log.Record, bound int) (opens bool) {
	if q.atBoundary() {
		return true
	}
	last := q.batches[len(q.batches)-1]
	last.closed = last.Size()+bound > last.limit && last.Size()+last.Growth(r) > last.limit
	return last.closed
}

func (q *queue) take() *batch {
	b := q.batches[0]
	q.batches = slices.Delete(q.batches, 0, 1)
	return b
}

// append returns the encoded bytes that the record added.
func (p *Producer) append(partition int, r *log.Record, bound int) int {
	p.LastPartition = partition
	q := &p.queues[partition]
	if opensBatch := q.closeUnlessRoomFor(r, bound); opensBatch {
		p.insert(len(q.batches), p.newBatch(partition, max(p.Config.BatchSize, bound)))
	}
	bytes := q.batches[len(q.batches)-1].Add(r)
	p.senderTimer.NoLaterThan(p.readyAt(q))
	return bytes
}

func (p *Producer) insert(index int, b *batch) {
	q := &p.queues[b.partition]
	if !q.isWaiting {
		p.waiting = append(p.waiting, b.partition)
	}
	q.batches, q.used, q.isWaiting = slices.Insert(q.batches, index, b), true, true
}

// requeue puts a batch that was not written back in its place among its partition's batches.
func (p *Producer) requeue(b *batch) {
	batches := p.queues[b.partition].batches
	p.insert(sort.Search(len(batches), func(i int) bool {
		return batches[i].Records[0].SendOrder > b.Records[0].SendOrder
	}), b)
}

func (p *Producer) newBatch(partition, limit int) *batch {
	var b *batch
	if last := len(p.spare) - 1; last >= 0 {
		b, p.spare = p.spare[last], p.spare[:last]
		b.Reset()
	} else {
		b = &batch{}
		b.answered = func() { p.produceAnswered(b) }
	}
	b.partition, b.createdAt, b.limit, b.closed = partition, p.Process.Now(), limit, false
	return b
}

// readyAt is when a queue's oldest batch may leave.
func (p *Producer) readyAt(q *queue) time.Duration {
	if oldest := q.batches[0]; !p.flushing && len(q.batches) == 1 && !oldest.full() {
		return oldest.createdAt + min(p.Config.Linger, clock.Never)
	}
	return 0
}

// NextBatch is when the first of the lingering batches may leave, or 0 if none lingers.
func (p *Producer) NextBatch() (first time.Duration) {
	for _, partition := range p.waiting {
		if q := &p.queues[partition]; len(q.batches) > 0 {
			if ready := p.readyAt(q); ready > 0 && (first == 0 || ready < first) {
				first = ready
			}
		}
	}
	return first
}

// bufferIsFull is told of each record that is sent. It counts the batches only after every
// few megabytes, and old links depend on when it does.
func (p *Producer) bufferIsFull(sent *log.Record) bool {
	p.bytesSinceCheck += maxUnsentBytes/maxUnsentRecords + len(sent.Key) + len(sent.Value)
	if p.bytesSinceCheck < maxUnsentBytes/8 {
		return false
	}
	p.bytesSinceCheck = 0
	var unsent log.Usage
	for _, b := range p.Unsent {
		unsent.Add(b.Usage())
	}
	return unsent.Bytes >= maxUnsentBytes || unsent.Records >= maxUnsentRecords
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
