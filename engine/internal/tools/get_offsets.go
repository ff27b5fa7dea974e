package tools

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/internal/order"
)

func getOffsetsTool() tool {
	return tool{
		name: "kafka-get-offsets", class: toolsPackage + "GetOffsetShell",
		summary: "Print an offset for each partition, by default its end",
		usage:   "--bootstrap-server HOST:PORT [FLAG]…",
		flags: withCommonFlags(`
			--topic REGEX                only these topics
			--partitions LIST            only these partitions, such as 0,2
			--topic-partitions LIST      both at once, such as orders:0-2,payments:1
			--time WHEN                  latest (default), earliest, max-timestamp, or Unix milliseconds
			--exclude-internal-topics    leave out __consumer_offsets`),
		run: runGetOffsets,
		report: func(c *call, err error) int {
			_, isRule := errors.AsType[cli.Usage](err)
			if !isRule {
				c.Errorf("Error occurred: ")
			}
			if c.Errorf("%s\n", java.Message(err)); java.IsException(err) && !isUsage(err) {
				c.Errorf("%s", java.Trace(err))
			}
			return 1
		},
	}
}

// terse is an error that the tools print without a trace.
type terse string

func (t terse) Error() string { return string(t) }

func runGetOffsets(c *call) error {
	f := c.flags
	f.Require("bootstrap-server")
	if f.Has("topic-partitions") && f.Has("topic", "partitions") {
		f.Fail(terse("--topic-partitions cannot be used with --topic or --partitions"))
	}
	filters := offsetFilters(f)
	if err := c.connectAdmin(); err != nil {
		return err
	}
	var partitions []*broker.Partition
	for _, name := range c.topicNames(f.Has("exclude-internal-topics")) {
		for _, p := range c.Cluster.Topic(name).Partitions {
			if slices.ContainsFunc(filters, func(filter partitionFilter) bool { return filter.passes(p) }) {
				partitions = append(partitions, p)
			}
		}
	}
	if len(partitions) == 0 {
		return terse("Could not match any topic-partitions with the specified filters")
	}
	lookUp, err := offsetLookup(c, f.StringOr("time", "latest"))
	if f.Fail(err); f.Err() != nil {
		return f.Err()
	}
	order.Sort(partitions, func(a, b *broker.Partition) int { return strings.Compare(a.String(), b.String()) })
	for _, p := range partitions {
		if offset, found := lookUp(p); found {
			c.Printf("%s:%d:%d\n", p.Topic, p.Partition, offset)
		}
	}
	return nil
}

// partitionFilter passes the partitions from `from` up to, but not including, `to`.
type partitionFilter struct {
	topics   *regexp.Regexp
	from, to int
}

func (f partitionFilter) passes(p *broker.Partition) bool {
	return f.from <= p.Partition && p.Partition < f.to && f.topics.MatchString(p.Topic)
}

// offsetFilters reads the flags that select partitions. A fault goes to f.
func offsetFilters(f *cli.Args) (filters []partitionFilter) {
	add := func(topics string, from, to int) {
		pattern, err := topicPattern(topics)
		f.Fail(err)
		filters = append(filters, partitionFilter{pattern, from, to})
	}
	number := func(text string, fallback int) int {
		if n, err := strconv.Atoi(text); err == nil {
			return n
		}
		return fallback
	}
	switch topics, list := f.StringOr("topic", ".*"), f.String("partitions"); {
	case f.Has("topic-partitions"):
		form := regexp.MustCompile(`^([^:,]*)(?::(?:(\d*)|(\d*)-(\d*)))?$`)
		for _, rule := range java.Split(f.String("topic-partitions"), ",") {
			m := form.FindStringSubmatch(rule)
			if m == nil {
				f.Fail(java.Unchecked(java.Throw("org.apache.kafka.tools.TerseException", "Invalid rule specification: %s", rule)))
				return nil
			}
			if m[1] == "" {
				m[1] = ".*"
			}
			add(m[1], number(m[2]+m[3], 0), number(m[4], number(m[2], math.MaxInt32)+1))
		}
	case list == "":
		add(topics, 0, math.MaxInt32)
	default:
		for _, item := range java.Split(list, ",") {
			partition, err := java.ParseInt(item, 32)
			if err != nil {
				f.Fail(terse("--partitions expects a comma separated list of numeric partition ids, but received: " + list))
			}
			add(topics, int(partition), int(partition)+1)
		}
	}
	return filters
}

// offsetLookup reads --time.
func offsetLookup(c *call, when string) (func(*broker.Partition) (int64, bool), error) {
	if i := slices.Index([]string{"latest", "earliest", "max-timestamp", "earliest-local", "latest-tiered", "earliest-pending-upload"}, when); i >= 0 {
		when = strconv.Itoa(-1 - i)
	}
	timestamp, err := java.ParseInt(when, 64)
	if err != nil {
		return nil, terse("Malformed time argument " + when + ". Please use -1 or latest / -2 or earliest / -3 or max-timestamp / " +
			"-4 or earliest-local / -5 or latest-tiered / -6 or earliest-pending-upload, or a specified long format timestamp")
	}
	return func(p *broker.Partition) (int64, bool) {
		switch {
		case timestamp == -1:
			return p.HighWatermark(), true
		case timestamp == -2 || timestamp == -4:
			return p.Start(), true
		case timestamp == -3:
			return p.OffsetForTime(p.NewestTimestamp())
		case timestamp < -6:
			c.log("ERROR", "org.apache.kafka.clients.admin.internals.ListOffsetsHandler", "[AdminClient clientId=GetOffsetShell] "+
				"ListOffsets request for topic partition "+p.String()+" failed due to an unexpected error UNSUPPORTED_VERSION", nil)
			c.Errorf("Skip getting offsets for topic-partition %s due to error: %v\n",
				p.TopicPartition, kafka.Error("UnsupportedVersion", "The version of API is not supported."))
			return 0, false
		case timestamp < 0:
			return 0, false // nothing is in tiered storage
		}
		return p.OffsetForTime(timestamp)
	}, nil
}
