package session

import (
	"math"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
)

// Frame is the delay with which Wake asks for the display's next frame.
const Frame = 16 * time.Millisecond

const (
	// longestFrame is the most real time that a stalled or hidden page makes up for.
	longestFrame = 100 * time.Millisecond
	// hurryTime is the real time after which a hurried command goes flat out.
	hurryTime = 3 * time.Second
	// lingerTime lets a typed record land while paused. A console producer may take one second to start,
	// and holds the record for another.
	lingerTime = 2500 * time.Millisecond
	// startTime is how long a tool takes to start.
	startTime = time.Second
	// finishTime is how long after its start a typed tool may be expected to end.
	finishTime = 500 * time.Millisecond
)

// Clock says how simulated time follows real time. It never changes a result.
type Clock struct {
	// Paused makes time pass only while a command needs it.
	Paused bool
	// Held does the same, whatever the reader chooses.
	Held bool
	// PausesAtEvents makes it pause by itself at each notable event.
	PausesAtEvents bool
	// Speed is the simulated time for each unit of real time.
	Speed float64
}

// pacer is what the clock remembers between frames.
type pacer struct {
	// halted stops even the commands that need the clock. It is true from Pause until the reader acts again.
	halted bool
	// attended names the terminals that have had input since the last pause.
	// Only their commands move a paused clock.
	attended []string
	// lingerUntil is the simulated time up to which even a paused clock runs.
	lingerUntil time.Duration
	// hurriedFor is the real time for which a command has been hurried.
	hurriedFor time.Duration
	// hurriedUntil is the simulated time at which a command was last hurried.
	hurriedUntil time.Duration
	// toolWait is how much longer a tool that was typed into the main shell may take to start and end. It runs down
	// at the chosen speed even if the clock cannot keep up, as it cannot with a busy loop.
	toolWait time.Duration
}

func (p *pacer) attend(terminal string) {
	p.halted = false
	if !slices.Contains(p.attended, terminal) {
		p.attended = append(p.attended, terminal)
	}
}

// Clock returns the clock's settings.
func (s *Session) Clock() Clock { return s.clock }

// Pause stops the clock at once, whatever runs.
func (s *Session) Pause() {
	s.record()
	s.clock.Paused, s.pacer = true, pacer{halted: true}
}

// Unpause lets the clock follow real time, unless it is held.
func (s *Session) Unpause() { s.clock.Paused = false }

// Resume lets the commands that Pause stopped go on. The clock stays paused.
func (s *Session) Resume() { s.pacer.halted = false }

// SetSpeed ignores a speed that is not positive.
func (s *Session) SetSpeed(speed float64) {
	if speed > 0 {
		s.clock.Speed = speed
	}
}

// Linger keeps even a paused clock running while a keystroke takes effect.
func (s *Session) Linger() { s.pacer.lingerUntil = s.playground.Now() + lingerTime }

// LooksRunning reports whether time visibly passes. A long command keeps even a paused clock moving.
func (s *Session) LooksRunning() bool {
	return !s.onDemand() || s.pace() == engine.Working && s.playground.Now() > s.pacer.hurriedUntil+lingerTime
}

// Wake says after how much real time Tick is due: at once, in a Frame, later or, if not ok, never.
// A view that shows a countdown gets a tick each second.
func (s *Session) Wake(countdown bool) (delay time.Duration, ok bool) {
	switch {
	case s.Mode() != Live:
		return 0, true
	case !s.clockRuns():
		return 0, false
	case s.Awaiting() && s.pacer.hurriedFor >= hurryTime:
		return 0, true
	case s.onDemand() || s.Awaiting() || s.Waiting() > 0 || s.pace() == engine.Hurried:
		return Frame, true
	}
	at, ok := s.nextEvent()
	delay = time.Duration(min(float64(at-s.playground.Now())/s.clock.Speed, float64(journal.Horizon)))
	if countdown || s.pace() > engine.AtPrompt || s.InPast() { // the clock on the page ticks while anything runs
		delay, ok = min(delay, time.Second), true
	}
	return max(delay, Frame), ok
}

// onDemand reports whether time passes only while a command needs it.
func (s *Session) onDemand() bool { return s.clock.Paused || s.clock.Held }

func (s *Session) clockRuns() bool {
	return !s.onDemand() ||
		s.Awaiting() && !s.pacer.halted ||
		s.pace() >= engine.Working ||
		s.playground.Now() < s.pacer.lingerUntil
}

// pace is the most that any terminal needs of the clock. One that may not hurry counts as Working.
func (s *Session) pace() engine.Pace {
	pace := engine.AtPrompt
	for _, t := range s.playground.Terminals() {
		switch {
		case !s.movesClock(t.Name):
		case t.Pace == engine.Hurried && s.mayHurry(t):
			return engine.Hurried
		default:
			pace = max(pace, min(t.Pace, engine.Working))
		}
	}
	return pace
}

func (s *Session) movesClock(terminal string) bool {
	return !s.onDemand() || slices.Contains(s.pacer.attended, terminal)
}

// advance turns one frame's real time into simulated time.
func (s *Session) advance(elapsed time.Duration) {
	now := s.playground.Now()
	next, hasNext := s.nextEvent()
	if hasNext && s.pace() == engine.Hurried {
		elapsed = min(elapsed, longestFrame)
		s.pacer.hurriedFor += elapsed
		s.PlayTo(now + max(hurried(elapsed, s.pacer.hurriedFor), s.atSpeed(elapsed)))
		s.pacer.hurriedUntil, s.pacer.toolWait = s.playground.Now(), 0
		return
	}
	s.pacer.hurriedFor, s.pacer.toolWait = 0, max(s.pacer.toolWait-s.atSpeed(elapsed), 0)
	until := now + s.atSpeed(elapsed)
	if hasNext {
		until = min(until, next+s.atSpeed(longestFrame))
	}
	s.PlayTo(until)
}

func (s *Session) atSpeed(elapsed time.Duration) time.Duration {
	return time.Duration(float64(elapsed) * s.clock.Speed)
}

// hurried is the simulated time for one frame of a hurried command. Its length is not known, so the clock
// gathers speed: one second passes in 0.2 s, a minute in 1.5 s, and 45 minutes in 3 s.
func hurried(elapsed, hurriedFor time.Duration) time.Duration {
	if hurriedFor >= hurryTime {
		return 365 * 24 * time.Hour
	}
	return time.Duration(float64(elapsed) * 4 * math.Exp(2.5*hurriedFor.Seconds()))
}

// shellIsAboutToFinish makes a click that closely follows a typed command wait for it. The click would
// otherwise open another shell.
func (s *Session) shellIsAboutToFinish() bool {
	if !s.movesClock(MainShell) {
		return false
	}
	shell, now := s.Cluster().Terminal(MainShell), s.playground.Now()
	if shell.Pace == engine.Hurried && s.mayHurry(shell) {
		return s.pacer.hurriedFor < hurryTime
	}
	return shell.Pace >= engine.Working && (s.pacer.toolWait > 0 || now < s.pacer.hurriedUntil+finishTime)
}
