package admin

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// LeaderElection is kafka-leader-election.sh. It simulates every flag.
func LeaderElection() tool.Spec {
	return tool.Spec{
		Name: "kafka-leader-election", Class: tool.JavaPackage + "LeaderElectionCommand", Since: rules.Release2,
		Summary: "Give partitions back to their preferred leaders, or force a leader on offline ones",
		Usage:   "--bootstrap-server HOST:PORT --election-type preferred|unclean [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--election-type TYPE      preferred (the first replica), or unclean (any live one; may lose records)
			--topic NAME              the topic, with --partition
			--partition N             the partition
			--all-topic-partitions    every partition that needs it
			--path-to-json-file FILE  {"partitions": [{"topic": "orders", "partition": 0}]}
			--admin.config FILE       the old name of --command-config`),
		Parse: parseOrSay("This tool attempts to elect a new leader for a set of topic partitions. " +
			"The type of elections supported are preferred replicas and unclean replicas."),
		Run: runLeaderElection, Report: tool.ReportWithTrace,
	}
}

func runLeaderElection(c *tool.Call) error {
	f := c.Flags
	checkElectionFlags(f)
	typed := f.String("election-type")
	kind := strings.ToUpper(typed)
	if kind != "PREFERRED" && kind != "UNCLEAN" {
		cause := java.Throw("joptsimple.ValueConversionException", "Value [%s] is not one of [[PREFERRED,UNCLEAN]]", typed)
		f.Fail(java.Throw(java.OptionArgumentConversionException,
			"Cannot parse argument '%s' of option election-type", typed).Because(cause))
	}
	request := protocol.ElectLeaders{Unclean: kind == "UNCLEAN", AllPartitions: f.Has("all-topic-partitions")}
	if f.Has("topic") {
		request.Partitions = []kafka.TopicPartition{{Topic: f.String("topic"), Partition: f.Int("partition", 0)}}
	}
	if path := f.String("path-to-json-file"); f.Err() == nil && f.Has("path-to-json-file") {
		partitions, err := readElectionFile(c, path)
		f.Fail(err)
		request.Partitions = partitions
	}
	if f.Err() == nil && f.Has("admin.config") {
		c.Printf(deprecatedForCommandConfig, "admin.config")
	}
	timeouts := map[string]string{"default.api.timeout.ms": "30000", "request.timeout.ms": "15000"}
	if err := c.ConnectAdminOver(timeouts, "command-config", "admin.config"); err != nil {
		return err
	}
	results, err := c.Admin().ElectLeaders(request)
	if err != nil {
		c.Printf("Timeout waiting for election results\n")
		return errCommandFailed("Timeout waiting for election results").Because(err)
	}
	return printElections(c, kind, results)
}

func checkElectionFlags(f *cli.Args) {
	refuse := func(condition bool, message string) {
		if condition {
			f.Fail(errCommandFailed("%s", message))
		}
	}
	required := []string{"bootstrap-server", "election-type"}
	lacking := slices.DeleteFunc(required, func(name string) bool { return f.Has(name) })
	refuse(len(lacking) > 0, "Missing required option(s): "+strings.Join(lacking, ", "))
	refuse(f.Count("topic", "all-topic-partitions", "path-to-json-file") != 1,
		"One and only one of the following options is required: topic, all-topic-partitions, path-to-json-file")
	refuse(f.Has("topic") && !f.Has("partition"), "Missing required option(s): partition")
	refuse(f.Has("partition") && !f.Has("topic"), "Option partition is only allowed if topic is used")
	f.Exclude("admin.config", "command-config")
}

func readElectionFile(c *tool.Call, path string) (partitions []kafka.TopicPartition, err error) {
	root, err := readJSON(c, path, errOperation("Replica election data is empty"))
	if java.Is(err, ioException) {
		return nil, java.Unchecked(err)
	} else if err != nil {
		return nil, err
	}
	var d jsonDecoder
	list, found := d.optional(root, "partitions")
	if d.err == nil && !found {
		return nil, errOperation(`Replica election data is missing "partitions" field`)
	}
	for _, item := range d.items(list) {
		partitions = append(partitions, d.partition(item))
	}
	if d.err != nil {
		return nil, java.Unchecked(d.err)
	}
	if twice := java.HashOrder(repeated(partitions), kafka.TopicPartition.JavaHash); len(twice) > 0 {
		return nil, errOperation("Replica election data contains duplicate partitions: [%s]", joinPartitions(twice, ", "))
	}
	return partitions, nil
}

func printElections(c *tool.Call, kind string, results []protocol.PartitionResult) error {
	var elected, needless []kafka.TopicPartition
	var failed []protocol.PartitionResult
	for _, result := range results {
		switch protocol.CodeOf(result.Err) {
		case protocol.None:
			elected = append(elected, result.TopicPartition)
		case protocol.ElectionNotNeeded:
			needless = append(needless, result.TopicPartition)
		default:
			failed = append(failed, result)
		}
	}
	list := func(partitions []kafka.TopicPartition) string {
		return joinPartitions(java.HashOrder(partitions, kafka.TopicPartition.JavaHash), ", ")
	}
	if len(elected) > 0 {
		c.Printf("Successfully completed leader election (%s) for partitions %s\n", kind, list(elected))
	}
	if len(needless) > 0 {
		c.Printf("Valid replica already elected for partitions %s\n", list(needless))
	}
	if len(failed) == 0 {
		return nil
	}
	var suppressed strings.Builder
	for _, result := range java.HashOrder(failed, protocol.PartitionResult.JavaHash) {
		c.Printf("Error completing leader election (%s) for partition: %s: %v\n", kind, result.TopicPartition, result.Err)
		suppressed.WriteString("\tSuppressed: " + result.Err.Error() + "\n")
	}
	err := errCommandFailed("%d replica(s) could not be elected", len(failed))
	c.Errorf("%s\n%s%s\n", err.Message, java.Trace(err), suppressed.String())
	return tool.ExitCode(1)
}
