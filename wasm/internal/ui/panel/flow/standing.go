package flow

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	h "kafka-playground/wasm/internal/vdom"
)

// This file joins two accounts of a group: the coordinator's, and each consumer's own.

var (
	memberColours = [...]h.Class{"m0", "m1", "m2", "m3", "m4", "m5", "m6", "m7"}
	// badgeShapes tell one group's c1 from another's.
	badgeShapes = [maxGroups]h.Class{"", "square", "hollow"}
)

// badge is how a member looks wherever it is named. The zero badge is nobody's.
type badge struct {
	name          string
	colour, shape h.Class
}

func badgeOf(g *cluster.TopicGroup, name string) badge {
	number, _ := strconv.Atoi(strings.TrimPrefix(name, "c")) // the engine names members c1, c2…
	// Neighbouring groups start far apart among the colours.
	first := g.Index*len(memberColours)/2 + g.Index/2*2
	return badge{name, memberColours[(first+max(number-1, 0))%len(memberColours)], badgeShapes[g.Index%maxGroups]}
}

func (b badge) view(parts ...h.Part) *h.Node {
	if b.name == "" {
		return nil
	}
	return h.El("b.who", b.colour, b.shape, h.Parts(parts), h.Text(b.name))
}

// member is a consumer of a group, seen from the topic in view.
type member struct {
	engine.Member
	badge badge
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
			g.standings = append(g.standings, g.standingIn(p.Cluster, log))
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
	members := make([]member, len(g.Members))
	for i, counted := range g.Members {
		m := &members[i]
		m.Member, m.badge = counted, badgeOf(g, counted.Name)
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

// standing is how far a group has got in a partition. Its offsets may be NoOffset.
type standing struct {
	// holder is the member that has the partition, and leaver the one that has just given it up. Either may be nil.
	holder, leaver *member
	committed      int64
	// resume is where a new owner would start.
	resume int64
	// next is the first offset that has not been processed, and fetched the first that the holder has not got.
	next, fetched int64
	// again counts the records from next on that were processed before, up to maxAgain.
	again int64
}

// maxAgain bounds the work of counting record by record.
const maxAgain = 100

func (g *group) standingIn(c *cluster.Cluster, log cluster.Log) standing {
	place := g.Place(log.Partition)
	s := standing{committed: place.Committed, resume: place.Committed, next: engine.NoOffset}
	if place.Topic != "" {
		s.next = place.Reached
	}
	for i := range g.members {
		m := &g.members[i]
		if slices.Contains(m.gaveUp, log.Partition) {
			s.leaver = m
		}
		// While a partition changes hands, the member that still works on it comes before the one that is listed.
		if !m.isDropped() && slices.Contains(m.holds, log.Partition) && (s.holder == nil || m.self != nil) {
			s.holder = m
		}
	}
	s.fetched = engine.NoOffset
	switch {
	case s.holder != nil && s.holder.self != nil:
		for _, holding := range s.holder.self.Holdings {
			if holding.Topic == log.Topic && holding.Partition == log.Partition {
				s.next, s.fetched = holding.Next, holding.Fetched
			}
		}
	case s.holder == nil && s.committed != engine.NoOffset:
		s.next = s.committed // whoever comes next starts there
	}
	if s.next == engine.NoOffset {
		s.next = s.committed
	}
	isProcessed := func(offset int64) bool { return c.RecordStatus(g.ID, log.Topic, log.Partition, offset).Processed }
	// With no commit, auto.offset.reset decides. A group that has read the first record starts at the earliest.
	if s.committed < log.Start {
		s.resume = engine.NoOffset
		if log.Start < log.End && isProcessed(log.Start) {
			s.resume = log.Start
		}
	}
	if s.holder == nil && s.committed == engine.NoOffset {
		s.next = s.resume
	}
	for s.next != engine.NoOffset && s.again < maxAgain && s.next+s.again < log.End && isProcessed(s.next+s.again) {
		s.again++
	}
	return s
}

// unsaved counts the records that are processed but not committed. It is negative if the commit is ahead of the work.
func (s *standing) unsaved() int64 {
	if s.resume == engine.NoOffset || s.next == engine.NoOffset {
		return 0
	}
	return s.next - s.resume
}

// behind is the lag or, with no commit, the count of records that are not processed yet.
func (s *standing) behind(end int64) (count int64, known bool) {
	switch {
	case s.committed != engine.NoOffset:
		return end - s.committed, true
	case s.next != engine.NoOffset:
		return end - s.next, true
	}
	return 0, false
}
