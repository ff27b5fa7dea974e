package config

import "kafka-playground/engine/internal/kafka"

const (
	maxLong = "9223372036854775807"
	week    = "604800000"

	simulated = true
	inert     = false
)

// InternalSegmentBytes is Kafka's own test setting for segments under 1 MiB.
const InternalSegmentBytes = "internal.segment.bytes"

// Topic returns a topic's settings, by name.
func Topic() Table {
	return Table{
		{"cleanup.policy", list, "delete", each(oneOf("compact", "delete")), simulated},
		{"compression.gzip.level", integer, "-1", gzipLevel, inert},
		{"compression.lz4.level", integer, "9", between(1, 17), inert},
		{"compression.type", text, "producer", oneOf("uncompressed", "zstd", "lz4", "snappy", "gzip", "producer"), inert},
		{"compression.zstd.level", integer, "3", between(-131072, 22), inert},
		{"delete.retention.ms", long, "86400000", atLeast(0), simulated},
		{"errors.deadletterqueue.group.enable", boolean, "false", nil, inert},
		{"file.delete.delay.ms", long, "60000", atLeast(0), inert},
		{"flush.messages", long, maxLong, atLeast(1), inert},
		{"flush.ms", long, maxLong, atLeast(0), inert},
		{"follower.replication.throttled.replicas", list, "", replicaList("follower.replication.throttled.replicas"), inert},
		{"index.interval.bytes", integer, "4096", atLeast(0), inert},
		{InternalSegmentBytes, integer, "", nil, simulated},
		{"leader.replication.throttled.replicas", list, "", replicaList("leader.replication.throttled.replicas"), inert},
		{"local.retention.bytes", long, "-2", atLeast(-2), inert},
		{"local.retention.ms", long, "-2", atLeast(-2), inert},
		{"max.compaction.lag.ms", long, maxLong, atLeast(1), simulated},
		{"max.decompressed.message.bytes", integer, "2147483639", between(1, 2147483639), inert},
		{"max.message.bytes", integer, "1048588", atLeast(0), simulated},
		{"message.timestamp.after.max.ms", long, "3600000", atLeast(0), inert},
		{"message.timestamp.before.max.ms", long, maxLong, atLeast(0), inert},
		{"message.timestamp.type", text, "CreateTime", oneOf("CreateTime", "LogAppendTime"), simulated},
		{"min.cleanable.dirty.ratio", double, "0.5", between(0, 1), simulated},
		{"min.compaction.lag.ms", long, "0", atLeast(0), simulated},
		{"min.insync.replicas", integer, "1", atLeast(1), inert},
		{"preallocate", boolean, "false", nil, inert},
		{"remote.copy.lag.bytes", long, "-1", atLeast(-1), inert},
		{"remote.copy.lag.ms", long, "0", atLeast(-1), inert},
		{"remote.log.copy.disable", boolean, "false", nil, inert},
		{"remote.log.delete.on.disable", boolean, "false", nil, inert},
		{"remote.storage.enable", boolean, "false", nil, inert},
		{"retention.bytes", long, "-1", nil, simulated},
		{"retention.ms", long, week, atLeast(-1), simulated},
		{"segment.bytes", integer, "1073741824", atLeast(1 << 20), simulated},
		{"segment.index.bytes", integer, "10485760", atLeast(4), inert},
		{"segment.jitter.ms", long, "0", atLeast(0), inert},
		{"segment.ms", long, week, atLeast(1), simulated},
		{"unclean.leader.election.enable", boolean, "false", nil, inert},
	}
}

// CheckTopicNames refuses a key that no topic has.
func CheckTopicNames(given map[string]string) error {
	if unknown, _ := Topic().Sift(given); len(unknown) > 0 {
		return kafka.Error("InvalidConfiguration", "Unknown topic config name: %s", unknown[0])
	}
	return nil
}
