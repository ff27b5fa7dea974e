package client

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// Admin is the client behind the tools that manage topics and groups. Every method blocks until it is answered.
type Admin struct {
	leaders
	// coordinators caches the broker of each group that has been asked about.
	coordinators map[string]int
}

// NewAdmin starts an admin client in process.
func (r *Registry) NewAdmin(process *clock.Process, config ConnectionConfig) *Admin {
	return &Admin{newLeaders(r.connect(process, "adminclient-1", config)), map[string]int{}}
}

func (a *Admin) deadline() time.Duration { return a.process.In(a.APITimeout) }

func (a *Admin) callAny(request protocol.Request) {
	deadline := a.deadline()
	_, _ = a.retryUntil(deadline, isUnavailable, func() error { return a.network.Call(a.anyBroker(), request, deadline) })
}

func (a *Admin) metadata(request *protocol.Metadata) protocol.MetadataResponse {
	a.callAny(request)
	a.store(&request.Response)
	for len(request.Response.Topics) < len(request.Topics) {
		request.Response.Topics = append(request.Response.Topics, protocol.TopicMetadata{Err: request.Status().Unanswered})
	}
	return request.Response
}

// DescribeCluster returns the brokers and the controller, with the broker that answered.
func (a *Admin) DescribeCluster() (metadata protocol.MetadataResponse, answeredBy int) {
	return a.metadata(&protocol.Metadata{}), a.anyBroker()
}

// ListTopics describes every topic, in order of name.
func (a *Admin) ListTopics() []protocol.TopicMetadata {
	return a.metadata(&protocol.Metadata{AllTopics: true}).Topics
}

// TopicNames lists every topic, in order.
func (a *Admin) TopicNames() []string {
	return topicNames(a.metadata(&protocol.Metadata{AllTopics: true}))
}

// DescribeTopic has an Err and no partitions for a topic that does not exist.
func (a *Admin) DescribeTopic(name string) protocol.TopicMetadata {
	return a.metadata(&protocol.Metadata{Topics: []string{name}}).Topics[0]
}

// DescribeOrCreateTopic is DescribeTopic as librdkafka does it, which creates a missing topic for the next time.
func (a *Admin) DescribeOrCreateTopic(name string) protocol.TopicMetadata {
	return a.metadata(&protocol.Metadata{Topics: []string{name}, AutoCreate: true}).Topics[0]
}

// CreateTopic makes a topic, or changes nothing.
func (a *Admin) CreateTopic(topic protocol.NewTopic) error {
	request := &protocol.CreateTopic{NewTopic: topic}
	a.callAny(request)
	return request.Response.Err
}

// CreatePartitions grows topics. It fails as a whole, or returns a result for each.
func (a *Admin) CreatePartitions(topics []protocol.NewPartitions) (results []error, err error) {
	request := &protocol.CreatePartitions{Topics: topics}
	a.callAny(request)
	return request.Response.Results, request.Response.Err
}

// DeleteTopics removes topics with their records.
func (a *Admin) DeleteTopics(names []string) error {
	request := &protocol.DeleteTopics{Topics: names}
	a.callAny(request)
	return request.Response.Err
}

// DescribeConfigs returns a topic's settings.
func (a *Admin) DescribeConfigs(topic string) (protocol.TopicConfig, error) {
	request := &protocol.DescribeConfigs{Topic: topic}
	a.callAny(request)
	return request.Response.TopicConfig, request.Response.Err
}

// AlterConfigs sets some of a topic's settings, and puts others back to their defaults.
func (a *Admin) AlterConfigs(topic string, set map[string]string, deleted []string) error {
	request := &protocol.IncrementalAlterConfigs{Topic: topic, Set: set, Delete: deleted}
	a.callAny(request)
	return request.Response.Err
}

// ListOffsets returns a partition's bounds, and what search finds.
func (a *Admin) ListOffsets(tp kafka.TopicPartition, search protocol.TimeSearch) (protocol.Offsets, error) {
	return a.listOffsets(tp, search, a.deadline())
}

// DeleteRecords moves a log's start to offset, or to its end for -1, and returns the new start.
func (a *Admin) DeleteRecords(tp kafka.TopicPartition, offset int64) (lowWatermark int64, err error) {
	err = a.callLeader(tp, a.deadline(), func(id protocol.PartitionID, leader int) error {
		request := &protocol.DeleteRecords{PartitionID: id, Offset: offset}
		_ = a.network.Call(leader, request, a.deadline())
		lowWatermark = request.Response.LowWatermark
		return request.Response.Err
	})
	return lowWatermark, err
}
