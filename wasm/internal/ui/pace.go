package ui

import (
	"math"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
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
	// attended names the terminals that have had input since the last pause.
	// Only their commands move a paused clock.
	attended []string
	// halted is true from a pause until the reader acts again.
	halted bool
}

// pause stops the clock at once, whatever runs.
func (m *Model) pause() {
	m.record()
	m.paused, m.pacer = true, pacer{halted: true}
}

func (m *Model) attend(terminal string) {
	if m.pacer.halted = false; !slices.Contains(m.pacer.attended, terminal) {
		m.pacer.attended = append(m.pacer.attended, terminal)
	}
}

// looksRunning is also true of a paused clock that a long command keeps moving.
func (m *Model) looksRunning() bool {
	return !m.holdsClock() || m.pace() == engine.Working && m.playground.Now() > m.pacer.hurriedUntil+lingerTime
}

// Tick lets the given real time pass, as far as one slice of work goes.
func (m *Model) Tick(elapsed time.Duration) {
	switch {
	case m.setup != nil:
		m.continueSetup()
	case m.travel != nil:
		m.continueTravel()
	case m.queue.call != nil:
		m.continueCall()
	case m.clockRuns():
		m.advance(max(elapsed, time.Millisecond))
		m.finishTask()
	}
	if m.travelling() {
		return
	}
	m.followNewTopic()
	m.watchClients()
	m.startQueued()
}

// Wake says after how much real time Tick is due: at once, in a Frame, later or,
// if not ok, never.
func (m *Model) Wake() (delay time.Duration, ok bool) {
	switch {
	case m.queue.call != nil || m.travelling():
		return 0, true
	case !m.clockRuns():
		return 0, false
	case m.queue.task != nil && m.pacer.hurriedFor >= hurryTime:
		return 0, true
	case m.holdsClock() || m.queue.task != nil || len(m.queue.waiting) > 0 || m.pace() == engine.Hurried:
		return Frame, true
	}
	at, ok := m.nextEvent()
	delay = time.Duration(min(float64(at-m.playground.Now())/m.speed, float64(work.Horizon)))
	if m.controls.countsDown || m.pace() > engine.AtPrompt || m.inPast() { // the clock ticks while anything runs
		delay, ok = min(delay, time.Second), true
	}
	return max(delay, Frame), ok
}

// holdsClock is true if time passes only while a command needs it. A widget
// with steps or an exercise does so too, so that no timer expires while someone reads.
func (m *Model) holdsClock() bool { return m.paused || !m.page && m.isGuided() }

func (m *Model) clockRuns() bool {
	return !m.holdsClock() || m.queue.task != nil && !m.pacer.halted || m.pace() >= engine.Working || m.playground.Now() < m.pacer.lingerUntil
}

// linger keeps even a paused clock running while a keystroke takes effect.
func (m *Model) linger() { m.pacer.lingerUntil = m.playground.Now() + lingerTime }

// pace is the most that any terminal needs of the clock.
func (m *Model) pace() engine.Pace {
	pace := engine.AtPrompt
	for _, t := range m.playground.Terminals() {
		if m.followsClock(t.Name) {
			pace = max(pace, t.Pace)
		}
	}
	return pace
}

func (m *Model) followsClock(terminal string) bool {
	return !m.holdsClock() || slices.Contains(m.pacer.attended, terminal)
}

func (m *Model) advance(elapsed time.Duration) {
	p, now := m.playground, m.playground.Now()
	if at, ok := m.nextEvent(); !ok || m.pace() != engine.Hurried {
		m.pacer.hurriedFor = 0
		if elapsed = m.atSpeed(elapsed); ok {
			elapsed = min(elapsed, at-now+m.atSpeed(longestFrame))
		}
		m.playTo(now + elapsed)
		return
	}
	elapsed = min(elapsed, longestFrame)
	m.pacer.hurriedFor += elapsed
	m.playTo(now + max(hurried(elapsed, m.pacer.hurriedFor), m.atSpeed(elapsed)))
	m.pacer.hurriedUntil = p.Now()
}

func (m *Model) atSpeed(elapsed time.Duration) time.Duration {
	return time.Duration(float64(elapsed) * m.speed)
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
	if !m.followsClock(mainShell) {
		return false
	}
	switch m.terminal(mainShell).Pace {
	case engine.Hurried:
		return m.pacer.hurriedFor < hurryTime
	case engine.Working:
		return m.playground.Now() < m.pacer.hurriedUntil+finishTime
	default:
		return false
	}
}
