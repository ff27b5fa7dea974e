package flow

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel/lanes"
)

// This file works out what is in the picture, and where.

// These heights are in pixels, and flow.css has the same. A browser test checks that the wires meet their boxes.
const (
	columnHeadHeight = 28
	laneGap          = 3
	// laneEdges is a lane's borders and padding, above and below together.
	laneEdges      = 5
	stripHeight    = 32
	railHeight     = 21
	thinRailHeight = 14
)

// tangleFrom is the count of rails from which only the chosen group is drawn in full.
const tangleFrom = 19

// Shown is a topic in view.
type Shown struct {
	engine.Topic
	// FirstLane and EndLane bound its partitions in view.
	FirstLane, EndLane int
}

// WithOthers adds to the chosen topic all the others, if they fit. If not, it adds those that share a group with it,
// as far as they fit.
func WithOthers(c *cluster.Cluster, chosen Shown) []Shown {
	topics, partitions := c.Topics(), 0
	for i := range topics {
		partitions += len(topics[i].Partitions)
	}
	allFit := len(topics) <= maxTopics && partitions <= lanes.PerPage
	shown, room := []Shown{chosen}, lanes.PerPage-len(chosen.Partitions)
	for _, t := range topics {
		fits := len(shown) < maxTopics && len(t.Partitions) <= room
		if t.Name != chosen.Name && fits && (allFit || shareAGroup(c, chosen.Name, t.Name)) {
			shown, room = append(shown, Shown{t, 0, len(t.Partitions)}), room-len(t.Partitions)
		}
	}
	return shown
}

func shareAGroup(c *cluster.Cluster, one, other string) bool {
	return slices.ContainsFunc(c.Consumers(), func(consumer engine.Consumer) bool {
		return slices.Contains(consumer.Topics, one) && slices.Contains(consumer.Topics, other)
	})
}

// scene is one drawing of the picture.
type scene struct {
	*Props
	sections []section
	groups   []*group
	// allGroups counts the groups of the topics in view.
	allGroups int
	// tangled is true if there would be too many wires to follow.
	tangled bool
}

// section is a topic's lanes, under its name.
type section struct {
	Shown
	rails []rail
	lanes []lane
}

// rail is a group's row in each lane of a topic.
type rail struct {
	*group
	offsets *cluster.TopicGroup
	// A thin rail has the group's name and lag on its line, and no wires.
	thin bool
}

func (r rail) height() int {
	if r.thin {
		return thinRailHeight
	}
	return railHeight
}

// place names a partition.
type place struct {
	topic     string
	partition int
}

func sceneOf(p *Props) *scene {
	s := &scene{Props: p, sections: make([]section, len(p.Topics))}
	s.chooseGroups()
	rails := 0
	for i, shown := range p.Topics {
		s.sections[i] = section{Shown: shown, rails: s.railsOf(shown.Name)}
		rails += len(s.sections[i].rails) * (shown.EndLane - shown.FirstLane)
	}
	s.tangled = rails >= tangleFrom && len(s.groups) > 1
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
	railsHeight := 0
	for i := range sec.rails {
		r := &sec.rails[i]
		r.thin = len(sec.rails) > 1 && len(r.members) == 0 || s.tangled && !r.chosen
		railsHeight += r.height()
	}
	compacts := strings.Contains(sec.Overrides["cleanup.policy"], "compact")
	sec.lanes = make([]lane, sec.EndLane-sec.FirstLane)
	for i := range sec.lanes {
		log, _ := s.Cluster.Log(sec.Name, sec.FirstLane+i) // the topic has this partition
		l := &sec.lanes[i]
		*l = lane{Log: log, top: top, compacts: compacts, rails: sec.rails}
		for _, r := range sec.rails {
			l.standings = append(l.standings, l.standingOf(s.Cluster, r))
		}
		// A lane keeps room for one rail, so that nothing moves when the first group comes.
		top += laneEdges + stripHeight + max(railsHeight, railHeight) + laneGap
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
