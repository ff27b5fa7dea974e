package flow

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
)

// This file joins two accounts of a group: the coordinator's, and each consumer's own.

// member is a consumer of a group, seen from the topics in view.
type member struct {
	engine.Member
	// key is its name, unless the coordinator counts the same consumer twice.
	key   string
	badge panel.Badge
	// self is the consumer's own account, or nil once its process has ended.
	self *engine.Consumer
	// inHand is the record that it is working on, if that is of a topic in view.
	inHand *engine.InHand
	// holds are the partitions that it takes to be its own or, once it has ended, that are still kept for it.
	holds []place
	// gaveUp are those that it has let go of for an eager rebalance, while the coordinator still lists them.
	gaveUp []place
	// shown is false of one that is only counted.
	shown bool
}

func (m *member) isDropped() bool { return m.ID == "" }

// isJoining is true of a consumer that only waits for its group, as a new one does before the coordinator counts it.
func (m *member) isJoining() bool {
	return !m.isSilent() && m.self.InHand == nil && len(m.self.Holdings) == 0
}

func (m *member) isSilent() bool { return m.self == nil || m.Frozen }

// group is a group in view.
type group struct {
	*engine.Group
	// share is nil for a consumer group.
	share *engine.ShareGroup
	// topics has its offsets in each topic in view that it reads.
	topics  []*cluster.TopicGroup
	members []member
	chosen  bool
	// A brief group has no rails and no wires, and one line for each member.
	brief bool
}

func (g *group) isRebalancing() bool { return cluster.IsRebalancing(*g.Group) }

// hasUnowned reports whether the coordinator lists no owner for a partition of a topic that the group reads.
func (g *group) hasUnowned(c *cluster.Cluster) bool {
	return slices.ContainsFunc(g.topics, func(t *cluster.TopicGroup) bool {
		reads := func(m member) bool { return m.self != nil && slices.Contains(m.self.Topics, t.Topic) }
		return slices.ContainsFunc(g.members, reads) && t.CountOwned() < len(c.Topic(t.Topic).Partitions)
	})
}

// isBetweenRounds is true of a cooperative group whose first round has freed partitions for a second.
// Kafka calls it Stable meanwhile.
func (g *group) isBetweenRounds(c *cluster.Cluster) bool {
	isOther := func(m member) bool { return m.self != nil && (m.self.Protocol != engine.Cooperative || m.self.Stale) }
	return g.share == nil && !g.isRebalancing() && !slices.ContainsFunc(g.members, isOther) && g.hasUnowned(c)
}

// groupsOfTopics lists the groups of the topics in view, oldest first, and says which is chosen.
func (s *scene) groupsOfTopics() (all []*group, chosen int) {
	byOrdinal := make([]*group, len(s.Cluster.Groups()))
	for i := range s.Topics {
		for _, offsets := range s.Cluster.GroupsOf(s.Topics[i].Name) {
			if byOrdinal[offsets.Ordinal] == nil {
				byOrdinal[offsets.Ordinal] = &group{Group: &offsets.Group, share: offsets.Share}
			}
			g := byOrdinal[offsets.Ordinal]
			g.topics = append(g.topics, &offsets)
		}
	}
	all = list.Remove(byOrdinal, nil)
	if named := slices.IndexFunc(all, func(g *group) bool { return g.ID == s.Group }); named >= 0 {
		return all, named
	}
	for i := len(all) - 1; i >= 0; i-- {
		g := all[i]
		if len(g.Members) > 0 {
			return all, i
		}
	}
	return all, len(all) - 1
}

// chooseGroups picks the chosen group and its neighbours.
func (s *scene) chooseGroups() {
	all, chosen := s.groupsOfTopics()
	first := max(0, min(chosen, len(all)-maxGroups))
	s.groups, s.allGroups = all[first:min(first+maxGroups, len(all))], len(all)
	for _, g := range s.groups {
		g.members, g.chosen = s.membersOf(g), g == all[chosen]
		g.chooseMembers(s.Topics)
	}
}

func (s *scene) membersOf(g *group) []member {
	consumers, running := s.Cluster.Consumers(), map[string]*engine.Consumer{}
	for i := range consumers {
		if consumers[i].Group == g.ID {
			running[consumers[i].Name] = &consumers[i]
		}
	}
	members, seen := make([]member, len(g.Members)), map[string]bool{}
	for i, counted := range g.Members {
		m := &members[i]
		m.Member, m.key, m.badge = counted, counted.Name, panel.BadgeOf(g.topics[0], counted.Name)
		if seen[m.Name] {
			m.key = m.ID
		}
		seen[m.Name] = true
		if counted.PID != 0 {
			m.self = running[counted.Name]
		}
		if m.self == nil {
			m.holds = s.listedFor(g, m)
			continue
		}
		m.holds = make([]place, 0, len(m.self.Holdings))
		for _, holding := range m.self.Holdings {
			if s.hasTopic(holding.Topic) {
				m.holds = append(m.holds, place{holding.Topic, holding.Partition})
			}
		}
		if hand := m.self.InHand; hand != nil && s.hasTopic(hand.Topic) {
			m.inHand = hand
		}
		if m.self.Protocol == engine.Eager && m.self.Joining && len(m.holds) == 0 {
			m.gaveUp = s.listedFor(g, m)
		}
	}
	return members
}

// listedFor returns the partitions that the coordinator lists for a member.
func (s *scene) listedFor(g *group, m *member) (places []place) {
	if g.share != nil {
		for _, at := range g.shareMember(m).Assignment {
			if s.hasTopic(at.Topic) {
				places = append(places, place{at.Topic, at.Partition})
			}
		}
		return places
	}
	for i := range g.Places {
		if p := &g.Places[i]; p.Owner == m.ID && m.ID != "" && s.hasTopic(p.Topic) {
			places = append(places, place{p.Topic, p.Partition})
		}
	}
	return places
}

// chooseMembers gives the cards first to members in trouble, and then to those that read the lanes in view.
func (g *group) chooseMembers(topics []Shown) {
	hasLane := func(at place) bool { return inView(topics, at) }
	room := maxMembers
	for _, wanted := range []func(*member) bool{
		func(m *member) bool { return m.isSilent() || m.isDropped() },
		func(m *member) bool { return slices.ContainsFunc(m.holds, hasLane) },
		func(*member) bool { return true },
	} {
		for i := range g.members {
			if m := &g.members[i]; room > 0 && !m.shown && wanted(m) {
				m.shown = true
				room--
			}
		}
	}
}
