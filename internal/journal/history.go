// Package journal holds what a reader has done: the inputs of a playground, the script
// that they follow, and their place in it. Links and saved work are its text, which
// docs/sharing.md specifies.
package journal

import (
	"time"

	"kafka-playground/engine"
)

// Horizon is where the engine's clock ends.
const Horizon = 36524 * 24 * time.Hour

// Mark says whether an input began something that the reader did.
type Mark int

// The marks.
const (
	// Unmarked inputs are the script's setup, or go on with the last action.
	Unmarked Mark = iota
	Action
	// Step is an action that takes the script's next step.
	Step
)

// Entry is an input of the journal.
type Entry struct {
	engine.Entry
	Mark Mark
}

// Moment is a place in a history. Several inputs may share one time.
type Moment struct {
	// Inputs counts the entries that have been applied.
	Inputs int
	At     time.Duration
}

// History is a whole history.
type History struct {
	Seed    uint64
	Script  string
	Entries []Entry
	// Start is where the reader took over from the script, and Now where they are.
	Start, Now Moment
	End        time.Duration
}

// Last is the moment at which the history ends.
func (h *History) Last() Moment { return Moment{len(h.Entries), h.End} }

// EndAt forgets what follows a moment.
func (h *History) EndAt(m Moment) { h.Entries, h.End = h.Entries[:m.Inputs], m.At }

// Player is a playground that follows a history.
type Player struct {
	Playground *engine.Playground
	Inputs     int
}

// Moment is where the player is.
func (p *Player) Moment() Moment { return Moment{p.Inputs, p.Playground.Now()} }

// Due reports whether the next of the entries is to be applied now.
func (p *Player) Due(entries []Entry) bool {
	return p.Inputs < len(entries) && entries[p.Inputs].At <= p.Playground.Now()
}

// Play applies one input that is due, or else does a slice of work toward a time.
// It reports whether nothing is left to do by then.
func (p *Player) Play(entries []Entry, until time.Duration, slice int64) (arrived bool) {
	switch {
	case p.Due(entries):
		p.Playground.Input(entries[p.Inputs].Input)
		p.Inputs++
	case p.Inputs < len(entries):
		p.Playground.Advance(min(until, entries[p.Inputs].At), slice)
	default:
		p.Playground.Advance(until, slice)
	}
	return p.Playground.Now() >= min(until, Horizon) && !p.Due(entries)
}

// Journal returns the part of the history that leads to Now, for engine.Replay.
func (h *History) Journal() engine.Journal {
	j := engine.Journal{Seed: h.Seed, Now: h.Now.At}
	for _, entry := range h.Entries[:h.Now.Inputs] {
		j.Entries = append(j.Entries, entry.Entry)
	}
	return j
}
