package tools

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/tools/cli"
)

func consoleConsumerTool() tool {
	return tool{
		name: "kafka-console-consumer", class: toolsPackage + "consumer.ConsoleConsumer",
		summary: "Print a topic's records",
		usage:   "--bootstrap-server HOST:PORT --topic NAME|--include REGEX [FLAG]…",
		flags: withCommonFlags(`
			--topic NAME                    the topic to read
			--include REGEX                 read every topic whose name matches
			--group ID                      join this group and commit for it; without it, nothing is committed
			--from-beginning                start at the oldest record, unless the group has a commit
			--partition N                   read one partition, outside any group
			--offset OFFSET                 where to start in it: a number, earliest or latest (default)
			--max-messages N                stop after this many records
			--timeout-ms MS                 stop when no record has come for this long
			--formatter-property KEY=VALUE  what to print: print.key, print.partition, print.offset, print.timestamp, print.headers…
			--formatter-config FILE         read formatter properties from a file
			--command-property KEY=VALUE    a consumer setting, such as max.poll.records=1
			--formatter CLASS               DefaultMessageFormatter or NoOpMessageFormatter, in org.apache.kafka.tools.consumer
			--key-deserializer CLASS        how to decode keys, such as org.apache.kafka.common.serialization.LongDeserializer
			--value-deserializer CLASS      how to decode values
			--skip-message-on-error         go on after a record that cannot be decoded
			--isolation-level LEVEL         isolation.level; there are no transactions here
			--property KEY=VALUE            the old name of --formatter-property
			--consumer-property KEY=VALUE   the old name of --command-property
			--consumer.config FILE          the old name of --command-config
			--enable-systest-events         print shutdown_complete at the end`),
		run: runConsoleConsumer,
		report: func(c *call, err error) int {
			if isUsage(err) {
				c.Errorf("%s\n", java.Message(err))
			} else {
				c.log("ERROR", c.tool.class, "Unknown error when running consumer: ", err)
			}
			return 1
		},
	}
}

func runConsoleConsumer(c *call) error {
	f := c.flags
	own, users := checkConsumerFlags(c)
	timeout := clock.Never
	if ms := f.Long("timeout-ms", -1); ms >= 0 {
		timeout = clock.Millis(ms)
	}
	partition, seek := f.Int("partition", 0), startingOffset(f)
	format := newFormatter(c)
	if err := f.Err(); err != nil && !isUsage(err) && java.IsException(err) {
		return exitCode(reportUncaught(c, err))
	} else if err != nil {
		return err
	}
	s, err := c.newJavaConsumer(own, users)
	if err != nil {
		return err
	}
	start, err := chooseSource(s, partition, seek)
	if err != nil {
		return err
	}
	limit := f.Int("max-messages", -1)
	if err = f.Err(); err == nil {
		start()
		if timeout == clock.Never {
			s.endUnattended(limit >= 0)
		}
		err = s.run(func() error { return printRecords(s, format, int64(limit), timeout) })
	}
	c.Errorf("Processed a total of %d messages\n", s.count)
	if f.Has("enable-systest-events") {
		c.Printf("shutdown_complete\n")
	}
	return err
}

// checkConsumerFlags returns the tool's own client properties, and the user's.
func checkConsumerFlags(c *call) (own, users map[string]string) {
	f := c.flags
	f.Refuse(f.Count("topic", "include") != 1, "Exactly one of the following arguments is required: [topic], [include]")
	f.Refuse(f.Has("partition") && !f.Has("topic"), "The topic is required when partition is specified.")
	f.Refuse(f.Has("partition") && f.Has("from-beginning") && f.Has("offset"), "Options from-beginning and offset cannot be specified together.")
	f.Refuse(f.Has("offset") && !f.Has("partition"), "The partition is required when offset is specified.")
	f.Require("bootstrap-server")
	for _, r := range []renamed{{"consumer-property", "command-property"}, {"consumer.config", "command-config"}, {"property", "formatter-property"}} {
		f.Refuse(f.Has(r.old) && f.Has(r.current), "Options --%s and --%s cannot be specified together.", r.old, r.current)
		if f.Has(r.old) && f.Err() == nil {
			c.Printf("Option --%s is deprecated and will be removed in a future version. Use --%s instead.\n", r.old, r.current)
		}
	}
	files, pairs := []string{"consumer.config", "command-config"}, []string{"consumer-property", "command-property"}
	own, users = map[string]string{"client.id": "console-consumer"}, c.properties(files, pairs)
	groups := f.All("group")
	for _, properties := range []map[string]string{c.properties(files, nil), f.Properties(pairs...)} {
		if id, ok := properties["group.id"]; ok && !slices.Contains(groups, id) {
			groups = append(groups, id)
		}
	}
	f.String("group")
	f.Refuse(len(groups) > 1, "The group ids provided in different places (directly using '--group', via '--consumer-property', "+
		"or via '--consumer.config') do not match. Detected group ids: '%s'", strings.Join(java.HashOrder(groups, java.StringHash), "', '"))
	f.Refuse(len(groups) > 0 && f.Has("partition"), "Options group and partition cannot be specified together.")
	if len(groups) > 0 {
		own["group.id"] = groups[0]
	} else if f.Err() == nil {
		own["group.id"] = "console-consumer-" + strconv.Itoa(c.NewRandom("console-consumer").IntN(100000))
		own["enable.auto.commit"] = "false"
	}
	if f.Has("from-beginning") {
		policy, ok := users["auto.offset.reset"]
		f.Refuse(ok && policy != "earliest", "Can't simultaneously specify --from-beginning and 'auto.offset.reset=%s', please remove one option", policy)
		own["auto.offset.reset"] = "earliest"
	}
	if f.Has("isolation-level") {
		users["isolation.level"] = f.String("isolation-level")
	}
	return own, users
}

// startingOffset reads --offset, for a consumer of one partition.
func startingOffset(f *cli.Args) func(*broker.Partition) int64 {
	text := f.StringOr("offset", "latest")
	switch {
	case strings.EqualFold(text, "earliest") || f.Has("from-beginning"):
		return (*broker.Partition).Start
	case strings.EqualFold(text, "latest"):
		return (*broker.Partition).HighWatermark
	}
	offset, err := java.ParseInt(text, 64)
	f.Refuse(err != nil || offset < 0,
		"The provided offset value '%s' is incorrect. Valid values are 'earliest', 'latest', or a non-negative long.", text)
	return func(*broker.Partition) int64 { return offset }
}

// chooseSource checks what the consumer is to read, and returns how to begin.
func chooseSource(s *consuming, partition int, seek func(*broker.Partition) int64) (start func(), err error) {
	c, f := s.call, s.call.flags
	if s.Config.Protocol == group.Classic && !f.Has("partition") {
		c.Errorf("The consumer rebalance protocol (KIP-848) is production-ready! Set group.protocol=consumer to try it out. " +
			"See https://kafka.apache.org/documentation/#consumer_rebalance_protocol\n")
	}
	switch topic := f.String("topic"); {
	case topic == broker.OffsetsTopic:
		return nil, broker.ErrOffsetsTopic()
	case f.Has("partition"):
		return func() {
			s.Seek = seek
			s.Assign(topic, []int{partition})
			c.hintAtMissingPartition(topic, partition)
		}, f.Err()
	case f.Has("topic"):
		return func() { s.subscribe(topic) }, f.Err()
	}
	pattern, err := javaPattern(f.String("include"))
	f.Fail(err)
	return func() { s.subscribeMatching(pattern.MatchString) }, f.Err()
}

// printRecords ends without an error after a failed poll, as the real tool does.
func printRecords(s *consuming, format *formatter, limit int64, timeout time.Duration) error {
	c := s.call
	for limit == -1 || s.count < limit {
		err := s.poll(c.In(timeout))
		if err == nil && len(s.unprocessed) == 0 {
			s.hintAtTimeout(timeout)
			err = kafka.Error("Timeout", "")
		}
		if java.IsException(err) {
			c.log("ERROR", c.tool.class, "Error processing message, terminating consumer process: ", err)
			return nil
		} else if err != nil {
			return err
		}
		c.Spend()
		line, err := format.line(&s.unprocessed[0])
		_, broken := c.Stdout.Write(line)
		s.finishRecord()
		switch {
		case err != nil && !c.flags.Has("skip-message-on-error"):
			return err
		case err != nil:
			c.log("ERROR", c.tool.class, "Error processing message, skipping this message: ", err)
		case broken != nil:
			c.Errorf("Unable to write to standard out, closing consumer.\n")
			return nil
		}
	}
	return nil
}
