package tools

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/internal/order"
)

func resetModes() []string {
	return []string{"to-offset", "to-datetime", "by-duration", "to-earliest", "to-latest", "to-current", "shift-by", "from-file"}
}

func resetOffsets(c *call) error {
	f := c.flags
	ids := selectedGroups(c)
	var rows [][]any
	width := 15
	for _, id := range java.HashOrder(ids, java.StringHash) {
		width = max(width, java.Length(id))
		g := c.Cluster.Groups.Group(id)
		if g != nil && g.State() != group.Empty {
			c.Printf("\nError: Assignments can only be reset if the group '%s' is inactive, but the current state is %s.\n", id, g.State())
			continue
		}
		plan, err := planReset(c, id, g)
		if err == nil && f.Has("execute") && len(plan) > 0 {
			err = c.Cluster.Groups.CommitFromOutside(id, plan)
		}
		if err != nil {
			return err
		}
		for _, commit := range plan {
			rows = append(rows, []any{id, commit.Topic, commit.Partition, commit.Next})
		}
	}
	if f.Has("export") {
		exportReset(c, rows)
		return nil
	}
	if c.Printf("\n"); len(ids) > 0 {
		c.printTable([]column{fixed("GROUP", width), growing("TOPIC", 15), fixed("PARTITION", 10), fixed("NEW-OFFSET", 0)}, rows)
	}
	if len(rows) > 0 && !f.Has("execute", "dry-run") {
		c.hint(note.New("hint-reset-not-executed"))
	}
	return nil
}

// exportReset leaves out the group's column if there is only one.
func exportReset(c *call, rows [][]any) {
	for _, row := range rows {
		if len(c.flags.All("group")) != 1 {
			c.Printf("%v,", row[0])
		}
		c.Printf("%v,%v,%v\n", row[1:]...)
	}
	c.Printf("\n")
}

// planReset returns the new offsets in the order in which the tool prints them.
func planReset(c *call, id string, g *group.Group) ([]group.Commit, error) {
	if c.flags.Has("from-file") {
		return planFromFile(c, id)
	}
	partitions, err := resetScope(c, g)
	if err != nil {
		return nil, err
	}
	target := resetTarget(c, g)
	if err := c.flags.Err(); err != nil {
		return nil, err
	}
	if c.flags.Has("shift-by") {
		for _, tp := range partitions {
			if _, ok := g.Offset(tp); !ok {
				return nil, java.IllegalArgument("Cannot shift offset for partition %s since there is no current committed offset", tp)
			}
		}
	}
	var plan []group.Commit
	for _, tp := range java.HashOrder(partitions, kafka.TopicPartition.JavaHash) {
		plan = append(plan, group.Commit{TopicPartition: tp, Next: target(c.Cluster.Partition(tp))})
	}
	return plan, nil
}

func resetScope(c *call, g *group.Group) (partitions []kafka.TopicPartition, err error) {
	switch {
	case c.flags.Has("all-topics") && g == nil:
		return nil, nil
	case c.flags.Has("all-topics"):
		return committedInBrokerOrder(g), nil
	case !c.flags.Has("topic"):
		return nil, cli.Usage("One of the reset scopes should be defined: --all-topics, --topic.")
	}
	seen := map[kafka.TopicPartition]bool{}
	for _, text := range c.flags.All("topic") {
		named, err := topicArgument(c, text)
		if err == nil && len(named) == 0 {
			err = broker.ErrUnknownTopic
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
	return partitions, checkPartitionsExist(c, partitions)
}

// committedInBrokerOrder goes through the topics as the coordinator's table holds
// them, by a Fibonacci hash. That decides the order of rows whose hashes collide.
func committedInBrokerOrder(g *group.Group) []kafka.TopicPartition {
	slot := func(tp kafka.TopicPartition) uint64 { return uint64(java.StringHash(tp.Topic)) * 0x9e3779b97f4a7c15 }
	partitions := g.Committed()
	order.Sort(partitions, func(a, b kafka.TopicPartition) int { return cmp.Compare(slot(a), slot(b)) })
	return partitions
}

func checkPartitionsExist(c *call, partitions []kafka.TopicPartition) error {
	var unknown []string
	for _, tp := range partitions {
		if c.Cluster.Partition(tp) == nil {
			unknown = append(unknown, tp.String())
		}
	}
	if len(unknown) > 0 {
		return kafka.Error("UnknownTopicOrPartition", `The partitions "%s" do not exist`, strings.Join(unknown, ","))
	}
	return nil
}

// resetTarget reads the reset's mode. A fault goes to c.flags.
func resetTarget(c *call, g *group.Group) func(*broker.Partition) int64 {
	switch f := c.flags; {
	case f.Has("to-offset"):
		offset := f.Long("to-offset", 0)
		return func(p *broker.Partition) int64 { return clampOffset(c, p, offset) }
	case f.Has("to-earliest"):
		return (*broker.Partition).Start
	case f.Has("to-latest"):
		return (*broker.Partition).HighWatermark
	case f.Has("shift-by"):
		shift := f.Long("shift-by", 0)
		return func(p *broker.Partition) int64 {
			current, _ := g.Offset(p.TopicPartition)
			return clampOffset(c, p, current.Next+shift)
		}
	case f.Has("to-datetime"):
		timestamp, err := parseDateTime(f.String("to-datetime"))
		f.Fail(err)
		return func(p *broker.Partition) int64 { return offsetAtTime(c, p, timestamp) }
	case f.Has("by-duration"):
		back, err := java.ParseDuration(f.String("by-duration"))
		f.Fail(err)
		return func(p *broker.Partition) int64 { return offsetAtTime(c, p, c.UnixMilli()-back) }
	}
	c.flags.Refuse(!c.flags.Has("to-current"), "Option '[reset-offsets]' requires one of the following scenarios: "+
		"[[shift-by], [to-offset], [to-earliest], [to-current], [to-latest], [by-duration], [to-datetime], [from-file]]")
	return func(p *broker.Partition) int64 {
		if current, ok := g.Offset(p.TopicPartition); ok {
			return current.Next
		}
		return p.HighWatermark()
	}
}

func clampOffset(c *call, p *broker.Partition, offset int64) int64 {
	clamped, side := min(max(offset, p.Start()), p.HighWatermark()), "higher than latest"
	if offset < clamped {
		side = "lower than earliest"
	}
	if offset != clamped {
		c.log("WARN", "org.apache.kafka.tools.GroupOffsetsResetter", fmt.Sprintf(
			"New offset (%d) is %s offset for topic partition %s. Value will be set to %d.", offset, side, p.TopicPartition, clamped), nil)
	}
	return clamped
}

func offsetAtTime(c *call, p *broker.Partition, timestamp int64) int64 {
	if offset, found := p.OffsetForTime(timestamp); found {
		return offset
	}
	c.Printf("\nWarn: Partition %d from topic %s is empty. Falling back to latest known offset.\n", p.Partition, p.Topic)
	return p.HighWatermark()
}

// parseDateTime is as lenient as Java's SimpleDateFormat: a month may be 13. No zone means UTC.
func parseDateTime(text string) (int64, error) {
	_, clockPart, found := strings.Cut(text, "T")
	if !found {
		return 0, java.Unchecked(java.Throw("java.text.ParseException",
			"Error parsing timestamp. It does not contain a 'T' according to ISO8601 format"))
	}
	if !strings.ContainsAny(clockPart, "+-Z") {
		text += "Z"
	}
	const field = `(\d{1,9})`
	m := regexp.MustCompile(`^` + field + `-` + field + `-` + field + `T` + field + `:` + field + `:` + field + `\.` + field +
		`(?:Z|([-+])(\d\d)(?::(\d\d))?)`).FindStringSubmatch(text)
	if m == nil {
		return 0, java.Unchecked(java.Throw("java.text.ParseException", `Unparseable date: "%s"`, text))
	}
	n := func(i int) int {
		value, _ := strconv.Atoi(m[i]) // digits, or nothing
		return value
	}
	zoneMinutes := n(9)*60 + n(10)
	if m[8] == "-" {
		zoneMinutes = -zoneMinutes
	}
	return time.Date(n(1), time.Month(n(2)), n(3), n(4), n(5)-zoneMinutes, n(6), 0, time.UTC).UnixMilli() + int64(n(7)), nil
}

// planFromFile reads what --export writes.
func planFromFile(c *call, id string) ([]group.Commit, error) {
	path := c.flags.String("from-file")
	text, err := c.readFile(path)
	if err != nil {
		return nil, java.Unchecked(errUnreadable(path, err))
	}
	var partitions []kafka.TopicPartition
	offsets := map[kafka.TopicPartition]int64{}
	for _, line := range java.Split(text, "\n") {
		fields := strings.Split(java.Trim(line), ",")
		if len(fields) == 3 && len(c.flags.All("group")) == 1 {
			fields = slices.Insert(fields, 0, id)
		}
		if len(fields) != 4 || strings.Trim(fields[0], `"`) != id {
			continue
		}
		partition, partitionErr := java.ParseInt(java.Trim(fields[2]), 32)
		offset, offsetErr := java.ParseInt(java.Trim(fields[3]), 64)
		if partitionErr != nil || offsetErr != nil {
			return nil, note.New("reset-file-line", path, java.Trim(line))
		}
		tp := kafka.TopicPartition{Topic: strings.Trim(fields[1], `"`), Partition: int(partition)}
		if _, repeated := offsets[tp]; !repeated {
			partitions = append(partitions, tp)
		}
		offsets[tp] = offset
	}
	if len(partitions) == 0 {
		c.Printf("\nError: No reset plan for group %s found.\n", id)
	}
	if err := checkPartitionsExist(c, partitions); err != nil {
		return nil, err
	}
	var plan []group.Commit
	for _, tp := range java.HashOrder(partitions, kafka.TopicPartition.JavaHash) {
		plan = append(plan, group.Commit{TopicPartition: tp, Next: clampOffset(c, c.Cluster.Partition(tp), offsets[tp])})
	}
	return plan, nil
}
