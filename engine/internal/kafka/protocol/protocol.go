// Package protocol is all that clients and brokers say to each other: requests, their
// responses, and error codes. They follow Kafka's, but nothing is ever encoded.
package protocol

import "kafka-playground/engine/internal/kafka"

// Request is a pointer to one of this package's request types. The client fills it in, and
// the broker fills in its Response. From the send to the answer the client must not touch it.
// After that it may use it again, so that a stream of records allocates nothing.
//
// The Err of a response is an *Error, or a note.Note where the playground refuses what Kafka would do.
type Request interface{ Status() *Status }

// Status is what the network knows of a request.
type Status struct {
	// Unanswered is NetworkException or RequestTimedOut if no Response came. The request may have been
	// carried out all the same, unless it was Unsent because there was no connection.
	Unanswered error
	Unsent     bool
	// Waiting and Tracked are the network's own.
	Waiting, Tracked bool
}

type request struct{ status Status }

func (r *request) Status() *Status { return &r.status }

// Forwarded is a request that a broker passes on to the controller.
type Forwarded interface{ isForwarded() }

type forwardedRequest struct{ request }

func (*forwardedRequest) isForwarded() {}

// Failure is why a request got no answer, or else the error in its answer.
func Failure(r Request, answer error) error {
	if err := r.Status().Unanswered; err != nil {
		return err
	}
	return answer
}

// PartitionID names a partition in one life of its topic. A topic that is deleted and
// created again has a new TopicID, so a request that was meant for the old one fails.
type PartitionID struct {
	kafka.TopicPartition
	TopicID string
}

// CheckTopicName refuses a name that no topic may have.
func CheckTopicName(name string) error {
	if reason := kafka.NameFault(name); reason != "" {
		return InvalidTopic.Errorf("Topic name is invalid: %s", reason)
	}
	return nil
}
