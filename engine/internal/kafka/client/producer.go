package client

import (
	"cmp"
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
)

// ProducerEvents tell a program what its producer's sender thread did. They must not block.
type ProducerEvents struct {
	Log    Logger
	Failed func(*log.Record, error)
	// Delivered gets kafka.NoOffset under acks=0.
	Delivered func(b *log.Batch, partition int, baseOffset int64)
}

// Producer sends to one topic.
type Producer struct {
	// Name is p1, p2… in the order in which producers started.
	Name    string
	Config  ProducerConfig
	Program ProducerProgram
	Process *clock.Process
	// Sticky is the state of the rule partitioner.Sticky.
	Sticky *partitioner.StickyState
	// LastRule placed the latest record, in LastPartition. They are only shown.
	LastRule      partitioner.Rule
	LastPartition int
	Activity      Activity
	// Acknowledged and Failed count records, by what the program was told. Failed includes those that Send refused.
	Acknowledged, Failed int64
	// Abandoned counts those that it still held when its process ended.
	Abandoned int64

	registry *Registry
	*connection
	events   ProducerEvents
	metadata metadata
	// topic is the entry of its topic in metadata, which is empty while there is none.
	topic protocol.TopicMetadata
	// partitions is the cached count, or 0 while the topic is not cached.
	partitions int
	lastSend   time.Duration
	fatal      error

	partitioning
	accumulator
	sender
	idempotence
}

// NewProducer starts a producer in process.
func (r *Registry) NewProducer(process *clock.Process, config ProducerConfig, events ProducerEvents) *Producer {
	r.producersStarted++
	p := &Producer{
		Name: "p" + strconv.Itoa(r.producersStarted), Config: config, Process: process,
		registry: r, connection: r.connect(process, config.ClientID, config.ConnectionConfig), events: events,
	}
	p.random = process.NewRandom("producer/" + config.Topic)
	p.Sticky = partitioner.NewSticky(p.random, max(config.BatchSize, 1))
	if config.Adaptive {
		p.Sticky.Queues = p.queueLengths
	}
	p.Sticky.Available = p.availablePartitions
	p.producerID = log.NoProducerID
	if t := config.Transactions; t != nil {
		t.producers = append(t.producers, p)
		p.takeIdentity(t.Identity)
	} else if config.Idempotent {
		p.producerID = kafka.ProducerID(r.idempotentProducers, false)
		r.idempotentProducers++
	}
	p.metadata = metadata{
		log: events.Log, maxAge: config.MetadataMaxAge, autoCreate: true,
		wanted: p.wantedTopics, changed: p.metadataChanged, refreshed: p.leadersChanged,
	}
	p.metadata.start(p.connection)
	p.network.OnDisconnected = func(int) { p.leadersAreStale = true }
	p.senderTimer = process.NewTimer(p.drain)
	r.pruneProducers()
	r.Producers = append(r.Producers, p)
	r.Latest[config.Terminal] = &Started{Name: p.Name, At: process.Now()}
	process.OnExit(p.exited)
	return p
}

// exited frees the batches of an ended producer. After a crash their records are lost.
func (p *Producer) exited() {
	p.registry.ProducerObserver.ProducerExited(p)
	p.abandon()
	p.Activity.detach()
	p.accumulator, p.flying = accumulator{}, nil
}

// KnownPartitions is the count that the producer goes by, or 0 if it will ask first.
func (p *Producer) KnownPartitions() int { return p.partitions }

// NextRefresh is when the producer asks for the count again.
func (p *Producer) NextRefresh() time.Duration { return p.metadata.timer.Due() }

// wantedTopics drops the topic once it has been idle for metadata.max.idle.ms.
func (p *Producer) wantedTopics() []string {
	if p.isIdle() && p.Process.Now()-p.lastSend >= p.Config.MetadataMaxIdle {
		return nil
	}
	return []string{p.Config.Topic}
}

func (p *Producer) isIdle() bool { return len(p.waiting) == 0 && p.inFlight == 0 }

func (p *Producer) leadersChanged() { p.topic = p.metadata.topics[p.Config.Topic] }

func (p *Producer) metadataChanged() {
	before := p.partitions
	p.partitions = p.metadata.counts[p.Config.Topic]
	if before > 0 && p.partitions > before {
		p.registry.ProducerObserver.ProducerSawGrowth(p, before)
	}
	if p.partitions > len(p.queues) {
		p.queues = append(p.queues, make([]queue, p.partitions-len(p.queues))...)
	}
	p.origins, p.cycle = nil, nil
	p.Process.Wake()
}

// Send puts a record into a batch, which takes one tick. It blocks while the topic is unknown,
// and while the buffer is full. Errors that come later go to Failed.
func (p *Producer) Send(r *log.Record) error {
	p.Activity.Sending = true
	p.Process.Spend()
	p.lastSend = p.Process.Now()
	err := p.enqueue(r)
	if err != nil {
		if t := p.Config.Transactions; t != nil {
			t.batchFailed(err)
		}
		p.Failed++
		p.registry.ProducerObserver.BatchSettled(p, &Journey{Partition: -1, Records: 1, Outcome: Failed, Err: err})
	}
	if p.bufferIsFull(r) {
		p.Flush()
	}
	p.Activity.Sending = false
	if t := p.Config.Transactions; t != nil && err == nil {
		return t.checkStarted(kafka.TopicPartition{Topic: p.Config.Topic, Partition: p.LastPartition})
	}
	return err
}

// GiveUp abandons every batch, and makes Send fail from now on. It does not block.
func (p *Producer) GiveUp(err error) {
	p.fatal = err
	p.Process.NewTimer(func() { // the sender may be in the middle of a turn
		p.abandon()
		p.emptied.WakeAll()
		p.Process.Wake()
	}).After(0)
}

// abandon leaves the queues empty. The requests that are in flight may still be written.
func (p *Producer) abandon() {
	for b := range p.unfinished {
		p.land(b)
		p.settle(b, Abandoned, nil)
	}
	clear(p.queues)
	p.waiting, p.spare = nil, nil
}

func (p *Producer) enqueue(r *log.Record) error {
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
	r.Timestamp, r.SendOrder, r.Origin = p.Process.UnixMilli(), p.registry.recordsSent, p.origin(rule)
	p.LastRule = rule
	if rule == partitioner.Sticky {
		return p.appendSticky(r, bound)
	}
	_, err := p.append(p.choose(rule, r.Key), r, bound)
	return err
}

func (p *Producer) knowsTopic() bool {
	return p.partitions > 0 && (p.Config.Keyed != partitioner.Explicit || p.Config.Partition < p.partitions)
}

func (p *Producer) awaitMetadata() error {
	if p.knowsTopic() || p.fatal != nil {
		return p.fatal
	}
	p.metadata.refresh()
	deadline := p.Process.In(p.Config.MaxBlock)
	for !p.knowsTopic() {
		if err := cmp.Or(p.fatal, p.metadata.err); err != nil {
			p.metadata.timer.Stop()
			return err
		}
		if p.Process.Now() >= deadline {
			return p.errNoMetadata()
		}
		p.Process.Park(deadline)
	}
	return nil
}

func (p *Producer) errNoMetadata() error {
	err := protocol.RequestTimedOut.Errorf("Topic %s not present in metadata after %d ms.",
		p.Config.Topic, p.Config.MaxBlock.Milliseconds())
	if p.metadata.version == 0 {
		return err // no broker has answered
	}
	return err.Because(protocol.UnknownTopicOrPartition.Err())
}

func (p *Producer) checkSize(size int) error {
	if size > p.Config.MaxRequestSize && !p.Config.TakesAnySize {
		return protocol.MessageTooLarge.Errorf("The message is %d bytes when serialized which is larger than %d, "+
			"which is the value of the max.request.size configuration.", size, p.Config.MaxRequestSize)
	}
	if int64(size) > p.Config.BufferMemory {
		return protocol.MessageTooLarge.Errorf("The message is %d bytes when serialized which is larger than the "+
			"total memory buffer you have configured with the buffer.memory configuration.", size)
	}
	return nil
}

// Flush sends every batch without lingering, and waits until each is acknowledged or has failed.
func (p *Producer) Flush() {
	p.flushing = true
	p.drain()
	p.AwaitDelivery()
	p.flushing = false
}

// Close is the Flush with which a program ends. A process that ends without it has crashed.
func (p *Producer) Close() {
	p.Activity.Sending, p.Activity.Closed = false, true
	p.Flush()
}

// AwaitDelivery is Flush for batches that leave in their own time.
func (p *Producer) AwaitDelivery() {
	for !p.isIdle() {
		p.emptied.Wait(p.Process)
	}
}
