package tools

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/audit"
)

// Hints speak when a learner has probably just been surprised, each once. They only look.

// stickyRun is how many keyless records in one partition make a learner wonder.
const stickyRun = 3

func (p *producing) hintAtSend(r *log.Record, topicWasMissing bool) {
	c, topic := p.call, p.Config.Topic
	if topicWasMissing {
		c.hintAtAutoCreation(topic)
	}
	if r.Origin.Partitioner == string(partitioner.Sticky) && r.Origin.Partitions > 1 && p.sticking < stickyRun {
		partition, bytes, _ := p.Sticky.Progress()
		if p.sticking++; p.sticking == stickyRun && bytes >= stickyRun*r.EncodedSize(0, 0)+log.BatchOverhead {
			c.hint(note.New("hint-sticky", partition, p.Config.BatchSize))
		}
	}
	if actual := c.Cluster.PartitionCount(topic); actual > r.Origin.Partitions && !c.hinted["hint-stale-producer"] {
		c.hint(note.New("hint-stale-producer", r.Origin.Partitions, actual, clock.Format(p.NextRefresh()-c.Now())))
	}
}

func (c *call) hintAtAutoCreation(topic string) {
	if c.Cluster.Topic(topic) != nil {
		c.hint(note.New("hint-auto-created", topic))
	}
}

func (c *call) hintAtMissingPartition(topic string, partition int) {
	if count := c.Cluster.PartitionCount(topic); count > 0 && (partition < 0 || partition >= count) {
		c.Note(note.New("no-such-partition", topic, partition, count-1))
	}
}

func (c *call) hintAtGrowth(t *broker.Topic, before int) {
	if moved := keysThatMove(t, before); len(moved) > 0 {
		c.hint(note.New("hint-keys-move", audit.List(moved)))
	}
	for _, consumer := range c.Consumers {
		if consumer.Name() != "" && consumer.Config.Protocol == group.Classic && consumer.KnownPartitions(t.Name) > 0 {
			c.hint(note.New("hint-stale-group", consumer.Config.Group, clock.Format(consumer.Config.MetadataMaxAge)))
		}
	}
}

// keysThatMove looks through each partition's latest records for a few such keys.
func keysThatMove(t *broker.Topic, before int) (keys []string) {
	const recordsSearched, keysWanted = 100, 7
	for _, p := range t.Partitions[:before] {
		for r := range p.From(p.End() - recordsSearched) {
			rule := partitioner.Rule(r.Origin.Partitioner)
			if !rule.Hashes() || rule.Partition(r.Key, before) == rule.Partition(r.Key, len(t.Partitions)) {
				continue
			}
			if key := audit.Excerpt(r.Key); len(keys) < keysWanted && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

func (s *consuming) hintAtPosition(p *broker.Partition, start audit.Start) {
	c := s.call
	_, hasFlag := c.tool.flags.Find("from-beginning")
	switch {
	case start.Offset <= p.Start() || !hasFlag:
	case start.Source == audit.FromCommit && c.flags.Has("from-beginning") && s.count == 0:
		c.hint(note.New("hint-commit-wins", s.Config.Group))
	case start.Source == audit.NoCommit && start.Policy == "latest" && !p.Added:
		c.hint(note.New("hint-starts-at-end"))
	}
}

func (s *consuming) hintAtAssignment() {
	g := s.call.Cluster.Groups.Group(s.Config.Group)
	if g == nil || len(s.Assignment()) > 0 {
		return
	}
	partitions := 0
	for _, t := range s.call.Cluster.Topics() {
		if g.Subscribes(t.Name) {
			partitions = max(partitions, len(t.Partitions))
		}
	}
	if partitions > 0 && len(g.Members) > partitions {
		s.call.hint(note.New("hint-idle-member", g.ID, len(g.Members), partitions))
	}
}

func (s *consuming) hintAtTimeout(timeout time.Duration) {
	if s.count == 0 && s.Rebalancing() {
		s.call.hint(note.New("hint-timeout-before-join", timeout.Milliseconds()))
	}
}
