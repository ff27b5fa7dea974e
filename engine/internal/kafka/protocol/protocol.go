// Package protocol is all that clients and brokers say to each other: requests, their
// responses, and error codes. They follow Kafka's, but nothing is ever encoded.
package protocol

import "kafka-playground/engine/internal/kafka"

// Request is a pointer to one of this package's request types. The client fills it in, and
// the broker fills in its Response. From the send to the answer the client must not touch it.
// After that it may use it again, so that a stream of records allocates nothing.
//
// The Err of a response is an *Error, or a note.Note where the playground refuses what Kafka would do.
type Request interface{ isRequest() }

type request struct{}

func (*request) isRequest() {}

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
