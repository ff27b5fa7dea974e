package sim

import (
	"fmt"
	"strconv"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe"
	"kafka-playground/engine/internal/tools/cli"
	"kafka-playground/engine/internal/tools/tool"
)

func auditTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "audit", Summary: "Count what a group processed twice, never or out of order, and say why",
		Usage: "--group ID", Flags: flagsWithHelp(`--group ID  required`), Instant: true,
		Run: func(c *tool.Call) error {
			required(c.Flags, "group")
			if err := c.Flags.Err(); err != nil {
				return err
			}
			ledger, err := o.FindLedger(c.Flags.String("group"))
			if err != nil {
				return err
			}
			r := ledger.Report()
			c.Printf("processed=%d duplicated=%d skipped=%d reordered=%d pending=%d\n",
				r.Processed, r.Duplicated, r.Skipped, r.Reordered, r.Pending)
			for _, finding := range r.Findings {
				printNote(c, string(finding.Kind)+": ", finding.What, finding.Why)
			}
			return nil
		},
	}
}

func whyTool(o *observe.Observer) tool.Spec {
	return tool.Spec{
		Name: "why", Summary: "Say why a record is where it is, and who processed it",
		Usage: "TOPIC PARTITION OFFSET", Flags: flagsWithHelp(""), Instant: true, TakesWords: true,
		Run: func(c *tool.Call) error {
			words := c.Flags.Words
			if len(words) != 3 {
				return cli.Usage("give a topic, a partition and an offset, such as: sim why orders 1 0")
			}
			p, err := o.FindPartition(words[0], words[1])
			if err != nil {
				return err
			}
			offset, err := strconv.ParseInt(words[2], 10, 64)
			if err != nil || offset < 0 || offset >= p.LogEnd() {
				return fmt.Errorf("%s has no offset '%s'; its next record will get %d", p.TopicPartition, words[2], p.LogEnd())
			}
			explanation := o.Audit.Why(p, offset)
			if r := explanation.Record; r != nil {
				c.Printf("%s offset %d: key=%s value=%s\n", p.TopicPartition, offset, note.Excerpt(r.Key), note.Excerpt(r.Value))
			}
			for _, n := range explanation.Notes() {
				printNote(c, "", n)
			}
			return nil
		},
	}
}
