package kcat

import (
	"fmt"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/jsontext"
	"kafka-playground/engine/internal/tools/tool"
)

func (k *invocation) listMetadata() error {
	metadata, from, err := k.Admin().DescribeCluster()
	names := []string{k.Flags.Last("t", "")}
	if err == nil && !k.Flags.Has("t") {
		names, err = k.Admin().TopicNames()
	}
	if err != nil {
		return plainError("Failed to acquire metadata: " + noAnswer +
			" (Are the brokers reachable? Also try increasing the metadata timeout with -m <timeout>?)")
	}
	if k.Flags.Has("J") {
		k.printJSONList(metadata, from, names)
	} else {
		k.printList(metadata, from, names)
	}
	return nil
}

func (k *invocation) describeTopic(name string) protocol.TopicMetadata {
	if k.createsTopics() {
		return k.Admin().DescribeOrCreateTopic(name)
	}
	return k.Admin().DescribeTopic(name)
}

func (k *invocation) printList(metadata protocol.MetadataResponse, from int, names []string) {
	k.Printf("Metadata for %s (from broker %d: %s/%[2]d):\n", k.Flags.Last("t", "all topics"), from, kafka.Address(from))
	k.Printf(" %d brokers:\n", len(metadata.Brokers))
	for _, id := range metadata.Brokers {
		k.Printf("  broker %d at %s", id, kafka.Address(id))
		if id == metadata.ControllerID {
			k.Printf(" (controller)")
		}
		k.Printf("\n")
	}
	k.Printf(" %d topics:\n", len(names))
	for _, name := range names {
		t := k.describeTopic(name)
		k.Printf(`  topic "%s" with %d partitions:`, name, len(t.Partitions))
		if t.Err != nil {
			k.Printf(" %s\n", describe(t.Err))
			continue
		}
		k.Printf("\n")
		for i, p := range t.Partitions {
			leader, problem := p.Leader, ""
			if leader == protocol.NoLeader {
				leader, problem = -1, ", "+noLeader
			}
			k.Printf("    partition %d, leader %d, replicas: %s, isrs: %s%s\n",
				i, leader, tool.JoinInts(p.Replicas, ","), tool.JoinInts(p.ISR, ","), problem)
		}
	}
}

func (k *invocation) printJSONList(metadata protocol.MetadataResponse, from int, names []string) {
	brokers := jsonArray(metadata.Brokers, func(_, id int) string {
		return fmt.Sprintf(`{"id":%d,"name":"%s"}`, id, kafka.Address(id))
	})
	topics := jsonArray(names, func(_ int, name string) string {
		t, problem := k.describeTopic(name), ""
		if t.Err != nil {
			problem = `"error":` + jsontext.Quote([]byte(describe(t.Err))) + ","
		}
		return fmt.Sprintf(`{"topic":%s,%s"partitions":%s}`,
			jsontext.Quote([]byte(name)), problem, jsonArray(t.Partitions, partitionJSON))
	})
	k.Printf(`{"originating_broker":{"id":%d,"name":"%s/%[1]d"},"query":{"topic":%[3]s},`,
		from, kafka.Address(from), jsontext.Quote([]byte(k.Flags.Last("t", "*"))))
	k.Printf(`"controllerid":%d,"brokers":%s,"topics":%s}`, metadata.ControllerID, brokers, topics)
}

func partitionJSON(index int, p protocol.PartitionMetadata) string {
	id := func(_, broker int) string { return fmt.Sprintf(`{"id":%d}`, broker) }
	leader := fmt.Sprintf(`"leader":%d`, p.Leader)
	if p.Leader == protocol.NoLeader {
		leader = `"error":"` + noLeader + `","leader":-1`
	}
	return fmt.Sprintf(`{"partition":%d,%s,"replicas":%s,"isrs":%s}`,
		index, leader, jsonArray(p.Replicas, id), jsonArray(p.ISR, id))
}

func jsonArray[T any](items []T, format func(int, T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(i, item)
	}
	return "[" + strings.Join(parts, ",") + "]"
}
