package tools

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/observe/audit"
	"kafka-playground/engine/internal/ranges"
	"kafka-playground/engine/internal/tools/cli"
)

// fact is one value that `sim get` can print.
type fact struct {
	// form is the name and its arguments; those in brackets may be left out.
	form string
	get  func(c *call, args []string) (any, error)
}

func facts() []fact {
	return []fact{
		{"partitions TOPIC", sumOverPartitions(func(*broker.Partition) int64 { return 1 })},
		{"start TOPIC [PARTITION]", sumOverPartitions((*broker.Partition).Start)},
		{"end TOPIC [PARTITION]", sumOverPartitions((*broker.Partition).HighWatermark)},
		{"records TOPIC [PARTITION]", sumOverPartitions(recordsHeld)},
		{"fullest TOPIC", getFullest},
		{"keys TOPIC", ofKeys(func(k keyCensus) int { return k.keys })},
		{"split TOPIC", ofKeys(func(k keyCensus) int { return k.split })},
		{"committed GROUP TOPIC PARTITION", getCommitted},
		{"lag GROUP", ofGroup(func(c *call, g *group.Group) any { return c.Cluster.Lag(g) })},
		{"members GROUP", ofGroup(func(_ *call, g *group.Group) any { return len(g.Members) })},
		{"idle GROUP", ofGroup(func(_ *call, g *group.Group) any { return len(g.Idle()) })},
		{"state GROUP", ofGroup(func(_ *call, g *group.Group) any { return g.State() })},
		{"processed GROUP", ofAudit(func(r audit.Report) int64 { return r.Processed })},
		{"duplicated GROUP", ofAudit(func(r audit.Report) int64 { return r.Duplicated })},
		{"skipped GROUP", ofAudit(func(r audit.Report) int64 { return r.Skipped })},
		{"reordered GROUP", ofAudit(func(r audit.Report) int64 { return r.Reordered })},
		{"pending GROUP", ofAudit(func(r audit.Report) int64 { return r.Pending })},
	}
}

func simGetTool() tool {
	usage := "FACT, which is one of:\n  " + strings.Join(FactForms(), "\n  ")
	return tool{
		name: "get", summary: "Print one value, such as a group's lag",
		usage: usage, flags: simFlags(""), instant: true, takesWords: true, run: runSimGet,
	}
}

func runSimGet(c *call) error {
	value, err := c.fact(c.flags.Words)
	if err == nil {
		c.Printf("%s\n", value)
	}
	return err
}

// Fact is what `sim get` prints for these words.
func (k *Kafka) Fact(words []string) (string, error) { return (&call{Kafka: k}).fact(words) }

// FactForms lists each fact's name with its arguments; those in brackets may be left out.
func FactForms() (forms []string) {
	for _, f := range facts() {
		forms = append(forms, f.form)
	}
	return forms
}

// FitsForm reports whether words are as many as a fact's form takes.
func FitsForm(words []string, form string) bool {
	most := len(strings.Fields(form))
	return len(words) <= most && len(words) >= most-strings.Count(form, "[")
}

func (c *call) fact(words []string) (string, error) {
	if len(words) == 0 {
		return "", cli.Usage("name a fact, such as: sim get lag order-svc")
	}
	all := facts()
	i := slices.IndexFunc(all, func(f fact) bool { return strings.HasPrefix(f.form, words[0]+" ") })
	if i < 0 {
		return "", cli.Usage("there is no fact '" + words[0] + "'")
	}
	if !FitsForm(words, all[i].form) {
		return "", terse("write it as: sim get " + all[i].form)
	}
	value, err := all[i].get(c, words[1:])
	if err != nil {
		return "", err
	}
	return fmt.Sprint(value), nil
}

func sumOverPartitions(measure func(*broker.Partition) int64) func(*call, []string) (any, error) {
	return func(c *call, args []string) (any, error) {
		if len(args) == 2 {
			p, err := c.findPartition(args[0], args[1])
			if err != nil {
				return nil, err
			}
			return measure(p), nil
		}
		t, err := c.findTopic(args[0])
		if err != nil {
			return nil, err
		}
		var sum int64
		for _, p := range t.Partitions {
			sum += measure(p)
		}
		c.chargeCommand(len(t.Partitions))
		return sum, nil
	}
}

// chargeCommand lets a front end ask for nothing.
func (c *call) chargeCommand(work int) {
	if c.Env != nil {
		c.Charge(work)
	}
}

func recordsHeld(p *broker.Partition) int64 {
	return ranges.Of(p.Start(), p.End()).Minus(p.Compacted()).Len()
}

func getFullest(c *call, args []string) (any, error) {
	t, err := c.findTopic(args[0])
	if err != nil {
		return nil, err
	}
	var most int64
	for _, p := range t.Partitions {
		most = max(most, recordsHeld(p))
	}
	c.chargeCommand(len(t.Partitions))
	return most, nil
}

func getCommitted(c *call, args []string) (any, error) {
	g, err := c.findGroup(args[0])
	if err != nil {
		return nil, err
	}
	p, err := c.findPartition(args[1], args[2])
	if err != nil {
		return nil, err
	}
	offset, committed := g.Offset(p.TopicPartition)
	return orMissing(committed, offset.Next), nil
}

func ofGroup(measure func(*call, *group.Group) any) func(*call, []string) (any, error) {
	return func(c *call, args []string) (any, error) {
		g, err := c.findGroup(args[0])
		if err != nil {
			return nil, err
		}
		return measure(c, g), nil
	}
}

func ofAudit(count func(audit.Report) int64) func(*call, []string) (any, error) {
	return func(c *call, args []string) (any, error) {
		ledger, err := c.findLedger(args[0])
		if err != nil {
			return nil, err
		}
		return count(ledger.Report()), nil
	}
}
