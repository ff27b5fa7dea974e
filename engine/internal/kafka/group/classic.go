package group

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/assignor"
)

// The classic protocol: every member joins, the leader assigns, every member syncs.

type classicState struct {
	phase          State
	leader         *Member
	rebalanceTimer *clock.Timer
	// An empty group waits for newcomers, again and again while they keep coming.
	gathering, newcomer bool
	gatherUntil         time.Duration
}

type classicMember struct {
	assignors []string
	// The replies to requests that are being held.
	onJoined func(JoinResult)
	onSynced func([]kafka.TopicPartition, error)
	synced   bool
}

// JoinRequest asks for a place in the next generation. A newcomer has no MemberID.
type JoinRequest struct {
	Identity
	Client                           Client
	SessionTimeout, RebalanceTimeout time.Duration
	// Assignors are in order of preference.
	Assignors []string
	Topics    []string
	// Owned is what the member got in OwnedGeneration.
	Owned           []kafka.TopicPartition
	OwnedGeneration int
}

// JoinResult is a place in a generation.
type JoinResult struct {
	Err        error
	Generation int
	Assignor   string
	// Members is given to the leader alone.
	Members []assignor.Member
}

// Join returns the member's id at once, and calls reply when the generation is
// complete. Replies must not call back into the coordinator.
func (c *Coordinator) Join(request JoinRequest, reply func(JoinResult)) (memberID string) {
	g, m, returned, err := c.admit(request)
	if err != nil {
		reply(JoinResult{Err: err})
		return request.MemberID
	}
	unchanged := returned && g.phase == Stable && slices.Equal(m.assignors, request.Assignors)
	m.Client, m.assignors, m.Topics = request.Client, request.Assignors, request.Topics
	m.Owned, m.Generation = request.Owned, request.OwnedGeneration
	m.sessionTimeout, m.rebalanceTimeout = request.SessionTimeout, request.RebalanceTimeout
	m.heard()
	if unchanged {
		reply(g.joinResult(m))
	} else {
		m.onJoined = reply
		g.rebalance()
	}
	return m.ID
}

// admit finds or makes the request's member. returned is true for a static
// member that takes over from its earlier self.
func (c *Coordinator) admit(request JoinRequest) (g *Group, m *Member, returned bool, err error) {
	if request.SessionTimeout < c.Settings.MinSessionTimeout || request.SessionTimeout > c.Settings.MaxSessionTimeout {
		return nil, nil, false, kafka.Error("InvalidSessionTimeout", "The session timeout is not within the range "+
			"allowed by the broker (as configured by group.min.session.timeout.ms and group.max.session.timeout.ms).")
	}
	if request.MemberID != "" {
		g, m, err = c.member(request.Identity)
		return g, m, false, err
	}
	if g, err = c.open(request.Group, Classic); err != nil {
		return nil, nil, false, err
	}
	if !slices.ContainsFunc(request.Assignors, g.allSupport) {
		return nil, nil, false, kafka.Error("InconsistentGroupProtocol", "The group member's supported protocols are "+
			"incompatible with those of existing members or first group member tried to join with empty protocol "+
			"type or empty protocol list.")
	}
	prefix := request.Client.ID
	if request.InstanceID != "" {
		prefix = request.InstanceID
	}
	id := prefix + "-" + g.random.UUID()
	if m = g.static(request.InstanceID); m != nil {
		m.refuse(ErrFencedInstance)
		g.rename(m, id)
		return g, m, true, nil
	}
	g.newcomer = true
	return g, g.add(id, request.InstanceID), false, nil
}

func (g *Group) allSupport(name string) bool {
	return !slices.ContainsFunc(g.Members, func(m *Member) bool { return !slices.Contains(m.assignors, name) })
}

// refuse answers whatever request of the member is being held.
func (m *Member) refuse(err error) {
	if reply := m.onJoined; reply != nil {
		m.onJoined = nil
		reply(JoinResult{Err: err})
	}
	m.answerSync(nil, err)
}

func (m *Member) answerSync(partitions []kafka.TopicPartition, err error) {
	if reply := m.onSynced; reply != nil {
		m.onSynced = nil
		reply(partitions, err)
	}
}

// rebalance starts a rebalance unless one is being prepared, and completes the
// join if nobody is missing.
func (g *Group) rebalance() {
	switch g.phase {
	case Empty:
		now, delay := g.coordinator.clock.Now(), g.coordinator.Settings.InitialRebalanceDelay
		g.gathering, g.newcomer, g.gatherUntil = true, false, now+g.rebalanceTimeout()
		g.rebalanceTimer.After(delay)
	case CompletingRebalance, Stable:
		for _, m := range g.Members {
			if g.phase == CompletingRebalance {
				m.Assignment = nil
				m.answerSync(nil, ErrRebalancing)
			}
		}
		g.rebalanceTimer.After(g.rebalanceTimeout())
	}
	g.phase = PreparingRebalance
	if !g.gathering && !slices.ContainsFunc(g.Members, func(m *Member) bool { return m.onJoined == nil }) {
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
	if g.phase != PreparingRebalance {
		g.dropUnsynced()
		return
	}
	if left := g.gatherUntil - g.coordinator.clock.Now(); g.gathering && g.newcomer && left > 0 {
		g.newcomer = false
		g.rebalanceTimer.After(min(g.coordinator.Settings.InitialRebalanceDelay, left))
		return
	}
	g.gathering = false
	for _, m := range g.Members {
		if m.onJoined == nil && m.InstanceID == "" {
			g.forget(m)
		}
	}
	g.completeJoin()
}

func (g *Group) dropUnsynced() {
	before := len(g.Members)
	for _, m := range g.Members {
		if !m.synced {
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
		g.phase, g.Assignor, g.leader = Empty, "", nil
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
	g.phase, g.Assignor = CompletingRebalance, g.electAssignor()
	for _, m := range g.Members {
		m.synced = false
		if reply := m.onJoined; reply != nil {
			m.onJoined = nil
			m.heard()
			reply(g.joinResult(m))
		}
	}
}

// electAssignor lets each member vote for its first choice among those that all support.
func (g *Group) electAssignor() (winner string) {
	candidates := slices.DeleteFunc(slices.Clone(g.leader.assignors), func(name string) bool { return !g.allSupport(name) })
	votes := map[string]int{}
	for _, m := range g.Members {
		name := m.assignors[slices.IndexFunc(m.assignors, func(name string) bool { return slices.Contains(candidates, name) })]
		if votes[name]++; votes[name] > votes[winner] {
			winner = name
		}
	}
	return winner
}

func (g *Group) joinResult(m *Member) JoinResult {
	result := JoinResult{Generation: g.Generation, Assignor: g.Assignor}
	if m == g.leader {
		for _, each := range g.Members {
			result.Members = append(result.Members, each.Member)
		}
	}
	return result
}

// Sync calls reply with the member's partitions, once the leader has brought the assignment.
func (c *Coordinator) Sync(who Identity, assignment assignor.Assignment, reply func([]kafka.TopicPartition, error)) {
	g, m, err := c.current(who)
	if err == nil && g.phase == PreparingRebalance {
		err = ErrRebalancing
	}
	if err != nil {
		reply(nil, err)
		return
	}
	m.synced, m.onSynced = true, reply
	if g.phase == CompletingRebalance && m == g.leader {
		g.phase = Stable
		for _, each := range g.Members {
			each.Assignment = assignment[each.ID]
		}
		c.expiry.Schedule(0)
	}
	if g.phase == Stable {
		for _, each := range g.Members {
			each.answerSync(each.Assignment, nil)
		}
	}
}

// Heartbeat keeps a member alive. It is also how the member learns of a rebalance.
func (c *Coordinator) Heartbeat(who Identity) error {
	g, m, err := c.current(who)
	if err != nil {
		return err
	}
	m.heard()
	if g.phase == PreparingRebalance {
		return ErrRebalancing
	}
	return nil
}

// current is member, for a request that must be of the present generation.
func (c *Coordinator) current(who Identity) (*Group, *Member, error) {
	g, m, err := c.member(who)
	if err == nil && g.Protocol == Classic && who.Generation != g.Generation {
		return nil, nil, ErrIllegalGeneration
	}
	return g, m, err
}
