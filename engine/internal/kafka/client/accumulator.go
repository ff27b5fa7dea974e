package client

import (
	"sort"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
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
	// allocated is the part of buffer.memory that unfinished batches take. isExhausted is true while Send waits for some.
	allocated   int64
	isExhausted bool
}

type queue struct {
	batches []*batch
	// used is true once there has been a batch, and isWaiting while the partition is in the waiting list.
	used, isWaiting bool
	// inFlight counts the partition's unfinished batches that have left.
	inFlight int
	sequences
}

type batch struct {
	log.Batch
	partition int
	createdAt time.Duration
	limit     int
	closed    bool
	attempts
	// These stay with a spare batch, so that sending allocates nothing.
	request  protocol.Produce
	journey  *Journey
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
	q.batches[0] = nil
	if len(q.batches) == 1 {
		q.batches = q.batches[:0] // a producer that keeps up uses this room again and again
	} else {
		q.batches = q.batches[1:]
	}
	return b
}

// append returns the encoded bytes that the record added.
func (p *Producer) append(partition int, r *log.Record, bound int) (bytes int, err error) {
	if t := p.Config.Transactions; t != nil {
		if err := t.admit(); err != nil {
			return 0, err
		}
	}
	if opensBatch := p.queues[partition].closeUnlessRoomFor(r, bound); opensBatch {
		limit := max(p.Config.BatchSize, bound)
		if err := p.awaitRoom(int64(limit)); err != nil {
			return 0, err
		}
		p.insert(len(p.queues[partition].batches), p.newBatch(partition, limit))
	}
	q := &p.queues[partition]
	last := q.batches[len(q.batches)-1]
	bytes = last.Add(r)
	last.closed = last.closed || len(last.Records) == p.Config.MaxBatchRecords
	p.LastPartition = partition
	p.Activity.Sent++
	p.Activity.lastKey = last.Records[len(last.Records)-1].Key
	p.senderTimer.NoLaterThan(p.readyAt(q))
	return bytes, nil
}

// awaitRoom blocks for max.block.ms at most. Meanwhile no batch lingers.
func (p *Producer) awaitRoom(size int64) error {
	total := p.Config.BufferMemory
	if !p.Config.BlocksWhenFull || p.allocated+size <= total {
		return nil
	}
	if size > total {
		return java.IllegalArgument(
			"Attempt to allocate %d bytes, but there is a hard limit of %d on memory allocations.", size, total)
	}
	p.isExhausted = true
	defer func() { p.isExhausted = false }()
	p.drain()
	for deadline := p.Process.In(p.Config.MaxBlock); p.allocated+size > total; p.Process.Park(deadline) {
		if p.Process.Now() >= deadline {
			return java.Throw(BufferExhausted, "Failed to allocate %d bytes within the configured max blocking time %d ms. "+
				"Total memory: %d bytes. Available memory: %d bytes. Poolable size: %d bytes",
				size, p.Config.MaxBlock.Milliseconds(), total, total-p.allocated, p.Config.BatchSize)
		}
	}
	return nil
}

// BufferExhausted is what Send fails with when it has waited too long for room.
const BufferExhausted java.Class = "org.apache.kafka.clients.producer.BufferExhaustedException"

// IsBlocked reports whether Send is waiting for room in the buffer.
func (p *Producer) IsBlocked() bool { return p.isExhausted }

// IsBackedUp reports whether records leave more slowly than the program sends them.
func (p *Producer) IsBackedUp() bool {
	const longWait = 2 * time.Second
	for _, partition := range p.waiting {
		batches := p.queues[partition].batches
		if len(batches) > 0 && p.Process.Now()-batches[0].createdAt > p.Config.Linger+longWait {
			return true
		}
	}
	return p.isExhausted
}

func (p *Producer) insert(index int, b *batch) {
	q := &p.queues[b.partition]
	if !q.isWaiting {
		p.waiting = append(p.waiting, b.partition)
	}
	q.batches, q.used, q.isWaiting = list.Insert(q.batches, index, b), true, true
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
		b = &batch{journey: &Journey{}}
		b.answered = func() { p.produceAnswered(b) }
	}
	b.partition, b.createdAt, b.limit, b.closed = partition, p.Process.Now(), limit, false
	b.attempts = attempts{sequence: log.NoSequence}
	b.journey.reset(partition)
	p.allocated += int64(limit)
	return b
}

// failUnsent fails the batches that have never left.
func (p *Producer) failUnsent(reason error) {
	for _, partition := range p.waiting {
		q := &p.queues[partition]
		for len(q.batches) > 0 && !q.batches[len(q.batches)-1].hasSequence() {
			last := q.batches[len(q.batches)-1]
			q.batches = q.batches[:len(q.batches)-1]
			p.fail(last, reason)
		}
	}
}

// readyAt is when a queue's oldest batch may leave.
func (p *Producer) readyAt(q *queue) time.Duration {
	if oldest := q.batches[0]; !p.flushing && !p.isExhausted && len(q.batches) == 1 && !oldest.full() {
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

// unfinished yields each batch whose fate the program has not been told.
func (p *Producer) unfinished(yield func(*batch) bool) {
	for _, b := range p.flying {
		if !b.isFinished() && !yield(b) {
			return
		}
	}
	for _, partition := range p.waiting {
		for _, b := range p.queues[partition].batches {
			if !yield(b) {
				return
			}
		}
	}
}

// Unfinished yields the partition and the count of records of each batch that waits or is in flight.
func (p *Producer) Unfinished(yield func(partition, records int) bool) {
	p.unfinished(func(b *batch) bool { return yield(b.partition, len(b.Records)) })
}

// Waiting counts the records that are neither acknowledged nor failed, and still may be.
func (p *Producer) Waiting() (records int64) {
	for b := range p.unfinished {
		records += int64(len(b.Records))
	}
	return records
}

// Unsent yields each batch that has not left yet or is to be sent again, with its partition.
func (p *Producer) Unsent(yield func(partition int, b *log.Batch) bool) {
	for _, partition := range p.waiting {
		for _, b := range p.queues[partition].batches {
			if !yield(partition, &b.Batch) {
				return
			}
		}
	}
}
