package admin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// topicArgument reads --topic NAME or NAME:0,1. It gives no partitions for a
// bare name that is no topic's.
func topicArgument(c *tool.Call, text string) (partitions []kafka.TopicPartition, err error) {
	topic, list, hasList := strings.Cut(text, ":")
	if !hasList {
		t := c.Admin().DescribeTopic(topic)
		if isTimeout(t.Err) {
			return nil, t.Err
		}
		return partitionsOf(t), nil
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

func deleteOffsets(c *tool.Call) error {
	id := c.Flags.String("group")
	var rows [][]any
	var partitions []kafka.TopicPartition
	for _, text := range c.Flags.All("topic") {
		named, err := topicArgument(c, text)
		if isTimeout(err) {
			rows = append(rows, []any{text, missing, "Error: " + err.Error()})
			continue
		}
		c.Flags.Fail(err)
		if len(named) == 0 {
			rows = append(rows, []any{text, missing, "Error: " + protocol.UnknownTopicOrPartition.Err().Error()})
		}
		partitions = append(partitions, named...)
	}
	if err := c.Flags.Err(); err != nil {
		return err
	}
	order.Sort(partitions, kafka.TopicPartition.Compare)
	partitions = slices.Compact(partitions)
	results, err := c.Admin().DeleteGroupOffsets(id, partitions)
	headline := "Request succeeded for deleting offsets from group " + id + "."
	if err != nil {
		results = slices.Repeat([]error{err}, len(partitions))
	}
	switch {
	case isTimeout(err):
		headline = "\nError: Encountered some unknown error: " + protocol.RequestTimedOut.String()
	case err != nil:
		headline = "\nError: " + java.Message(err)
	case cmp.Or(results...) != nil:
		headline = "\nError: Encountered some partition-level error, see the follow-up details."
	}
	for i, tp := range partitions {
		status := "Successful"
		if results[i] != nil {
			status = "Error: " + results[i].Error()
		}
		rows = append(rows, []any{tp.Topic, tp.Partition, status})
	}
	order.Sort(rows, func(a, b []any) int {
		return strings.Compare(fmt.Sprintf("%v%v", a[0], a[1]), fmt.Sprintf("%v%v", b[0], b[1]))
	})
	c.Printf("%s\n\n", headline)
	c.PrintTable([]tool.Column{tool.Growing("TOPIC", 15), tool.Fixed("PARTITION", 10), tool.Fixed("STATUS", 15)}, rows)
	return nil
}
