package tools

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/internal/order"
)

// clientHost is where the brokers see every client connect from.
const clientHost = "/127.0.0.1"

func describeGroups(c *call) error {
	var groups []*group.Group
	for _, id := range slices.Sorted(slices.Values(selectedGroups(c))) {
		g := c.Cluster.Groups.Group(id)
		if g == nil {
			return java.FromFuture(kafka.Error("GroupIdNotFound", "Group %s not found.", id))
		}
		groups = append(groups, g)
	}
	for _, g := range groups {
		switch g.State() {
		case group.Empty:
			c.Errorf("\nConsumer group '%s' has no active members.\n", g.ID)
		case group.Stable:
		default:
			c.Errorf("\nWarning: Consumer group '%s' is rebalancing.\n", g.ID)
		}
		switch {
		case c.flags.Has("members"):
			describeMembers(c, g)
		case c.flags.Has("state"):
			describeState(c, g)
		default:
			describeOffsets(c, g)
		}
	}
	return nil
}

// describedMembers is in the order of the coordinator's map.
func describedMembers(g *group.Group) []*group.Member {
	return java.HashOrder(g.Members, func(m *group.Member) int32 { return java.StringHash(m.ID) })
}

// describeOffsets puts the members with most partitions first, and ownerless partitions last.
func describeOffsets(c *call, g *group.Group) {
	var rows [][]any
	addRow := func(tp kafka.TopicPartition, owner ...any) {
		offset, committed := g.Offset(tp)
		p, end := c.Cluster.Partition(tp), int64(0)
		if p != nil {
			end = p.HighWatermark()
		}
		rows = append(rows, append([]any{
			g.ID, tp.Topic, tp.Partition, orMissing(offset.HasEpoch, 0), orMissing(committed, offset.Next),
			orMissing(p != nil, end), orMissing(committed, end-offset.Next),
		}, owner...))
	}
	members, ownerless := describedMembers(g), g.Committed()
	order.Sort(members, func(a, b *group.Member) int { return len(b.Assignment) - len(a.Assignment) })
	for _, m := range members {
		for _, tp := range m.Assignment {
			addRow(tp, m.ID, clientHost, m.Client.ID)
		}
		ownerless = kafka.Without(ownerless, m.Assignment)
	}
	for _, tp := range ownerless {
		addRow(tp, missing, missing, missing)
	}
	if len(rows) == 0 {
		return
	}
	c.Printf("\n")
	c.printTable([]column{
		growing("GROUP", 15), growing("TOPIC", 15), fixed("PARTITION", 10), fixed("LEADER-EPOCH", 15).onlyIf(c.flags.Has("verbose")),
		fixed("CURRENT-OFFSET", 15), fixed("LOG-END-OFFSET", 15), fixed("LAG", 15),
		growing("CONSUMER-ID", 15), growing("HOST", 15), fixed("CLIENT-ID", 0),
	}, rows)
}

func describeMembers(c *call, g *group.Group) {
	var rows [][]any
	verbose, hasEpochs, hasStatic := c.flags.Has("verbose"), g.Protocol == group.Consumer, false
	for _, m := range describedMembers(g) {
		assignment := m.Assignment
		rows = append(rows, []any{
			g.ID, m.ID, m.InstanceID, clientHost, m.Client.ID, len(assignment),
			orMissing(hasEpochs, m.Epoch), formatAssignment(assignment), orMissing(hasEpochs, g.AssignmentEpoch), formatAssignment(m.Target), "",
		})
		hasStatic = hasStatic || m.InstanceID != ""
	}
	c.Printf("\n")
	c.printTable([]column{
		growing("GROUP", 15), growing("CONSUMER-ID", 15), growing("GROUP-INSTANCE-ID", 17).onlyIf(hasStatic),
		growing("HOST", 15), growing("CLIENT-ID", 15), fixed("#PARTITIONS", 15),
		fixed("CURRENT-EPOCH", 15).onlyIf(verbose), growing("CURRENT-ASSIGNMENT", 20).onlyIf(verbose),
		fixed("TARGET-EPOCH", 15).onlyIf(verbose), growing("TARGET-ASSIGNMENT", 20).onlyIf(verbose),
		fixed("", 0).onlyIf(!verbose),
	}, rows)
}

// formatAssignment writes sorted partitions as a:0,1;b:0.
func formatAssignment(partitions []kafka.TopicPartition) string {
	if len(partitions) == 0 {
		return missing
	}
	var text strings.Builder
	for i, tp := range partitions {
		switch {
		case i == 0:
			text.WriteString(tp.Topic + ":")
		case tp.Topic != partitions[i-1].Topic:
			text.WriteString(";" + tp.Topic + ":")
		default:
			text.WriteString(",")
		}
		text.WriteString(strconv.Itoa(tp.Partition))
	}
	return text.String()
}

func describeState(c *call, g *group.Group) {
	verbose, hasEpochs, id := c.flags.Has("verbose"), g.Protocol == group.Consumer, c.Cluster.CoordinatorOf(g.ID)
	c.Printf("\n")
	c.printTable([]column{
		growing("GROUP", 15), fixed("COORDINATOR (ID)", 25), fixed("ASSIGNMENT-STRATEGY", 20), fixed("STATE", 20),
		fixed("GROUP-EPOCH", 15).onlyIf(verbose), fixed("TARGET-ASSIGNMENT-EPOCH", 25).onlyIf(verbose), fixed("#MEMBERS", 0),
	}, [][]any{{
		g.ID, broker.Address(id) + "  (" + strconv.Itoa(id) + ")", orMissing(hasEpochs || g.State() == group.Stable, g.Assignor), g.State(),
		orMissing(hasEpochs, g.Generation), orMissing(hasEpochs, g.AssignmentEpoch), len(g.Members),
	}})
}
