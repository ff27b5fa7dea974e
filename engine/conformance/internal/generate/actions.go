//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// An action is one random step of a sequence. It asks Kafka how many records there are
// to read, so that it stays valid when shrinking removes the actions before it.
type action func(*session)

var (
	topics = []string{"orders", "payments", "a-topic-with-a-long-name", "z"}
	// No two of these names share a hash bucket. Kafka would list two that do in the order in which
	// its brokers happen to answer.
	groups = []string{"billing", "h", "a-group-with-a-long-name"}
	keys   = []string{"order-", "user", "注文", "", "k "}
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// sequence returns the actions that a seed stands for.
func sequence(seed uint64, length int) []action {
	random := rand.New(rand.NewPCG(seed, 0))
	// A kind that is listed several times comes up more often. The first one creates a topic.
	kinds := []func(random *rand.Rand, topic, group string) action{
		create, produce, produce, produce, readAsGroup, readAsGroup, readPartition, reset, reset, grow, remove, inspect,
	}
	if stopsBrokers(seed) {
		kinds = append(kinds[:0], createPlaced, produceIfWritable, produceIfWritable, produceIfWritable,
			readAsGroup, readAsGroup, readPartition, reset, growPlaced, remove, inspect,
			stopOrStart, stopOrStart, elect, inspectReplicas)
	}
	kinds = append(kinds, kcatProduce, kcatProduce, kcatRead, kcatRead, kcatGroup, kcatGroup, kcatPattern, kcatQuery,
		kcatSetting, produceWithSettings, matchTopics)
	if !stopsBrokers(seed) {
		kinds = append(kinds, configureTopic)
	}
	actions := make([]action, length)
	for i := range actions {
		kind := pick(random, kinds...)
		if i < 3 {
			kind = kinds[0]
		}
		// The earlier names come more often, so that actions often use the same topic.
		topic := topics[min(random.IntN(len(topics)), random.IntN(len(topics)))]
		actions[i] = kind(random, topic, pick(random, groups...))
	}
	return actions
}

func create(random *rand.Rand, topic, _ string) action {
	args := []string{"--create", "--topic", topic, "--partitions", pick(random, "1", "1", "2", "3", "3", "6", "11")}
	args = append(args, pick(random, nil, nil, []string{"--if-not-exists"}, []string{"--replication-factor", "3"})...)
	return func(s *session) { s.run(topicsTool, args...) }
}

func grow(random *rand.Rand, topic, _ string) action {
	count := strconv.Itoa(1 + random.IntN(14))
	return func(s *session) { s.run(topicsTool, "--alter", "--topic", topic, "--partitions", count) }
}

func remove(random *rand.Rand, topic, group string) action {
	return pick[action](random,
		func(s *session) { s.run(topicsTool, "--delete", "--topic", topic) },
		func(s *session) { s.run(topicsTool, "--delete", "--topic", topic, "--if-exists") },
		func(s *session) { s.run(groupsTool, "--delete", "--group", group) },
		func(s *session) { s.run(groupsTool, "--delete-offsets", "--group", group, "--topic", topic) },
	)
}

func inspect(random *rand.Rand, topic, group string) action {
	return pick[action](random,
		func(s *session) { s.run(topicsTool, "--list") },
		func(s *session) { s.run(topicsTool, "--describe", "--topic", topic) },
		func(s *session) { s.run(offsetsTool, "--exclude-internal-topics") },
		func(s *session) { s.run(groupsTool, "--list") },
		func(s *session) { s.run(groupsTool, "--describe", "--all-groups") },
		func(s *session) { s.run(groupsTool, "--describe", "--group", group, "--state") },
	)
}

func produce(random *rand.Rand, topic, _ string) action {
	lines := keyedLines(random, "")
	return func(s *session) { s.produce(lines, topic) }
}

// keyedLines returns a few lines of KEY:VALUE, each after a prefix.
func keyedLines(random *rand.Rand, prefix string) string {
	var lines strings.Builder
	for range 1 + random.IntN(12) {
		fmt.Fprintf(&lines, "%s%s%d:v%d\n", prefix, pick(random, keys...), random.IntN(20), random.IntN(1000))
	}
	return lines.String()
}

func reset(random *rand.Rand, topic, group string) action {
	args := []string{"--reset-offsets", "--group", group, pick(random, "--execute", "--execute", "--dry-run")}
	args = append(args, pick(random, "--topic="+topic, "--topic="+topic, "--all-topics"))
	args = append(args, pick(random, "--to-earliest", "--to-latest", "--to-current",
		"--to-offset="+strconv.Itoa(random.IntN(8)), "--shift-by="+strconv.Itoa(random.IntN(9)-4)))
	return func(s *session) { s.run(groupsTool, args...) }
}

// readAsGroup reads all the records that the group has not yet read. In a topic with one partition it
// reads only some of them: with more partitions, real Kafka would choose which at random.
func readAsGroup(random *rand.Rand, topic, group string) action {
	draw := random.IntN(1000)
	// Each pattern matches this topic alone, since the order between topics would be random.
	subscription := pick(random, "--topic="+topic, "--topic="+topic,
		"--include="+topic[:1]+"[a-z-]*"+topic[max(len(topic)-1, 1):], "--include=nothing|"+topic)
	return func(s *session) {
		ends := s.endOffsets(topic)
		unread := -s.committed(group, topic)
		for _, end := range ends {
			unread += end
		}
		if unread <= 0 {
			return
		}
		if len(ends) == 1 {
			unread = 1 + draw%unread
		}
		// A fetch that waits lets every broker name its offsets first. Otherwise the
		// consumer may end before an empty partition has a position to commit.
		s.consume(unread, subscription, "--group", group, "--from-beginning",
			"--command-property", "fetch.min.bytes=1000000")
	}
}

func readPartition(random *rand.Rand, topic, _ string) action {
	partitionDraw, offsetDraw, countDraw := random.IntN(1000), random.IntN(1000), random.IntN(1000)
	return func(s *session) {
		ends := s.endOffsets(topic)
		for i := range len(ends) {
			partition := (partitionDraw + i) % len(ends)
			if end := ends[partition]; end > 0 {
				offset := offsetDraw % end
				s.consume(1+countDraw%(end-offset),
					"--topic", topic, "--partition", strconv.Itoa(partition), "--offset", strconv.Itoa(offset))
				return
			}
		}
	}
}
