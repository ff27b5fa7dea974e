package client

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/internal/order"
)

// fetcher is a consumer's partitions, its positions and what it has fetched.
type fetcher struct {
	claims []*claim // sorted
	// due is the claims to look at in the next Poll.
	due []*claim
	// buffered is the claims with fetched records, in the order of their arrival.
	buffered   []*claim
	deliveries []Delivery
}

// claim is one partition that the consumer holds.
type claim struct {
	kafka.TopicPartition
	consumer *Consumer
	// partition is nil while it does not exist.
	partition *broker.Partition
	position  int64
	fetched   log.Cursor
	stint     *audit.Stint
	isDue     bool
	hasEpoch  bool
}

// PartitionChanged implements broker.Watcher.
func (cl *claim) PartitionChanged() {
	if c := cl.consumer; !cl.isDue {
		cl.isDue, c.due = true, append(c.due, cl)
		if c.polling {
			c.Process.Wake()
		}
	}
}

// Assignment lists the partitions that the consumer believes to be its own.
func (c *Consumer) Assignment() []kafka.TopicPartition {
	assignment := make([]kafka.TopicPartition, len(c.claims))
	for i, cl := range c.claims {
		assignment[i] = cl.TopicPartition
	}
	return assignment
}

func (c *Consumer) claim(tp kafka.TopicPartition) *claim {
	i, found := slices.BinarySearchFunc(c.claims, tp, (*claim).Compare)
	if !found {
		return nil
	}
	return c.claims[i]
}

// Position is the offset after everything that Poll has returned, or NoOffset.
func (c *Consumer) Position(tp kafka.TopicPartition) int64 {
	if cl := c.claim(tp); cl != nil {
		return cl.position
	}
	return kafka.NoOffset
}

// Positions yields the Position in each of the consumer's partitions, in order.
func (c *Consumer) Positions(yield func(kafka.TopicPartition, int64) bool) {
	for _, cl := range c.claims {
		if !yield(cl.TopicPartition, cl.position) {
			return
		}
	}
}

// Rewind moves the positions back over records that Poll returned in vain.
func (c *Consumer) Rewind(unprocessed []Delivery) {
	for _, d := range slices.Backward(unprocessed) {
		if cl := c.claim(d.Partition.TopicPartition); cl != nil {
			cl.position, cl.fetched, cl.hasEpoch = d.Offset, log.Cursor{}, false
			cl.PartitionChanged()
		}
	}
	c.buffered = slices.DeleteFunc(c.buffered, func(cl *claim) bool { return cl.fetched.Done() })
}

func (c *Consumer) take(partitions []kafka.TopicPartition) {
	for _, tp := range partitions {
		cl := &claim{TopicPartition: tp, consumer: c, position: kafka.NoOffset}
		c.claims = append(c.claims, cl)
		cl.PartitionChanged()
	}
	order.Sort(c.claims, func(a, b *claim) int { return a.Compare(b.TopicPartition) })
	c.Process.Charge(10 * len(partitions))
}

// release gives up partitions, which must be sorted.
func (c *Consumer) release(partitions []kafka.TopicPartition) {
	released := func(cl *claim) bool {
		_, found := slices.BinarySearchFunc(partitions, cl.TopicPartition, kafka.TopicPartition.Compare)
		return found
	}
	for _, cl := range c.claims {
		if released(cl) {
			cl.unbind()
		}
	}
	c.claims = slices.DeleteFunc(c.claims, released)
	c.due = slices.DeleteFunc(c.due, released)
	c.buffered = slices.DeleteFunc(c.buffered, released)
}

func (cl *claim) unbind() {
	if cl.partition != nil {
		cl.partition.Unwatch(cl)
	}
	cl.stint.End()
	cl.partition, cl.stint = nil, nil
}

// bind finds the claim's partition, which takes up-to-date metadata.
func (cl *claim) bind() bool {
	c := cl.consumer
	if cl.partition != nil && !cl.partition.Deleted {
		return true
	}
	if cl.partition != nil {
		c.events.Log("WARN", "org.apache.kafka.clients.consumer.internals.FetchCollector",
			"Received unknown topic or partition error in fetch for partition "+cl.String())
		cl.unbind()
		c.metadata.forget(cl.Topic)
	}
	if c.metadata.counts[cl.Topic] <= cl.Partition && c.metadata.backoff == 0 {
		c.metadata.refresh()
	}
	if cl.partition = c.registry.Cluster.Partition(cl.TopicPartition); cl.partition == nil {
		c.metadata.refreshSoon()
		return false
	}
	cl.partition.Watch(cl)
	if cl.position != kafka.NoOffset {
		cl.begin(audit.Start{Offset: cl.position})
	}
	return true
}

// fetch asks the brokers for the partitions that have news and nothing buffered.
func (c *Consumer) fetch() (err error) {
	first := len(c.buffered)
	c.Process.Charge(1 + len(c.due))
	c.due = slices.DeleteFunc(c.due, func(cl *claim) bool {
		if cl.fetched.Done() {
			if err != nil || !cl.bind() {
				return false
			}
			err = cl.fetch()
		}
		cl.isDue = false
		return true
	})
	c.shuffleBrokers(c.buffered[first:])
	return err
}

// shuffleBrokers puts fetches in the order in which the brokers happen to answer.
func (c *Consumer) shuffleBrokers(fetches []*claim) {
	if len(fetches) < 2 {
		return
	}
	var delay [broker.Brokers + 1]int
	for id := 1; id <= broker.Brokers; id++ {
		delay[id] = c.random.IntN(1 << 20)
	}
	order.Sort(fetches, func(a, b *claim) int {
		return cmp.Or(delay[a.partition.Leader()]-delay[b.partition.Leader()], a.Compare(b.TopicPartition))
	})
}

func (cl *claim) fetch() error {
	c, p := cl.consumer, cl.partition
	if cl.position == kafka.NoOffset {
		if err := cl.findPosition(); err != nil {
			return err
		}
	}
	if cl.position < p.Start() || cl.position > p.HighWatermark() {
		if err := cl.reset(audit.OutOfRange); err != nil {
			return err
		}
	}
	if cl.fetched = p.Fetch(cl.position, c.Config.MaxFetchBytes); cl.fetched.Done() {
		cl.position = p.HighWatermark() // past any gap that compaction left
	} else {
		c.buffered = append(c.buffered, cl)
	}
	return nil
}

func (cl *claim) findPosition() error {
	c := cl.consumer
	if c.Seek != nil {
		cl.begin(audit.Start{Offset: c.Seek(cl.partition), Source: audit.Sought})
		return nil
	}
	if commit, ok := c.coordinator().Group(c.Config.Group).Offset(cl.TopicPartition); ok {
		cl.begin(audit.Start{Offset: commit.Next, Source: audit.FromCommit})
		cl.hasEpoch = commit.HasEpoch
		return nil
	}
	return cl.reset(audit.NoCommit)
}

// reset applies auto.offset.reset.
func (cl *claim) reset(why audit.Source) error {
	c, p := cl.consumer, cl.partition
	start := audit.Start{Offset: p.HighWatermark(), Source: why, Policy: c.Config.Reset, Was: cl.position}
	switch duration, byDuration := strings.CutPrefix(start.Policy, config.ByDuration); {
	case start.Policy == "none":
		return cl.noResetPolicy(why)
	case start.Policy == "earliest":
		start.Offset = p.Start()
	case byDuration:
		back, _ := java.ParseDuration(duration) // the config was validated
		if offset, found := p.OffsetForTime(c.Process.UnixMilli() - back); found {
			start.Offset = offset
		}
	}
	cl.begin(start)
	return nil
}

func (cl *claim) noResetPolicy(why audit.Source) error {
	const classes = "org.apache.kafka.clients.consumer."
	if why == audit.OutOfRange {
		return java.Throw(classes+"OffsetOutOfRangeException",
			"Fetch position FetchPosition{offset=%d, offsetEpoch=Optional.empty, currentLeader=LeaderAndEpoch{leader="+
				"Optional[%s (id: %d rack: null isFenced: false)], epoch=0}} is out of range for partition %s",
			cl.position, broker.Address(cl.partition.Leader()), cl.partition.Leader(), cl.TopicPartition)
	}
	c := cl.consumer
	g := c.coordinator().Group(c.Config.Group)
	var names []string
	for _, tp := range java.HashOrder(c.Assignment(), kafka.TopicPartition.JavaHash) {
		if _, committed := g.Offset(tp); !committed {
			names = append(names, tp.String())
		}
	}
	return java.Throw(classes+"NoOffsetForPartitionException",
		"Undefined offset with no reset policy for partitions: [%s]", strings.Join(names, ", "))
}

func (cl *claim) begin(start audit.Start) {
	c := cl.consumer
	c.Process.Charge(100)
	cl.position, cl.hasEpoch = start.Offset, false
	if c.reader != nil {
		cl.stint.End()
		cl.stint = c.reader.Begin(cl.partition, start)
	}
	c.events.Positioned(cl.partition, start)
}

// collect takes up to max.poll.records, emptying one partition's fetch before the next.
func (c *Consumer) collect() []Delivery {
	records := c.deliveries[:0]
	for len(c.buffered) > 0 && len(records) < c.Config.MaxPollRecords {
		cl := c.buffered[0]
		for len(records) < c.Config.MaxPollRecords && !cl.fetched.Done() {
			if len(records) == cap(records) {
				records = slices.Grow(records, 1)
			}
			records = records[:len(records)+1] // each field is written over
			d := &records[len(records)-1]
			d.Partition, d.stint = cl.partition, cl.stint
			cl.fetched.Next(&d.Record)
			cl.position, cl.hasEpoch = d.Offset+1, true
		}
		if cl.fetched.Done() {
			if len(c.buffered) > 1 {
				c.buffered = c.buffered[1:]
			} else {
				c.buffered = c.buffered[:0] // keeps the room, which a stream needs for each record
			}
			cl.PartitionChanged()
		}
	}
	c.Process.Charge(len(records))
	c.deliveries = records
	return records
}
