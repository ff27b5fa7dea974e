package engine

import (
	"math"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/terminal"
)

// InputKind says what an Input is.
type InputKind int

// The kinds of input.
const (
	// Line is Text and Enter. It may hold several lines, as a paste does.
	Line InputKind = iota
	// Script runs Text as `kplay run` would, once the terminal is at its prompt.
	Script
	// Interrupt is Ctrl-C.
	Interrupt
	// EndOfFile is Ctrl-D.
	EndOfFile
	// Hangup closes the terminal and ends its jobs.
	Hangup
	// OverLimit ends a command that has used up a Run's work. A Run journals it,
	// so that a replay stops at the same instant without counting work.
	OverLimit
	// Stuck is journalled likewise, when a Run waits for what can never happen.
	Stuck
)

// Input is the only thing that changes a playground. A terminal opens at its first input.
type Input struct {
	Terminal string
	Kind     InputKind
	Text     string
}

// Input applies and journals an input at the present instant.
func (p *Playground) Input(in Input) { p.input(in, nil) }

// input reports to run, if that is not nil, on a Script or a Hangup.
func (p *Playground) input(in Input, run *Run) {
	p.entries = append(p.entries, Entry{At: p.Now(), Input: in})
	if run == nil {
		run = &Run{}
	}
	t := p.closing[in.Terminal]
	if t == nil || in.Kind != OverLimit && in.Kind != Stuck {
		if p.refuses(in, &run.script) {
			return
		}
		t = p.open(in.Terminal)
	}
	switch in.Kind {
	case Line:
		t.Type(in.Text)
	case Script:
		run.script.Text = in.Text
		t.Run(&run.script)
	case Interrupt:
		t.Interrupt()
	case EndOfFile:
		t.EndOfFile()
	case Hangup:
		p.terminals = slices.DeleteFunc(p.terminals, func(other *terminal.Terminal) bool { return other == t })
		p.closing[t.Name] = t
		t.Hangup(run.script.Sink, func() {
			if p.closing[t.Name] == t {
				delete(p.closing, t.Name)
			}
			run.endingJobs = false
			p.clock.Halt()
		})
	case OverLimit:
		t.Abort(note.New("shell.limit.work", workLimit/1_000_000))
	case Stuck:
		t.Abort(note.New("shell.stuck"))
	}
	p.clock.Advance(p.Now(), 0)
}

// Entry is an input with its time.
type Entry struct {
	At time.Duration
	Input
}

// Journal is a playground's whole state.
type Journal struct {
	Seed    uint64
	Entries []Entry
	Now     time.Duration
}

// Journal returns what Replay needs to make this playground again. Its entries
// are the playground's own: do not change them.
func (p *Playground) Journal() Journal {
	return Journal{Seed: p.seed, Entries: slices.Clip(p.entries), Now: p.Now()}
}

// Replay returns the playground that a journal describes, at the journal's Now.
func Replay(j Journal) *Playground {
	p := New(j.Seed)
	for _, entry := range j.Entries {
		p.advanceTo(entry.At)
		p.Input(entry.Input)
	}
	p.advanceTo(j.Now)
	return p
}

func (p *Playground) advanceTo(at time.Duration) {
	for p.Now() < min(at, clock.End) {
		p.clock.Advance(at, math.MaxInt64)
	}
}
