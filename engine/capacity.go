package engine

import (
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/observe/capacity"
)

// Capacity is what `sim capacity` says: how a consumer group will do at the present rates.
type Capacity struct {
	// In and Out are records a second.
	In, Out float64
	// Pace is the worst in any partition: "keeping-pace", "in-waves", "catching-up", "only-keeping-pace", "stuck" or
	// "falling-behind". It is "rebalancing" while partitions change hands.
	Pace string
	// Drain is how long the backlog lasts, if the group Drains at all.
	Drain  time.Duration
	Drains bool
	// Verdict is the pace in words. Bottleneck is what limits the group, and has no ID if nothing does.
	Verdict, Bottleneck Note
	// Enough is a number of members that surely keep up, or 0 if none does.
	Enough int
	// Members are those that run.
	Members []MemberLoad
}

// MemberLoad is how busy a member is.
type MemberLoad struct {
	Name       string
	Partitions int
	// In is the records a second that arrive for it, and Load the share of its time that they take.
	In, Load float64
	// Percent is the load rounded, but never to 100 from either side of it.
	Percent int
	Backlog int64
	Pace    string
}

// Capacity is not ok for a share group, or for a group that never existed.
func (p *Playground) Capacity(group string) (c Capacity, ok bool) {
	ledger := p.observer.Audit.Ledger(group)
	if ledger == nil || p.observer.Cluster.Shares.Group(group) != nil {
		return c, false
	}
	o := ledger.Outlook()
	pace, drain, verdict, bottleneck := o.Summary()
	c = Capacity{
		In: o.In, Out: o.Out(), Pace: pace.String(), Verdict: Note(verdict), Bottleneck: Note(bottleneck),
		Enough: o.Enough(),
	}
	if drain != clock.Never {
		c.Drain, c.Drains = drain, true
	}
	for _, m := range o.Members {
		c.Members = append(c.Members, MemberLoad{
			Name: m.Name, Partitions: len(m.Partitions), In: m.In, Load: m.Load, Percent: capacity.Percent(m.Load),
			Backlog: m.Backlog, Pace: m.Pace.String(),
		})
	}
	return c, true
}
