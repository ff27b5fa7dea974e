package ui

import (
	"math"
	"time"

	"kafka-playground/engine"
)

// Frame is the delay with which Wake asks for the display's next frame.
const Frame = 16 * time.Millisecond

const (
	// workPerSlice keeps one Tick to about a frame in WebAssembly.
	workPerSlice = 50_000
	// longestFrame is all that a stalled or hidden page makes up for.
	longestFrame = 100 * time.Millisecond
	// hurryTime is the real time after which a hurried command goes flat out.
	hurryTime = 3 * time.Second
	// lingerTime lets a typed record land while paused: a console producer may
	// take one second to start, and holds the record for another.
	lingerTime = 2500 * time.Millisecond
	// finishTime is how long after its start a typed tool may be expected to end.
	finishTime = 500 * time.Millisecond
)

// pacer turns real time into simulated time. It never changes a result.
type pacer struct {
	// hurriedFor is the real time for which something has been hurried.
	hurriedFor time.Duration
	// hurriedUntil is the simulated time at which that last was so.
	hurriedUntil time.Duration
	// lingerUntil is the simulated time up to which even a paused clock runs.
	lingerUntil time.Duration
}

// Tick lets the given real time pass, as far as one slice of work goes.
func (m *Model) Tick(elapsed time.Duration) {
	if m.queue.call != nil {
		m.continueCall()
	} else if m.clockRuns() {
		m.advance(max(elapsed, time.Millisecond))
		m.finishTask()
	}
	m.followNewTopic()
	m.watchClients()
	m.startQueued()
}

// Wake says after how much real time Tick is due: at once, in a Frame, later or,
// if not ok, never.
func (m *Model) Wake() (delay time.Duration, ok bool) {
	switch {
	case m.queue.call != nil:
		return 0, true
	case !m.clockRuns():
		return 0, false
	case m.holdsClock() || m.queue.task != nil || len(m.queue.waiting) > 0 || m.pace() == engine.Hurried:
		return Frame, true
	}
	at, ok := m.playground.NextEvent()
	if m.controls.countsDown {
		at, ok = min(at, m.playground.Now()+time.Second), true
	}
	return max(at-m.playground.Now(), Frame), ok
}

// holdsClock is true if time passes only while a command needs it. A widget
// with steps does so too, so that no timer expires while someone reads.
func (m *Model) holdsClock() bool { return m.paused || !m.page && len(m.script.Steps) > 0 }

func (m *Model) clockRuns() bool {
	return !m.holdsClock() || m.queue.task != nil || m.pace() >= engine.Working || m.playground.Now() < m.pacer.lingerUntil
}

// linger keeps even a paused clock running while a keystroke takes effect.
func (m *Model) linger() { m.pacer.lingerUntil = m.playground.Now() + lingerTime }

// pace is the most that any terminal needs of the clock.
func (m *Model) pace() engine.Pace {
	pace := engine.AtPrompt
	for _, t := range m.playground.Terminals() {
		pace = max(pace, t.Pace)
	}
	return pace
}

func (m *Model) advance(elapsed time.Duration) {
	p, now := m.playground, m.playground.Now()
	if at, ok := p.NextEvent(); !ok || m.pace() != engine.Hurried {
		m.pacer.hurriedFor = 0
		if ok {
			elapsed = min(elapsed, at-now+longestFrame)
		}
		p.Advance(now+elapsed, workPerSlice)
		return
	}
	elapsed = min(elapsed, longestFrame)
	m.pacer.hurriedFor += elapsed
	p.Advance(now+hurried(elapsed, m.pacer.hurriedFor), workPerSlice)
	m.pacer.hurriedUntil = p.Now()
}

// hurried is the simulated time for one frame. Nobody knows how long a step will
// take, so it gathers speed: 1 s passes in 0.2 s, a minute in 1.5 s, 45 minutes in 3 s.
func hurried(elapsed, hurriedFor time.Duration) time.Duration {
	if hurriedFor >= hurryTime {
		return 365 * 24 * time.Hour
	}
	return time.Duration(float64(elapsed) * 4 * math.Exp(2.5*hurriedFor.Seconds()))
}

// shellIsAboutToFinish spares a click just after a typed command from opening
// another shell.
func (m *Model) shellIsAboutToFinish() bool {
	switch m.terminal(mainShell).Pace {
	case engine.Hurried:
		return m.pacer.hurriedFor < hurryTime
	case engine.Working:
		return m.playground.Now() < m.pacer.hurriedUntil+finishTime
	default:
		return false
	}
}

func (m *Model) skip(d time.Duration) {
	for until := m.playground.Now() + d; m.playground.Now() < until; {
		m.playground.Advance(until, workPerSlice)
	}
}
