package journal

import (
	"time"

	"kafka-playground/engine"
)

// Player replays a history in slices, so that a page can draw between them.
type Player struct {
	Playground *engine.Playground
	// Inputs counts the entries that have been applied.
	Inputs int
	// StopsAtEvents ends a slice at the first notable event.
	StopsAtEvents bool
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
		p.Playground.Apply(entries[p.Inputs].Input)
		p.Inputs++
	case p.Inputs < len(entries):
		p.advance(min(until, entries[p.Inputs].At), slice)
	default:
		p.advance(until, slice)
	}
	return p.Playground.Now() >= min(until, Horizon) && !p.Due(entries)
}

func (p *Player) advance(until time.Duration, slice int64) {
	if p.StopsAtEvents {
		p.Playground.AdvanceToEvent(until, slice)
	} else {
		p.Playground.Advance(until, slice)
	}
}
