package audit

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/broker"
	"kafka-playground/engine/internal/kafka/cluster"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/kafka/protocol"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/observe/events"
)

type backlog struct {
	partition *broker.Partition
	records   int64
	first     int64
}

// lagFindings gives one finding for each cause, over all the partitions that it holds up.
func (l *Ledger) lagFindings(behind []backlog) (findings []Finding) {
	if len(behind) == 0 {
		return nil
	}
	type holdUp struct {
		cause   note.Note
		records int64
		names   []string
	}
	var holdUps []*holdUp
	explain := l.whySharesWait
	if !l.isShare {
		explain = l.Outlook().lagExplainer()
	}
	for _, b := range behind {
		cause := l.whyBlocked(b)
		if cause.ID == "" {
			cause = explain(b.partition)
		}
		i := slices.IndexFunc(holdUps, func(s *holdUp) bool {
			return s.cause.ID == cause.ID && slices.Equal(s.cause.Args, cause.Args)
		})
		if i < 0 {
			i, holdUps = len(holdUps), append(holdUps, &holdUp{cause: cause})
		}
		holdUps[i].records += b.records
		holdUps[i].names = append(holdUps[i].names, b.partition.String())
	}
	for _, s := range holdUps {
		findings = append(findings, Finding{Pending, note.New("finding-pending", s.records, note.List(s.names)), s.cause})
	}
	return findings
}

// obstacleFinder says why a partition is not being read. That is empty if only its owner's speed holds it up.
func (l *Ledger) obstacleFinder() func(*broker.Partition) note.Note {
	g := l.liveGroup()
	if g == nil {
		return func(*broker.Partition) note.Note { return note.New("lag-no-group") }
	}
	owners := g.Owners()
	return func(p *broker.Partition) note.Note {
		owner := owners[p.TopicPartition]
		switch {
		case g.State() == protocol.Empty:
			return l.whyEmpty(g)
		case events.ReadObstacle(l.cluster, p).ID != "":
			return events.ReadObstacle(l.cluster, p)
		case g.Broker() == 0 && len(l.partitionLedger(p).live) == 0:
			return note.New("event-no-coordinator", g.ID)
		case owner != nil && l.isDown(owner):
			return l.whyDown(owner)
		case owner != nil:
			if why := firstOf(l.whyWaiting(g, p), l.whyUnwritten(l.ConsumerRun(owner.Client.Name))); why.ID != "" {
				return why
			}
		}
		switch {
		case g.State() != protocol.Stable && (owner == nil || len(l.partitionLedger(p).live) == 0):
			if i := slices.IndexFunc(g.Members, l.isDown); i >= 0 {
				m := g.Members[i]
				return note.New("lag-rebalance-waits", m.Client.Name, clock.Format(m.SessionEnds()))
			}
			return note.New("lag-rebalancing", g.State())
		case owner == nil && !g.Subscribes(p.Topic):
			return note.New("lag-unsubscribed")
		case owner == nil:
			return note.New("lag-unnoticed", clock.Format(p.CreatedAt))
		}
		return note.Note{}
	}
}

func (l *Ledger) whyEmpty(g *group.Group) note.Note {
	isRunning := func(r *ConsumerRun) bool { return !r.closed && !r.Process.Done() && !r.Process.Frozen() }
	i := slices.IndexFunc(l.runs, isRunning)
	switch {
	case i < 0:
		return note.New("lag-stopped", clock.Format(g.EmptySince))
	case g.Broker() == 0:
		return note.New("event-no-coordinator", g.ID)
	}
	return note.New("lag-outside", l.runs[i].name, clock.Format(g.EmptySince))
}

func (l *Ledger) isDown(m *group.Member) bool {
	r := l.ConsumerRun(m.Client.Name)
	return r != nil && (r.Process.Done() || r.Process.Frozen())
}

func (l *Ledger) whyDown(m *group.Member) note.Note {
	r, until := l.ConsumerRun(m.Client.Name), clock.Format(m.SessionEnds())
	switch {
	case r.Crashed:
		return note.New("lag-crashed", r.name, clock.Format(r.EndedAt), until)
	case r.closed:
		return note.New("lag-static-away", r.name, clock.Format(r.EndedAt), until)
	}
	return note.New("lag-frozen", r.name, until)
}

func (l *Ledger) idleFindings() []Finding {
	g := l.liveGroup()
	if g == nil {
		return nil
	}
	var idle []string
	for _, m := range g.Idle() {
		idle = append(idle, m.Client.Name)
	}
	if len(idle) == 0 {
		return nil
	}
	why := firstOf(WhyIdle(l.cluster, g), note.New("idle-subscriptions"))
	return []Finding{{Idle, note.New("finding-idle", note.List(idle)), why}}
}

// WhyIdle says why a group must have a member with no partition. It is empty if nothing forces that.
func WhyIdle(c *cluster.Cluster, g *group.Group) note.Note {
	var partitions, mostInOneTopic int
	for _, t := range c.Replicas.Topics() {
		if g.Subscribes(t.Name) {
			partitions, mostInOneTopic = partitions+len(t.Partitions), max(mostInOneTopic, len(t.Partitions))
		}
	}
	switch {
	case partitions > 0 && len(g.Members) > partitions:
		return note.New("idle-members", len(g.Members), partitions)
	case partitions > 0 && len(g.Members) > mostInOneTopic && g.Assignor == "range":
		return note.New("range-by-topic")
	}
	return note.Note{}
}
