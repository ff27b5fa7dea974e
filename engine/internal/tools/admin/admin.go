// Package admin is Kafka's tools that manage topics, records, groups and brokers through an admin client.
package admin

import (
	"errors"
	"regexp"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// topicPattern is how the admin tools read --topic: commas stand for "or", and
// spaces and outer quotes are dropped.
func topicPattern(c *tool.Call, text string) (*regexp.Regexp, error) {
	pattern := strings.Trim(strings.NewReplacer(",", "|", " ", "").Replace(java.Trim(text)), `"'`)
	compiled, err := c.NamePattern(pattern)
	if java.Is(err, java.PatternSyntaxException) {
		return nil, java.Throw("java.lang.RuntimeException", "%s is an invalid regex.", pattern)
	}
	return compiled, err
}

const (
	ioException java.Class = "java.io.IOException"

	invalidJSON = "The input string is not a valid JSON"

	deprecatedForCommandConfig = "Option --%s has been deprecated and will be removed in a future version. " +
		"Use --command-config instead.\n"
)

func errCommandFailed(format string, args ...any) *java.Exception {
	return java.Throw(tool.JavaPackage+"AdminCommandFailedException", format, args...)
}

func errOperation(format string, args ...any) *java.Exception {
	return java.Throw(tool.JavaPackage+"AdminOperationException", format, args...)
}

// printedTrace is a trace as println leaves it. Kafka's API errors have no frames, so the empty line after them shows.
func printedTrace(err error) string {
	root := err
	for errors.Unwrap(root) != nil {
		root = errors.Unwrap(root)
	}
	if strings.HasPrefix(root.Error(), "org.apache.kafka.common.errors.") {
		return java.Trace(err) + "\n"
	}
	return java.Trace(err)
}

// parseOrSay reads a command line. For an empty one it fails with the line that opens the real tool's help.
func parseOrSay(purpose string) func(cli.Flags, []string) (*cli.Args, error) {
	return func(flags cli.Flags, words []string) (*cli.Args, error) {
		if len(words) == 0 {
			return nil, cli.Usage(purpose)
		}
		return flags.Parse(words)
	}
}

// isTimeout reports whether the admin client gave up, as opposed to being refused.
func isTimeout(err error) bool { return protocol.CodeOf(err) == protocol.RequestTimedOut }

// uncheckedFuture is what a tool throws that rethrows a failed Future.get as it is.
func uncheckedFuture(err error) error { return java.Unchecked(java.FromFuture(err)) }

func partitionsOf(t protocol.TopicMetadata) (partitions []kafka.TopicPartition) {
	for partition := range t.Partitions {
		partitions = append(partitions, kafka.TopicPartition{Topic: t.Name, Partition: partition})
	}
	return partitions
}

// describePartitions leaves out the partitions that do not exist.
func describePartitions(
	c *tool.Call, partitions []kafka.TopicPartition,
) (map[kafka.TopicPartition]protocol.PartitionMetadata, error) {
	topics, err := c.Admin().DescribeTopicsOf(partitions)
	described := map[kafka.TopicPartition]protocol.PartitionMetadata{}
	for _, tp := range partitions {
		if all := topics[tp.Topic].Partitions; tp.Partition >= 0 && tp.Partition < len(all) {
			described[tp] = all[tp.Partition]
		}
	}
	return described, err
}

func joinPartitions(partitions []kafka.TopicPartition, separator string) string {
	names := make([]string, len(partitions))
	for i, tp := range partitions {
		names[i] = tp.String()
	}
	return strings.Join(names, separator)
}

// missing is how the tables show a value that is not known.
const missing = "-"

func orMissing(known bool, value any) any {
	if known {
		return value
	}
	return missing
}

func partitionsIn(commits []protocol.Commit) []kafka.TopicPartition {
	partitions := make([]kafka.TopicPartition, len(commits))
	for i, commit := range commits {
		partitions[i] = commit.TopicPartition
	}
	return partitions
}
