package broker

import (
	"slices"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
)

// metadata models auto.create.topics.enable. Every broker has the
// controller's latest metadata. Kafka names a random broker as the controller; this names broker 1.
func (b *Broker) metadata(r *protocol.Metadata) protocol.MetadataResponse {
	response, names := protocol.MetadataResponse{ControllerID: 1}, r.Topics
	for id := 1; id <= kafka.Brokers; id++ {
		response.Brokers = append(response.Brokers, id)
	}
	if r.AllTopics {
		names = b.Controller.TopicNames()
	}
	for _, name := range names {
		topic := protocol.TopicMetadata{Name: name}
		if t := b.Controller.Topic(name); t != nil {
			topic.ID, topic.Partitions = t.ID, slices.Clip(t.Partitions)
		} else {
			topic.Err = b.missingTopic(name, r.AutoCreate)
		}
		response.Topics = append(response.Topics, topic)
	}
	return response
}

// missingTopic returns the error for a topic that does not exist, even if it then creates it.
func (b *Broker) missingTopic(name string, autoCreate bool) error {
	if err := protocol.CheckTopicName(name); err != nil {
		return err
	}
	if autoCreate {
		// Kafka's own refusals stay hidden, so a name that collides with another's is unknown for ever.
		err := b.Controller.AutoCreateTopic(name)
		if err != nil && !java.IsException(err) {
			return err
		}
	}
	return protocol.UnknownTopicOrPartition.Err()
}
