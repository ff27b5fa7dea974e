// Package admin is Kafka's tools that manage topics, records and groups through an admin client.
package admin

import (
	"regexp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

// topicPattern is how the admin tools read --topic: commas stand for "or", and
// spaces and outer quotes are dropped.
func topicPattern(text string) (*regexp.Regexp, error) {
	pattern := strings.Trim(strings.NewReplacer(",", "|", " ", "").Replace(java.Trim(text)), `"'`)
	compiled, err := tool.JavaPattern(pattern)
	if java.Is(err, java.PatternSyntaxException) {
		return nil, java.Throw("java.lang.RuntimeException", "%s is an invalid regex.", pattern)
	}
	return compiled, err
}

func topicNames(c *tool.Call, excludeInternal bool) []string {
	return slices.DeleteFunc(c.Admin().TopicNames(), func(name string) bool {
		return excludeInternal && name == kafka.OffsetsTopic
	})
}

// partitionsOf lists a topic's partitions, or none if it does not exist.
func partitionsOf(c *tool.Call, topic string) (partitions []kafka.TopicPartition) {
	for partition := range c.Admin().DescribeTopic(topic).Partitions {
		partitions = append(partitions, kafka.TopicPartition{Topic: topic, Partition: partition})
	}
	return partitions
}

// missing is how the tables show a value that is not known.
const missing = "-"

func orMissing(known bool, value any) any {
	if known {
		return value
	}
	return missing
}

func partitionsIn(commits []protocol.Commit) []kafka.TopicPartition {
	partitions := make([]kafka.TopicPartition, len(commits))
	for i, commit := range commits {
		partitions[i] = commit.TopicPartition
	}
	return partitions
}
