package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
	"kafka-playground/internal/order"
)

// ConsumerEvents tell a program what its consumer did. They must not block.
type ConsumerEvents struct {
	Log Logger
	// Assigned is called when a join or a rebalance is over.
	Assigned func()
	// Positioned is called when the consumer knows where to read a partition.
	Positioned func(kafka.TopicPartition, Start)
}

// Consumer reads partitions that its group gives it, or that it names itself.
type Consumer struct {
	Config  ConsumerConfig
	Program ConsumerProgram
	Process *clock.Process
	// Seek, if set, gives the first position in each partition, in place of a commit.
	Seek *Seek
	// OnMetadata, if set, hears of each answer about its topics. It must not block.
	OnMetadata func()
	// NoPolicyError, if set, stands in for Java's exception when a position is lacking and Reset is none.
	NoPolicyError func(*Source, StartReason) error
	// Share is set once it has subscribed as a share consumer.
	Share *ShareConsumer

	registry *Registry
	*connection
	events   ConsumerEvents
	random   *clock.Random
	metadata metadata
	// subscription is the wanted topics, sorted. Under a pattern it changes with the metadata.
	subscription []string

	groupMembership
	fetcher
	polling        bool
	isCommitting   bool
	closed         bool
	lastPoll       time.Duration
	nextAutoCommit time.Duration
	// workBegan and workEnds are what the program has said of its work on a record.
	workBegan, workEnds time.Duration
	// fatal is what the next Poll fails with, and every one after it.
	fatal error
}

// NewConsumer starts a consumer in process. Subscribe or Assign comes next.
func (r *Registry) NewConsumer(process *clock.Process, config ConsumerConfig, events ConsumerEvents) *Consumer {
	c := &Consumer{
		Config: config, Process: process, registry: r, events: events,
		connection: r.connect(process, config.ClientID, config.ConnectionConfig),
		random:     process.NewRandom("consumer/" + config.Group),
		lastPoll:   process.Now(), nextAutoCommit: process.In(config.AutoCommitInterval),
	}
	c.metadata = metadata{
		log: events.Log, maxAge: config.MetadataMaxAge, autoCreate: config.AutoCreate,
		wanted: c.wantedTopics, changed: process.Wake, refreshed: c.metadataRefreshed,
	}
	c.metadata.start(c.connection)
	c.network.OnDisconnected = c.disconnected
	r.Consumers = append(r.Consumers, c)
	process.OnExit(func() {
		r.rememberEnded(c)
		if c.observer != nil {
			c.observer.Exited()
		}
		c.unassign(c.Assignment())
		r.Consumers = list.Remove(r.Consumers, c)
	})
	return c
}

// Subscribe joins the group for these topics at the next Poll.
func (c *Consumer) Subscribe(topics []string) {
	c.subscription = slices.Compact(order.Sorted(topics))
	c.joinGroup()
}

// SubscribeMatching is Subscribe for the topics that match at each metadata refresh.
func (c *Consumer) SubscribeMatching(match func(topic string) bool) {
	c.metadata.autoCreate = false
	c.metadata.allTopics = func(names []string) {
		c.subscription = slices.DeleteFunc(names, func(topic string) bool {
			return kafka.IsInternal(topic) || !match(topic)
		})
	}
	c.joinGroup()
}

// Assign reads partitions of one topic outside any group, from where seek says.
func (c *Consumer) Assign(topic string, partitions []int, seek *Seek) {
	c.subscription, c.Seek = []string{topic}, seek
	if c.Config.AutoCommit && c.Config.CommitsAssigned {
		c.findCoordinator()
	}
	c.metadata.refresh()
	var assignment []kafka.TopicPartition
	for _, partition := range partitions {
		assignment = append(assignment, kafka.TopicPartition{Topic: topic, Partition: partition})
	}
	c.assign(assignment)
}

func (c *Consumer) metadataRefreshed() {
	c.followLeaders()
	if c.OnMetadata != nil {
		c.OnMetadata()
	}
}

func (c *Consumer) wantedTopics() []string {
	if c.member == nil {
		return c.subscription
	}
	return slices.Concat(c.subscription, c.member.otherTopics())
}

// KnownPartitions is the count that the consumer has cached for a topic.
func (c *Consumer) KnownPartitions(topic string) int { return c.metadata.counts[topic] }

// EndOffset asks a partition's leader where the records that it may read end. It blocks.
func (c *Consumer) EndOffset(tp kafka.TopicPartition) (int64, error) {
	search := protocol.TimeSearch{ReadCommitted: c.Config.ReadCommitted}
	offsets, err := c.metadata.listOffsets(tp, search, c.Process.In(c.APITimeout))
	return offsets.Latest, err
}

// Poll waits until the deadline, at most, for records. They are valid until
// the next Poll, and the positions are already past them.
func (c *Consumer) Poll(deadline time.Duration) ([]Delivery, error) {
	c.polling, c.deliveries, c.done = true, c.deliveries[:0], 0
	defer func() { c.polling, c.lastPoll = false, c.Process.Now() }()
	if c.Share != nil {
		return c.Share.poll(deadline)
	}
	for {
		if c.canTakePart() {
			if c.member != nil {
				c.member.step()
			}
			c.autoCommitIfDue()
		}
		if c.fatal == nil {
			c.fatal = c.metadata.err
		}
		if c.fatal == nil {
			c.fetchDue()
		}
		if c.fatal != nil {
			return nil, c.fatal
		}
		records := c.collect()
		if len(records) > 0 && c.Program.Transactions != nil {
			c.polledAs, _ = c.member.identity() // a rebalance does not hinder a transaction's commit
		}
		if len(records) > 0 || c.Process.Now() >= deadline {
			return records, nil
		}
		if c.Config.AutoCommit && c.nextAutoCommit > c.Process.Now() {
			c.Process.Park(min(deadline, c.nextAutoCommit))
		} else {
			c.Process.Park(deadline)
		}
	}
}

// Close commits, if auto-commit is on, and leaves the group. A process that
// ends without it has crashed.
func (c *Consumer) Close() {
	if c.canTakePart() {
		const closeTimeout = 30 * time.Second
		c.APITimeout = min(c.APITimeout, c.RequestTimeout, closeTimeout)
		c.autoCommitSync()
	}
	if c.member == nil {
		return
	}
	if c.canTakePart() {
		c.member.leave()
	}
	c.closed = true
	c.observer.Closed()
}
