// Package events keeps the latest notable events, each with its cause, in words for a learner.
// It observes and never steers.
package events

import (
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/kafka"
	"kafka-playground/engine/internal/kafka/group"
	"kafka-playground/engine/internal/note"
	"kafka-playground/internal/list"
)

// Kept is how many of the latest events are kept.
const Kept = 200

// Event is something that happened, and why or with what effect.
type Event struct {
	// Number counts a playground's events from 1.
	Number int
	At     time.Duration
	// Trouble is true if records are held up, lost, repeated or out of order because of it.
	Trouble bool
	// These name what it concerns. Any of them may be empty.
	Topic, Group, Client string
	What, Why            note.Note
	// Broker is 0 unless it concerns one.
	Broker int
}

// Log is the latest events. It hears of brokers, topics and groups itself. The audits add what clients do.
type Log struct {
	// Halts makes each event end the clock's Advance, once the instant is over.
	Halts bool

	clock  *clock.Clock
	events []Event
	count  int
}

// New returns an empty log.
func New(c *clock.Clock) *Log { return &Log{clock: c} }

// Count is the Number of the latest event, or 0.
func (l *Log) Count() int { return l.count }

// Latest returns at most limit events, oldest first. They are valid until the next Add.
func (l *Log) Latest(limit int) []Event {
	return l.events[len(l.events)-min(max(limit, 0), len(l.events)):]
}

// Add numbers an event, and gives it the present time.
func (l *Log) Add(e Event) {
	if len(l.events) == Kept {
		l.events = list.RemoveAt(l.events, 0)
	}
	l.count++
	e.Number, e.At = l.count, l.clock.Now()
	l.events = append(l.events, e)
	l.clock.Charge(20)
	if l.Halts {
		l.clock.Halt()
	}
}

// AddFirst is Add for what happens to many partitions together. It leaves the event out
// if one like it, for any partition, has come in the last second.
func (l *Log) AddFirst(e Event) {
	if !l.hasRecent(e) {
		l.Add(e)
	}
}

// AddRoutine is AddFirst for what may happen every few minutes. The event replaces
// the last one like it, so that routine does not push all else out of the log.
func (l *Log) AddRoutine(e Event) {
	if !l.hasRecent(e) {
		l.events = slices.DeleteFunc(l.events, e.isLike)
		l.Add(e)
	}
}

func (e Event) isLike(other Event) bool {
	return e.What.ID == other.What.ID && e.Topic == other.Topic && e.Group == other.Group && e.Client == other.Client &&
		e.Broker == other.Broker
}

func (l *Log) hasRecent(like Event) bool {
	latest := l.Latest(Kept)
	for i := len(latest) - 1; i >= 0; i-- {
		e := latest[i]
		if l.clock.Now()-e.At >= time.Second {
			break
		}
		if e.isLike(like) {
			return true
		}
	}
	return false
}

// Partitions names a group's partitions as the picture does, such as "P0, P2". It names their
// topics if the group reads several, and cuts a long list short.
func Partitions(g *group.Group, partitions []kafka.TopicPartition) string {
	const enough = 7 // one more than note.List shows
	oneTopic := !slices.ContainsFunc(g.Members, func(m *group.Member) bool {
		return len(m.Topics) != 1 || !slices.Equal(m.Topics, g.Members[0].Topics)
	})
	var names []string
	for _, tp := range partitions[:min(len(partitions), enough)] {
		if oneTopic {
			names = append(names, "P"+strconv.Itoa(tp.Partition))
		} else {
			names = append(names, tp.String())
		}
	}
	return note.List(names)
}
