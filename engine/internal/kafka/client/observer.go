package client

import (
	"time"

	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Observer is told what the consumers of groups do. Nothing that it does changes what they do.
type Observer interface {
	ConsumerStarted(*Consumer) ConsumerObserver
}

// ProducerObserver is told what producers do.
type ProducerObserver interface {
	// ProducerSawGrowth says that the producer's cached partition count has risen.
	ProducerSawGrowth(p *Producer, partitionsBefore int)
	// BatchRetried says that a batch is to be sent again. BatchSettled says that its Outcome is final.
	BatchRetried(*Producer, *Journey)
	BatchSettled(*Producer, *Journey)
	// ProducerExited says that the process has ended. What is still Unsent is lost.
	ProducerExited(*Producer)
}

// ConsumerObserver follows one consumer.
type ConsumerObserver interface {
	// Name is the consumer's short name in its group, such as c2.
	Name() string
	// Positioned says that the consumer knows where to read a partition. It may return nil.
	Positioned(protocol.PartitionID, Start) Ownership
	// Acquired says that a share consumer has fetched records of a partition. It may return nil.
	Acquired(protocol.PartitionID) Ownership
	// PollTimedOut says that the consumer did not poll within max.poll.interval.ms.
	PollTimedOut(limit time.Duration)
	Closed()
	// Exited says that the process has ended, which is a crash unless the consumer was Closed.
	Exited()
}

// Ownership follows one consumer's unbroken run through one partition.
type Ownership interface {
	// Processed gets the record's leader epoch too, since an offset may be given out twice.
	Processed(record *log.Record, leaderEpoch int32)
	// ProcessedPlain is Processed for the first few of some deliveries, each a tick after the one before, from now on.
	// It stops before any that is worth a remark, or has no key, or is in a transaction. It returns how many it took.
	ProcessedPlain(deliveries []Delivery, leaderEpoch int32) (count int)
	// Failed says that the handler has thrown. The topic is where a dead letter goes.
	Failed(record *log.Record, leaderEpoch int32, onError OnError, topic string)
	End()
}

// Start is where a consumer begins to read a partition, and why.
type Start struct {
	Offset int64
	Reason StartReason
	// Policy is auto.offset.reset, and Was the position that was OutOfRange or Truncated.
	Policy string
	Was    int64
	// ReadCommitted is the consumer's isolation level, and Leader the broker from which it reads.
	ReadCommitted bool
	Leader        int
}

// StartReason is what gave a consumer its position.
type StartReason int

// The reasons for a position.
const (
	FromCommit StartReason = iota
	// NoCommit and OutOfRange both apply auto.offset.reset.
	NoCommit
	OutOfRange
	// Sought means that the program chose the offset.
	Sought
	// Truncated means that the leader lacks the records from Offset up to Was, which had been read.
	Truncated
	// StartedOver means that the program could not write or commit a batch's output, and went back to its start.
	StartedOver
)

// OnError is what a program does with a record on which its handler has failed.
type OnError string

// The choices. A record that is given up is skipped or dead-lettered; the others come again.
const (
	Crash      OnError = "crash"
	Skip       OnError = "skip"
	Retry      OnError = "retry"
	DeadLetter OnError = "dead-letter"
)
