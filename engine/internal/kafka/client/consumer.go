package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/observe/audit"
)

// ConsumerConfig is a consumer's settings.
type ConsumerConfig struct {
	ClientID, Group, InstanceID string
	// Terminal and PID say where it runs.
	Terminal string
	PID      int
	Protocol group.Protocol
	// Assignors are for the classic protocol, RemoteAssignor for the other.
	Assignors      []assignor.Assignor
	RemoteAssignor string
	// Reset is auto.offset.reset, as written.
	Reset                  string
	AutoCommit, AutoCreate bool

	MaxPollRecords, MaxFetchBytes       int
	AutoCommitInterval, MaxPollInterval time.Duration
	SessionTimeout, HeartbeatInterval   time.Duration
	MetadataMaxAge                      time.Duration
}

// ConsumerEvents tell a program what its consumer did. They must not block.
type ConsumerEvents struct {
	Log Logger
	// Assigned is called when a join or a rebalance is over.
	Assigned func()
	// Positioned is called when the consumer knows where to read a partition.
	Positioned func(*broker.Partition, audit.Start)
}

// Consumer reads partitions that its group gives it, or that it names itself.
type Consumer struct {
	Config  ConsumerConfig
	Process *clock.Process
	// Seek, if set, gives the first position in each partition, in place of a commit.
	Seek func(*broker.Partition) int64

	registry *Registry
	events   ConsumerEvents
	random   *clock.Random
	metadata metadata
	// subscription lists the wanted topics; a pattern's list can change.
	subscription func() []string
	// membership and reader are nil for a consumer that names its partitions.
	membership membership
	reader     *audit.Reader

	fetcher
	polling        bool
	lastPoll       time.Duration
	nextAutoCommit time.Duration
	commits        []group.Commit
	fatal          error
}

// membership is a consumer's side of a group protocol.
type membership interface {
	// step is the part of the protocol that runs inside Poll.
	step()
	// identity fails while the member may not commit.
	identity() (group.Identity, error)
	rebalancing() bool
	// otherTopics are those for which the member assigns without reading them.
	otherTopics() []string
	leave()
}

// Delivery is a record that Poll returned.
type Delivery struct {
	log.Record
	Partition *broker.Partition
	stint     *audit.Stint
}

// Processed tells the audit that the work on the record is done.
func (d *Delivery) Processed() { d.stint.Processed(&d.Record) }

// NewConsumer starts a consumer in process. Subscribe or Assign comes next.
func (r *Registry) NewConsumer(process *clock.Process, config ConsumerConfig, events ConsumerEvents) *Consumer {
	c := &Consumer{
		Config: config, Process: process, registry: r, events: events,
		random:   process.NewRandom("consumer/" + config.Group),
		lastPoll: process.Now(), nextAutoCommit: process.In(config.AutoCommitInterval),
	}
	c.metadata = metadata{
		cluster: r.Cluster, log: events.Log, maxAge: config.MetadataMaxAge, autoCreate: config.AutoCreate,
		topics: c.wantedTopics, changed: process.Wake,
	}
	c.metadata.start(process)
	r.Consumers = append(r.Consumers, c)
	process.OnExit(func() {
		if c.reader != nil {
			c.reader.Exited()
		}
		c.release(c.Assignment())
		r.Consumers = slices.DeleteFunc(r.Consumers, func(other *Consumer) bool { return other == c })
	})
	return c
}

// Subscribe joins the group for these topics at the next Poll.
func (c *Consumer) Subscribe(topics []string) {
	topics = slices.Compact(slices.Sorted(slices.Values(topics)))
	c.join(func() []string { return topics })
}

// SubscribeMatching is Subscribe for the topics that match at each metadata refresh.
func (c *Consumer) SubscribeMatching(match func(topic string) bool) {
	var topics []string
	seen := -1
	c.metadata.autoCreate = false
	c.join(func() []string {
		if seen != c.metadata.requests {
			seen = c.metadata.requests
			topics = slices.DeleteFunc(c.registry.Cluster.TopicNames(), func(topic string) bool {
				return topic == broker.OffsetsTopic || !match(topic)
			})
		}
		return topics
	})
}

func (c *Consumer) join(subscription func() []string) {
	c.subscription = subscription
	c.registry.Cluster.EnsureOffsetsTopic()
	c.reader = c.registry.Audit.NewReader(c.Config.Group, c.Process)
	if c.Config.Protocol == group.Consumer {
		c.membership = newBrokerAssigned(c)
	} else {
		c.membership = newClassic(c)
	}
	c.metadata.refresh()
}

// Assign reads partitions of one topic outside any group.
func (c *Consumer) Assign(topic string, partitions []int) {
	c.subscription = func() []string { return []string{topic} }
	c.metadata.refresh()
	var assignment []kafka.TopicPartition
	for _, partition := range partitions {
		assignment = append(assignment, kafka.TopicPartition{Topic: topic, Partition: partition})
	}
	c.take(assignment)
}

func (c *Consumer) wantedTopics() []string {
	if c.membership == nil {
		return c.subscription()
	}
	return slices.Concat(c.subscription(), c.membership.otherTopics())
}

// Name is the consumer's short name in its group, or "" outside one.
func (c *Consumer) Name() string {
	if c.reader == nil {
		return ""
	}
	return c.reader.Name
}

// MemberID is the id by which the group knows the consumer, or "".
func (c *Consumer) MemberID() string {
	if c.membership == nil {
		return ""
	}
	who, _ := c.membership.identity() // the id is there even while commits are refused
	return who.MemberID
}

// KnownPartitions is the count that the consumer has cached for a topic.
func (c *Consumer) KnownPartitions(topic string) int { return c.metadata.counts[topic] }

// NextRefresh is when the consumer asks for the counts again.
func (c *Consumer) NextRefresh() time.Duration { return c.metadata.timer.Due() }

// Rebalancing reports whether the consumer is waiting for its partitions.
func (c *Consumer) Rebalancing() bool { return c.membership != nil && c.membership.rebalancing() }

func (c *Consumer) client() group.Client {
	return group.Client{ID: c.Config.ClientID, Name: c.reader.Name, Terminal: c.Config.Terminal}
}

func (c *Consumer) coordinator() *group.Coordinator { return c.registry.Cluster.Groups }

// Poll waits until the deadline, at most, for records. They are valid until
// the next Poll, and the positions are already past them.
func (c *Consumer) Poll(deadline time.Duration) ([]Delivery, error) {
	c.polling = true
	defer func() { c.polling, c.lastPoll = false, c.Process.Now() }()
	for {
		if c.membership != nil {
			c.membership.step()
			c.autoCommitIfDue()
		}
		if c.fatal == nil {
			c.fatal = c.metadata.err
		}
		if c.fatal == nil {
			c.fatal = c.fetch()
		}
		if c.fatal != nil {
			return nil, c.fatal
		}
		if records := c.collect(); len(records) > 0 || c.Process.Now() >= deadline {
			return records, nil
		}
		if c.Config.AutoCommit && c.nextAutoCommit > c.Process.Now() {
			c.Process.Park(min(deadline, c.nextAutoCommit))
		} else {
			c.Process.Park(deadline)
		}
	}
}

// pollDeadline is when the consumer will have overrun max.poll.interval.ms.
func (c *Consumer) pollDeadline() time.Duration {
	if c.polling {
		return c.Process.In(c.Config.MaxPollInterval)
	}
	return c.lastPoll + c.Config.MaxPollInterval
}

// stalled is the heartbeat thread's discovery that Poll is overdue.
func (c *Consumer) stalled(logClass, message string) {
	c.events.Log("WARN", logClass, message)
	c.reader.Stalled(c.Config.MaxPollInterval)
}

func (c *Consumer) fail(err error) {
	c.fatal = err
	c.Process.Wake()
}

// Close commits, if auto-commit is on, and leaves the group. A process that
// ends without it has crashed.
func (c *Consumer) Close() {
	if c.membership == nil {
		return
	}
	c.autoCommit(synchronous)
	c.membership.leave()
	c.reader.Closed()
}
