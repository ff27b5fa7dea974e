package clock

import "time"

// Timer is a reusable event. Timers that are due at the same instant fire in the order in which they were set.
type Timer struct {
	clock    *Clock
	action   func()
	owner    *Process
	at       time.Duration
	sequence uint64
	index    int  // its position in the queue, or -1
	overdue  bool // whether it came due while its owner was frozen
}

// NewTimer returns a timer that is not yet set. The action must not block.
func (c *Clock) NewTimer(action func()) *Timer {
	return &Timer{clock: c, action: action, index: -1}
}

// NewTimer returns a timer that acts as a thread of the process: it waits
// while the process is frozen, and never fires after the process has ended.
func (p *Process) NewTimer(action func()) *Timer {
	t := p.Clock.NewTimer(action)
	t.owner = p
	return t
}

// After sets the timer to fire once, after delay.
func (t *Timer) After(delay time.Duration) { t.At(t.clock.In(delay)) }

// At sets the timer to fire once, in place of any earlier setting.
func (t *Timer) At(at time.Duration) {
	if at > End {
		t.Stop()
		return
	}
	c := t.clock
	c.sequence++
	t.at, t.sequence, t.overdue = max(at, c.now), c.sequence, false
	if t.index < 0 {
		t.index, c.queue = len(c.queue), append(c.queue, t)
	}
	c.queue.reposition(t)
}

// NoLaterThan sets the timer to at, unless it is already set to fire by then.
func (t *Timer) NoLaterThan(at time.Duration) {
	if max(at, t.clock.now) < t.Due() {
		t.At(at)
	}
}

// Due is when the timer fires, or Never.
func (t *Timer) Due() time.Duration {
	if t.index < 0 && !t.overdue {
		return Never
	}
	return t.at
}

// Stop unsets the timer.
func (t *Timer) Stop() {
	t.overdue = false
	if t.index >= 0 {
		t.clock.queue.remove(t)
	}
}

func (t *Timer) fire() {
	switch p := t.owner; {
	case p != nil && p.done:
	case p != nil && p.frozen:
		t.overdue = true
		p.overdue = append(p.overdue, t)
	default:
		t.action()
	}
}
