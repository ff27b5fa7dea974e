package terminal

import (
	"time"

	"kafka-playground/engine/internal/clock"
)

// Pace says what the foreground command is doing, so that a front end can choose the clock's speed.
type Pace int

// The paces, as package engine describes them.
const (
	AtPrompt Pace = iota
	Reading
	Idle
	Working
	Hurried
)

// Pace is the terminal's pace now.
func (t *Terminal) Pace() Pace {
	switch {
	case !t.busy:
		return AtPrompt
	case t.script != nil || t.session.Hurried():
		return Hurried
	case t.reading > 0:
		return Reading
	case t.clock.Now() >= t.session.IdleAt():
		return Idle
	}
	return Working
}

// IdleAt is when the pace will turn Idle unless something happens, or clock.Never.
func (t *Terminal) IdleAt() time.Duration {
	if t.Pace() != Working {
		return clock.Never
	}
	return t.session.IdleAt()
}
