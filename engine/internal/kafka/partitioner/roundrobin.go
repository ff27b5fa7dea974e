package partitioner

import (
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
)

// RoundRobinOrder is the cycle of Kafka's RoundRobinPartitioner: the order of
// the client's metadata map, not numeric order.
func RoundRobinOrder(topic string, partitions int) []int {
	order := make([]int, partitions)
	for i := range order {
		order[i] = i
	}
	return java.HashOrderFrom(partitions, order, func(partition int) int32 {
		return kafka.TopicPartition{Topic: topic, Partition: partition}.JavaHash()
	})
}
