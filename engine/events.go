package engine

import (
	"time"

	"kafka-playground/engine/internal/observe/events"
)

// MaxEvents is how many of the latest events a playground keeps.
const MaxEvents = events.Kept

// Event is something notable that has happened, such as a crash or a rebalance.
type Event struct {
	// Number counts the playground's events from 1. A replay gives each the same number.
	Number int
	At     time.Duration
	// Trouble is true if records are held up, lost, repeated or out of order because of it.
	Trouble bool
	// These name what it concerns, and may be empty. Client is the Name of a member or a producer.
	Topic, Group, Client string
	// What is a short sentence. Why gives its cause, or what follows from it.
	What, Why Note
	// Broker is 0 unless it concerns one.
	Broker int
}

// Events returns the latest events, oldest first: at most limit, and at most MaxEvents.
func (p *Playground) Events(limit int) []Event {
	var all []Event
	for _, e := range p.observer.Events.Latest(limit) {
		all = append(all, Event{e.Number, e.At, e.Trouble, e.Topic, e.Group, e.Client, Note(e.What), Note(e.Why), e.Broker})
	}
	return all
}

// AdvanceToEvent is like Advance, and also returns at the end of the first instant that has an Event.
func (p *Playground) AdvanceToEvent(until time.Duration, work int64) {
	p.observer.Events.Halts = true
	p.Advance(until, work)
	p.observer.Events.Halts = false
}
