package protocol

import "kafka-playground/engine/internal/kafka"

// The requests in this file are those of the operators' tools.

// PartitionResult is how a request has ended for one partition.
type PartitionResult struct {
	kafka.TopicPartition
	Err error
}

// ElectLeaders asks the controller for preferred or unclean elections.
type ElectLeaders struct {
	forwardedRequest
	Unclean    bool
	Partitions []kafka.TopicPartition
	// AllPartitions stands in for Partitions. The response then leaves out those that need no election.
	AllPartitions bool
	Response      []PartitionResult
}
