package client

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// This file describes the programs around the clients. No client acts on any of it.

// endedConsumersKept is how many ended consumers can still be looked up.
const endedConsumersKept = 32

// ConsumerProgram is what a program does with its consumer.
type ConsumerProgram struct {
	Tool string
	// Pattern is the regular expression to which it subscribes, or "".
	Pattern string
	// Work is the time for a record, unless Slow has another for its partition.
	Work time.Duration
	Slow map[int]time.Duration
	// BatchCost is what its last batch took besides that, for its output and its commit.
	BatchCost time.Duration
	// Count is after how many records it stops, or 0.
	Count int64
	// Its handler fails on a value that contains FailsOn, unless that is "".
	FailsOn         string
	OnError         OnError
	DeadLetterTopic string
	// Failures counts the times that it has failed. FailedIn and FailedAt place the latest.
	Failures, FailedAt int64
	FailedIn           kafka.TopicPartition
	// Output is the topic to which it writes a record for each, or "". Transactions is set if a batch's
	// output and offsets go in one transaction.
	Output       string
	Transactions *Transactions
	// Acknowledge is what a share consumer says of a record that it has processed.
	Acknowledge protocol.AcknowledgeType
	// StartAgain is set for a service that `sim chaos` may crash. It runs the same command as a new process.
	StartAgain func()
}

// WorkFor is the time for a record of a partition.
func (p *ConsumerProgram) WorkFor(partition int) time.Duration {
	if len(p.Slow) > 0 {
		if work, isSlow := p.Slow[partition]; isSlow {
			return work
		}
	}
	return p.Work
}

// ProducerProgram is what a program does with its producer.
type ProducerProgram struct {
	Tool string
	// ReadsLines is true if each line of its input is a record. KeySeparator ends a line's key, or is "".
	ReadsLines   bool
	KeySeparator string
	// The rest is for a program that makes up its records, as the flags of `sim produce` say. Count is -1 for no end.
	Count, Entities int64
	Rate            float64
	Events          []string
	Key             string
	Size            int
	Hot             int64
	// Spread is set for a program that knows its keys in advance. It has a Share for each partition.
	Spread func(rule partitioner.Rule, partitions int) []Share
	// TransactionSize is the records in each transaction, of which every AbortEvery-th is aborted. Either may be 0.
	TransactionSize, AbortEvery int64
	// TransactionDuration is set for a program that commits by the clock.
	TransactionDuration time.Duration
}

// Share is the part of a program's records that goes to one partition, and the part that has its commonest key.
type Share struct {
	All, OfTopKey float64
	TopKey        string
}

// ConsumerSnapshot is a group's consumer at one moment. It holds no records, so it can outlast the consumer.
type ConsumerSnapshot struct {
	Name         string
	Config       ConsumerConfig
	Program      ConsumerProgram
	Subscription []string
	Closed       bool
	// BatchSize and BatchDone are as in Progress. InHand and Offset place the next record, if there is one.
	BatchSize, BatchDone int
	InHand               kafka.TopicPartition
	Offset               int64
	Committing           bool
}

// Snapshot describes the consumer as it is now.
func (c *Consumer) Snapshot() ConsumerSnapshot {
	progress := c.Progress()
	s := ConsumerSnapshot{
		Name: c.Name(), Config: c.Config, Program: c.Program, Subscription: c.subscription, Closed: c.closed,
		BatchSize: len(progress.Batch), BatchDone: progress.Done, Committing: progress.Committing,
	}
	if rest := progress.Batch[progress.Done:]; len(rest) > 0 {
		s.InHand, s.Offset = rest[0].TopicPartition, rest[0].Offset
	}
	return s
}

func (r *Registry) rememberEnded(c *Consumer) {
	if c.Name() == "" {
		return
	}
	r.EndedConsumers = list.KeepLast(r.EndedConsumers, c.Snapshot(), endedConsumersKept)
}

// keyBytesKept is how much of its latest key a producer remembers.
const keyBytesKept = 64

// Activity is what a producer's program has done, and where it waits.
type Activity struct {
	// Sent counts the records that have entered a batch.
	Sent int64
	// Sending is true while the program waits in Send or for an acknowledgement, and Closed from its Close on.
	Sending, Closed bool

	// lastKey points into a batch, which the next record may use again.
	lastKey []byte
}

// LastKey returns the start of the latest record's key, or nil if it had none.
func (a *Activity) LastKey() []byte {
	return slices.Clone(a.lastKey[:min(len(a.lastKey), keyBytesKept)])
}

// detach is for when that batch may be dropped, or filled with earlier records.
func (a *Activity) detach() { a.lastKey = a.LastKey() }
