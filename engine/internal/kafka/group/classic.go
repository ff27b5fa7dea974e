package group

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/internal/list"
)

// The classic protocol: every member joins, the leader assigns, every member syncs.

type classicState struct {
	phase          protocol.GroupState
	leader         *Member
	rebalanceTimer *clock.Timer
	// An empty group's first rebalance waits for group.initial.rebalance.delay.ms. It waits
	// again each time that a newcomer has arrived meanwhile, until initialDelayEnd at most.
	initialDelay, newcomer bool
	initialDelayEnd        time.Duration
	// pendingIDs have been offered to newcomers that have not joined with them yet.
	pendingIDs []string
}

type classicMember struct {
	assignors []string
	// The replies to requests that are being held.
	onJoined func(protocol.JoinGroupResponse)
	onSynced func(protocol.SyncGroupResponse)
	synced   bool
}

// Join calls reply when the generation is complete, or at once with an error.
func (c *Coordinator) Join(request *protocol.JoinGroup, reply func(protocol.JoinGroupResponse)) {
	if request.MemberID == "" && request.InstanceID == "" {
		reply(c.offerMemberID(request))
		return
	}
	g, m, returned, err := c.admit(request)
	if err != nil {
		reply(protocol.JoinGroupResponse{Err: err})
		return
	}
	unchanged := returned && g.phase == protocol.Stable && slices.Equal(m.assignors, request.Assignors)
	isNew, topicsChanged := m.assignors == nil, !returned && g.rejoinsForTopics(m, request)
	m.Client, m.assignors, m.Topics = request.Client, request.Assignors, request.Topics
	m.Owned, m.Generation = request.Owned, request.OwnedGeneration
	m.sessionTimeout, m.rebalanceTimeout = request.SessionTimeout, request.RebalanceTimeout
	m.resetSessionTimer()
	switch {
	case unchanged:
		g.tell(MemberReturned, m)
	case isNew || returned:
		g.tell(MemberJoined, m)
	case topicsChanged:
		g.tell(TopicsChanged, m)
	}
	if unchanged {
		reply(g.joinResponse(m))
	} else {
		m.onJoined = reply
		g.rebalance()
	}
}

// rejoinsForTopics reports whether a member of a stable group joins again because of its metadata. The other reasons
// are a generation that it has missed, and the second round of a cooperative rebalance.
func (g *Group) rejoinsForTopics(m *Member, request *protocol.JoinGroup) bool {
	if g.phase != protocol.Stable || request.Generation != g.Generation {
		return false
	}
	return !slices.Equal(m.Topics, request.Topics) || m == g.leader && len(g.Withheld()) == 0
}

// offerMemberID is the first step of a newcomer's join. It lets the newcomer leave while its join is held.
func (c *Coordinator) offerMemberID(request *protocol.JoinGroup) protocol.JoinGroupResponse {
	g, err := c.openClassic(request)
	if err != nil {
		return protocol.JoinGroupResponse{Err: err}
	}
	id := request.Client.ID + "-" + g.random.UUID()
	g.pendingIDs = append(g.pendingIDs, id)
	return protocol.JoinGroupResponse{Err: protocol.MemberIDRequired.Err(), MemberID: id}
}

// openClassic returns the group for a newcomer, if the newcomer's settings fit it.
func (c *Coordinator) openClassic(request *protocol.JoinGroup) (*Group, error) {
	if request.SessionTimeout < c.Settings.MinSessionTimeout || request.SessionTimeout > c.Settings.MaxSessionTimeout {
		return nil, protocol.InvalidSessionTimeout.Err()
	}
	g, err := c.open(request.Group, protocol.ClassicGroup)
	if err == nil && !slices.ContainsFunc(request.Assignors, g.allSupport) {
		return nil, protocol.InconsistentGroupProtocol.Err()
	}
	return g, err
}

// admit finds or makes the request's member. returned is true for a static
// member that takes over from its earlier self.
func (c *Coordinator) admit(request *protocol.JoinGroup) (g *Group, m *Member, returned bool, err error) {
	id := request.MemberID
	if id != "" && !c.takePendingID(request.Identity) {
		g, m, err = c.member(request.Identity)
		return g, m, false, err
	}
	g, err = c.openClassic(request)
	if err != nil {
		return nil, nil, false, err
	}
	if id == "" {
		id = request.InstanceID + "-" + g.random.UUID()
	}
	if earlier := g.static(request.InstanceID); earlier != nil {
		earlier.refuse(protocol.FencedInstanceID.Err())
		g.rename(earlier, id)
		return g, earlier, true, nil
	}
	g.newcomer = true
	return g, g.add(id, request.InstanceID), false, nil
}

// takePendingID reports whether the member's id was offered and has not been used yet.
func (c *Coordinator) takePendingID(who protocol.Identity) bool {
	g := c.byID[who.Group]
	if g == nil || !slices.Contains(g.pendingIDs, who.MemberID) {
		return false
	}
	g.pendingIDs = list.Remove(g.pendingIDs, who.MemberID)
	return true
}

func (g *Group) allSupport(name string) bool {
	return !slices.ContainsFunc(g.Members, func(m *Member) bool { return !slices.Contains(m.assignors, name) })
}

// refuse answers whatever request of the member is being held.
func (m *Member) refuse(err error) {
	if reply := m.onJoined; reply != nil {
		m.onJoined = nil
		reply(protocol.JoinGroupResponse{Err: err})
	}
	m.answerSync(nil, err)
}

func (m *Member) answerSync(partitions []kafka.TopicPartition, err error) {
	if reply := m.onSynced; reply != nil {
		m.onSynced = nil
		reply(protocol.SyncGroupResponse{Err: err, Partitions: partitions})
	}
}

// rebalance starts a rebalance unless one is being prepared, and completes the
// join if nobody is missing.
func (g *Group) rebalance() {
	switch g.phase {
	case protocol.Empty:
		now, delay := g.coordinator.clock.Now(), g.coordinator.Settings.InitialRebalanceDelay
		g.initialDelay, g.newcomer, g.initialDelayEnd = true, false, now+g.rebalanceTimeout()
		g.rebalanceTimer.After(delay)
	case protocol.CompletingRebalance, protocol.Stable:
		for _, m := range g.Members {
			if g.phase == protocol.CompletingRebalance {
				m.Assignment = nil
				m.answerSync(nil, protocol.RebalanceInProgress.Err())
			}
		}
		g.rebalanceTimer.After(g.rebalanceTimeout())
	}
	g.phase = protocol.PreparingRebalance
	if !g.initialDelay && !slices.ContainsFunc(g.Members, func(m *Member) bool { return m.onJoined == nil }) {
		g.completeJoin()
	}
}

func (g *Group) rebalanceTimeout() (longest time.Duration) {
	for _, m := range g.Members {
		longest = max(longest, m.rebalanceTimeout)
	}
	return longest
}

func (g *Group) rebalanceTimedOut() {
	if g.phase != protocol.PreparingRebalance {
		g.dropUnsynced()
		return
	}
	if left := g.initialDelayEnd - g.coordinator.clock.Now(); g.initialDelay && g.newcomer && left > 0 {
		g.newcomer = false
		g.rebalanceTimer.After(min(g.coordinator.Settings.InitialRebalanceDelay, left))
		return
	}
	g.initialDelay = false
	for _, m := range g.Members {
		if m.onJoined == nil && m.InstanceID == "" {
			g.tell(RebalanceTimedOut, m)
			g.forget(m)
		}
	}
	g.completeJoin()
}

func (g *Group) dropUnsynced() {
	before := len(g.Members)
	for _, m := range g.Members {
		if !m.synced {
			g.tell(RebalanceTimedOut, m)
			g.forget(m)
		}
	}
	if len(g.Members) < before {
		g.rebalance()
	}
}

func (g *Group) completeJoin() {
	if len(g.Members) == 0 {
		g.Generation++
		g.phase, g.Assignor, g.leader = protocol.Empty, "", nil
		g.storeGeneration("")
		g.rebalanceTimer.Stop()
		return
	}
	g.rebalanceTimer.After(g.rebalanceTimeout())
	if g.leader == nil || g.leader.onJoined == nil {
		i := slices.IndexFunc(g.Members, func(m *Member) bool { return m.onJoined != nil })
		if i < 0 {
			return // only absent static members are left; their sessions will end
		}
		g.leader = g.Members[i]
	}
	g.Generation++
	g.phase, g.Assignor = protocol.CompletingRebalance, g.electAssignor()
	for _, m := range g.Members {
		m.synced = false
		if reply := m.onJoined; reply != nil {
			m.onJoined = nil
			m.resetSessionTimer()
			reply(g.joinResponse(m))
		}
	}
}

func (g *Group) storeGeneration(leader string) {
	c := g.coordinator
	c.cluster.GenerationCompleted(protocol.StoredGroup{
		Group: g.ID, Generation: g.Generation, Assignor: g.Assignor, Leader: leader, Timestamp: c.clock.UnixMilli(),
	})
}

// electAssignor lets each member vote for its first choice among those that all support.
func (g *Group) electAssignor() (winner string) {
	candidates := slices.Clone(g.leader.assignors)
	candidates = slices.DeleteFunc(candidates, func(name string) bool { return !g.allSupport(name) })
	isCandidate := func(name string) bool { return slices.Contains(candidates, name) }
	votes := map[string]int{}
	for _, m := range g.Members {
		name := m.assignors[slices.IndexFunc(m.assignors, isCandidate)]
		votes[name]++
		if votes[name] > votes[winner] {
			winner = name
		}
	}
	return winner
}

func (g *Group) joinResponse(m *Member) protocol.JoinGroupResponse {
	result := protocol.JoinGroupResponse{MemberID: m.ID, Generation: g.Generation, Assignor: g.Assignor}
	if m == g.leader {
		for _, each := range g.Members {
			result.Members = append(result.Members, each.Member)
		}
	}
	return result
}

// Sync calls reply with the member's partitions, once the leader has brought the assignment.
func (c *Coordinator) Sync(request *protocol.SyncGroup, reply func(protocol.SyncGroupResponse)) {
	g, m, err := c.current(request.Identity)
	if err == nil && g.phase == protocol.PreparingRebalance {
		err = protocol.RebalanceInProgress.Err()
	}
	if err != nil {
		reply(protocol.SyncGroupResponse{Err: err})
		return
	}
	m.synced, m.onSynced = true, reply
	if g.phase == protocol.CompletingRebalance && m == g.leader {
		g.phase = protocol.Stable
		for _, each := range g.Members {
			each.Assignment = request.Assignment[each.ID]
		}
		c.expiry.Schedule(0)
		g.storeGeneration(m.ID)
		g.tell(Rebalanced, nil)
	}
	if g.phase == protocol.Stable {
		for _, each := range g.Members {
			each.answerSync(each.Assignment, nil)
		}
	}
}

// Heartbeat keeps a member alive. It is also how the member learns of a rebalance.
func (c *Coordinator) Heartbeat(who protocol.Identity) error {
	g, m, err := c.current(who)
	if err != nil {
		return err
	}
	m.resetSessionTimer()
	if g.phase == protocol.PreparingRebalance {
		return protocol.RebalanceInProgress.Err()
	}
	return nil
}

// current finds a member, and refuses it unless it is of the present generation.
func (c *Coordinator) current(who protocol.Identity) (*Group, *Member, error) {
	g, m, err := c.member(who)
	if err == nil && g.Type == protocol.ClassicGroup && who.Generation != g.Generation {
		return nil, nil, protocol.IllegalGeneration.Err()
	}
	return g, m, err
}
