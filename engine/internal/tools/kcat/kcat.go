// Package kcat follows kcat 1.7.1 on librdkafka 2.0.2. It has librdkafka's settings, partitioners, subscriptions,
// commits and messages. Its fetching and its part in a rebalance are the Java client's. It has no Avro or debug log.
package kcat

import (
	"errors"
	"time"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// Tool returns kcat under a name. Its old one, kafkacat, is left out of `help`.
func Tool(name string) tool.Spec {
	t := tool.Spec{
		Name: name, Usage: "-b HOST:PORT -P|-C|-L|-Q|-G GROUP [FLAG]… [FILE or TOPIC]…",
		Flags: cli.Table(`
			-P             produce: one record for each line of input, or for each FILE
			-C             consume, from the beginning unless -o says
			-G GROUP       consume the TOPICs as a member of this group; ^ starts a regular expression
			-L             list brokers, topics and partitions
			-Q             look up the offset for each -t TOPIC:PARTITION:MILLISECONDS
			-b HOST:PORT   required; localhost:9092 to 9094 are brokers 1 to 3
			-t TOPIC       the topic
			-p N           only this partition
			-K TEXT        what stands between key and value
			-D TEXT        what stands between records (default: a line end)
			-c N           stop after this many records
			-Z             send an empty key or value as null; print null as NULL
			-k KEY         the key of every record that is sent
			-H NAME=VALUE  a header of every record that is sent; may be repeated
			-l             send FILE line by line
			-T             print what is sent
			-z CODEC       compression; sizes are still counted uncompressed
			-o OFFSET      start at beginning, end, stored, N, -N from the end, or s@MILLISECONDS; stop at e@MILLISECONDS
			-e             stop at the end of the partitions
			-f FORMAT      print %t topic, %p partition, %o offset, %k key, %s value, %h headers, %T time, %K and %S lengths
			-J             print JSON
			-O             has no effect in this version of kcat
			-X KEY=VALUE   a librdkafka setting, such as partitioner=murmur2_random; -X list names them all
			-F FILE        read settings from a file, one KEY=VALUE to a line
			-q             print no remarks
			-u             do not buffer the output; it never is here
			-m SECONDS     how long to wait for metadata (default 5)
			-h             show this list
			-V             show the version of kcat that is simulated
			-s SERDES
			-r URL
			-d CONTEXTS
			-v
			-E`),
		TakesWords: true, Parse: cli.Flags.ParseShort, Run: run, Report: report,
	}
	if name == "kcat" {
		t.Summary = "Produce, consume and list with librdkafka, which hashes keys with CRC32"
	}
	return t
}

func report(c *tool.Call, err error) int {
	_, isUsage := errors.AsType[cli.Usage](err)
	switch {
	case !isUsage:
		c.Errorf("%% ERROR: %s\n", describe(err))
	case c.Flags == nil && c.Rules >= rules.Release2:
		c.Errorf("Error: unknown argument\n")
		c.Note(note.New("kcat-argument", err.Error()))
	default:
		c.Errorf("Error: %v\n", err)
	}
	return 1
}

// invocation is one run of kcat.
type invocation struct {
	*tool.Call
	options
	settings
	// isRelease1 keeps what old links depend on. See release1.go.
	isRelease1 bool
	// logged is the brokers whose refusal has been logged. librdkafka suppresses the repeats.
	logged [kafka.Brokers + 1]bool
	// terminate is set once kcat serves librdkafka's errors, and ends it.
	terminate func(error)
}

func run(c *tool.Call) error {
	k := &invocation{
		Call: c, settings: defaultSettings(), isRelease1: c.Rules < rules.Release2,
		options: options{words: c.Flags.Words, partition: anyPartition, stopAt: noStop, metadataTimeout: 5 * time.Second},
	}
	start := k.start
	if k.isRelease1 {
		start = k.startAsRelease1
	}
	if err := start(); err != nil {
		return err
	}
	c.ConnectAdminWith(k.metadataConfig())
	switch k.mode {
	case "L":
		return k.listMetadata()
	case "Q":
		return k.queryOffsets()
	case "P":
		return k.produce()
	}
	return k.consume()
}

// start reads the command line, and does what librdkafka does before it connects.
func (k *invocation) start() error {
	if err := k.readOptions(); err != nil {
		return err
	}
	if k.mode == "P" && k.Values["transactional.id"] != "" {
		k.remark("Using transactional producer")
	}
	if conflict := k.conflict(); conflict != "" {
		return plainError("Failed to create " + k.role() + ": " + conflict)
	}
	k.warnOfSettings()
	if k.quiet && k.mode != "Q" {
		k.Values["log_level"] = "0"
	}
	if k.mode == "P" || k.mode == "L" && k.topic != "" {
		k.Flags.Fail(k.checkTopic())
	}
	k.checkReadable()
	return k.Flags.Err()
}

// checkReadable serves a producer too, since the broker refuses a write to an internal topic.
func (k *invocation) checkReadable() {
	for _, topic := range append(k.Flags.All("t"), k.words...) {
		if k.mode != "L" {
			k.Flags.Fail(k.CheckReadable(topic))
		}
	}
}

func (k *invocation) isConsumer() bool { return k.mode == "C" || k.mode == "G" }

// role is the kind of client that librdkafka starts. -L and -Q use a producer.
func (k *invocation) role() string {
	if k.isConsumer() {
		return "consumer"
	}
	return "producer"
}

// remark is one of kcat's lines on stderr, which -q silences.
func (k *invocation) remark(text string) {
	if !k.quiet {
		k.Log("% " + text + "\n")
	}
}
