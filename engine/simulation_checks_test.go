package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/group"
)

// watch judges a simulation by what the logs hold and what the consumers print,
// and not by the engine's own audit.
type watch struct {
	// logs is what each partition holds now.
	logs   [][]Record
	bounds map[int]Partition
	values map[place]string
	// processed counts the lines that consumers printed for each record.
	processed map[place]int
	rowsRead  map[string]int
}

type place struct {
	partition int
	offset    int64
}

func newWatch() *watch {
	return &watch{nil, map[int]Partition{}, map[place]string{}, map[place]int{}, map[string]int{}}
}

func (w *watch) check(p *Playground) error {
	w.readTerminals(p)
	w.logs = nil
	for i := range p.Topics()[0].Partitions {
		w.logs = append(w.logs, p.Records("orders", i, 0, math.MaxInt))
	}
	return cmp.Or(w.offsetsOnlyGrow(p), w.keysKeepTheirOrder(), partitionsHaveOneOwner(p), w.commitsSkipNothing(p))
}

func (w *watch) readTerminals(p *Playground) {
	for _, line := range unreadRows(p, w.rowsRead) {
		var at place
		if _, err := fmt.Sscanf(line, "orders-%d@%d", &at.partition, &at.offset); err == nil {
			w.processed[at]++
		}
	}
}

// unreadRows returns what all terminals have shown beyond the counts in rowsRead, and raises those.
func unreadRows(p *Playground, rowsRead map[string]int) (lines []string) {
	for _, t := range p.Terminals() {
		unread := 0
		for _, last := range p.Scrollback(t.Name, 1) {
			unread = last.Number + 1 - rowsRead[t.Name]
		}
		for _, row := range p.Scrollback(t.Name, unread) {
			rowsRead[t.Name], lines = row.Number+1, append(lines, row.Text)
		}
	}
	return lines
}

func (w *watch) offsetsOnlyGrow(p *Playground) error {
	for i, now := range p.Topics()[0].Partitions {
		if before := w.bounds[i]; now.Start < before.Start || now.End < before.End {
			return fmt.Errorf("offsets shrank: partition %d went from %+v to %+v", i, before, now)
		}
		w.bounds[i] = now
		previous := now.Start - 1
		for _, r := range w.logs[i] {
			at := place{i, r.Offset}
			if value, seen := w.values[at]; r.Offset <= previous || r.Offset >= now.End || seen && value != string(r.Value) {
				return fmt.Errorf("offsets were reused: %+v holds %s, after offset %d", at, r.Value, previous)
			}
			w.values[at], previous = string(r.Value), r.Offset
		}
	}
	return nil
}

func (w *watch) keysKeepTheirOrder() error {
	for i := range w.logs {
		latest := map[string]int{}
		for _, r := range w.logs[i] {
			sent, _ := strconv.Atoi(string(r.Value))
			if sent <= latest[string(r.Key)] {
				return fmt.Errorf("a key lost its order: %s has %d after %d in partition %d", r.Key, sent, latest[string(r.Key)], i)
			}
			latest[string(r.Key)] = sent
		}
	}
	return nil
}

// partitionsHaveOneOwner looks both at the coordinator and at what the members believe.
func partitionsHaveOneOwner(p *Playground) error {
	g := p.observer.Cluster.Groups.Group("g")
	if g == nil {
		return nil
	}
	var assigned, claimed []kafka.TopicPartition
	for _, m := range g.Members {
		assigned = append(assigned, m.Assignment...)
	}
	for _, c := range p.observer.Clients.Consumers {
		// A static member stays in the group while it misses generations.
		isMember := slices.ContainsFunc(g.Members, func(m *group.Member) bool { return m.ID == c.MemberID() })
		if isMember && c.Config.InstanceID == "" {
			claimed = append(claimed, c.Assignment()...)
		}
	}
	for _, partitions := range [][]kafka.TopicPartition{assigned, claimed} {
		slices.SortFunc(partitions, kafka.TopicPartition.Compare)
		if len(slices.Compact(slices.Clone(partitions))) < len(partitions) {
			return fmt.Errorf("a partition has two owners: %v", partitions)
		}
	}
	return nil
}

func (w *watch) commitsSkipNothing(p *Playground) error {
	for _, g := range p.Groups() {
		for _, at := range g.Places {
			for _, r := range w.logs[at.Partition] {
				if r.Offset < at.Committed && w.processed[place{at.Partition, r.Offset}] == 0 {
					return fmt.Errorf("a commit skipped offset %d of %+v", r.Offset, at)
				}
			}
		}
	}
	return nil
}

func (w *watch) checkHealed(p *Playground) error {
	return cmp.Or(w.drained(p), w.auditAgrees(p), replaysAlike(p))
}

func (w *watch) drained(p *Playground) error {
	for i := range w.logs {
		for _, r := range w.logs[i] {
			if w.processed[place{i, r.Offset}] == 0 {
				return fmt.Errorf("the group did not drain: offset %d of partition %d is left in %+v", r.Offset, i, p.Groups())
			}
		}
	}
	for _, at := range p.Groups()[0].Places {
		if at.Lag != 0 {
			return fmt.Errorf("the group did not drain: %+v", at)
		}
	}
	return nil
}

func (w *watch) auditAgrees(p *Playground) error {
	audit, lines := p.Audit("g"), 0
	for _, count := range w.processed {
		lines += count
	}
	if audit.Processed != int64(len(w.processed)) || audit.Processed+audit.Duplicated != int64(lines) || audit.Pending != 0 {
		return fmt.Errorf("the audit says %+v, and the consumers printed %d lines for %d records", audit, lines, len(w.processed))
	}
	for _, finding := range audit.Findings {
		if finding.Why.ID == "cause-unknown" || finding.Kind == "skipped" && !strings.HasPrefix(finding.Why.ID, "removed-by") {
			return fmt.Errorf("the audit gives a wrong cause: %+v", finding)
		}
	}
	return nil
}

func replaysAlike(p *Playground) error {
	again := Replay(p.Journal())
	defer again.Close()
	if again.Digest() != p.Digest() {
		return errors.New("the replay has another digest")
	}
	return nil
}
