//go:build unix

package main

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// recordFormat starts as the console consumer's lines do, so that the same mark applies.
const recordFormat = `Partition:%p\t%t\t%o\t%k\t%K\t%h\t%s\n`

// some returns the flag before each of a few of the values.
func some(random *rand.Rand, flag string, values ...string) (args []string) {
	for range random.IntN(3) {
		args = append(args, flag, pick(random, values...))
	}
	return args
}

func kcatProduce(random *rand.Rand, topic, _ string) action {
	args := slices.Concat([]string{"-P", "-t", topic, "-K:"},
		some(random, "-H", "trace=abc", "trace=", "flag", "注文=1,2", "a=b=c"),
		some(random, "-X", "partitioner=murmur2_random", "topic.partitioner=fnv1a", "partitioner=consistent",
			"linger.ms=0.5", "acks=1", "enable.idempotence=1", "retries=0", "batch.num.messages=2", "batch.size=100",
			"compression.type=lz4", "max.in.flight=6", "client.id=shop", "session.timeout.ms=9000"),
		pick(random, nil, nil, nil, []string{"-p", "0"}, []string{"-p", "2"}, []string{"-c", "2"}, []string{"-q"}))
	lines := keyedLines(random, "")
	return ifWritable(topic, func(s *session) {
		s.kcat("", " <<EOF\n"+lines+"EOF", args...)
		time.Sleep(followerWait) // under acks=1 the high watermark has yet to move
	})
}

// kcatRead shows kcat's remarks only for one partition, since their order would be random.
func kcatRead(random *rand.Rand, topic, _ string) action {
	args := slices.Concat([]string{"-C", "-t", topic, "-e", "-f", recordFormat},
		some(random, "-o", "beginning", "end", "0", "2", "7", "-1", "-3", "-40", "s@1", "s@9999999999999"),
		some(random, "-X", "auto.offset.reset=earliest", "auto.offset.reset=largest", "fetch.wait.max.ms=10",
			"max.partition.fetch.bytes=100", "isolation.level=read_uncommitted", "retries=1"),
		pick(random, []string{"-q"}, []string{"-q"}, []string{"-p", "0"}, []string{"-p", "1", "-c", "2"}))
	return func(s *session) { s.kcat("interleaved", "", args...) }
}

func groupArgs(random *rand.Rand, group string) []string {
	return slices.Concat([]string{"-G", group, "-e", "-q", "-f", recordFormat},
		pick(random, nil, nil, nil, nil, []string{"-o", "beginning"}, []string{"-o", "-2"}, []string{"-o", "1"}),
		pick(random, nil, []string{"-X", "auto.offset.reset=earliest"}, []string{"-X", "topic.auto.offset.reset=smallest"}),
		some(random, "-X", "partition.assignment.strategy=cooperative-sticky", "partition.assignment.strategy=roundrobin",
			"enable.auto.offset.store=false", "auto.commit.interval.ms=100", "client.id=reader", "fetch.wait.max.ms=10"))
}

// kcatGroup stops early only in a topic with one partition. It describes the group before, which also makes
// __consumer_offsets: a kcat that fails at once may or may not have asked for its coordinator.
func kcatGroup(random *rand.Rand, topic, group string) action {
	args, count := groupArgs(random, group), pick(random, "0", "1", "3")
	return func(s *session) {
		s.committed(group, topic)
		limit := []string{"-c", count}
		if len(s.endOffsets(topic)) != 1 {
			limit = nil
		}
		s.kcat("interleaved", "", slices.Concat(args, limit, []string{topic})...)
		s.committed(group, topic)
	}
}

// kcatPattern takes no pattern that matches __consumer_offsets. It gives a second word only if both name a topic,
// since kcat may or may not have joined when it finds that one does not.
func kcatPattern(random *rand.Rand, topic, group string) action {
	args, withTopic := groupArgs(random, group), random.IntN(3) == 0
	pattern := pick(random, "^ord", "^[op]", "^pay|^z$", "^[a-z]", "^a-topic.*name$", "^[[:alpha:]]+$", "^rders")
	return func(s *session) {
		s.committed(group, topic)
		names, words := strings.Fields(s.run(topicsTool, "--list")), []string{pattern}
		matches := regexp.MustCompile(pattern).MatchString
		if withTopic && slices.Contains(names, topic) && !matches(topic) && slices.ContainsFunc(names, matches) {
			words = append(words, topic)
		}
		s.kcat("", " | sort", slices.Concat(args, words)...)
		s.committed(group, topic)
	}
}

func kcatQuery(random *rand.Rand, topic, _ string) action {
	if random.IntN(4) == 0 {
		return func(s *session) {
			mark := ""
			if s.placed {
				mark = "chosen-placement"
			}
			s.kcat(mark, "", "-L", "-t", topic, "-X", "allow.auto.create.topics=false")
		}
	}
	args := []string{"-Q"}
	for range 1 + random.IntN(4) {
		args = append(args, "-t", pick(random, topic, topic, topics[0])+":"+strconv.Itoa(random.IntN(3))+":"+
			pick(random, "-1", "-1", "-2", "0", "9999999999999"))
	}
	return func(s *session) { s.kcat("", "", args...) }
}

// kcatSetting tries any value on any name, Java's and misspelt ones too. -V ends kcat once it has read them.
func kcatSetting(random *rand.Rand, _, _ string) action {
	var pairs []string
	for range 3 {
		name := pick(random, "acks", "linger.ms", "retries", "enable.idempotence", "enable.auto.commit", "batch.size",
			"auto.offset.reset", "session.timeout.ms", "auto.commit.interval.ms", "compression.type", "partitioner", "debug",
			"topic.metadata.refresh.interval.ms", "max.poll.records", "buffer.memory", "linger", "isolation.level")
		value := pick(random, "", "0", "1", "-1", "0.5", "1e3", "0x20", "09", "10s", " 7", "4000000000", "true", "F", "no",
			"all", "none", "GZIP", "latest", "murmur2", "read_committed")
		pairs = append(pairs, pick(random, "", "", "", "topic.")+name+"="+value)
	}
	return func(s *session) {
		for _, pair := range pairs {
			s.kcat("", " > /dev/null", "-X", pair, "-V")
		}
	}
}
