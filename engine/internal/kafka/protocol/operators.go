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

// Reassignment is a partition with the replicas that it is to have.
type Reassignment struct {
	kafka.TopicPartition
	// Replicas is nil to cancel a reassignment.
	Replicas []int
}

// AlterPartitionReassignments starts or cancels moves, with a result for each.
type AlterPartitionReassignments struct {
	forwardedRequest
	Targets []Reassignment
	// KeepReplicationFactor refuses a target with another number of replicas.
	KeepReplicationFactor bool
	Response              []PartitionResult
}

// ListPartitionReassignments asks for the partitions that are moving, in order.
type ListPartitionReassignments struct {
	forwardedRequest
	Response []MovingPartition
}

// MovingPartition has replicas that are being added or removed.
type MovingPartition struct {
	kafka.TopicPartition
	Replicas, Adding, Removing []int
}

// DescribeLogDirs asks a broker for the replicas that it holds.
type DescribeLogDirs struct {
	request
	Response LogDir
}

// LogDir is a broker's one folder.
type LogDir struct {
	Path     string
	Replicas []ReplicaSize
}

// ReplicaSize is the bytes in a replica's segments.
type ReplicaSize struct {
	kafka.TopicPartition
	Bytes int64
}

// DescribeCluster asks any broker for the cluster's id and its brokers, the fenced ones too.
type DescribeCluster struct {
	request
	Response ClusterDescription
}

// ClusterDescription lists the brokers in order of id.
type ClusterDescription struct {
	ID      string
	Brokers []RegisteredBroker
}

// RegisteredBroker is one that the controller knows of.
type RegisteredBroker struct {
	ID     int
	Fenced bool
}

// DescribeQuorum asks how far each node has copied the controller's metadata log.
type DescribeQuorum struct {
	forwardedRequest
	Response Quorum
}

// Quorum has the controller as its only voter, and the brokers as its observers.
type Quorum struct {
	Leader      QuorumReplica
	LeaderEpoch int
	Endpoint    string
	Observers   []QuorumReplica
}

// QuorumReplica is one node's copy of the metadata log.
type QuorumReplica struct {
	ID          int
	DirectoryID string
	LogEnd      int64
	// LastFetch is in Unix milliseconds. Each fetch catches up.
	LastFetch int64
}

// DescribeBrokerConfigs asks a broker for its own settings, or for the Defaults that are set for all brokers.
type DescribeBrokerConfigs struct {
	request
	Defaults bool
	Response []BrokerSetting
}

// BrokerSetting has the values that a setting gets from each source. The first counts; with none it is null.
type BrokerSetting struct {
	Name      string
	Sensitive bool
	Values    []SourcedValue
}

// SourcedValue is a value with where it was set.
type SourcedValue struct {
	Source ConfigSource
	Value  string
}

// ConfigSource is where a setting was made, in Kafka's word.
type ConfigSource string

// The sources of a broker's settings. Each overrules those after it.
const (
	DynamicBrokerConfig        ConfigSource = "DYNAMIC_BROKER_CONFIG"
	DynamicDefaultBrokerConfig ConfigSource = "DYNAMIC_DEFAULT_BROKER_CONFIG"
	StaticBrokerConfig         ConfigSource = "STATIC_BROKER_CONFIG"
	DefaultConfig              ConfigSource = "DEFAULT_CONFIG"
)

// AlterBrokerConfigs changes some settings of the broker that gets it, or none.
type AlterBrokerConfigs struct {
	forwardedRequest
	Set      map[string]string
	Delete   []string
	Response Outcome
}
