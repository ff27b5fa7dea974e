package admin

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

// GetOffsets is kafka-get-offsets.sh. It takes the times of tiered storage, and finds nothing there.
func GetOffsets() tool.Spec {
	return tool.Spec{
		Name: "kafka-get-offsets", Class: tool.JavaPackage + "GetOffsetShell",
		Summary: "Print an offset for each partition, by default its end",
		Usage:   "--bootstrap-server HOST:PORT [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--topic REGEX                only these topics
			--partitions LIST            only these partitions, such as 0,2
			--topic-partitions LIST      both at once, such as orders:0-2,payments:1
			--time WHEN                  latest (default), earliest, max-timestamp, or Unix milliseconds
			--exclude-internal-topics    leave out __consumer_offsets`),
		Run: runGetOffsets,
		Report: func(c *tool.Call, err error) int {
			_, isRule := errors.AsType[cli.Usage](err)
			if !isRule {
				c.Errorf("Error occurred: ")
			}
			c.Errorf("%s\n", java.Message(err))
			if java.IsException(err) && !tool.IsUsage(err) {
				c.Errorf("%s", java.Trace(err))
			}
			return 1
		},
	}
}

func runGetOffsets(c *tool.Call) error {
	f := c.Flags
	f.Require("bootstrap-server")
	if f.Has("topic-partitions") && f.Has("topic", "partitions") {
		f.Fail(tool.PlainError("--topic-partitions cannot be used with --topic or --partitions"))
	}
	filters := offsetFilters(c)
	if err := c.ConnectAdminOver(map[string]string{"client.id": "GetOffsetShell"}, "command-config"); err != nil {
		return err
	}
	topics, err := c.Admin().ListTopics()
	if err != nil {
		return java.FromFuture(err)
	}
	var partitions []kafka.TopicPartition
	for _, t := range topics {
		if kafka.IsInternal(t.Name) && f.Has("exclude-internal-topics") {
			continue
		}
		for _, p := range partitionsOf(t) {
			if slices.ContainsFunc(filters, func(filter partitionFilter) bool { return filter.passes(p) }) {
				partitions = append(partitions, p)
			}
		}
	}
	if len(partitions) == 0 {
		return tool.PlainError("Could not match any topic-partitions with the specified filters")
	}
	timestamp, err := parseTime(f.StringOr("time", "latest"))
	f.Fail(err)
	if f.Err() != nil {
		return f.Err()
	}
	order.Sort(partitions, func(a, b kafka.TopicPartition) int { return strings.Compare(a.String(), b.String()) })
	printOffsets(c, partitions, timestamp)
	return nil
}

// partitionFilter passes the partitions from `from` up to, but not including, `to`.
type partitionFilter struct {
	topics   *regexp.Regexp
	from, to int
}

func (f partitionFilter) passes(p kafka.TopicPartition) bool {
	return f.from <= p.Partition && p.Partition < f.to && f.topics.MatchString(p.Topic)
}

// offsetFilters reads the flags that select partitions. A fault goes to c.Flags.
func offsetFilters(c *tool.Call) (filters []partitionFilter) {
	f := c.Flags
	add := func(topics string, from, to int) {
		pattern, err := topicPattern(c, topics)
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
				f.Fail(tool.PlainError(
					"--partitions expects a comma separated list of numeric partition ids, but received: " + list))
			}
			add(topics, int(partition), int(partition)+1)
		}
	}
	return filters
}

// The values of --time that are no timestamps.
const (
	latest = -1 - iota
	earliest
	maxTimestamp
	earliestLocal
	latestTiered
	earliestPendingUpload
)

func parseTime(text string) (int64, error) {
	names := map[string]int64{
		"latest": latest, "earliest": earliest, "max-timestamp": maxTimestamp, "earliest-local": earliestLocal,
		"latest-tiered": latestTiered, "earliest-pending-upload": earliestPendingUpload,
	}
	if special, ok := names[text]; ok {
		return special, nil
	}
	timestamp, err := java.ParseInt(text, 64)
	if err != nil {
		return 0, tool.PlainError("Malformed time argument " + text + ". Please use -1 or latest / -2 or earliest / " +
			"-3 or max-timestamp / -4 or earliest-local / -5 or latest-tiered / -6 or earliest-pending-upload, " +
			"or a specified long format timestamp")
	}
	return timestamp, nil
}

// printOffsets leaves out the partitions that have no offset for that time.
func printOffsets(c *tool.Call, partitions []kafka.TopicPartition, timestamp int64) {
	const skip = "Skip getting offsets for topic-partition %s due to error: %v\n"
	if timestamp < earliestPendingUpload {
		for _, tp := range partitions {
			c.Log4j("ERROR", "org.apache.kafka.clients.admin.internals.ListOffsetsHandler", fmt.Sprintf(
				"[AdminClient clientId=GetOffsetShell] ListOffsets request for topic partition %s "+
					"failed due to an unexpected error %s", tp, protocol.UnsupportedVersion), nil)
			c.Errorf(skip, tp, protocol.UnsupportedVersion.Err())
		}
		return
	}
	// The times of tiered storage search for nothing, and so find nothing.
	search := protocol.TimeSearch{MaxTimestamp: timestamp == maxTimestamp, NeedsLatest: timestamp == latest}
	search.SeesDeleted = c.Rules >= rules.Release2
	if timestamp >= 0 {
		search = protocol.FromTimestamp(timestamp)
	}
	results := c.Admin().ListOffsetsOf(partitions, search)
	for i, result := range results {
		if result.Err != nil {
			c.Errorf(skip, partitions[i], result.Err)
		}
	}
	for i, result := range results {
		offset := result.Found
		switch timestamp {
		case latest:
			offset = result.Latest
		case earliest, earliestLocal:
			offset = result.Earliest
		}
		if result.Err == nil && offset != kafka.NoOffset {
			c.Printf("%s:%d:%d\n", partitions[i].Topic, partitions[i].Partition, offset)
			if offset < result.Earliest {
				c.Note(note.New("newest-is-deleted", partitions[i], offset, result.Earliest))
			}
		}
	}
}
