//go:build unix

package main

import (
	"math/rand/v2"
	"slices"
	"time"
)

// The actions here give Kafka's own tools headers, settings and patterns.

func produceWithSettings(random *rand.Rand, topic, _ string) action {
	headers := pick(random, "", "trace:abc\t", "trace:,注文:1:2\t", "a:1,a:2,b:3\t")
	args := some(random, "--command-property", "acks=1", "acks=all", "acks=2", "linger.ms=0", "linger.ms=0.5",
		"batch.size=100", "compression.type=gzip", "enable.idempotence=false", "enable.idempotence=TRUE", "retries=0",
		"max.in.flight.requests.per.connection=1", "client.id=shop", "queue.buffering.max.ms=5")
	if headers != "" {
		args = append(args, "--reader-property", "parse.headers=true")
	}
	lines := keyedLines(random, headers)
	return ifWritable(topic, func(s *session) {
		s.produce(lines, topic, args...)
		time.Sleep(followerWait) // under acks=1 the high watermark has yet to move
	})
}

func matchTopics(random *rand.Rand, _, _ string) action {
	pattern := pick(random, "ord.*", "ord", "orders|z", "orders,payments", "[a-p].*s", ".", `\w+s\b(?:x)?`, "(?i)ORDERS",
		"a-.*-name", "[", "z{1}", "*")
	return pick[action](random,
		func(s *session) { s.run(topicsTool, "--list", "--exclude-internal", "--topic", pattern) },
		func(s *session) { s.run(offsetsTool, "--exclude-internal-topics", "--topic", pattern) },
	)
}

// configureTopic sets nothing that would remove or refuse a record.
func configureTopic(random *rand.Rand, topic, _ string) action {
	entity := []string{"--entity-type", "topics", "--entity-name", topic}
	change := pick(random,
		[]string{"--add-config", pick(random, "retention.ms=-1", "retention.ms=86400000,segment.ms=3600000",
			"retention.ms=1d", "max.message.bytes=2000000", "min.cleanable.dirty.ratio=.1", "cleanup.policy=never",
			"message.timestamp.type=LogAppendTime", "linger.ms=5")},
		[]string{"--delete-config", pick(random, "retention.ms", "max.message.bytes")})
	return func(s *session) {
		s.run(configsTool, slices.Concat(entity, []string{"--alter"}, change)...)
		s.run(configsTool, slices.Concat(entity, []string{"--describe"})...)
	}
}
