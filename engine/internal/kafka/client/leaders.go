package client

import (
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/network"
	"kafka-playground/engine/internal/kafka/protocol"
)

// bootstrapBroker gets the requests that any broker can answer.
const bootstrapBroker = 1

// leaders is a client's cache of which broker leads each partition. A request that goes to the
// wrong broker fails, and then the client looks the topic up again.
type leaders struct {
	network *network.Client
	topics  map[string]protocol.TopicMetadata
}

func newLeaders(n *network.Client) leaders {
	return leaders{network: n, topics: map[string]protocol.TopicMetadata{}}
}

// find returns where to send a partition's requests, if that is known.
func (l *leaders) find(tp kafka.TopicPartition) (id protocol.PartitionID, leader int, known bool) {
	topic := l.topics[tp.Topic]
	if tp.Partition < 0 || tp.Partition >= len(topic.Partitions) {
		return id, 0, false
	}
	return protocol.PartitionID{TopicPartition: tp, TopicID: topic.ID}, topic.Partitions[tp.Partition].Leader, true
}

func (l *leaders) store(topics []protocol.TopicMetadata) {
	for _, topic := range topics {
		l.topics[topic.Name] = topic
	}
}

// lookUp asks for a topic's leaders, and then calls next. It never creates the topic.
func (l *leaders) lookUp(topic string, next func()) {
	request := &protocol.Metadata{Topics: []string{topic}}
	l.network.Send(bootstrapBroker, request, func() {
		l.store(request.Response.Topics)
		next()
	})
}

// askMetadata blocks until a request is answered, and caches the leaders in it.
func (l *leaders) askMetadata(request *protocol.Metadata) protocol.MetadataResponse {
	l.network.Call(bootstrapBroker, request)
	l.store(request.Response.Topics)
	return request.Response
}

// callLeader has call make a blocking request of a partition's leader. It looks the leader up if it must.
func (l *leaders) callLeader(tp kafka.TopicPartition, call func(id protocol.PartitionID, leader int) error) error {
	if id, leader, known := l.find(tp); known {
		if err := call(id, leader); !protocol.CodeOf(err).StaleMetadata() {
			return err
		}
	}
	l.askMetadata(&protocol.Metadata{Topics: []string{tp.Topic}})
	id, leader, known := l.find(tp)
	if !known {
		return protocol.UnknownTopicOrPartition.Err()
	}
	return call(id, leader)
}

// listOffsets blocks until the partition's leader has answered.
func (l *leaders) listOffsets(tp kafka.TopicPartition, search protocol.TimeSearch) (protocol.Offsets, error) {
	var offsets protocol.Offsets
	err := l.callLeader(tp, func(id protocol.PartitionID, leader int) error {
		request := &protocol.ListOffsets{PartitionID: id, Search: search}
		l.network.Call(leader, request)
		offsets = request.Response.Offsets
		return request.Response.Err
	})
	return offsets, err
}
