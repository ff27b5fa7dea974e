package kcat

import (
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

type plainError = tool.PlainError

// These are librdkafka's words, and the C library's.
const (
	noAnswer         = "Local: Broker transport failure"
	noLeader         = "Broker: Leader not available"
	unknownTopic     = "Broker: Unknown topic or partition"
	unknownPartition = "Local: Unknown partition"
	invalidArgument  = "Local: Invalid argument or configuration"
	invalidTopic     = "Broker: Invalid topic"
	tooLarge         = "Broker: Message size too large"
	invalidRecord    = "Broker: Broker failed to validate record"
	noFile           = ": No such file or directory"
)

// describe is an error in librdkafka's words. The model's exceptions have Java's, which kcat never prints.
func describe(err error) string {
	if !java.IsException(err) {
		return err.Error()
	}
	switch protocol.CodeOf(err) {
	case protocol.UnknownTopicOrPartition, protocol.UnknownTopicID:
		return unknownTopic
	case protocol.RequestTimedOut:
		return "Local: Timed out"
	case protocol.NetworkException:
		return noAnswer
	case protocol.LeaderNotAvailable:
		return noLeader
	case protocol.NotLeaderOrFollower:
		return "Broker: Not leader for partition"
	case protocol.NotEnoughReplicas:
		return "Broker: Not enough in-sync replicas"
	case protocol.InvalidTopic:
		return invalidTopic
	case protocol.MessageTooLarge:
		return tooLarge
	case protocol.RecordListTooLarge:
		return "Broker: Message batch larger than configured server segment size"
	case protocol.InvalidRecord:
		return invalidRecord
	case protocol.OutOfOrderSequenceNumber:
		return "Broker: Broker received an out of order sequence number"
	case protocol.InvalidProducerEpoch:
		return "Broker: Producer attempted an operation with an old epoch"
	case protocol.InvalidTxnState:
		return "Broker: Producer attempted a transactional operation in an invalid state"
	case protocol.InconsistentGroupProtocol:
		return "Broker: Inconsistent group protocol"
	case protocol.InvalidSessionTimeout:
		return "Broker: Invalid session timeout"
	case protocol.InvalidGroupID:
		return "Broker: Invalid group.id"
	case protocol.GroupIDNotFound:
		return "Broker: The group id does not exist"
	case protocol.GroupMaxSizeReached:
		return "Broker: Consumer group has reached maximum size"
	case protocol.FencedInstanceID:
		return "Broker: Static consumer fenced by other consumer with same group.instance.id"
	}
	return "Unknown broker error"
}
