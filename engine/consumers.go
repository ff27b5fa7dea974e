package engine

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Consumer is a running consumer of a group, as it sees itself. Its Member is how the coordinator sees it.
type Consumer struct {
	// Name is its Member's.
	Group, Name string
	Topics      []string
	Protocol    RebalanceProtocol
	// Joining is true while it waits for the group to give it partitions.
	Joining bool
	// Holdings are the partitions that it believes to be its own, in order. An eager member has none during a
	// rebalance, though the coordinator still lists the old owners. One that has been dropped may still have some.
	Holdings []Holding

	// BatchSize is how many records its last poll returned, and BatchDone how many it has finished.
	// Both are 0 while it waits in a poll.
	BatchSize, BatchDone int
	// InHand is the record that it is working on, or nil.
	InHand *InHand

	Commits CommitMode
	// NextAutoCommit is from when a poll commits, under CommitAuto. A consumer that is busy lets it pass.
	NextAutoCommit, AutoCommitInterval time.Duration
	// PollDeadline is when it gives up its place in the group, unless it polls first.
	PollDeadline, MaxPollInterval time.Duration
	// NextRefresh is when it asks again how many partitions its topics have.
	NextRefresh, MetadataMaxAge time.Duration
	// NeverRefreshes is true if its settings have turned that off.
	NeverRefreshes bool
	// Stale is true if one of its topics has grown since it last asked.
	Stale bool

	ReadCommitted bool
	Handler       Handler
	Transactional Transactional
}

// RebalanceProtocol is how a member goes through a rebalance.
type RebalanceProtocol string

// The protocols.
const (
	// Eager members give up all their partitions, and then get a new share.
	Eager RebalanceProtocol = "eager"
	// Cooperative members give up only the partitions that move, which takes a second round.
	Cooperative RebalanceProtocol = "cooperative"
	// BrokerAssigned is group.protocol=consumer. Each member follows the broker's plan at its own heartbeats.
	BrokerAssigned RebalanceProtocol = "consumer"
)

// CommitMode is when a consumer commits.
type CommitMode string

// The modes. Before and after refer to the work on each polled batch.
const (
	CommitAuto   CommitMode = "auto"
	CommitBefore CommitMode = "before"
	CommitAfter  CommitMode = "after"
	CommitNever  CommitMode = "never"
	// CommitInTransaction is with each batch's output.
	CommitInTransaction CommitMode = "transaction"
)

// Holding is how far a consumer has got in a partition. The offsets are NoOffset until it has a position.
type Holding struct {
	Topic     string
	Partition int
	// Next is the first offset that it has not processed. Position follows what its polls have returned,
	// and is what it would commit. Fetched follows all that it has got from the broker.
	Next, Position, Fetched int64
	// Paused is true while it waits to try the record at Next again, or for a transaction that may move the commit.
	Paused bool
}

// InHand is the record that a consumer is working on.
type InHand struct {
	Topic     string
	Partition int
	Record    Record
	// Began and Ends are the times of the work. They are equal for a tool that only prints.
	Began, Ends time.Duration
}

// Consumers lists the running consumers of all groups, oldest first.
func (p *Playground) Consumers() []Consumer {
	var consumers []Consumer
	for _, c := range p.observer.Clients.Consumers {
		if c.Name() == "" || c.Share != nil {
			continue
		}
		settings, progress := c.Config, c.Progress()
		unprocessed := progress.Batch[progress.Done:]
		consumer := Consumer{
			Group: settings.Group, Name: c.Name(), Topics: slices.Clone(c.Subscription()),
			Protocol: rebalanceProtocol(settings), Joining: c.Rebalancing() && progress.Polling,
			Holdings: holdings(c, unprocessed), BatchSize: len(progress.Batch), BatchDone: progress.Done,
			Commits:        commitMode(settings),
			NextAutoCommit: progress.NextAutoCommit, AutoCommitInterval: settings.AutoCommitInterval,
			PollDeadline: progress.PollDeadline, MaxPollInterval: settings.MaxPollInterval,
			NextRefresh: progress.NextRefresh, MetadataMaxAge: settings.MetadataMaxAge,
			NeverRefreshes: settings.MetadataMaxAge == clock.Never,
			ReadCommitted:  settings.ReadCommitted, Handler: handler(c.Program),
			Transactional: transactional(c.Program.Transactions),
		}
		consumer.Stale = slices.ContainsFunc(consumer.Topics, func(name string) bool {
			known, t := c.KnownPartitions(name), p.observer.Cluster.Replicas.Topic(name)
			return t != nil && 0 < known && known < len(t.Partitions)
		})
		if len(unprocessed) > 0 {
			d := &unprocessed[0]
			consumer.InHand = &InHand{d.Topic, d.Partition, exportRecord(&d.Record), progress.WorkBegan, progress.WorkEnds}
		}
		consumers = append(consumers, consumer)
	}
	return consumers
}

func rebalanceProtocol(settings client.ConsumerConfig) RebalanceProtocol {
	switch {
	case settings.Protocol == protocol.ConsumerGroup:
		return BrokerAssigned
	case settings.Cooperative():
		return Cooperative
	}
	return Eager
}

func commitMode(settings client.ConsumerConfig) CommitMode {
	switch {
	case settings.CommitsInTransaction:
		return CommitInTransaction
	case settings.CommitsBefore:
		return CommitBefore
	case settings.CommitsAfter:
		return CommitAfter
	case settings.AutoCommit:
		return CommitAuto
	}
	return CommitNever
}

func holdings(c *client.Consumer, unprocessed []client.Delivery) (all []Holding) {
	firstUnprocessed := map[kafka.TopicPartition]int64{}
	for i := range unprocessed {
		// A batch has each partition's records in one run.
		if d := &unprocessed[i]; i == 0 || d.Source != unprocessed[i-1].Source {
			firstUnprocessed[d.TopicPartition] = d.Offset
		}
	}
	all = slices.Grow(all, c.CountAssigned())
	for tp, reach := range c.Reaches {
		next, inBatch := firstUnprocessed[tp]
		if !inBatch {
			next = reach.Position
		}
		all = append(all, Holding{tp.Topic, tp.Partition, next, reach.Position, reach.Fetched, reach.IsPaused})
	}
	return all
}

// Rates returns how many records a second have been sent to a topic, and how many of them a group has
// processed. Both are means over the last ten whole seconds.
func (p *Playground) Rates(group, topic string) (in, out float64) {
	ledger, t := p.observer.Audit.Ledger(group), p.observer.Cluster.Replicas.Topic(topic)
	if ledger == nil || t == nil {
		return 0, 0
	}
	return ledger.Rates(t)
}
