package tools

import (
	"encoding/base64"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/config"
)

func partitionFilters() []string {
	return []string{"under-replicated-partitions", "under-min-isr-partitions", "at-min-isr-partitions", "unavailable-partitions"}
}

func describeTopics(c *call) error {
	const zeroID = "AAAAAAAAAAAAAAAAAAAAAA"
	f := c.flags
	f.Int("partition-size-limit-per-response", 0)
	if id := f.StringOr("topic-id", zeroID); id != zeroID {
		return describeByID(c, id)
	}
	names, err := existingTopics(c)
	if f.Fail(err); f.Err() != nil {
		return f.Err()
	}
	for _, name := range java.FuturesOrder(names, java.StringHash) {
		describeTopic(c, c.Cluster.Topic(name), "")
	}
	return nil
}

func describeByID(c *call, id string) error {
	if c.flags.Has("topic") {
		c.Printf("Only topic id will be used when both --topic and --topic-id are specified and topicId is not Uuid.ZERO_UUID\n")
	}
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(id, "="))
	if err != nil {
		return java.IllegalArgument("Input string `%s` is not a base64-encoded UUID", id)
	}
	if len(decoded) != 16 {
		return java.IllegalArgument("Input string `%s` decoded as %d bytes, which is not equal to the expected 16 bytes "+
			"of a base64-encoded UUID", id, len(decoded))
	}
	for _, name := range c.topicNames(c.flags.Has("exclude-internal")) {
		if t := c.Cluster.Topic(name); t.ID == id {
			describeTopic(c, t, "N/A") // a request by id gets no eligible leaders
			return nil
		}
	}
	if c.flags.Has("if-exists") {
		return nil
	}
	return java.IllegalArgument("TopicId '%s' does not exist as expected", id)
}

func describeTopic(c *call, t *broker.Topic, eligibleLeaders string) {
	f := c.flags
	filtered := f.Has(partitionFilters()...)
	if !filtered {
		c.Printf("Topic: %s\tTopicId: %s\tPartitionCount: %d\tReplicationFactor: %d\tConfigs: %s\n",
			t.Name, t.ID, len(t.Partitions), t.ReplicationFactor(), describeConfig(t))
	}
	inSync, least := int64(t.ReplicationFactor()), t.Config.Int("min.insync.replicas")
	passes := f.Has("at-min-isr-partitions") && inSync == least || f.Has("under-min-isr-partitions") && inSync < least
	if f.Has("topics-with-overrides") || filtered && !passes {
		return
	}
	for _, p := range t.Partitions {
		replicas := joinInts(p.Replicas, ",")
		c.Printf("\tTopic: %s\tPartition: %d\tLeader: %d\tReplicas: %s\tIsr: %s\tElr: %s\tLastKnownElr: %s\n",
			t.Name, p.Partition, p.Leader(), replicas, replicas, eligibleLeaders, eligibleLeaders)
	}
}

// clusterWideSetting is the one that a new cluster sets for all topics, so every description has it.
const clusterWideSetting = "min.insync.replicas"

// describeConfig lists the settings that are not defaults, in the order of the broker's map.
func describeConfig(t *broker.Topic) string {
	var shown []string
	for _, name := range java.HashOrder(config.Topic().Names(), java.StringHash) {
		if _, ok := t.Overrides[name]; ok || name == clusterWideSetting {
			shown = append(shown, name+"="+t.Config[name])
		}
	}
	return strings.Join(shown, ",")
}
