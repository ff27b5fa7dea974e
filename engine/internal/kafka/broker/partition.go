package broker

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/note"
)

// Partition is a log and the brokers that hold it.
type Partition struct {
	kafka.TopicPartition
	*log.Log
	// Replicas are broker ids; the first leads.
	Replicas  []int
	CreatedAt time.Duration
	// Added is true for a partition that came with growth.
	Added bool
	// Deleted is true once the topic is gone, at DeletedAt.
	Deleted   bool
	DeletedAt time.Duration

	topic    *Topic
	watchers []Watcher
}

// Watcher stands for a fetch that waits at the broker.
type Watcher interface{ PartitionChanged() }

// Leader is the broker that clients talk to.
func (p *Partition) Leader() int { return p.Replicas[0] }

// HighWatermark is the end of what consumers may read. Replicas never fall
// behind, so it is the log's end.
func (p *Partition) HighWatermark() int64 { return p.End() }

// Watch has w told of every append, and of the topic's deletion.
func (p *Partition) Watch(w Watcher) { p.watchers = append(p.watchers, w) }

// Unwatch undoes Watch.
func (p *Partition) Unwatch(w Watcher) {
	p.watchers = slices.DeleteFunc(p.watchers, func(other Watcher) bool { return other == w })
}

func (p *Partition) notify() {
	for _, w := range p.watchers {
		w.PartitionChanged()
	}
}

// Errors for a batch that a topic will not take.
var (
	ErrTooLarge = kafka.Error("RecordTooLarge",
		"The request included a message larger than the max message size the server will accept.")
	ErrLargerThanSegment = kafka.Error("RecordBatchTooLarge",
		"The request included message batch larger than the configured segment size on the server.")
)

// Produce appends a whole batch, or nothing.
func (p *Partition) Produce(b *log.Batch) error {
	t, c := p.topic, p.topic.cluster
	switch {
	case t.Name == OffsetsTopic:
		return kafka.Error("InvalidTopic", "The request attempted to perform an operation on an invalid topic.")
	case b.Size() > t.maxBatchBytes:
		return ErrTooLarge
	case t.logConfig.Compact && slices.ContainsFunc(b.Records, func(r log.Record) bool { return r.Key == nil }):
		return kafka.InvalidRecord("Compacted topic cannot accept message without key in topic partition %s", p.TopicPartition)
	case int64(b.Size()) > t.logConfig.SegmentBytes:
		return ErrLargerThanSegment
	case c.held.Records+b.Usage().Records > MaxRecords:
		return note.New("limit-records", MaxRecords)
	case c.held.Bytes+b.Usage().Bytes > MaxBytes:
		return note.New("limit-bytes", MaxBytes>>20)
	}
	if t.appendTime {
		for i := range b.Records {
			b.Records[i].Timestamp, b.Records[i].AppendTime = c.Clock.UnixMilli(), true
		}
	}
	active := p.ActiveStart()
	p.Append(b)
	c.Clock.Charge(2*len(b.Records) + int(b.Usage().Bytes>>8))
	c.bookSweep(p)
	if t.logConfig.Compact && p.ActiveStart() != active {
		c.cleaner.Schedule(0)
	}
	p.notify()
	return nil
}

// DeleteRecords moves the log's start to offset, or to the end for -1.
func (p *Partition) DeleteRecords(offset int64) error {
	if p.topic.Name == OffsetsTopic {
		return kafka.Error("InvalidTopic", "The request attempted to perform an operation on an invalid topic.")
	}
	if p.topic.logConfig.Compact && !p.topic.logConfig.Delete {
		return kafka.Error("PolicyViolation", "Request parameters do not satisfy the configured policy.")
	}
	if offset == -1 {
		offset = p.HighWatermark()
	}
	if offset < 0 || offset > p.HighWatermark() {
		return kafka.Error("OffsetOutOfRange",
			"The requested offset is not within the range of offsets maintained by the server.")
	}
	c := p.topic.cluster
	p.DeleteBefore(offset, c.Clock.UnixMilli())
	c.sweeper.Schedule(0)
	return nil
}
