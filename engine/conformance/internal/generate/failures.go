//go:build unix

package main

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/conformance/internal/transcript"
)

// The actions here are for sequences that stop brokers. Each topic has a chosen placement, since what a stop does
// to a random one would differ between any two runs.

var (
	brokers      = []string{"1", "2", "3"}
	partitionRow = regexp.MustCompile(`Leader: \w+\tReplicas: ([\d,]+)\tIsr: ([\d,]*)`)
)

// rejoinLimit is how long a broker may take to catch up. The engine gets a fixed pause instead.
const rejoinLimit = time.Minute

// followerWait outlasts a follower's fetch, which brings it the high watermark. The engine's followers know it at once.
const followerWait = 700 * time.Millisecond

// stopsBrokers leaves one seed in four to Kafka's own placement and to topics that are made on first use.
func stopsBrokers(seed uint64) bool { return seed%4 != 0 }

type partition struct{ replicas, isr []string }

func partitionsIn(description string) []partition {
	var partitions []partition
	for _, g := range partitionRow.FindAllStringSubmatch(description, -1) {
		partitions = append(partitions, partition{strings.Split(g[1], ","), strings.Split(g[2], ",")})
	}
	return partitions
}

// placement returns count lists of replicas, as --replica-assignment takes them.
func placement(random *rand.Rand, count, factor int) []string {
	lists := make([]string, count)
	for i := range lists {
		order := slices.Clone(brokers)
		random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
		lists[i] = strings.Join(order[:factor], ":")
	}
	return lists
}

func createPlaced(random *rand.Rand, topic, _ string) action {
	lists := placement(random, pick(random, 1, 1, 2, 3, 3, 6), pick(random, 2, 3, 3, 3))
	args := []string{"--create", "--topic", topic, "--replica-assignment", strings.Join(lists, ",")}
	// A name keeps one config, since a restarted broker may report that of a deleted topic of the same name.
	if topic == topics[1] {
		args = append(args, "--config", "min.insync.replicas=2")
	}
	return func(s *session) { s.run(topicsTool, args...) }
}

func growPlaced(random *rand.Rand, topic, _ string) action {
	added := placement(random, 1+random.IntN(3), len(brokers))
	return func(s *session) {
		partitions := partitionsIn(s.run(topicsTool, "--describe", "--topic", topic))
		if len(partitions) == 0 {
			return
		}
		var lists []string
		for _, p := range partitions {
			lists = append(lists, strings.Join(p.replicas, ":"))
		}
		for _, list := range added {
			lists = append(lists, strings.Join(strings.Split(list, ":")[:len(partitions[0].replicas)], ":"))
		}
		s.run(topicsTool, "--alter", "--topic", topic,
			"--partitions", strconv.Itoa(len(lists)), "--replica-assignment", strings.Join(lists, ","))
	}
}

func produceIfWritable(random *rand.Rand, topic, group string) action {
	return ifWritable(topic, produce(random, topic, group))
}

// ifWritable makes no topic where placements are chosen. It also avoids refusals, whose warnings come in the order
// of the brokers' answers.
func ifWritable(topic string, send action) action {
	return func(s *session) {
		if !s.placed {
			send(s)
			return
		}
		description := s.run(topicsTool, "--describe", "--topic", topic)
		partitions := partitionsIn(description)
		alone := slices.ContainsFunc(partitions, func(p partition) bool { return len(p.isr) < 2 })
		refused := alone && strings.Contains(description, "min.insync.replicas=2")
		if len(partitions) > 0 && !refused {
			send(s)
		}
	}
}

// stopOrStart starts a broker if it is down. Otherwise it stops it, unless that would leave a partition without a
// leader, for which the tools wait a minute.
func stopOrStart(random *rand.Rand, _, _ string) action {
	id := pick(random, brokers...)
	return func(s *session) {
		if s.down[id] {
			s.sim("start", id)
			delete(s.down, id)
			s.awaitReplicas()
			return
		}
		partitions := partitionsIn(s.run(topicsTool, "--describe", "--exclude-internal"))
		needed := slices.ContainsFunc(partitions, func(p partition) bool { return slices.Equal(p.isr, []string{id}) })
		if !needed && len(s.down) < len(brokers)-1 {
			time.Sleep(followerWait)
			s.sim("stop", id)
			s.down[id] = true
			time.Sleep(settle)
		}
	}
}

func elect(random *rand.Rand, topic, _ string) action {
	args := []string{"--topic", topic, "--partition", pick(random, "0", "0", "1", "2")}
	args = append(args, "--election-type", pick(random, "preferred", "preferred", "preferred", "unclean"))
	return func(s *session) { s.run(electionTool, args...) }
}

func inspectReplicas(random *rand.Rand, _, _ string) action {
	filter := pick(random, "--under-replicated-partitions", "--under-min-isr-partitions", "--at-min-isr-partitions")
	return func(s *session) { s.run(topicsTool, "--describe", "--exclude-internal", filter) }
}

func (s *session) sim(verb, id string) {
	if s.err == nil {
		s.err = s.kafka.Sim(s.ctx, "broker", verb, id)
	}
	s.Steps = append(s.Steps, transcript.Step{Command: "sim broker " + verb + " " + id})
}

// awaitReplicas waits until each broker that runs is in sync. The transcript shows only a pause.
func (s *session) awaitReplicas() {
	s.Steps = append(s.Steps, transcript.Step{Command: "sleep 5"})
	behind := func(p partition) bool {
		return slices.ContainsFunc(p.replicas, func(id string) bool { return !s.down[id] && !slices.Contains(p.isr, id) })
	}
	for began := time.Now(); s.err == nil; {
		var outcome transcript.Outcome
		outcome, s.err = s.kafka.Call(topicsTool, "", append(s.bootstrap(), "--describe"))
		time.Sleep(settle)
		if outcome.Status == 0 && !slices.ContainsFunc(partitionsIn(outcome.Stdout), behind) {
			return
		}
		if time.Since(began) > rejoinLimit {
			s.err = errors.New("a broker did not catch up:\n" + outcome.String())
		}
	}
}

// bootstrap names a broker that runs. With a list, a tool would warn of a dead address at random.
func (s *session) bootstrap() []string {
	live := slices.IndexFunc(brokers, func(id string) bool { return !s.down[id] })
	return []string{"--bootstrap-server", "localhost:" + strconv.Itoa(9092+live)}
}
