package observe

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/observe/audit"
)

// fact is one value that `sim get` can print.
type fact struct {
	// form is the name and its arguments; those in brackets may be left out.
	form string
	get  func(o *Observer, args []string) (any, error)
}

func facts() []fact { return slices.Concat(release1Facts(), release2Facts()) }

func release2Facts() []fact {
	return slices.Concat(deliveryFacts(), shareFacts(), clientFacts(), recordFacts())
}

// IsRelease2Fact reports whether a name is that of a fact that release 1 lacked.
func IsRelease2Fact(name string) bool {
	return slices.ContainsFunc(release2Facts(), func(f fact) bool { return strings.HasPrefix(f.form, name+" ") })
}

func release1Facts() []fact {
	return []fact{
		{"partitions TOPIC", sumOverPartitions(func(*broker.Partition) int64 { return 1 })},
		{"start TOPIC [PARTITION]", sumOverPartitions((*broker.Partition).LogStart)},
		{"end TOPIC [PARTITION]", sumOverPartitions((*broker.Partition).HighWatermark)},
		{"records TOPIC [PARTITION]", sumOverPartitions(recordsHeld)},
		{"fullest TOPIC", ofTopic(getFullest)},
		{"keys TOPIC", ofKeys(func(k keyCensus) int { return k.keys })},
		{"split TOPIC", ofKeys(func(k keyCensus) int { return k.split })},
		{"committed GROUP TOPIC PARTITION", getCommitted},
		{"lag GROUP", ofAnyGroup(getLag, getShareLag)},
		{"members GROUP", ofAnyGroup(func(_ *Observer, g *group.Group) any { return len(g.Members) }, getShareMembers)},
		{"idle GROUP", ofAnyGroup(func(_ *Observer, g *group.Group) any { return len(g.Idle()) }, getShareIdle)},
		{"state GROUP", ofAnyGroup(func(_ *Observer, g *group.Group) any { return g.State() }, getShareState)},
		{"processed GROUP", ofAudit(func(r audit.Report) int64 { return r.Processed })},
		{"duplicated GROUP", ofAudit(func(r audit.Report) int64 { return r.Duplicated })},
		{"skipped GROUP", ofAudit(func(r audit.Report) int64 { return r.Skipped })},
		{"reordered GROUP", ofAudit(func(r audit.Report) int64 { return r.Reordered })},
		{"pending GROUP", ofAudit(func(r audit.Report) int64 { return r.Pending })},
	}
}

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

// UnknownFact is the error for words that name no fact.
type UnknownFact string

func (u UnknownFact) Error() string { return string(u) }

// Fact is what `sim get` prints for these words.
func (o *Observer) Fact(words []string) (string, error) {
	if len(words) == 0 {
		return "", UnknownFact("name a fact, such as: sim get lag order-svc")
	}
	all := facts()
	i := slices.IndexFunc(all, func(f fact) bool { return strings.HasPrefix(f.form, words[0]+" ") })
	if i < 0 {
		return "", UnknownFact("there is no fact '" + words[0] + "'")
	}
	if !FitsForm(words, all[i].form) {
		return "", errors.New("write it as: sim get " + all[i].form)
	}
	value, err := all[i].get(o, words[1:])
	if err != nil {
		return "", err
	}
	return fmt.Sprint(value), nil
}

func sumOverPartitions(measure func(*broker.Partition) int64) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		if len(args) == 2 {
			p, err := o.FindPartition(args[0], args[1])
			if err != nil {
				return nil, err
			}
			return measure(p), nil
		}
		t, err := o.FindTopic(args[0])
		if err != nil {
			return nil, err
		}
		var sum int64
		for _, p := range t.Partitions {
			sum += measure(p)
		}
		o.work += len(t.Partitions)
		return sum, nil
	}
}

func recordsHeld(p *broker.Partition) int64 {
	return heldOffsets(p).Minus(p.Log.Markers()).Len()
}

// ofTopic gives measure the arguments that follow the topic.
func ofTopic(measure func(*Observer, *broker.Topic, []string) any) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		t, err := o.FindTopic(args[0])
		if err != nil {
			return nil, err
		}
		return measure(o, t, args[1:]), nil
	}
}

func getFullest(o *Observer, t *broker.Topic, _ []string) any {
	var most int64
	for _, p := range t.Partitions {
		most = max(most, recordsHeld(p))
	}
	o.work += len(t.Partitions)
	return most
}

func getCommitted(o *Observer, args []string) (any, error) {
	g, err := o.FindGroup(args[0])
	if err != nil {
		return nil, err
	}
	p, err := o.FindPartition(args[1], args[2])
	if err != nil {
		return nil, err
	}
	if offset, committed := g.Offset(p.TopicPartition); committed {
		return offset.Next, nil
	}
	return "-", nil
}

// getLag sums the LAG column: each high watermark minus the group's commit, where it has one.
func getLag(o *Observer, g *group.Group) any {
	var lag int64
	for tp, offset := range g.Offsets {
		lag += o.Cluster.Replicas.Partition(tp).HighWatermark() - offset.Next
		o.work++
	}
	return lag
}

// LagLeavesOut counts the records that wait for a group in the partitions where it has no commit.
func (o *Observer) LagLeavesOut(groupID string) int64 {
	if o.Cluster.Groups.Group(groupID) == nil {
		return 0
	}
	return o.Audit.Ledger(groupID).PendingWithoutCommit()
}

func ofGroup(measure func(*Observer, *group.Group) any) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		g, err := o.FindGroup(args[0])
		if err != nil {
			return nil, err
		}
		return measure(o, g), nil
	}
}

func ofAudit(count func(audit.Report) int64) func(*Observer, []string) (any, error) {
	return ofLedger(func(_ *Observer, l *audit.Ledger) any { return count(l.Report()) })
}

func ofLedger(measure func(*Observer, *audit.Ledger) any) func(*Observer, []string) (any, error) {
	return func(o *Observer, args []string) (any, error) {
		ledger, err := o.FindLedger(args[0])
		if err != nil {
			return nil, err
		}
		return measure(o, ledger), nil
	}
}
