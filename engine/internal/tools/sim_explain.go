package tools

import (
	"strconv"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/engine/internal/tools/cli"
)

func simAuditTool() tool {
	return tool{
		name: "audit", summary: "Count what a group processed twice, never or out of order, and say why",
		usage: "--group ID", flags: simFlags(`--group ID  required`), instant: true,
		run: func(c *call) error {
			required(c.flags, "group")
			if err := c.flags.Err(); err != nil {
				return err
			}
			ledger, err := c.findLedger(c.flags.String("group"))
			if err != nil {
				return err
			}
			r := ledger.Report()
			c.Printf("processed=%d duplicated=%d skipped=%d reordered=%d pending=%d\n", r.Processed, r.Duplicated, r.Skipped, r.Reordered, r.Pending)
			for _, finding := range r.Findings {
				c.printNote(string(finding.Kind)+": ", finding.What, finding.Why)
			}
			return nil
		},
	}
}

func simWhyTool() tool {
	return tool{
		name: "why", summary: "Say why a record is where it is, and who processed it",
		usage: "TOPIC PARTITION OFFSET", flags: simFlags(""), instant: true, takesWords: true,
		run: func(c *call) error {
			words := c.flags.Words
			if len(words) != 3 {
				return cli.Usage("give a topic, a partition and an offset, such as: sim why orders 1 0")
			}
			p, err := c.findPartition(words[0], words[1])
			if err != nil {
				return err
			}
			offset, err := strconv.ParseInt(words[2], 10, 64)
			if err != nil || offset < 0 || offset >= p.End() {
				return terse(p.String() + " has no offset '" + words[2] + "'; its next record will get " + strconv.FormatInt(p.End(), 10))
			}
			explanation := c.Audit.Why(p, offset)
			if r := explanation.Record; r != nil {
				c.Printf("%s offset %d: key=%s value=%s\n", p.TopicPartition, offset, audit.Excerpt(r.Key), audit.Excerpt(r.Value))
			}
			for _, n := range explanation.Notes() {
				c.printNote("", n)
			}
			return nil
		},
	}
}

func (c *call) findTopic(name string) (*broker.Topic, error) {
	if t := c.Cluster.Topic(name); t != nil {
		return t, nil
	}
	return nil, terse("there is no topic '" + name + "'")
}

func (c *call) findPartition(topic, number string) (*broker.Partition, error) {
	if _, err := c.findTopic(topic); err != nil {
		return nil, err
	}
	index, err := strconv.Atoi(number)
	if p := c.Cluster.Partition(kafka.TopicPartition{Topic: topic, Partition: index}); p != nil && err == nil {
		return p, nil
	}
	return nil, terse("the topic '" + topic + "' has no partition '" + number + "'")
}

func errNoGroup(id string) error { return terse("there is no group '" + id + "'") }

func (c *call) findGroup(id string) (*group.Group, error) {
	if g := c.Cluster.Groups.Group(id); g != nil {
		return g, nil
	}
	return nil, errNoGroup(id)
}

func (c *call) findLedger(id string) (*audit.Ledger, error) {
	if ledger := c.Audit.Ledger(id); ledger != nil {
		return ledger, nil
	}
	return nil, errNoGroup(id)
}
