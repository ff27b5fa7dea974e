package audit

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka/client"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/note"
)

// ConsumerRun is one consumer, from its start to its end.
type ConsumerRun struct {
	group     *Ledger
	name      string
	Process   *clock.Process
	startedAt time.Duration
	// consumer is nil once the process has ended, so that its buffers can go.
	consumer *client.Consumer
	// transactionalID is set if it commits its offsets in transactions.
	transactionalID string
	// Crashed is true if the process ended, at EndedAt, without closing the consumer.
	Crashed    bool
	EndedAt    time.Duration
	closed     bool
	ownerships []*Ownership
	// pollLimit is the max.poll.interval.ms that it last overran.
	pollLimit time.Duration
}

// endReason is how a consumer lost a partition.
type endReason int

const (
	alive endReason = iota
	handedOver
	closed
	crashed
	timedOut
	stalled
	// poisoned is a consumer that its handler's exception has ended.
	poisoned
	startedOver
)

// ConsumerStarted implements client.Observer.
func (a *Audit) ConsumerStarted(c *client.Consumer) client.ConsumerObserver {
	l := a.open(c.Config.Group)
	l.runs = slices.DeleteFunc(l.runs, func(r *ConsumerRun) bool {
		return r.Process.Done() && r.member() == nil && !r.isShareMember()
	})
	l.started++
	r := &ConsumerRun{group: l, name: "c" + strconv.Itoa(l.started), Process: c.Process, consumer: c, startedAt: l.now()}
	if t := c.Program.Transactions; t != nil {
		r.transactionalID = t.Config.ID
	}
	l.runs = append(l.runs, r)
	c.Process.OnFreeze = r.tellOfFreeze
	return r
}

// ConsumerRun returns the consumer with this name if it runs or is still a member, or nil.
func (l *Ledger) ConsumerRun(name string) *ConsumerRun {
	for _, r := range l.runs {
		if r.name == name {
			return r
		}
	}
	return nil
}

// member returns the consumer's place in its group, or nil.
func (r *ConsumerRun) member() *group.Member {
	if g := r.group.liveGroup(); g != nil {
		for _, m := range g.Members {
			if m.Client.Name == r.name {
				return m
			}
		}
	}
	return nil
}

// Name is c1, c2… in the order in which the group's consumers started.
func (r *ConsumerRun) Name() string { return r.name }

// Closed records a clean close.
func (r *ConsumerRun) Closed() {
	r.closed = true
	r.finish(closed)
	r.tellOfClose()
}

// Exited records that the process has ended, which is a crash unless it had Closed.
func (r *ConsumerRun) Exited() {
	r.consumer = nil
	if !r.closed {
		r.Crashed = true
		r.finish(crashed)
		r.tellOfCrash()
	}
}

// PollTimedOut records that the consumer did not poll within limit.
func (r *ConsumerRun) PollTimedOut(limit time.Duration) {
	r.pollLimit = limit
	r.end(stalled)
	if r.group.isShare {
		why := note.New("event-share-too-slow", limit.Milliseconds())
		r.tell(true, note.New("event-too-slow", r.name, r.group.Group), why)
		return
	}
	m := r.member()
	r.group.audit.events.PollTimedOut(r.group.Group, r.name, limit, m != nil && m.InstanceID != "")
}

func (r *ConsumerRun) finish(reason endReason) {
	r.EndedAt = r.group.now()
	r.end(reason)
	for _, o := range r.ownerships {
		o.End()
	}
	r.ownerships = nil
}

func (r *ConsumerRun) end(reason endReason) {
	for _, o := range r.ownerships {
		o.end(reason)
	}
}
