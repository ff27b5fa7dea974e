// Package journal holds what a reader has done: the inputs of a playground, the script
// that they follow, and their place in it. Links and saved work are its text, which
// docs/formats.md specifies.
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
	// Unmarked inputs are the script's setup, upgrades, and those that go on with the last action.
	Unmarked Mark = iota
	// Action begins something that Undo takes back whole.
	Action
	// Step is an action that takes the script's next step.
	Step
)

// Entry is an input of the engine's journal, with its mark.
type Entry struct {
	engine.Entry
	Mark Mark
}

// Moment is a place in a history. A time is not enough, because several inputs may share one.
type Moment struct {
	// Inputs counts the entries that have been applied.
	Inputs int
	At     time.Duration
}

// History is all that a link or saved work holds.
type History struct {
	// Rules is the level at which the history starts. Zero means 1, so start a new history with New.
	Rules   int
	Seed    uint64
	Script  string
	Entries []Entry
	// Start is where the reader took over from the script, and Now is where they are.
	Start, Now Moment
	// End is after Now while the reader looks at the past.
	End time.Duration
	// Help has an element for each stage of the exercise, up to the last in which the reader took any.
	Help []Help
}

// New returns an empty history under the newest rules.
func New(seed uint64, script string) History {
	return History{Rules: engine.NewestRules, Seed: seed, Script: script}
}

// NewPlayground returns the empty playground from which the history starts. Close it after use.
func (h *History) NewPlayground() *engine.Playground { return engine.NewWithRules(h.Seed, h.Rules) }

// Journal returns the part of the history that leads to Now, for engine.Replay.
func (h *History) Journal() engine.Journal {
	j := engine.Journal{Rules: h.Rules, Seed: h.Seed, Now: h.Now.At}
	for _, entry := range h.Entries[:h.Now.Inputs] {
		j.Entries = append(j.Entries, entry.Entry)
	}
	return j
}

// Append adds an entry of the engine's journal at the end, and leaves Now where it is.
//
// pending is the mark that waits for the reader's next input, and the result is the mark that
// still waits. The engine puts an upgrade ahead of the input that caused it, so an upgrade
// stays unmarked and passes the mark on:
//
//	pending = h.Append(entry, pending)
func (h *History) Append(entry engine.Entry, pending Mark) Mark {
	h.End = max(h.End, entry.At)
	if entry.Kind == engine.Upgrade {
		h.Entries = append(h.Entries, Entry{Entry: entry})
		return pending
	}
	h.Entries = append(h.Entries, Entry{Entry: entry, Mark: pending})
	return Unmarked
}

// MomentBefore is where Undo goes to take back the entry with this index. That is also before
// the upgrade that the entry caused: commands that an old history has yet to start would
// otherwise run under the new rules.
func (h *History) MomentBefore(index int) Moment {
	if index > h.Start.Inputs && h.Entries[index-1].Kind == engine.Upgrade {
		index--
	}
	return Moment{index, h.Entries[index].At}
}

// Last is the moment at which the history ends.
func (h *History) Last() Moment { return Moment{len(h.Entries), h.End} }

// EndAt forgets what follows a moment.
func (h *History) EndAt(m Moment) { h.Entries, h.End = h.Entries[:m.Inputs], m.At }
