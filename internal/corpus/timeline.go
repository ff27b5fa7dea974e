package corpus

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"time"

	"kafka-playground/engine"
)

// timeline replays a journal in small steps, and notes when the cluster changes. A link
// can open at any instant, so it matters when a batch lands even if the end is the same.
// An event that changes nothing leaves no trace.
type timeline struct {
	playground  *engine.Playground
	state, last []byte
	changes     []byte
}

func newTimeline(j engine.Journal) *timeline {
	return &timeline{playground: engine.NewWithRules(j.Seed, j.Rules)}
}

func (t *timeline) replay(j engine.Journal) {
	for _, entry := range j.Entries {
		t.advanceTo(entry.At)
		t.playground.Apply(entry.Input)
		t.noteChange()
	}
	t.advanceTo(j.Now)
}

func (t *timeline) advanceTo(until time.Duration) {
	for p := t.playground; p.Now() < until; t.noteChange() {
		next, _ := p.NextEvent()
		look := min(until, lookAfter(max(next, p.Now())))
		for p.Now() < look {
			p.Advance(look, math.MaxInt64)
		}
	}
}

// lookAfter says when to look for what an event did. Looking after each one would be slow:
// a loop in the shell has an event every microsecond, and some journals last for a week.
func lookAfter(event time.Duration) time.Duration {
	step := time.Millisecond
	if event >= time.Hour {
		step = time.Hour
	}
	return event.Truncate(step) + step
}

// takeChanges returns the changes since it was last called.
func (t *timeline) takeChanges() Aspect {
	changes := t.changes
	t.changes = nil
	return newAspect("timeline", string(changes), bytes.Count(changes, []byte("\n")))
}

// noteChange runs at every step, so it does without fmt until something has changed.
func (t *timeline) noteChange() {
	t.state = t.state[:0]
	for _, topic := range t.playground.Topics() {
		t.add(topic.Name)
		for _, partition := range topic.Partitions {
			t.add("", partition.Start, partition.End)
		}
	}
	for _, group := range t.playground.Groups() {
		t.add(group.ID)
		t.add(group.State)
		for _, member := range group.Members {
			t.add(member.ID, int64(member.PID))
		}
		for _, place := range group.Places {
			t.add(place.Owner, int64(place.Partition), place.Committed, place.Position)
		}
	}
	if !bytes.Equal(t.state, t.last) {
		t.changes = fmt.Appendf(t.changes, "%d%s\n", t.playground.Now(), t.state)
		t.state, t.last = t.last, t.state
	}
}

func (t *timeline) add(word string, numbers ...int64) {
	t.state = append(append(t.state, ' '), word...)
	for _, number := range numbers {
		t.state = strconv.AppendInt(append(t.state, ':'), number, 10)
	}
}
