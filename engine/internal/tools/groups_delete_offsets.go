package tools

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/internal/order"
)

// topicArgument reads --topic NAME or NAME:0,1. It gives no partitions for a
// bare name that is no topic's.
func topicArgument(c *call, text string) (partitions []kafka.TopicPartition, err error) {
	topic, list, hasList := strings.Cut(text, ":")
	if !hasList {
		for partition := range c.Cluster.PartitionCount(topic) {
			partitions = append(partitions, kafka.TopicPartition{Topic: topic, Partition: partition})
		}
		return partitions, nil
	}
	if list == "" || strings.Contains(list, ":") {
		return nil, java.IllegalArgument("Invalid topic arg '%s', expected topic name and partitions", text)
	}
	for _, item := range java.Split(list, ",") {
		partition, err := java.ParseInt(item, 32)
		if err != nil {
			return nil, java.IllegalArgument("Invalid partition '%s' specified in topic arg '%s''", item, text)
		}
		partitions = append(partitions, kafka.TopicPartition{Topic: topic, Partition: int(partition)})
	}
	return partitions, nil
}

func deleteOffsets(c *call) error {
	id := c.flags.String("group")
	var rows [][]any
	var partitions []kafka.TopicPartition
	for _, text := range c.flags.All("topic") {
		named, err := topicArgument(c, text)
		if c.flags.Fail(err); len(named) == 0 {
			rows = append(rows, []any{text, missing, "Error: " + broker.ErrUnknownTopic.Error()})
		}
		partitions = append(partitions, named...)
	}
	if err := c.flags.Err(); err != nil {
		return err
	}
	g := c.Cluster.Groups.Group(id)
	headline := "Request succeeded for deleting offsets from group " + id + "."
	if g == nil {
		headline = "\nError: " + group.ErrNoSuchGroup.Message
	}
	order.Sort(partitions, kafka.TopicPartition.Compare)
	for _, tp := range slices.Compact(partitions) {
		var err error
		switch {
		case g == nil:
			err = group.ErrNoSuchGroup
		case c.Cluster.Partition(tp) == nil:
			err = broker.ErrUnknownTopic
		default:
			err = g.DeleteOffset(tp)
		}
		status := "Successful"
		if err != nil {
			status = "Error: " + err.Error()
		}
		if err != nil && g != nil {
			headline = "\nError: Encountered some partition-level error, see the follow-up details."
		}
		rows = append(rows, []any{tp.Topic, tp.Partition, status})
	}
	order.Sort(rows, func(a, b []any) int {
		return strings.Compare(fmt.Sprintf("%v%v", a[0], a[1]), fmt.Sprintf("%v%v", b[0], b[1]))
	})
	c.Printf("%s\n\n", headline)
	c.printTable([]column{growing("TOPIC", 15), fixed("PARTITION", 10), fixed("STATUS", 15)}, rows)
	return nil
}
