package client

import "kafka-playground/engine/internal/kafka/protocol"

// Journey is what has happened to one batch. It is for observers, who may keep it unless it IsPlain.
type Journey struct {
	// Partition is -1 for a record that Send refused.
	Partition, Records, Retries int
	// Attempts are its requests, oldest first, less earlier ones that surely wrote nothing.
	Attempts []*Attempt
	Outcome  Outcome
	// Err is why it Failed.
	Err error
	// Placed is for the observer: the attempt by which it keeps track of an acknowledged batch.
	Placed *Attempt

	first Attempt
}

// Attempt is one request for a batch.
type Attempt struct {
	protocol.Receipt
	TopicID string
	Broker  int
	// Heard is the error for which the producer tried again.
	Heard error
}

// Outcome is what a producer's program has been told of a batch.
type Outcome int

// The outcomes. An Abandoned batch went with its producer's process.
const (
	Underway Outcome = iota
	Acknowledged
	Failed
	Abandoned
)

// IsPlain is true of a batch that was written at the first try, and acknowledged.
func (j *Journey) IsPlain() bool {
	return j.Outcome == Acknowledged && j.Retries == 0 && len(j.Attempts) == 1 && j.Attempts[0].Written
}

func (j *Journey) reset(partition int) { *j = Journey{Partition: partition, Attempts: j.Attempts[:0]} }

func (j *Journey) lastAttempt() *Attempt { return j.Attempts[len(j.Attempts)-1] }

func (j *Journey) attempt(topicID string, broker int) *protocol.Receipt {
	next := &j.first
	if len(j.Attempts) > 0 {
		next = &Attempt{}
		if last := j.lastAttempt(); last.Done && !last.Written {
			j.Attempts = j.Attempts[:len(j.Attempts)-1]
		}
	}
	*next = Attempt{TopicID: topicID, Broker: broker}
	j.Attempts = append(j.Attempts, next)
	return &next.Receipt
}
