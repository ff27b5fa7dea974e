package admin

import (
	"cmp"
	"fmt"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
	"kafka-playground/internal/order"
)

func resetModes() []string {
	return []string{
		"to-offset", "to-datetime", "by-duration", "to-earliest", "to-latest", "to-current", "shift-by", "from-file",
	}
}

func resetOffsets(c *tool.Call) error {
	f := c.Flags
	ids, err := selectedGroups(c)
	if err != nil {
		return err
	}
	ids = java.HashOrder(ids, java.StringHash)
	inTurn := ids
	if c.Rules >= rules.Release2 { // The groups are reset in the order of one map, and printed in that of another.
		inTurn = java.CopyOrder(ids, java.StringHash)
	}
	plans, width := map[string][]protocol.Commit{}, 15
	for _, id := range inTurn {
		width = max(width, java.Length(id))
		g, err := c.Admin().DescribeGroup(id)
		if isTimeout(err) {
			return uncheckedFuture(err)
		}
		// A group that does not exist can be reset too.
		if err == nil && g.State != protocol.Empty {
			c.Printf("\nError: Assignments can only be reset if the group '%s' is inactive, but the current state is %s.\n",
				id, g.State)
			continue
		}
		plan, err := planReset(c, id, c.Admin().ListGroupOffsets)
		if err == nil && f.Has("execute") && len(plan) > 0 {
			err = resetFailure(c.Admin().AlterGroupOffsets(id, plan), "", plan)
		}
		if err != nil {
			return err
		}
		plans[id] = plan
	}
	var rows [][]any
	for _, id := range ids {
		for _, commit := range plans[id] {
			rows = append(rows, []any{id, commit.Topic, commit.Partition, commit.Next})
		}
	}
	printReset(c, rows, width, len(ids) > 0)
	return nil
}

// resetFailure is how the admin client reports a group of the wrong type.
func resetFailure(err error, prefix string, plan []protocol.Commit) error {
	if protocol.CodeOf(err) != protocol.GroupIDNotFound {
		return err
	}
	return protocol.GroupIDNotFound.Errorf("%sFailed altering group offsets for the following partitions: [%s]",
		prefix, joinPartitions(partitionsIn(plan), ", "))
}

func printReset(c *tool.Call, rows [][]any, width int, hasTable bool) {
	f := c.Flags
	if f.Has("export") {
		exportReset(c, rows)
		return
	}
	c.Printf("\n")
	if hasTable {
		c.PrintTable([]tool.Column{
			tool.Fixed("GROUP", width), tool.Growing("TOPIC", 15), tool.Fixed("PARTITION", 10), tool.Fixed("NEW-OFFSET", 0),
		}, rows)
	}
	if len(rows) > 0 && !f.Has("execute", "dry-run") {
		c.Hint(note.New("hint-reset-not-executed"))
	}
}

// exportReset leaves out the group's column if there is only one.
func exportReset(c *tool.Call, rows [][]any) {
	for _, row := range rows {
		if c.Rules >= rules.Release2 {
			row[0], row[1] = csvField(fmt.Sprint(row[0])), csvField(fmt.Sprint(row[1]))
		}
		if len(c.Flags.All("group")) != 1 {
			c.Printf("%v,", row[0])
		}
		c.Printf("%v,%v,%v\n", row[1:]...)
	}
	c.Printf("\n")
}

// resetRule is one way to choose a partition's new offset.
type resetRule struct {
	search protocol.TimeSearch
	target func(kafka.TopicPartition, protocol.Offsets) int64
}

var withLatest = protocol.TimeSearch{NeedsLatest: true}

// plan returns the new offsets in the order in which the tool prints them.
func (r resetRule) plan(c *tool.Call, partitions []kafka.TopicPartition) (plan []protocol.Commit, err error) {
	partitions = java.HashOrder(partitions, kafka.TopicPartition.JavaHash)
	for i, result := range c.Admin().ListOffsetsOf(partitions, r.search) {
		if result.Err != nil {
			return nil, uncheckedFuture(result.Err)
		}
		next := r.target(partitions[i], result.Offsets)
		plan = append(plan, protocol.Commit{TopicPartition: partitions[i], Next: next, LeaderEpoch: kafka.NoEpoch})
	}
	return plan, nil
}

func planReset(
	c *tool.Call, id string, listOffsets func(string) ([]protocol.Commit, error),
) ([]protocol.Commit, error) {
	if c.Flags.Has("from-file") {
		return planFromFile(c, id)
	}
	commits, err := listOffsets(id)
	if err != nil {
		return nil, uncheckedFuture(err)
	}
	partitions, err := resetScope(c, commits)
	if err != nil {
		return nil, err
	}
	current := client.ByPartition(commits)
	rule := readResetRule(c, current)
	if err := c.Flags.Err(); err != nil {
		return nil, err
	}
	for _, tp := range partitions {
		if _, ok := current[tp]; !ok && c.Flags.Has("shift-by") {
			return nil, java.IllegalArgument(
				"Cannot shift offset for partition %s since there is no current committed offset", tp)
		}
	}
	return rule.plan(c, partitions)
}

func resetScope(c *tool.Call, commits []protocol.Commit) (partitions []kafka.TopicPartition, err error) {
	switch {
	case c.Flags.Has("all-topics"):
		partitions = inBrokerOrder(partitionsIn(commits))
		return partitions, checkPartitionsAreLed(c, partitions)
	case !c.Flags.Has("topic"):
		return nil, cli.Usage("One of the reset scopes should be defined: --all-topics, --topic.")
	}
	seen := map[kafka.TopicPartition]bool{}
	for _, text := range c.Flags.All("topic") {
		named, err := topicArgument(c, text)
		if err == nil && len(named) == 0 {
			err = protocol.UnknownTopicOrPartition.Err()
		}
		if err != nil {
			return nil, err
		}
		for _, tp := range named {
			if !seen[tp] {
				partitions, seen[tp] = append(partitions, tp), true
			}
		}
	}
	return partitions, checkPartitionsAreLed(c, partitions)
}

// inBrokerOrder goes through the topics as the coordinator's table holds
// them, by a Fibonacci hash. That decides the order of rows whose hashes collide.
func inBrokerOrder(partitions []kafka.TopicPartition) []kafka.TopicPartition {
	slot := func(tp kafka.TopicPartition) uint64 { return uint64(java.StringHash(tp.Topic)) * 0x9e3779b97f4a7c15 }
	order.Sort(partitions, func(a, b kafka.TopicPartition) int { return cmp.Compare(slot(a), slot(b)) })
	return partitions
}

func checkPartitionsAreLed(c *tool.Call, partitions []kafka.TopicPartition) error {
	described, err := describePartitions(c, partitions)
	if err != nil {
		return uncheckedFuture(err)
	}
	var unknown, offline []kafka.TopicPartition
	for _, tp := range partitions {
		if p, exists := described[tp]; !exists {
			unknown = append(unknown, tp)
		} else if p.Leader == protocol.NoLeader {
			offline = append(offline, tp)
		}
	}
	switch {
	case len(unknown) > 0:
		return protocol.UnknownTopicOrPartition.Errorf(`The partitions "%s" do not exist`, joinPartitions(unknown, ","))
	case len(offline) > 0:
		return protocol.LeaderNotAvailable.Errorf(`The partitions "%s" have no leader`, joinPartitions(offline, ","))
	}
	return nil
}

// readResetRule reads the reset's mode. A fault goes to c.Flags.
func readResetRule(c *tool.Call, current map[kafka.TopicPartition]protocol.Commit) resetRule {
	switch f := c.Flags; {
	case f.Has("to-offset"):
		offset := f.Long("to-offset", 0)
		return clampedRule(c, func(kafka.TopicPartition) int64 { return offset })
	case f.Has("to-earliest"):
		return resetRule{target: func(_ kafka.TopicPartition, o protocol.Offsets) int64 { return o.Earliest }}
	case f.Has("to-latest"):
		return resetRule{withLatest, func(_ kafka.TopicPartition, o protocol.Offsets) int64 { return o.Latest }}
	case f.Has("shift-by"):
		shift := f.Long("shift-by", 0)
		return clampedRule(c, func(tp kafka.TopicPartition) int64 { return current[tp].Next + shift })
	case f.Has("to-datetime"):
		timestamp, err := parseDateTime(f.String("to-datetime"))
		f.Fail(err)
		return timeRule(c, timestamp)
	case f.Has("by-duration"):
		back, err := java.ParseDuration(f.String("by-duration"))
		f.Fail(err)
		return timeRule(c, c.UnixMilli()-back)
	}
	c.Flags.Refuse(!c.Flags.Has("to-current"), "Option '[reset-offsets]' requires one of the following scenarios: "+
		"[[shift-by], [to-offset], [to-earliest], [to-current], [to-latest], [by-duration], [to-datetime], [from-file]]")
	return resetRule{target: func(tp kafka.TopicPartition, o protocol.Offsets) int64 {
		if commit, ok := current[tp]; ok && commit.Next != kafka.NoOffset {
			return commit.Next
		}
		return o.Latest
	}}
}

// clampedRule moves a wanted offset into the log, with a warning.
func clampedRule(c *tool.Call, wanted func(kafka.TopicPartition) int64) resetRule {
	return resetRule{withLatest, func(tp kafka.TopicPartition, o protocol.Offsets) int64 {
		offset := wanted(tp)
		clamped, side := min(max(offset, o.Earliest), o.Latest), "higher than latest"
		if offset < clamped {
			side = "lower than earliest"
		}
		if offset != clamped {
			c.Log4j("WARN", "org.apache.kafka.tools.GroupOffsetsResetter", fmt.Sprintf(
				"New offset (%d) is %s offset for topic partition %s. Value will be set to %d.", offset, side, tp, clamped), nil)
		}
		return clamped
	}}
}

func timeRule(c *tool.Call, timestamp int64) resetRule {
	return resetRule{protocol.FromTimestamp(timestamp), func(tp kafka.TopicPartition, o protocol.Offsets) int64 {
		if o.Found != kafka.NoOffset {
			return o.Found
		}
		c.Printf("\nWarn: Partition %d from topic %s is empty. Falling back to latest known offset.\n",
			tp.Partition, tp.Topic)
		return o.Latest
	}}
}
