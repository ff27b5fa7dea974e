package broker

import "kafka-playground/engine/internal/kafka/protocol"

// describeConfigs models the settings of topics. Those of groups and clients are not modelled.
func (b *Broker) describeConfigs(r *protocol.DescribeConfigs) protocol.DescribeConfigsResponse {
	t := b.Controller.Topic(r.Topic)
	if t == nil {
		return protocol.DescribeConfigsResponse{Err: b.missingTopic(r.Topic, false)}
	}
	return protocol.DescribeConfigsResponse{TopicConfig: protocol.TopicConfig{Overrides: t.Overrides, Values: t.Config}}
}
