package admin

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/config"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// Topics is kafka-topics.sh. It simulates every action and flag.
func Topics() tool.Spec {
	return tool.Spec{
		Name: "kafka-topics", Class: tool.JavaPackage + "TopicCommand",
		Summary: "Create, list, describe, grow and delete topics",
		Usage:   "--bootstrap-server HOST:PORT --create|--list|--describe|--alter|--delete [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--create                      make a topic
			--list                        print the topics' names
			--describe                    print each topic's settings and partitions
			--alter                       raise a topic's number of partitions
			--delete                      remove a topic and its records
			--topic NAME                  the topic; a regular expression, except with --create
			--topic-id ID                 describe the topic with this id
			--partitions N                how many partitions (default 1)
			--replication-factor N        how many brokers hold each partition (default 1)
			--replica-assignment LIST     the brokers of each partition, such as 1:2,2:3
			--config KEY=VALUE            a setting for the new topic; may be repeated
			--delete-config KEY           does nothing since Kafka 4.0
			--if-exists                   say nothing if the topic is missing
			--if-not-exists               say nothing if the topic is there already
			--exclude-internal            leave out __consumer_offsets
			--topics-with-overrides       describe only the topics' settings
			--under-replicated-partitions  describe only partitions with a replica behind
			--unavailable-partitions      describe only partitions with no leader
			--at-min-isr-partitions       describe only partitions with just enough replicas in sync
			--under-min-isr-partitions    describe only partitions with too few replicas in sync
			--partition-size-limit-per-response N  page size of the request; the output is the same`),
		Run: runTopics, Report: tool.ReportWithTrace,
	}
}

func runTopics(c *tool.Call) error {
	if err := checkTopicsFlags(c); err != nil {
		return err
	}
	if err := c.ConnectAdmin(); err != nil {
		return err
	}
	var err error
	switch f := c.Flags; {
	case f.Has("create"):
		err = createTopic(c)
	case f.Has("list"):
		err = listTopics(c)
	case f.Has("describe"):
		err = describeTopics(c)
	case f.Has("alter"):
		err = alterTopics(c)
	default:
		err = deleteTopics(c)
	}
	if !java.IsException(err) {
		return err
	}
	c.Printf("Error while executing topic command : %s\n", java.Message(err))
	c.Log4j("ERROR", c.Tool.Class, java.Trace(err), nil)
	return tool.ExitCode(1)
}

func checkTopicsFlags(c *tool.Call) error {
	f := c.Flags
	actions := []string{"create", "list", "describe", "alter", "delete"}
	onlyWith := func(flag string, allowed ...string) { f.Exclude(flag, cli.Except(actions, allowed...)...) }
	f.Refuse(f.Count(actions...) != 1,
		"Command must include exactly one action: --list, --describe, --create, --alter or --delete")
	if f.Err() == nil && f.Has("delete-config") {
		c.Errorf("delete-config option is no longer supported and deprecated since version 4.0. " +
			"The config will be fully removed in future releases.\n")
	}
	if !f.Has("bootstrap-server") {
		f.Fail(java.IllegalArgument("--bootstrap-server must be specified"))
	}
	f.Refuse(f.Has("describe") && f.Has("if-exists") && !f.Has("topic", "topic-id"),
		"--topic or --topic-id is required to describe a topic")
	if !f.Has("list", "describe") {
		f.Require("topic")
	}
	if f.Has("alter") {
		f.Refuse(f.Has("config"), `Option combination "[[bootstrap-server], [config]]" can't be used with option "[alter]" `+
			"(To alter topic configurations, the kafka-configs tool can be used.)")
		f.Require("partitions")
	}
	onlyWith("config", "alter", "create")
	onlyWith("partitions", "alter", "create")
	onlyWith("replication-factor", "create")
	onlyWith("replica-assignment", "alter", "create")
	if f.Has("create") {
		f.Exclude("replica-assignment", "partitions", "replication-factor")
	}
	for _, filter := range partitionFilters() {
		onlyWith(filter, "describe")
		f.Exclude(filter, "topics-with-overrides")
	}
	onlyWith("topics-with-overrides", "describe")
	onlyWith("if-exists", "alter", "delete", "describe")
	onlyWith("if-not-exists", "create")
	onlyWith("exclude-internal", "list", "describe")
	return f.Err()
}

func createTopic(c *tool.Call) error {
	f := c.Flags
	request := protocol.NewTopic{
		Name: f.String("topic"), Partitions: f.Int("partitions", 1), ReplicationFactor: f.Int("replication-factor", 1),
		Replicas: replicaAssignment(f), Config: topicOverrides(c),
	}
	if err := f.Err(); err != nil {
		return err
	}
	if strings.ContainsAny(request.Name, "._") {
		c.Printf("WARNING: Due to limitations in metric names, topics with a period ('.') or underscore ('_') " +
			"could collide. To avoid issues it is best to use either, but not both.\n")
	}
	switch {
	case request.ReplicationFactor < 1 || request.ReplicationFactor > math.MaxInt16:
		return java.IllegalArgument("The replication factor must be between 1 and 32767 inclusive")
	case request.Partitions < 1:
		return java.IllegalArgument("The partitions must be greater than 0")
	case request.Name == "":
		return protocol.InvalidTopic.Errorf("The given topic name '' cannot be represented in a request.")
	}
	if err := c.Admin().CreateTopic(request); err != nil {
		if f.Has("if-not-exists") && protocol.CodeOf(err) == protocol.TopicAlreadyExists {
			return nil
		}
		return err
	}
	c.Printf("Created topic %s.\n", request.Name)
	_, inert := config.Topic().Sift(request.Config)
	c.NoteInert(inert)
	return nil
}

func topicOverrides(c *tool.Call) map[string]string {
	f, overrides := c.Flags, map[string]string{}
	for _, pair := range f.All("config") {
		parts := java.Split(pair, "=")
		if len(parts) != 2 {
			f.Fail(java.IllegalArgument(
				`requirement failed: Invalid topic config: all configs to be added must be in the format "key=val".`))
			return nil
		}
		overrides[java.Trim(parts[0])] = java.Trim(parts[1])
	}
	// The tool makes these checks itself, before the broker can.
	f.Fail(config.CheckTopicNames(overrides))
	f.Fail(readRatioAsJava(c, overrides))
	_, err := config.Topic().Parse(overrides)
	f.Fail(err)
	return overrides
}

func replicaAssignment(f *cli.Args) (placement [][]int) {
	if f.String("replica-assignment") == "" {
		return nil
	}
	for partition, list := range java.Split(f.String("replica-assignment"), ",") {
		var brokers []int
		for _, text := range java.Split(list, ":") {
			id, err := java.ParseInt(java.Trim(text), 32)
			f.Fail(err)
			if slices.Contains(brokers, int(id)) {
				f.Fail(errCommandFailed("Partition replica lists may not contain duplicate entries: %d", id))
			}
			brokers = append(brokers, int(id))
		}
		placement = append(placement, brokers)
		if len(brokers) != len(placement[0]) || len(brokers) == 0 {
			f.Fail(errOperation(
				"Partition %d has different replication factor: [%s]", partition, tool.JoinInts(brokers, ", ")))
		}
	}
	return placement
}

// selectedTopics lists the names that --topic matches, or all.
func selectedTopics(c *tool.Call) ([]string, error) {
	names, err := c.Admin().TopicNames()
	if err != nil {
		return nil, err
	}
	if c.Flags.Has("exclude-internal") {
		names = slices.DeleteFunc(names, kafka.IsInternal)
	}
	if !c.Flags.Has("topic") {
		return names, nil
	}
	pattern, err := topicPattern(c, c.Flags.String("topic"))
	c.Flags.Fail(err)
	if c.Flags.Err() != nil {
		return nil, c.Flags.Err()
	}
	return slices.DeleteFunc(names, func(name string) bool { return !pattern.MatchString(name) }), nil
}

// existingTopics is selectedTopics for the actions that need a match.
func existingTopics(c *tool.Call) ([]string, error) {
	names, err := selectedTopics(c)
	if wanted := c.Flags.String("topic"); err == nil && len(names) == 0 && wanted != "" && !c.Flags.Has("if-exists") {
		return nil, java.IllegalArgument("Topic '%s' does not exist as expected", wanted)
	}
	return names, err
}

func listTopics(c *tool.Call) error {
	names, err := selectedTopics(c)
	if err == nil {
		c.Printf("%s\n", strings.Join(names, "\n"))
	}
	return err
}

// alterTopics grows every topic that it can, and reports the first that it cannot.
func alterTopics(c *tool.Call) error {
	count, placement := c.Flags.Int("partitions", 0), replicaAssignment(c.Flags)
	names, err := existingTopics(c)
	if err != nil {
		return err
	}
	topics, err := c.Admin().DescribeTopics(names...)
	if err != nil {
		return err
	}
	var wanted []protocol.NewPartitions
	var countsBefore []int
	for _, t := range topics {
		before, added := len(t.Partitions), placement
		if placement != nil {
			added = placement[min(before, len(placement)):]
		}
		wanted = append(wanted, protocol.NewPartitions{Topic: t.Name, Count: count, Replicas: added})
		countsBefore = append(countsBefore, before)
	}
	results, err := c.Admin().CreatePartitions(wanted)
	for i, result := range results {
		if result == nil {
			c.Hints.TopicGrown(c, names[i], countsBefore[i])
		}
	}
	return cmp.Or(err, cmp.Or(results...))
}

func deleteTopics(c *tool.Call) error {
	names, err := existingTopics(c)
	if err != nil {
		return err
	}
	return c.Admin().DeleteTopics(names)
}
