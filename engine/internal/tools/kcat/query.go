package kcat

import (
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/tool"
)

// noAnswer is librdkafka's error when no broker has answered in time.
const noAnswer = "Local: Broker transport failure"

func listMetadata(c *tool.Call) error {
	metadata, from, err := c.Admin().DescribeCluster()
	subject := c.Flags.Last("t", "all topics")
	names := []string{subject}
	if err == nil && !c.Flags.Has("t") {
		names, err = c.Admin().TopicNames()
	}
	if err != nil {
		return tool.PlainError("Failed to acquire metadata: " + noAnswer +
			" (Are the brokers reachable? Also try increasing the metadata timeout with -m <timeout>?)")
	}
	c.Printf("Metadata for %s (from broker %d: %s/%[2]d):\n", subject, from, kafka.Address(from))
	c.Printf(" %d brokers:\n", len(metadata.Brokers))
	for _, id := range metadata.Brokers {
		c.Printf("  broker %d at %s", id, kafka.Address(id))
		if id == metadata.ControllerID {
			c.Printf(" (controller)")
		}
		c.Printf("\n")
	}
	c.Printf(" %d topics:\n", len(names))
	for _, name := range names {
		t := c.Admin().DescribeOrCreateTopic(name)
		c.Printf(`  topic "%s" with %d partitions:`, name, len(t.Partitions))
		if t.Err != nil {
			c.Printf(" %s\n", librdkafkaError(t.Err))
			continue
		}
		c.Printf("\n")
		for i, p := range t.Partitions {
			leader, problem := p.Leader, ""
			if leader == protocol.NoLeader {
				leader, problem = -1, ", Broker: Leader not available"
			}
			c.Printf("    partition %d, leader %d, replicas: %s, isrs: %s%s\n",
				i, leader, tool.JoinInts(p.Replicas, ","), tool.JoinInts(p.ISR, ","), problem)
		}
	}
	return nil
}

func queryOffsets(c *tool.Call) error {
	for _, query := range c.Flags.All("t") {
		parts := strings.Split(query, ":")
		if len(parts) != 3 {
			return tool.PlainError("-t: expected \"topic:partition:offset_or_timestamp\"")
		}
		tp := kafka.TopicPartition{Topic: parts[0], Partition: int(atoi(parts[1]))}
		offsets, err := c.Admin().ListOffsets(tp, protocol.FromTimestamp(atoi(parts[2])))
		if protocol.CodeOf(err) == protocol.RequestTimedOut {
			return tool.PlainError("offsets_for_times failed: Local: Timed out")
		} else if err != nil {
			return tool.PlainError("offsets_for_times failed: Local: Unknown partition")
		}
		offset := offsets.Found
		switch parts[2] {
		case "-1":
			offset = offsets.Latest
		case "-2":
			offset = offsets.Earliest
		}
		c.Printf("%s [%d] offset %d\n", tp.Topic, tp.Partition, offset)
	}
	return nil
}
