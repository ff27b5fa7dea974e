// Package console is Kafka's tools that write and read records: the console producer and consumer,
// the performance tests, the verifiable producer, and kafka-dump-log.sh.
package console

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// Consumer is kafka-console-consumer.sh with the default formatter, the one for commits, and the deserializers
// for strings and numbers. It does not simulate the other formatters of Kafka's internal topics.
func Consumer() tool.Spec {
	return tool.Spec{
		Name: "kafka-console-consumer", Class: tool.JavaPackage + "consumer.ConsoleConsumer",
		Summary: "Print a topic's records",
		Usage:   "--bootstrap-server HOST:PORT --topic NAME|--include REGEX [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--topic NAME                    the topic to read
			--include REGEX                 read every topic whose name matches
			--group ID                      join this group and commit for it; without it, nothing is committed
			--from-beginning                start at the oldest record, unless the group has a commit
			--partition N                   read one partition, outside any group
			--offset OFFSET                 where to start in it: a number, earliest or latest (default)
			--max-messages N                stop after this many records
			--timeout-ms MS                 stop when no record has come for this long
			--formatter-property KEY=VALUE  what to print: print.key, print.partition, print.offset, ` +
			`print.timestamp, print.headers…
			--formatter-config FILE         read formatter properties from a file
			--command-property KEY=VALUE    a consumer setting, such as max.poll.records=1
			--formatter CLASS               in org.apache.kafka.tools.consumer: DefaultMessageFormatter, ` +
			`NoOpMessageFormatter, or OffsetsMessageFormatter for __consumer_offsets
			--key-deserializer CLASS        how to decode keys, such as org.apache.kafka.common.serialization.LongDeserializer
			--value-deserializer CLASS      how to decode values
			--skip-message-on-error         go on after a record that cannot be decoded
			--isolation-level LEVEL         read_committed hides open and aborted transactions
			--property KEY=VALUE            the old name of --formatter-property
			--consumer-property KEY=VALUE   the old name of --command-property
			--consumer.config FILE          the old name of --command-config
			--enable-systest-events         print shutdown_complete at the end`),
		Run: runConsoleConsumer, Report: reportConsumerError,
	}
}

func reportConsumerError(c *tool.Call, err error) int {
	if tool.IsUsage(err) {
		c.Errorf("%s\n", java.Message(err))
	} else {
		c.Log4j("ERROR", c.Tool.Class, "Unknown error when running consumer: ", err)
	}
	return 1
}

func runConsoleConsumer(c *tool.Call) error {
	f := c.Flags
	own, users := checkConsumerFlags(c)
	timeout := clock.Never
	if ms := f.Long("timeout-ms", -1); ms >= 0 {
		timeout = clock.Millis(ms)
	}
	partition, seek := f.Int("partition", 0), startingOffset(f)
	format := newFormatter(c)
	if err := f.Err(); err != nil && !tool.IsUsage(err) && java.IsException(err) {
		return tool.ExitCode(tool.ReportUncaught(c, err))
	} else if err != nil {
		return err
	}
	s, err := c.NewJavaConsumer(own, users)
	if err != nil {
		return err
	}
	start, err := chooseSource(s, partition, seek)
	if err != nil {
		return err
	}
	return runToLimit(s, timeout, start, format)
}

// runToLimit starts the consumer, and prints records until --max-messages or the timeout.
func runToLimit(s *tool.Consumer, timeout time.Duration, start func(), format *formatter) error {
	c, f := s.Call, s.Call.Flags
	limit := f.Int("max-messages", -1)
	err := f.Err()
	if err == nil {
		start()
		if timeout == clock.Never {
			s.EndIfUnattended(limit >= 0)
		}
		err = s.Run(func() error { return printRecords(s, format, int64(limit), timeout) })
	}
	c.Errorf("Processed a total of %d messages\n", s.Processed)
	if f.Has("enable-systest-events") {
		c.Printf("shutdown_complete\n")
	}
	return err
}

// checkConsumerFlags returns the tool's own client properties, and the user's.
func checkConsumerFlags(c *tool.Call) (own, users map[string]string) {
	f := c.Flags
	f.Refuse(f.Count("topic", "include") != 1, "Exactly one of the following arguments is required: [topic], [include]")
	f.Refuse(f.Has("partition") && !f.Has("topic"), "The topic is required when partition is specified.")
	f.Refuse(f.Has("partition") && f.Has("from-beginning") && f.Has("offset"),
		"Options from-beginning and offset cannot be specified together.")
	f.Refuse(f.Has("offset") && !f.Has("partition"), "The partition is required when offset is specified.")
	f.Require("bootstrap-server")
	users, groups := readClientFlags(c, "consumer.config")
	own = map[string]string{"client.id": "console-consumer"}
	f.Refuse(len(groups) > 0 && f.Has("partition"), "Options group and partition cannot be specified together.")
	if len(groups) > 0 {
		own["group.id"] = groups[0]
	} else if f.Err() == nil {
		own["group.id"] = "console-consumer-" + strconv.Itoa(c.NewRandom("console-consumer").IntN(100000))
		own["enable.auto.commit"] = "false"
	}
	if f.Has("from-beginning") {
		policy, ok := users["auto.offset.reset"]
		f.Refuse(ok && policy != "earliest",
			"Can't simultaneously specify --from-beginning and 'auto.offset.reset=%s', please remove one option", policy)
		own["auto.offset.reset"] = "earliest"
	}
	if f.Has("isolation-level") {
		users["isolation.level"] = f.String("isolation-level")
	}
	return own, users
}

// readClientFlags returns the user's client properties, and the group if one is named.
func readClientFlags(c *tool.Call, oldConfigFlag string) (users map[string]string, groups []string) {
	f := c.Flags
	for _, r := range []tool.Renamed{
		{Old: "consumer-property", Current: "command-property"},
		{Old: oldConfigFlag, Current: "command-config"},
		{Old: "property", Current: "formatter-property"},
	} {
		f.Refuse(f.Has(r.Old) && f.Has(r.Current), "Options --%s and --%s cannot be specified together.", r.Old, r.Current)
		if f.Has(r.Old) && f.Err() == nil {
			c.Printf("Option --%s is deprecated and will be removed in a future version. Use --%s instead.\n", r.Old, r.Current)
		}
	}
	files, pairs := []string{oldConfigFlag, "command-config"}, []string{"consumer-property", "command-property"}
	users, groups = c.Properties(files, pairs), f.All("group")
	for _, properties := range []map[string]string{c.Properties(files, nil), f.Properties(pairs...)} {
		if id, ok := properties["group.id"]; ok && !slices.Contains(groups, id) {
			groups = append(groups, id)
		}
	}
	f.String("group")
	f.Refuse(len(groups) > 1,
		"The group ids provided in different places (directly using '--group', via '--consumer-property', "+
			"or via '--%s') do not match. Detected group ids: '%s'",
		oldConfigFlag, strings.Join(java.HashOrder(groups, java.StringHash), "', '"))
	return users, groups
}

// startingOffset reads --offset, for a consumer of one partition.
func startingOffset(f *cli.Args) *client.Seek {
	text := f.StringOr("offset", "latest")
	switch {
	case strings.EqualFold(text, "earliest") || f.Has("from-beginning"):
		return &client.Seek{Choose: func(_ *client.Source, o protocol.Offsets) int64 { return o.Earliest }}
	case strings.EqualFold(text, "latest"):
		return &client.Seek{
			Search: protocol.TimeSearch{NeedsLatest: true},
			Choose: func(_ *client.Source, o protocol.Offsets) int64 { return o.Latest },
		}
	}
	offset, err := java.ParseInt(text, 64)
	f.Refuse(err != nil || offset < 0,
		"The provided offset value '%s' is incorrect. Valid values are 'earliest', 'latest', or a non-negative long.", text)
	return &client.Seek{Choose: func(*client.Source, protocol.Offsets) int64 { return offset }}
}

// chooseSource checks what the consumer is to read, and returns how to begin.
func chooseSource(s *tool.Consumer, partition int, seek *client.Seek) (start func(), err error) {
	c, f := s.Call, s.Call.Flags
	if s.Config.Protocol == protocol.ClassicGroup && !f.Has("partition") {
		c.Errorf("The consumer rebalance protocol (KIP-848) is production-ready! " +
			"Set group.protocol=consumer to try it out. See " +
			"https://kafka.apache.org/documentation/#consumer_rebalance_protocol\n")
	}
	topic := f.String("topic")
	if err := c.CheckReadable(topic); err != nil {
		return nil, err
	}
	if topic == kafka.OffsetsTopic && !f.Has("formatter") {
		c.Note(note.New("offsets-topic-formatter", offsetsFormatter))
	}
	switch {
	case f.Has("partition"):
		return func() {
			s.Assign(topic, []int{partition}, seek)
			c.Hints.PartitionNamed(c, kafka.TopicPartition{Topic: topic, Partition: partition})
		}, f.Err()
	case f.Has("topic"):
		return func() { s.Join(topic) }, f.Err()
	}
	pattern, err := c.NamePattern(f.String("include"))
	f.Fail(err)
	return func() { s.JoinMatching(f.String("include"), pattern.MatchString) }, f.Err()
}

// printRecords ends without an error after a failed poll, as the real tool does.
func printRecords(s *tool.Consumer, format *formatter, limit int64, timeout time.Duration) error {
	c := s.Call
	for limit == -1 || s.Processed < limit {
		err := s.Fill(c.In(timeout))
		if err == nil && len(s.Unprocessed()) == 0 {
			if s.Processed == 0 && s.Rebalancing() && s.Share != nil {
				c.Hint(note.New("hint-share-timeout", timeout.Milliseconds()))
			} else if s.Processed == 0 && s.Rebalancing() {
				c.Hint(note.New("hint-timeout-before-join", timeout.Milliseconds()))
			}
			err = protocol.RequestTimedOut.Errorf("")
		}
		if java.IsException(err) {
			c.Log4j("ERROR", c.Tool.Class, "Error processing message, terminating consumer process: ", err)
			return nil
		} else if err != nil {
			return err
		}
		c.Spend()
		d := &s.Unprocessed()[0]
		line, err := format.line(d)
		_, broken := c.Stdout.Write(line)
		if s.Share != nil && err == nil {
			s.Share.Acknowledge(d, s.Program.Acknowledge)
		}
		s.FinishRecord()
		switch {
		case err != nil && c.Flags.Has("reject-message-on-error"):
			c.Log4j("ERROR", c.Tool.Class, "Error processing message, rejecting this message: ", err)
			s.Share.Acknowledge(d, protocol.Reject)
		case err != nil && !c.Flags.Has("skip-message-on-error"):
			return err
		case err != nil:
			c.Log4j("ERROR", c.Tool.Class, "Error processing message, skipping this message: ", err)
		case broken != nil:
			c.Errorf("Unable to write to standard out, closing consumer.\n")
			return nil
		}
	}
	return nil
}
