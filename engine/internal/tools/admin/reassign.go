package admin

import (
	"errors"
	"slices"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

// ReassignPartitions is kafka-reassign-partitions.sh. It simulates moves between brokers, with their
// throttles. Each broker has one folder and no rack, so nothing moves between folders.
func ReassignPartitions() tool.Spec {
	return tool.Spec{
		Name: "kafka-reassign-partitions", Class: tool.JavaPackage + "reassign.ReassignPartitionsCommand",
		Since:   rules.Release2,
		Summary: "Move partitions to other brokers, or change their number of replicas",
		Usage:   "--bootstrap-server HOST:PORT --generate|--execute|--verify|--cancel|--list [FLAG]…",
		Flags: tool.WithCommonFlags(`
			--generate                       propose a plan
			--execute                        start the moves of a plan
			--verify                         show how far they are; if all are over, remove the throttles
			--cancel                         stop them, and remove the throttles
			--list                           print the partitions that are moving
			--reassignment-json-file FILE    the plan: {"partitions": [{"topic": "orders", "partition": 0, "replicas": [1, 2]}]}
			--topics-to-move-json-file FILE  what to propose a plan for: {"topics": [{"topic": "orders"}]}
			--broker-list IDS                the brokers to propose, such as 1,2
			--disable-rack-aware             changes nothing, since no broker has a rack
			--throttle BYTES                 how much a broker may copy each second
			--additional                     start moves, or change the throttle, while others are under way
			--preserve-throttles             leave the throttles in place
			--disallow-replication-factor-change  refuse a plan that changes a partition's number of replicas
			--timeout MS                     changes nothing, since no replica moves between folders
			--replica-alter-log-dirs-throttle BYTES
			--bootstrap-controller HOST:PORT`),
		Parse: parseOrSay("This tool helps to move topic partitions between replicas."),
		Run:   runReassign, Report: reportReassignError,
	}
}

// reportReassignError prints what goes wrong at run time on stdout, as the real tool does.
func reportReassignError(c *tool.Call, err error) int {
	_, isRule := errors.AsType[cli.Usage](err)
	switch {
	case isRule:
		c.Errorf("%v\n", err)
	case tool.IsUsage(err):
		return tool.ReportUncaught(c, err)
	case java.IsException(err):
		c.Printf("Error: %s\n%s", java.Message(err), printedTrace(err))
	default:
		c.Printf("%v\n", err)
	}
	return 1
}

// reassignAction is one of the tool's actions, with the flags that it needs and those that it may have.
type reassignAction struct {
	flag               string
	required, optional []string
	run                func(*tool.Call) error
}

func reassignActions() []reassignAction {
	plan := []string{"reassignment-json-file"}
	return []reassignAction{
		{"generate", []string{"topics-to-move-json-file", "broker-list"}, []string{"disable-rack-aware"}, generatePlan},
		{"execute", plan, []string{"additional", "throttle", "timeout", "disallow-replication-factor-change"}, executePlan},
		{"verify", plan, []string{"preserve-throttles"}, verifyPlan},
		{"cancel", plan, []string{"preserve-throttles", "timeout"}, cancelPlan},
		{"list", nil, nil, listMoves},
	}
}

func runReassign(c *tool.Call) error {
	f := c.Flags
	chosen := slices.DeleteFunc(reassignActions(), func(a reassignAction) bool { return !f.Has(a.flag) })
	if len(chosen) != 1 {
		return cli.Usage("Command must include exactly one action: --generate, --execute, --verify, --cancel, --list")
	}
	action := chosen[0]
	f.Refuse(!f.Has("bootstrap-server"), "Please specify either --bootstrap-server or --bootstrap-controller")
	f.Require(action.required...)
	allowed := slices.Concat([]string{action.flag, "bootstrap-server", "command-config"}, action.required, action.optional)
	for _, flag := range f.Given {
		f.Refuse(!slices.Contains(allowed, flag.Name),
			`Option "[%s]" can't be used with action "[%s]"`, flag.Name, action.flag)
	}
	f.Long("throttle", 0)
	f.Long("timeout", 0)
	for _, name := range action.required {
		f.String(name) // refuses a repeat
	}
	own := map[string]string{"client.id": "reassign-partitions-tool"}
	if err := c.ConnectAdminOver(own, "command-config"); err != nil {
		return err
	}
	return action.run(c)
}

func listMoves(c *tool.Call) error {
	moving, err := c.Admin().ListReassignments()
	if err != nil {
		return java.FromFuture(err)
	}
	if len(moving) == 0 {
		c.Printf("No partition reassignments found.\n")
		return nil
	}
	c.Printf("Current partition reassignments:\n")
	for _, m := range moving {
		line := m.String() + ": replicas: " + tool.JoinInts(m.Replicas, ",") + "."
		if len(m.Adding) > 0 {
			line += " adding: " + tool.JoinInts(m.Adding, ",") + "."
		}
		if len(m.Removing) > 0 {
			line += " removing: " + tool.JoinInts(m.Removing, ",") + "."
		}
		c.Printf("%s\n", line)
	}
	return nil
}

func executePlan(c *tool.Call) error {
	p, err := readPlan(c)
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return err
	}
	moving, err := c.Admin().ListReassignments()
	if err != nil {
		return java.FromFuture(err)
	}
	if len(moving) > 0 && !c.Flags.Has("additional") {
		return tool.PlainError("Cannot execute because there is an existing partition assignment.  Use --additional to " +
			"override this and create a new partition assignment in addition to the existing one. The --additional flag " +
			"can also be used to change the throttle by resubmitting the current reassignment.")
	}
	current, err := showCurrentAssignment(c, p)
	if err != nil {
		return err
	}
	if rate := c.Flags.Long("throttle", -1); rate >= 0 {
		c.Printf("Warning: You must run --verify periodically, until the reassignment completes, " +
			"to ensure the throttle is removed.\n")
		if err := setThrottles(c, plannedMoves(moving, current, p.targets), rate); err != nil {
			return java.FromFuture(err)
		}
		c.Printf("The inter-broker throttle limit was set to %d B/s\n", rate)
	}
	results := c.Admin().AlterReassignments(p.targets, c.Flags.Has("disallow-replication-factor-change"))
	if failures := failureLines(results); len(failures) > 0 {
		return tool.PlainError("Error reassigning partition(s):\n" + strings.Join(failures, "\n"))
	}
	c.Printf("Successfully started partition reassignment%s for %s\n",
		plural(len(p.targets)), joinPartitions(p.partitions(), ","))
	return chooseFolders(c, p.folders)
}

// showCurrentAssignment checks that the plan's brokers and partitions exist, and prints the plan that would undo it.
func showCurrentAssignment(c *tool.Call, p plan) (current []protocol.Reassignment, err error) {
	live, err := c.Admin().LiveBrokers()
	if err != nil {
		return nil, java.FromFuture(err)
	}
	for _, id := range p.brokers() {
		if !slices.Contains(live, id) {
			return nil, errCommandFailed("Unknown broker id %d", id)
		}
	}
	topics, err := c.Admin().DescribeTopicsOf(p.partitions())
	if err != nil {
		return nil, java.FromFuture(err)
	}
	var unknown []kafka.TopicPartition
	for _, tp := range p.partitions() {
		switch t := topics[tp.Topic]; {
		case t.Err != nil:
			return nil, errTopicNotFound(t)
		case tp.Partition < 0 || tp.Partition >= len(t.Partitions):
			unknown = append(unknown, tp)
		default:
			current = append(current, protocol.Reassignment{TopicPartition: tp, Replicas: t.Partitions[tp.Partition].Replicas})
		}
	}
	if len(unknown) > 0 {
		return nil, java.FromFuture(protocol.UnknownTopicOrPartition.Errorf(
			"Unable to find partition: %s", joinPartitions(java.HashOrder(unknown, kafka.TopicPartition.JavaHash), ", ")))
	}
	held, err := findReplicas(c, brokersAmong(current, live))
	if err != nil {
		return nil, err
	}
	c.Printf("Current partition replica assignment\n\n%s\n\n"+
		"Save this to use as the --reassignment-json-file option during rollback\n", formatPlan(current, held))
	return current, nil
}

func errTopicNotFound(t protocol.TopicMetadata) error {
	if protocol.IsUnknownPartition(t.Err) {
		return java.FromFuture(protocol.UnknownTopicOrPartition.Errorf("Topic %s not found.", t.Name))
	}
	return java.FromFuture(t.Err)
}

func verifyPlan(c *tool.Call) error {
	p, err := readPlan(c)
	if err != nil {
		return err
	}
	moving, err := movingPartitions(c)
	if err != nil {
		return err
	}
	described, err := describePartitions(c, p.partitions())
	if err != nil {
		return java.FromFuture(err)
	}
	c.Printf("Status of partition reassignment:\n")
	for _, target := range p.targets {
		switch tp := target.TopicPartition; {
		case moving[tp]:
			c.Printf("Reassignment of partition %s is still in progress.\n", tp)
		case slices.Equal(described[tp].Replicas, target.Replicas):
			c.Printf("Reassignment of partition %s is completed.\n", tp)
		default:
			c.Printf("There is no active reassignment of partition %s, but replica set is %s rather than %s.\n",
				tp, tool.JoinInts(described[tp].Replicas, ","), tool.JoinInts(target.Replicas, ","))
		}
	}
	foldersSettled, err := verifyFolders(c, p.folders)
	if err != nil || len(moving) > 0 || !foldersSettled {
		return err
	}
	return clearThrottles(c, p)
}

func movingPartitions(c *tool.Call) (map[kafka.TopicPartition]bool, error) {
	all, err := c.Admin().ListReassignments()
	if err != nil {
		return nil, java.FromFuture(err)
	}
	moving := map[kafka.TopicPartition]bool{}
	for _, m := range all {
		moving[m.TopicPartition] = true
	}
	return moving, nil
}

func cancelPlan(c *tool.Call) error {
	p, err := readPlan(c)
	if err != nil {
		return err
	}
	moving, err := movingPartitions(c)
	if err != nil {
		return err
	}
	partitions := slices.DeleteFunc(slices.Compact(p.partitions()), func(tp kafka.TopicPartition) bool {
		return !moving[tp]
	})
	if len(partitions) == 0 {
		c.Printf("None of the specified partition reassignments are active.\n")
	} else if err := cancelMoves(c, partitions); err != nil {
		return err
	}
	c.Printf("None of the specified partition moves are active.") // between folders; the real tool ends no line here
	return clearThrottles(c, p)
}

func cancelMoves(c *tool.Call, partitions []kafka.TopicPartition) error {
	var targets []protocol.Reassignment
	for _, tp := range partitions {
		targets = append(targets, protocol.Reassignment{TopicPartition: tp})
	}
	if failures := failureLines(c.Admin().AlterReassignments(targets, false)); len(failures) > 0 {
		return tool.PlainError(
			"Error cancelling partition reassignment" + plural(len(failures)) + " for:\n" + strings.Join(failures, "\n"))
	}
	c.Printf("Successfully cancelled partition reassignment%s for: %s\n",
		plural(len(partitions)), joinPartitions(partitions, ","))
	return nil
}

func failureLines(results []protocol.PartitionResult) (lines []string) {
	for _, result := range results {
		if result.Err != nil {
			lines = append(lines, result.String()+": "+java.Message(result.Err))
		}
	}
	return lines
}

func plural(count int) string {
	if count == 1 {
		return ""
	}
	return "s"
}
