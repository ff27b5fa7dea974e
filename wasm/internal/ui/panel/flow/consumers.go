package flow

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
)

// This file joins two accounts of a group: the coordinator's, and each consumer's own.

// member is a consumer of a group, seen from the topic in view.
type member struct {
	engine.Member
	// key is its name, unless the coordinator counts the same consumer twice.
	key   string
	badge panel.Badge
	// self is the consumer's own account, or nil once its process has ended.
	self *engine.Consumer
	// holds are the partitions that it takes to be its own or, once it has ended, that are still kept for it.
	holds []int
	// gaveUp are those that it has let go of for an eager rebalance, while the coordinator still lists them.
	gaveUp []int
	// shown is false of one that is only counted.
	shown bool
}

func (m *member) isDropped() bool { return m.ID == "" }

// isJoining is true of a consumer that only waits for its group, as a new one does before the coordinator counts it.
func (m *member) isJoining() bool {
	return !m.isSilent() && m.self.InHand == nil && len(m.self.Holdings) == 0
}

func (m *member) isSilent() bool { return m.self == nil || m.Frozen }

// inHand returns the record of a topic that the member is working on, or nil.
func (m *member) inHand(topic string) *engine.InHand {
	if m.self == nil || m.self.InHand == nil || m.self.InHand.Topic != topic {
		return nil
	}
	return m.self.InHand
}

// group is a consumer group in view.
type group struct {
	*cluster.TopicGroup
	members []member
	chosen  bool
	// standings has an entry for each lane in view.
	standings []standing
}

func (g *group) isRebalancing() bool { return g.State != "Stable" && g.State != "Empty" }

// groupsOf picks the chosen group and its neighbours.
func groupsOf(p *Props) (groups []group) {
	all, consumers := p.Groups.All, p.Cluster.Consumers()
	first := max(0, min(p.Groups.Chosen, len(all)-maxGroups))
	for i := first; i < min(first+maxGroups, len(all)); i++ {
		g := group{TopicGroup: &all[i], members: membersOf(&all[i], consumers), chosen: i == p.Groups.Chosen}
		g.chooseMembers(p.FirstLane, p.EndLane)
		for partition := p.FirstLane; partition < p.EndLane; partition++ {
			log, _ := p.Cluster.Log(p.Topic.Name, partition) // the topic has this partition
			g.standings = append(g.standings, g.standingIn(p, log))
		}
		groups = append(groups, g)
	}
	return groups
}

func membersOf(g *cluster.TopicGroup, consumers []engine.Consumer) []member {
	running, listed := map[string]*engine.Consumer{}, map[string][]int{}
	for i := range consumers {
		if consumers[i].Group == g.ID {
			running[consumers[i].Name] = &consumers[i]
		}
	}
	for i := range g.Places {
		if place := &g.Places[i]; place.Topic == g.Topic && place.Owner != "" {
			listed[place.Owner] = append(listed[place.Owner], place.Partition)
		}
	}
	members, seen := make([]member, len(g.Members)), map[string]bool{}
	for i, counted := range g.Members {
		m := &members[i]
		m.Member, m.key, m.badge = counted, counted.Name, panel.BadgeOf(g, counted.Name)
		if seen[m.Name] {
			m.key = m.ID
		}
		seen[m.Name] = true
		if counted.PID != 0 {
			m.self = running[counted.Name]
		}
		if m.self == nil {
			m.holds = listed[m.ID]
			continue
		}
		for _, holding := range m.self.Holdings {
			if holding.Topic == g.Topic {
				m.holds = append(m.holds, holding.Partition)
			}
		}
		if m.self.Protocol == engine.Eager && m.self.Joining && len(m.holds) == 0 {
			m.gaveUp = listed[m.ID]
		}
	}
	return members
}

// chooseMembers gives the cards first to members in trouble, and then to those that read the lanes in view.
func (g *group) chooseMembers(firstLane, endLane int) {
	inView := func(partition int) bool { return firstLane <= partition && partition < endLane }
	room := maxMembers
	for _, wanted := range []func(*member) bool{
		func(m *member) bool { return m.isSilent() || m.isDropped() },
		func(m *member) bool { return slices.ContainsFunc(m.holds, inView) },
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
