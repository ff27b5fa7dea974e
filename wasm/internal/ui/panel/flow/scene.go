package flow

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/lanes"
)

// This file works out what is in the picture, and where.

// Shown is a topic in view.
type Shown struct {
	engine.Topic
	// FirstLane and EndLane bound its partitions in view.
	FirstLane, EndLane int
}

// HasTransactions reports whether a transaction has written to a partition in view.
func (s Shown) HasTransactions() bool {
	return slices.ContainsFunc(s.Partitions[s.FirstLane:s.EndLane], cluster.HasTransactions)
}

// WithOthers adds to the chosen topic all the others, if they fit at full height. If not, it adds those that
// share a group with it or that a pipeline joins to it, as far as they fit.
func WithOthers(c *cluster.Cluster, chosen Shown) []Shown {
	topics, partitions := c.Topics(), 0
	for i := range topics {
		partitions += len(topics[i].Partitions)
	}
	allFit := len(topics) <= maxTopics && partitions <= tallLanes
	shown, room := []Shown{chosen}, lanes.PerPage-len(chosen.Partitions)
	for _, t := range topics {
		fits := len(shown) < maxTopics && len(t.Partitions) <= room
		if t.Name != chosen.Name && fits && (allFit || areJoined(c, chosen.Name, t.Name)) {
			shown, room = append(shown, Shown{t, 0, len(t.Partitions)}), room-len(t.Partitions)
		}
	}
	return shown
}

func areJoined(c *cluster.Cluster, one, other string) bool {
	readsBoth := func(consumer engine.Consumer) bool {
		return slices.Contains(consumer.Topics, one) && slices.Contains(consumer.Topics, other)
	}
	return slices.ContainsFunc(c.Consumers(), readsBoth) || c.Feeds(one, other) || c.Feeds(other, one)
}

// scene is one drawing of the picture.
type scene struct {
	*Props
	sections []section
	groups   []*group
	// allGroups counts the groups of the topics in view.
	allGroups int
	// low is true if each lane has only one line.
	low bool
	// centre stands in place of the lanes, unless it is nil.
	centre *Centre
}

// section is a topic's lanes, under its name.
type section struct {
	Shown
	rails []rail
	// others are the groups that have no rail here, though they read the topic.
	others []*group
	lanes  []lane
}

// rail is a group's row in each lane of a topic.
type rail struct {
	*group
	offsets *cluster.TopicGroup
	// A thin rail has the group's name and lag on its line.
	thin bool
}

// place names a partition.
type place struct {
	topic     string
	partition int
}

func sceneOf(p *Props) *scene {
	s := &scene{Props: p, sections: make([]section, len(p.Topics))}
	s.chooseGroups()
	s.chooseDetail()
	top := 0
	for i := range s.sections {
		top = s.placeLanes(&s.sections[i], top) - laneGap + columnHeadHeight
	}
	return s
}

func (s *scene) railsOf(topic string) (rails []rail) {
	for _, g := range s.groups {
		if i := slices.IndexFunc(g.topics, func(t *cluster.TopicGroup) bool { return t.Topic == topic }); i >= 0 {
			rails = append(rails, rail{group: g, offsets: g.topics[i]})
		}
	}
	return rails
}

// placeLanes fills a section from a height down, and returns where the next lane would go.
func (s *scene) placeLanes(sec *section, top int) int {
	compacts := cluster.IsCompacted(sec.Topic)
	sec.lanes = make([]lane, sec.EndLane-sec.FirstLane)
	for i := range sec.lanes {
		log, _ := s.Cluster.Log(sec.Name, sec.FirstLane+i) // the topic has this partition
		l := &sec.lanes[i]
		*l = lane{Log: log, top: top, compacts: compacts, low: s.low, rails: sec.rails, others: sec.others}
		l.outage, l.mishaps = panel.Outage(s.Context, log), log.Mishaps()
		for _, r := range sec.rails {
			l.standings = append(l.standings, l.standingOf(s.Cluster, r))
		}
		top += s.laneHeight(sec)
	}
	return top
}

// inView reports whether a partition has a lane.
func inView(topics []Shown, at place) bool {
	for i := range topics {
		if t := &topics[i]; t.Name == at.topic {
			return t.FirstLane <= at.partition && at.partition < t.EndLane
		}
	}
	return false
}

func (s *scene) hasTopic(name string) bool {
	return slices.ContainsFunc(s.Topics, func(t Shown) bool { return t.Name == name })
}

// allLanes yields the lanes from top to bottom.
func (s *scene) allLanes(yield func(*lane) bool) {
	for i := range s.sections {
		for j := range s.sections[i].lanes {
			if !yield(&s.sections[i].lanes[j]) {
				return
			}
		}
	}
}
