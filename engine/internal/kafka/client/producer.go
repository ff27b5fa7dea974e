package client

import (
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
)

// ProducerConfig is a producer's settings.
type ProducerConfig struct {
	Topic, ClientID string
	// Terminal and PID say where it runs.
	Terminal string
	PID      int
	// Keyed and Keyless place records with and without a key. Partition is for
	// the rule partitioner.Explicit.
	Keyed, Keyless partitioner.Rule
	Partition      int
	// EmptyKeyIsNull is librdkafka's habit; Java hashes an empty key.
	EmptyKeyIsNull bool
	Adaptive       bool

	BatchSize, MaxRequestSize int
	BufferMemory              int64
	Linger, DeliveryTimeout   time.Duration
	MaxBlock                  time.Duration
	MetadataMaxAge            time.Duration
	MetadataMaxIdle           time.Duration
}

// ProducerEvents tell a program what its producer's sender thread did. They must not block.
type ProducerEvents struct {
	Log       Logger
	Failed    func(*log.Record, error)
	Delivered func(*log.Batch)
}

// Producer sends to one topic.
type Producer struct {
	// Name is p1, p2… in the order in which producers started.
	Name    string
	Config  ProducerConfig
	Process *clock.Process
	// Sticky is the state of the rule partitioner.Sticky.
	Sticky *partitioner.StickyState

	registry *Registry
	events   ProducerEvents
	random   *clock.Random
	metadata metadata
	// partitions is the cached count, or 0 while the topic is not cached.
	partitions int
	lastSend   time.Duration
	// origins has one entry for each rule that has applied since the count changed.
	origins []*log.Origin

	cycle      []int
	turn       int
	timedDraw  int
	timedUntil time.Duration

	accumulator
}

// NewProducer starts a producer in process.
func (r *Registry) NewProducer(process *clock.Process, config ProducerConfig, events ProducerEvents) *Producer {
	r.producersStarted++
	p := &Producer{
		Name: "p" + strconv.Itoa(r.producersStarted), Config: config, Process: process,
		registry: r, events: events, random: process.NewRandom("producer/" + config.Topic),
	}
	p.Sticky = partitioner.NewSticky(p.random, max(config.BatchSize, 1))
	if config.Adaptive {
		p.Sticky.Queues = p.queueLengths
	}
	p.metadata = metadata{
		cluster: r.Cluster, log: events.Log, maxAge: config.MetadataMaxAge, autoCreate: true,
		topics: p.wantedTopics, changed: p.metadataChanged,
	}
	p.metadata.start(process)
	p.sender = process.NewTimer(p.drain)
	r.pruneProducers()
	r.Producers = append(r.Producers, p)
	process.OnExit(p.release)
	return p
}

// KnownPartitions is the count that the producer goes by, or 0 if it will ask first.
func (p *Producer) KnownPartitions() int { return p.partitions }

// NextRefresh is when the producer asks for the count again.
func (p *Producer) NextRefresh() time.Duration { return p.metadata.timer.Due() }

func (p *Producer) wantedTopics() []string {
	if len(p.waiting) == 0 && p.Process.Now()-p.lastSend >= p.Config.MetadataMaxIdle {
		return nil
	}
	return []string{p.Config.Topic}
}

func (p *Producer) metadataChanged() {
	if p.partitions = p.metadata.counts[p.Config.Topic]; p.partitions > len(p.queues) {
		p.queues = append(p.queues, make([]queue, p.partitions-len(p.queues))...)
	}
	p.origins, p.cycle = nil, nil
	p.Process.Wake()
}

// Send puts a record into a batch, which takes one tick. It blocks while the
// topic is unknown. Errors that come later go to Failed.
func (p *Producer) Send(r *log.Record) error {
	p.Process.Spend()
	p.lastSend = p.Process.Now()
	if err := p.awaitMetadata(); err != nil {
		return err
	}
	bound := r.SizeBound()
	if err := p.checkSize(bound); err != nil {
		return err
	}
	rule := p.Config.Keyed
	if r.Key == nil || len(r.Key) == 0 && p.Config.EmptyKeyIsNull {
		rule = p.Config.Keyless
	}
	p.registry.recordsSent++
	r.Timestamp, r.Sequence, r.Origin = p.Process.UnixMilli(), p.registry.recordsSent, p.origin(rule)
	if rule == partitioner.Sticky {
		p.appendSticky(r, bound)
	} else {
		p.append(p.choose(rule, r.Key), r, bound)
	}
	return nil
}

func (p *Producer) awaitMetadata() error {
	known := func() bool {
		return p.partitions > 0 && (p.Config.Keyed != partitioner.Explicit || p.Config.Partition < p.partitions)
	}
	if known() {
		return nil
	}
	p.metadata.refresh()
	for deadline := p.Process.In(p.Config.MaxBlock); !known(); p.Process.Park(deadline) {
		if err := p.metadata.err; err != nil {
			p.metadata.timer.Stop()
			return err
		}
		if p.Process.Now() >= deadline {
			return kafka.Error("Timeout", "Topic %s not present in metadata after %d ms.", p.Config.Topic, p.Config.MaxBlock.Milliseconds()).
				Because(broker.ErrUnknownTopic)
		}
	}
	return nil
}

func (p *Producer) checkSize(size int) error {
	if size > p.Config.MaxRequestSize {
		return kafka.Error("RecordTooLarge", "The message is %d bytes when serialized which is larger than %d, "+
			"which is the value of the max.request.size configuration.", size, p.Config.MaxRequestSize)
	}
	if int64(size) > p.Config.BufferMemory {
		return kafka.Error("RecordTooLarge", "The message is %d bytes when serialized which is larger than the "+
			"total memory buffer you have configured with the buffer.memory configuration.", size)
	}
	return nil
}

func (p *Producer) origin(rule partitioner.Rule) *log.Origin {
	for _, origin := range p.origins {
		if origin.Partitioner == string(rule) {
			return origin
		}
	}
	origin := &log.Origin{Producer: p.Name, Partitioner: string(rule), Partitions: p.partitions, BatchSize: p.Config.BatchSize}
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

// appendSticky looks for a new draw before and after the append. A batch that
// refuses the record is full, and that can bring the draw about.
func (p *Producer) appendSticky(r *log.Record, bound int) {
	for {
		partition := p.Sticky.Partition(p.partitions)
		q := &p.queues[partition]
		if !q.closeUnlessRoomFor(r, bound) || !p.Sticky.Count(0, true, p.partitions) {
			bytes := p.append(partition, r, bound)
			p.Sticky.Count(bytes, q.atBoundary(), p.partitions)
			return
		}
	}
}

// Flush sends every batch without lingering, and waits until all have left.
func (p *Producer) Flush() {
	p.flushing = true
	p.drain()
	p.AwaitDelivery()
	p.flushing = false
}

// AwaitDelivery waits until every batch has left in its own time.
func (p *Producer) AwaitDelivery() {
	for len(p.waiting) > 0 {
		p.emptied.Wait(p.Process)
	}
}
