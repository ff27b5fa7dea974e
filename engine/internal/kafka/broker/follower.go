package broker

import (
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/list"
)

// This file is how followers copy, and how the leader keeps the ISR. A healthy follower's fetch takes
// no time, so it needs no timer.

const (
	// replicaFetchBytes is replica.fetch.max.bytes. It matters only under a throttle.
	replicaFetchBytes = 1 << 20
	// quotaWindow is how long a throttle remembers a fetch, and so the longest that one can hold up the next.
	quotaWindow = 11 * time.Second
)

// appended lets the followers and the high watermark follow an append that began at base.
func (p *Partition) appended(l *Leadership, base int64) {
	if l != p.Leadership {
		p.apart[l.Broker].end = l.LogEnd()
	} else {
		for id, r := range &p.apart {
			if r != nil && r.following {
				if r.reported == base {
					r.caughtUpAt = p.manager().clock.Now()
				}
				p.fetchAsFollower(id)
			}
		}
	}
	p.advanceHighWatermark(l)
}

// fetchAsFollower copies what can be copied at once, and sets a timer for the next fetch that takes time.
func (p *Partition) fetchAsFollower(id int) {
	m, r := p.manager(), p.apart[id]
	for r.fetch == nil && r.end < p.LogEnd() {
		sentAt, leaderEnd := m.clock.Now(), p.LogEnd()
		end, delay := p.planFetch(id, r)
		arrive := func() {
			r.fetch, r.end, r.reported = nil, end, end
			if end == leaderEnd {
				r.caughtUpAt = sentAt
			}
		}
		if delay == 0 {
			arrive()
			continue
		}
		r.fetch = m.clock.NewTimer(func() {
			arrive()
			p.considerForISR(id, r.end)
			p.reconcile()
		})
		r.fetch.After(delay)
	}
	if r.fetch != nil {
		p.scheduleLagCheck(id)
		return
	}
	r.caughtUpAt = m.clock.Now()
	if m.Node(id).Slow == 0 {
		p.apart[id] = nil
	}
	p.considerForISR(id, r.end)
}

// planFetch says how far the next fetch brings a follower, and how long it takes.
func (p *Partition) planFetch(id int, r *replica) (end int64, delay time.Duration) {
	m := p.manager()
	node, rate := m.Node(id), m.controller.Throttle(p.topic.Metadata, p.Partition, id)
	r.isThrottled = rate > 0 && !slices.Contains(p.Metadata().ISR, id)
	if !r.isThrottled {
		return p.LogEnd(), node.Slow
	}
	records := p.Log.Fetch(max(r.end, p.LogStart()), p.LogEnd(), replicaFetchBytes)
	if records.Done() {
		return p.LogEnd(), node.Slow
	}
	leavesAt := max(node.throttledUntil, m.clock.Now())
	node.throttledUntil = leavesAt + min(time.Duration(records.Bytes())*time.Second/time.Duration(rate), quotaWindow)
	return records.End(), leavesAt - m.clock.Now() + node.Slow
}

// throttlesChanged plans again the fetches that a throttle holds up.
func (m *ReplicaManager) throttlesChanged() {
	for id := range m.nodes {
		m.nodes[id].throttledUntil = min(m.nodes[id].throttledUntil, m.clock.In(quotaWindow))
	}
	m.eachPartitionOfAll(func(p *Partition) {
		for _, r := range &p.apart {
			if r != nil && r.fetch != nil && r.isThrottled {
				r.cancelFetch()
				p.reconcile()
			}
		}
	})
}

// considerForISR adds a follower that has all below the high watermark, and all from earlier leaders.
func (p *Partition) considerForISR(id int, end int64) {
	controller, isr := p.manager().controller, p.Metadata().ISR
	epochStart := p.Log.OffsetsOf(p.epoch()).From
	if !slices.Contains(isr, id) && controller.IsActive(id) && end >= max(p.highWatermark, epochStart) {
		controller.AlterISR(p.topic.Metadata, p.Partition, append(slices.Clip(isr), id))
	}
}

// isAboutToRejoin is true of a follower outside the ISR for which the high watermark waits. Without
// that, it could never reach the high watermark of a busy partition.
func (p *Partition) isAboutToRejoin(id int) bool {
	m, r := p.manager(), p.apart[id]
	return r.following && m.controller.IsActive(id) && m.clock.Now()-r.caughtUpAt <= m.settings.ReplicaLagTime
}

// leavesISRAt is the first check that will find a follower too far behind, or 0 if it will catch up first.
func (p *Partition) leavesISRAt(id int) time.Duration {
	m, r := p.manager(), p.apart[id]
	if r.fetch == nil || !slices.Contains(p.Metadata().ISR, id) {
		return 0
	}
	if at := m.lagCheck.RoundAfter(r.caughtUpAt + m.settings.ReplicaLagTime); at < r.fetch.Due() {
		return at
	}
	return 0
}

func (p *Partition) scheduleLagCheck(id int) {
	m := p.manager()
	if deadline := p.apart[id].caughtUpAt + m.settings.ReplicaLagTime; deadline >= m.clock.Now() ||
		slices.Contains(p.Metadata().ISR, id) {
		m.lagCheck.Schedule(min(deadline, clock.End))
	}
}

// dropLaggingFollowers is the leaders' check, twice in each replica.lag.time.max.ms. A follower that has
// all that the leader has never lags, however slow it is.
func (m *ReplicaManager) dropLaggingFollowers() {
	m.eachPartitionOfAll(func(p *Partition) {
		if p.apart == [len(p.apart)]*replica{} || !p.IsLed() || !m.Node(p.Broker).InTouch() {
			return
		}
		isr := list.WithoutFunc(p.Metadata().ISR, func(id int) bool {
			r := p.apart[id]
			return r != nil && r.reported < p.LogEnd() && m.clock.Now()-r.caughtUpAt > m.settings.ReplicaLagTime
		})
		if len(isr) < len(p.Metadata().ISR) {
			m.controller.AlterISR(p.topic.Metadata, p.Partition, isr)
		} else {
			p.reconcile()
		}
	})
}
