package clock

import "time"

// Periodic is a task that a broker runs at fixed intervals, such as deleting old segments. It runs only
// in the rounds that someone has asked for with Schedule, so a quiet cluster has no events.
type Periodic struct {
	timer           *Timer
	first, interval time.Duration
}

// NewPeriodic returns a task whose rounds are at first and every interval after.
func (c *Clock) NewPeriodic(first, interval time.Duration, action func()) *Periodic {
	return &Periodic{c.NewTimer(action), first, interval}
}

// RoundAfter is the time of the first round that is later than both at and now.
func (p *Periodic) RoundAfter(at time.Duration) time.Duration {
	at = max(at, p.timer.clock.now)
	if at < p.first {
		return p.first
	}
	return min(at, Never) + p.interval - (at-p.first)%p.interval
}

// Schedule makes sure that the task runs no later than RoundAfter(at). With 0, that is the next round.
func (p *Periodic) Schedule(at time.Duration) { p.timer.NoLaterThan(p.RoundAfter(at)) }
