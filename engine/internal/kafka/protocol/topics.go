package protocol

// The requests in this file may go to any broker.

// Metadata asks which brokers and partitions there are.
type Metadata struct {
	request
	Topics []string
	// AllTopics stands in for Topics.
	AllTopics bool
	// AutoCreate creates the Topics that are missing. They are still unknown in this answer.
	AutoCreate bool
	Response   MetadataResponse
}

// MetadataResponse lists the topics as they were asked for, or all of them by name.
type MetadataResponse struct {
	// Brokers leaves out those that are fenced.
	Brokers      []int
	ControllerID int
	Topics       []TopicMetadata
}

// TopicMetadata is a topic as the controller saw it at one moment. Its slices are shared, and never change.
type TopicMetadata struct {
	Err        error
	Name, ID   string
	Partitions []PartitionMetadata
}

// NoLeader is the Leader of a partition that is offline.
const NoLeader = 0

// PartitionMetadata says which brokers hold a partition.
type PartitionMetadata struct {
	Leader        int
	LeaderEpoch   int32
	Replicas, ISR []int
	// ELR is the eligible leader replicas (KIP-966): out of the ISR, but sure to hold all below the high watermark.
	ELR []int
	// LastLeader is set while there is no Leader. The tools print it as LastKnownElr.
	LastLeader int
	// Adding and Removing are those of Replicas that a reassignment is moving.
	Adding, Removing []int
}

// Outcome is the response to a request that only succeeds or fails.
type Outcome struct{ Err error }

// CreateTopic makes a topic, or changes nothing.
type CreateTopic struct {
	forwardedRequest
	NewTopic
	Response Outcome
}

// NewTopic describes a topic to create. Replicas, if given, stands in for the two counts.
type NewTopic struct {
	Name                          string
	Partitions, ReplicationFactor int
	Replicas                      [][]int
	Config                        map[string]string
}

// CreatePartitions grows topics. No record moves.
type CreatePartitions struct {
	forwardedRequest
	Topics   []NewPartitions
	Response CreatePartitionsResponse
}

// NewPartitions raises a topic's partition count. Replicas, if given, place the new partitions.
type NewPartitions struct {
	Topic    string
	Count    int
	Replicas [][]int
}

// CreatePartitionsResponse refuses the whole request, or has a result for each topic.
type CreatePartitionsResponse struct {
	Err     error
	Results []error
}

// DeleteTopics removes topics, their records and every group's offsets for them.
type DeleteTopics struct {
	forwardedRequest
	Topics   []string
	Response Outcome
}

// DescribeConfigs asks for a topic's settings.
type DescribeConfigs struct {
	request
	Topic    string
	Response DescribeConfigsResponse
}

// DescribeConfigsResponse has a topic's settings.
type DescribeConfigsResponse struct {
	Err error
	TopicConfig
}

// TopicConfig is a topic's settings. Its maps are shared, and never change.
type TopicConfig struct {
	// Overrides are those that were given for the topic, as typed.
	Overrides map[string]string
	// Values are all of them, in canonical form.
	Values map[string]string
}

// IncrementalAlterConfigs changes some of a topic's settings, or none.
type IncrementalAlterConfigs struct {
	forwardedRequest
	Topic    string
	Set      map[string]string
	Delete   []string
	Response Outcome
}
