//go:build unix

package main

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/conformance/internal/reference"
	"kafka-playground/engine/conformance/internal/transcript"
)

const (
	topicsTool   = "kafka-topics"
	producerTool = "kafka-console-producer"
	consumerTool = "kafka-console-consumer"
	groupsTool   = "kafka-consumer-groups"
	offsetsTool  = "kafka-get-offsets"
	electionTool = "kafka-leader-election"
	configsTool  = "kafka-configs"
)

// settle is a pause for all brokers to learn of a change. A real tool's JVM takes longer than that to
// start, but the resident JVM answers at once.
const settle = 250 * time.Millisecond

var timers = []string{
	"group.initial.rebalance.delay.ms=0",
	// A broker that returns waits for its old session to end.
	"broker.session.timeout.ms=4000",
	"broker.heartbeat.interval.ms=500",
	// The engine's clock runs apart from Kafka's, so the two would elect preferred leaders at different commands.
	"leader.imbalance.check.interval.seconds=86400",
}

// session runs commands on the real Kafka and keeps their transcript.
type session struct {
	ctx   context.Context
	kafka *reference.Kafka
	transcript.Transcript
	// placed means that every topic has a chosen placement.
	placed bool
	down   map[string]bool
	err    error
}

func (t *trial) perform(ctx context.Context, actions []action) (transcript.Transcript, error) {
	s := session{ctx: ctx, kafka: t.kafka, placed: stopsBrokers(t.seed), down: map[string]bool{}}
	s.Timers = timers
	need := reference.Emptied
	if stopsBrokers(t.seed) {
		need = reference.Renewed
	}
	s.err = t.kafka.Prepare(ctx, need)
	for _, act := range actions {
		act(&s)
	}
	return s.Transcript, s.err
}

func (s *session) run(tool string, args ...string) string { return s.feed("", tool, args...) }

// feed runs a tool and returns its stdout.
func (s *session) feed(stdin, tool string, args ...string) string {
	args = append(s.bootstrap(), args...)
	step := transcript.Step{Command: tool + ".sh " + quote(args)}
	describes := tool == topicsTool && slices.Contains(args, "--describe")
	if describes && s.placed {
		step.Comments = []string{"#% chosen-placement"}
	}
	if stdin != "" {
		step.Command += " <<EOF\n" + stdin + "EOF"
	}
	if tool == consumerTool {
		step.Comments = []string{"#% interleaved"}
	}
	if s.err == nil {
		step.Outcome, s.err = s.kafka.Call(tool, stdin, args)
	}
	if tool == topicsTool && !describes || tool == electionTool || tool == configsTool {
		time.Sleep(settle)
	}
	s.Steps = append(s.Steps, step)
	return step.Stdout
}

var plainWord = regexp.MustCompile(`^[\w.,:=@-]+$`)

// quote joins words for the shell. None has a quote of its own.
func quote(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + word + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// kcat runs kcat in a shell. The rest, which is a pipe or a here-document, follows its arguments.
func (s *session) kcat(mark, rest string, args ...string) {
	step := transcript.Step{Command: "kcat -b " + s.bootstrap()[1] + " " + quote(args) + rest}
	if mark != "" {
		step.Comments = []string{"#% " + mark}
	}
	if s.err == nil {
		step.Outcome, s.err = s.kafka.Run(s.ctx, step.Command)
	}
	s.Steps = append(s.Steps, step)
}

func (s *session) produce(lines, topic string, args ...string) {
	s.feed(lines, producerTool, append([]string{"--topic", topic,
		"--reader-property", "parse.key=true", "--reader-property", "key.separator=:"}, args...)...)
}

func (s *session) consume(count int, args ...string) {
	args = append(args, "--max-messages", strconv.Itoa(count), "--timeout-ms", "30000")
	for _, field := range []string{"partition", "offset", "key", "headers"} {
		args = append(args, "--formatter-property", "print."+field+"=true")
	}
	s.run(consumerTool, args...)
}

// endOffsets maps each partition to its end. It is empty if the topic is missing.
func (s *session) endOffsets(topic string) map[int]int {
	ends := map[int]int{}
	for _, line := range strings.Fields(s.run(offsetsTool, "--topic", topic)) {
		if fields := strings.Split(line, ":"); len(fields) == 3 {
			ends[number(fields[1])] = number(fields[2])
		}
	}
	return ends
}

// committed is the sum of a group's offsets in a topic.
func (s *session) committed(group, topic string) int {
	sum := 0
	for line := range strings.Lines(s.run(groupsTool, "--describe", "--group", group)) {
		if fields := strings.Fields(line); len(fields) > 3 && fields[1] == topic {
			sum += number(fields[3])
		}
	}
	return sum
}

// number reads Kafka's "-" as 0.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
