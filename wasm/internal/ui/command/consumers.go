package command

import (
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
)

// Consumer is a consumer's settings.
type Consumer struct {
	Servers Servers
	Group   string
	// Start is auto.offset.reset. The default is the earliest offset.
	Start string
	// Work is how long one record takes.
	Work time.Duration
	// Commit is "before" or "after" the work. The default is to commit automatically.
	Commit string
	// Limit is the number of records to stop after.
	Limit                             string
	MaxPollRecords, MaxPollIntervalMs string
	// Assignor is a classic assignor's class name without "Assignor", or "consumer/" and a broker-side assignor.
	Assignor string
}

// IsService reports whether the consumer needs sim consume, which needs a group. Kafka's console consumer takes
// no time for a record, and commits only automatically.
func (c Consumer) IsService() bool { return c.Work > 0 || c.Commit != "" }

// Consume starts Kafka's console consumer if that can do what is asked.
func (c Consumer) Consume(topic string) string {
	if c.IsService() {
		work := ""
		if c.Work > 0 {
			work = strings.Replace(c.Work.String(), "µ", "u", 1)
		}
		return "sim consume" + words("--topic", topic) + option("--group", c.Group) +
			option("--work", work) + option("--commit", c.Commit) + option("--count", c.Limit) +
			property("-X", "auto.offset.reset", c.Start) + c.properties("-X")
	}
	start := " --from-beginning"
	if c.Start != "" {
		start = ""
	}
	return c.Servers.tool("kafka-console-consumer.sh", "--topic", topic) + option("--group", c.Group) + start +
		option("--max-messages", c.Limit) + c.properties("--command-property") +
		" --formatter-property print.key=true --formatter-property print.partition=true"
}

func (c Consumer) properties(flag string) string {
	const classes = "org.apache.kafka.clients.consumer."
	polling := property(flag, "max.poll.records", c.MaxPollRecords) +
		property(flag, "max.poll.interval.ms", c.MaxPollIntervalMs)
	if remote, ok := strings.CutPrefix(c.Assignor, "consumer/"); ok {
		return polling + words(flag, "group.protocol=consumer", flag, "group.remote.assignor="+remote)
	}
	if c.Assignor != "" {
		return polling + words(flag, "partition.assignment.strategy="+classes+c.Assignor+"Assignor")
	}
	return polling
}

// RepeatConsumer starts a consumer as an earlier one was started, but without a limit on its records.
func (s Servers) RepeatConsumer(earlier engine.Invocation) string {
	line := earlier.Program
	for _, flag := range earlier.Flags {
		switch {
		case flag.Name == "--max-messages" || flag.Name == "--count":
		case flag.HasValue:
			line += words(flag.Name, flag.Value)
		default:
			line += words(flag.Name)
		}
	}
	return s.Widen(line)
}

// DescribeGroup lists a group's offsets and lag.
func (s Servers) DescribeGroup(group string) string { return s.groups(group, "--describe") }

// DeleteGroup deletes a group.
func (s Servers) DeleteGroup(group string) string { return s.groups(group, "--delete") }

// AuditGroup says what a group has duplicated, skipped or reordered.
func AuditGroup(group string) string { return "sim audit" + words("--group", group) }

// PreviewReset prints where ResetGroup would move a group.
func (s Servers) PreviewReset(group, topic, to string) string {
	return s.groups(group, "--reset-offsets", "--topic", topic, "--to-"+to)
}

// ResetGroup moves a group to the "earliest" or the "latest" offsets of a topic.
func (s Servers) ResetGroup(group, topic, to string) string {
	return s.PreviewReset(group, topic, to) + " --execute"
}

// RewindGroup moves a group to an offset of one partition.
func (s Servers) RewindGroup(group, topic string, partition int, offset int64) string {
	return s.groups(group, "--topic", topic+":"+strconv.Itoa(partition)) +
		words("--reset-offsets", "--to-offset", strconv.FormatInt(offset, 10), "--execute")
}

func (s Servers) groups(group string, args ...string) string {
	return s.tool("kafka-consumer-groups.sh", "--group", group) + words(args...)
}
