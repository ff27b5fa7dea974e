// Package clock is simulated time: one event queue, coroutine processes that
// it resumes one at a time, and seeded random streams.
package clock

import "time"

const (
	// EpochMillis is time zero, 2026-01-01T00:00:00Z, in Unix milliseconds.
	EpochMillis int64 = 1767225600000
	// End is the last instant: 100 years. Nothing scheduled after it happens.
	End = 36524 * 24 * time.Hour
	// Never is a deadline that does not come.
	Never = End + 1
)

// The work of taking an event from the queue, and of resuming a process.
const eventWork, switchWork = 4, 6

// Clock orders everything that happens in one playground. Times are durations
// since the epoch.
type Clock struct {
	now       time.Duration
	queue     timerQueue
	sequence  uint64
	seed      uint64
	streams   map[string]int
	processes []*Process
	// woken is an active process whose alarm has fired. Those that it has resumed yield, until it has its turn.
	woken *Process

	work int64
	// These say where the running Advance has to stop.
	until     time.Duration
	workLimit int64
	halted    bool
}

// New returns a clock at time zero.
func New(seed uint64) *Clock {
	return &Clock{seed: seed, streams: map[string]int{}}
}

// Now is the time since the epoch.
func (c *Clock) Now() time.Duration { return c.now }

// UnixMilli is the time as Kafka stamps it on a record.
func (c *Clock) UnixMilli() int64 { return EpochMillis + int64(c.now/time.Millisecond) }

// In returns the instant that is delay from now, or Never if that is past the End.
func (c *Clock) In(delay time.Duration) time.Duration {
	if delay > End-c.now {
		return Never
	}
	return c.now + max(delay, 0)
}

// Millis converts one of Kafka's millisecond settings without overflowing.
func Millis(ms int64) time.Duration {
	return time.Duration(min(ms, Never.Milliseconds()+1)) * time.Millisecond
}

// Next is the time of the earliest event, or Never.
func (c *Clock) Next() time.Duration {
	if len(c.queue) == 0 {
		return Never
	}
	return c.queue[0].at
}

// Work is an estimate of the CPU time used so far: that of the events, and whatever was charged.
// It decides where Advance pauses, and never what happens.
func (c *Clock) Work() int64 { return c.work }

// Charge adds to Work. It costs no simulated time. A unit is about 100 ns of native CPU time.
func (c *Clock) Charge(units int) { c.work += int64(units) }

// Halt makes the Advance under way return once the present instant is over.
func (c *Clock) Halt() { c.halted = true }

// Advance runs every event up to and including until, and moves the clock
// there. It returns earlier, between two instants, after a Halt or once it has
// done the given work. It always finishes the present instant.
func (c *Clock) Advance(until time.Duration, work int64) {
	if c.runEvents(until, work) {
		c.now = c.until
	}
}

// RunEvents is like Advance, but has no time to reach. The clock stays at the last event that ran.
func (c *Clock) RunEvents(work int64) { c.runEvents(End, work) }

// runEvents runs the events that are due by until, and reports whether it ran them all.
func (c *Clock) runEvents(until time.Duration, work int64) bool {
	c.until = min(max(until, c.now), End)
	c.workLimit = c.work + min(work, 1<<62)
	c.halted = false
	for c.runNext() {
	}
	return !c.mustPause()
}

// runNext runs the earliest event, unless the running Advance has to stop before it.
func (c *Clock) runNext() (ran bool) {
	next := c.Next()
	if next > c.until || next > c.now && c.mustPause() {
		return false
	}
	c.now = next
	c.work += eventWork
	t := c.queue[0]
	c.queue.remove(t)
	t.fire()
	return true
}

func (c *Clock) mustPause() bool { return c.halted || c.work >= c.workLimit }

// skipTo moves the clock to at if nothing can happen before then, and reports whether it did.
// That spares a sleeping process its alarm.
func (c *Clock) skipTo(at time.Duration) bool {
	if at > c.until || at >= c.Next() || c.mustPause() {
		return false
	}
	c.now = at
	c.work++
	return true
}

// Close unwinds every process, so that no goroutine is left.
func (c *Clock) Close() {
	for len(c.processes) > 0 {
		p := c.processes[len(c.processes)-1]
		p.pending = Kill
		p.run()
	}
	c.queue = nil
}
