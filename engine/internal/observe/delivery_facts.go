package observe

import (
	"fmt"

	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/observe/delivery"
)

// deliveryFacts are those on replicas and on what producers have sent.
func deliveryFacts() []fact {
	return append([]fact{
		{"leader TOPIC PARTITION", ofMetadata(func(p *protocol.PartitionMetadata) any {
			if p.Leader == protocol.NoLeader {
				return "-"
			}
			return p.Leader
		})},
		{"isr TOPIC PARTITION", ofMetadata(func(p *protocol.PartitionMetadata) any { return len(p.ISR) })},
		{"acknowledged TOPIC", ofDeliveries(func(c delivery.Counts) int64 { return c.Acknowledged })},
		{"lost TOPIC", ofDeliveries(func(c delivery.Counts) int64 { return c.Lost })},
		{"copies TOPIC", ofDeliveries(func(c delivery.Counts) int64 { return c.Duplicated })},
		{"config TOPIC NAME", getConfig},
	}, transactionFacts()...)
}

func ofMetadata(measure func(*protocol.PartitionMetadata) any) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		p, err := o.FindPartition(args[0], args[1])
		if err != nil {
			return nil, err
		}
		return measure(p.Metadata()), nil
	}
}

func ofDeliveries(count func(delivery.Counts) int64) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		if _, err := o.FindTopic(args[0]); err != nil {
			return nil, err
		}
		return count(o.Deliveries.OfTopic(args[0])), nil
	}
}

func getConfig(o *Observer, args []string) (any, error) {
	t, err := o.FindTopic(args[0])
	if err != nil {
		return nil, err
	}
	value, exists := t.Metadata.Config[args[1]]
	if !exists {
		return nil, fmt.Errorf("a topic has no setting '%s'", args[1])
	}
	return value, nil
}
