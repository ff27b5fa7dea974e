package broker

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/controller"
	"kafka-playground/engine/internal/kafka/log"
	"kafka-playground/engine/internal/kafka/protocol"
)

// replica is a copy of a partition that may differ from the leader's. It holds the records
// of log below end. While it follows, log is the leader's own, so a fetch only moves end.
type replica struct {
	log *log.Log
	end int64
	// isPinned is true if log is a fork of its own, which the leader's retention cannot touch.
	isPinned bool
	// deposed is set while its broker has not heard that another leads.
	deposed *Leadership

	// reported is its end as the leader knows it. It last had all that the leader had at caughtUpAt.
	reported   int64
	caughtUpAt time.Duration
	// following is true while it can reach the leader. fetch is set while a fetch is on its way.
	following   bool
	fetch       *clock.Timer
	isThrottled bool
}

const neverCaughtUp = -clock.End

// setApart gives a replica state of its own, if it has none yet.
func (p *Partition) setApart(broker int) *replica {
	if p.apart[broker] == nil {
		p.writeCommits()
		p.apart[broker] = &replica{log: p.Log, end: p.LogEnd(), reported: p.LogEnd(), caughtUpAt: p.manager().clock.Now()}
	}
	return p.apart[broker]
}

func (p *Partition) resignDeposed(r *replica) {
	if r.deposed != nil {
		p.manager().held.Remove(r.deposed.doomed)
		r.deposed.resign()
		r.deposed = nil
	}
}

func (r *replica) cancelFetch() {
	if r.fetch != nil {
		r.fetch.Stop()
		r.fetch = nil
	}
}

// metadataChanged carries out the controller's decision.
func (p *Partition) metadataChanged(before protocol.PartitionMetadata, how controller.Election) {
	now := p.Metadata()
	p.hasChanged = true
	for _, id := range now.Replicas {
		if !slices.Contains(before.Replicas, id) && p.apart[id] == nil && id != p.Broker {
			p.writeCommits()
			p.apart[id] = &replica{log: p.Log.Fork(0), isPinned: true, caughtUpAt: neverCaughtUp}
		}
	}
	switch {
	case now.Leader != before.Leader:
		p.election = how
	case now.LeaderEpoch != before.LeaderEpoch && p.IsLed():
		p.writeCommits()
		p.Log.BeginEpoch(now.LeaderEpoch)
	}
}

// reconcile has each replica do what it now can. It may be called at any time.
func (p *Partition) reconcile() {
	m := p.manager()
	if p.election != controller.NoElection && m.Node(p.Metadata().Leader).InTouch() {
		p.takeOver()
	}
	if p.leadershipOf(p.Broker) == nil || !m.Node(p.Broker).HasProcess() {
		p.resign()
	}
	for id := 1; id < len(p.apart); id++ {
		r := p.apart[id]
		if r != nil && m.Node(id).image == nil {
			p.resignDeposed(r)
		}
		switch {
		case id == p.Broker:
		case slices.Contains(p.Metadata().Replicas, id):
			p.reconcileFollower(id)
		case r != nil:
			p.resignDeposed(r)
			r.cancelFetch()
			p.apart[id] = nil
		}
	}
	if m.Node(p.Broker).IsUp() {
		p.advanceHighWatermark(p.Leadership)
	}
}

func (p *Partition) reconcileFollower(id int) {
	m := p.manager()
	node := m.Node(id)
	if !node.InTouch() || !p.IsLed() || !m.Node(p.Broker).InTouch() {
		r := p.setApart(id)
		r.following = false
		r.cancelFetch()
		if !node.IsUp() && !r.isPinned && r.deposed == nil {
			r.log, r.isPinned = r.log.Fork(r.end), true
		}
		return
	}
	if p.apart[id] == nil && node.Slow == 0 {
		p.considerForISR(id, p.LogEnd())
		return
	}
	r := p.setApart(id)
	if r.log != p.Log {
		p.truncate(id, r)
	}
	r.following, r.reported = true, r.end
	p.fetchAsFollower(id)
}

// truncate cuts off what the leader lacks, after which the follower's log is a part of the leader's.
func (p *Partition) truncate(broker int, r *replica) {
	agreed := r.log.Agreement(r.end, p.Log)
	if agreed < r.end {
		p.tell(Change{Kind: ReplicaTruncated, Broker: broker, From: agreed, To: r.end})
	}
	r.log, r.end, r.isPinned = p.Log, agreed, false
}

// Replica describes one broker's copy of a partition.
type Replica struct {
	// It holds the records of Log from Start up to End. Those from Agreed on are not in the partition's Log.
	Log                *log.Log
	Start, End, Agreed int64
	// Leads is true if its broker believes that it leads.
	Leads bool
	// LeavesISRAt is when the leader will drop it for lag, or 0.
	LeavesISRAt time.Duration
}

// Replica describes the copy of a broker that is among the partition's replicas.
func (p *Partition) Replica(broker int) Replica {
	p.writeCommits()
	leads := p.manager().Node(broker).HasProcess() && p.leadershipOf(broker) != nil
	r := p.apart[broker]
	if r == nil {
		return Replica{Log: p.Log, Start: p.LogStart(), End: p.LogEnd(), Agreed: p.LogEnd(), Leads: leads}
	}
	return Replica{
		Log: r.log, Start: min(r.log.Start(), r.end), End: r.end, Agreed: r.log.Agreement(r.end, p.Log),
		Leads: leads, LeavesISRAt: p.leavesISRAt(broker),
	}
}
