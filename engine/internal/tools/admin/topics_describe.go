package admin

import (
	"cmp"
	"encoding/base64"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

func partitionFilters() []string {
	return []string{
		"under-replicated-partitions", "under-min-isr-partitions", "at-min-isr-partitions", "unavailable-partitions",
	}
}

func describeTopics(c *tool.Call) error {
	const zeroID = "AAAAAAAAAAAAAAAAAAAAAA"
	f := c.Flags
	f.Int("partition-size-limit-per-response", 0)
	if id := f.StringOr("topic-id", zeroID); id != zeroID {
		return describeByID(c, id)
	}
	names, err := existingTopics(c)
	f.Fail(err)
	if f.Err() != nil {
		return f.Err()
	}
	for _, name := range java.FuturesOrder(names, java.StringHash) {
		if err := describeTopic(c, c.Admin().DescribeTopic(name), ""); err != nil {
			return err
		}
	}
	return nil
}

func describeByID(c *tool.Call, id string) error {
	if c.Flags.Has("topic") {
		c.Printf("Only topic id will be used when both --topic and --topic-id are specified " +
			"and topicId is not Uuid.ZERO_UUID\n")
	}
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(id, "="))
	if err != nil {
		return java.IllegalArgument("Input string `%s` is not a base64-encoded UUID", id)
	}
	if len(decoded) != 16 {
		return java.IllegalArgument("Input string `%s` decoded as %d bytes, which is not equal to the expected 16 bytes "+
			"of a base64-encoded UUID", id, len(decoded))
	}
	for _, t := range c.Admin().ListTopics() {
		if excluded := t.Name == kafka.OffsetsTopic && c.Flags.Has("exclude-internal"); t.ID == id && !excluded {
			return describeTopic(c, t, "N/A") // a request by id gets no eligible leaders
		}
	}
	if c.Flags.Has("if-exists") {
		return nil
	}
	return java.IllegalArgument("TopicId '%s' does not exist as expected", id)
}

func describeTopic(c *tool.Call, t protocol.TopicMetadata, eligibleLeaders string) error {
	settings, err := c.Admin().DescribeConfigs(t.Name)
	if err != nil || t.Err != nil {
		return cmp.Or(t.Err, err)
	}
	f := c.Flags
	filtered := f.Has(partitionFilters()...)
	if !filtered {
		c.Printf("Topic: %s\tTopicId: %s\tPartitionCount: %d\tReplicationFactor: %d\tConfigs: %s\n",
			t.Name, t.ID, len(t.Partitions), len(t.Partitions[0].Replicas), describeConfig(settings))
	}
	if f.Has("topics-with-overrides") {
		return nil
	}
	least := int(config.Values(settings.Values).Int("min.insync.replicas"))
	for i, p := range t.Partitions {
		inSync := len(p.ISR)
		passes := f.Has("at-min-isr-partitions") && inSync == least || f.Has("under-min-isr-partitions") && inSync < least
		if !filtered || passes {
			c.Printf("\tTopic: %s\tPartition: %d\tLeader: %d\tReplicas: %s\tIsr: %s\tElr: %s\tLastKnownElr: %s\n",
				t.Name, i, p.Leader, tool.JoinInts(p.Replicas, ","), tool.JoinInts(p.ISR, ","), eligibleLeaders, eligibleLeaders)
		}
	}
	return nil
}

// clusterWideSetting is the one that a new cluster sets for all topics, so every description has it.
const clusterWideSetting = "min.insync.replicas"

// describeConfig lists the settings that are not defaults, in the order of the broker's map.
func describeConfig(settings protocol.TopicConfig) string {
	var shown []string
	for _, name := range java.HashOrder(config.Topic().Names(), java.StringHash) {
		if _, ok := settings.Overrides[name]; ok || name == clusterWideSetting {
			shown = append(shown, name+"="+settings.Values[name])
		}
	}
	return strings.Join(shown, ",")
}
