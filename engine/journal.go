package engine

import (
	"math"
	"slices"
	"strconv"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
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
	// Stuck ends a command that waits for what can never happen. A Run journals it too.
	Stuck
	// Upgrade raises the rules to the level in Text, for the commands that start after it.
	// It has no terminal, and changes nothing else.
	Upgrade
)

// isAbort reports whether the engine itself gives this kind of input, to stop a command.
func (k InputKind) isAbort() bool { return k == OverLimit || k == Stuck }

// Input is the only thing that changes a playground. A terminal opens at its first input.
type Input struct {
	Terminal string
	Kind     InputKind
	Text     string
}

// Input applies and journals a new input at the present instant. New input runs under
// the newest rules, so a playground with older ones journals an Upgrade first.
// A text that is refused for its size only gets a note, and is not journalled.
func (p *Playground) Input(in Input) { p.input(in, &Run{}) }

// Apply applies and journals a recorded input at the present instant. Unlike Input it never
// adds an Upgrade, so replays use it.
func (p *Playground) Apply(in Input) { p.apply(in, &Run{}) }

// input is Input with a run, which hears what becomes of a Script or a Hangup.
func (p *Playground) input(in Input, run *Run) {
	if p.refusesOversized(in, &run.script) {
		return
	}
	if p.Rules() < NewestRules && !in.Kind.isAbort() && in.Kind != Upgrade {
		p.Apply(Input{Kind: Upgrade, Text: strconv.Itoa(NewestRules)})
	}
	p.apply(in, run)
}

// refusesOversized opens no terminal, since that would take a process number which a replay does not.
func (p *Playground) refusesOversized(in Input, script *terminal.Script) bool {
	if t := p.find(in.Terminal); t != nil {
		return t.RefuseOversized(in.Text, script)
	}
	unopened := &terminal.Terminal{Name: in.Terminal}
	refused := unopened.RefuseOversized(in.Text, script)
	if refused {
		p.refused = unopened
	}
	return refused
}

func (p *Playground) apply(in Input, run *Run) {
	if p.twin != nil {
		p.applyToTwin(in, run)
	}
	p.entries = append(p.entries, Entry{At: p.Now(), Input: in})
	if in.Kind == Upgrade {
		p.upgrade(in.Text)
		return
	}
	// An abort may be meant for the jobs of a terminal that has been hung up.
	t := p.closing[in.Terminal]
	if t == nil || !in.Kind.isAbort() {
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
		p.hangUp(t, run)
	case OverLimit:
		t.Abort(note.New("shell.limit.work", workLimit/1_000_000))
	case Stuck:
		t.Abort(note.New("shell.stuck"))
	}
	p.clock.Advance(p.Now(), 0)
}

// hangUp closes a terminal. It stays among the closing ones until its jobs have ended.
func (p *Playground) hangUp(t *terminal.Terminal, run *Run) {
	p.terminals = slices.DeleteFunc(p.terminals, func(other *terminal.Terminal) bool { return other == t })
	p.closing[t.Name] = t
	t.Hangup(run.script.Sink, func() {
		if p.closing[t.Name] == t {
			delete(p.closing, t.Name)
		}
		run.endingJobs = false
		p.clock.Halt()
	})
}

// NewestRules is the rules level of a new playground. A level fixes what commands do: one
// that was skipped or refused under a journal's level stays so in every later release.
const NewestRules = int(rules.Newest)

// NewWithRules is New for a replay that starts at an older rules level.
// A level outside 1 to NewestRules counts as the nearer of the two.
func NewWithRules(seed uint64, rules int) *Playground {
	p := New(seed)
	p.machine.Rules = knownLevel(rules)
	p.startRules = p.Rules()
	return p
}

// Rules is the level under which commands start now.
func (p *Playground) Rules() int { return int(p.machine.Rules) }

// upgrade never lowers the level. A text that is no number changes nothing.
func (p *Playground) upgrade(text string) {
	if level, err := strconv.Atoi(text); err == nil {
		p.machine.Rules = max(p.machine.Rules, knownLevel(level))
	}
}

func knownLevel(level int) rules.Level {
	return min(max(rules.Level(level), rules.Release1), rules.Newest)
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
	// Rules is the level at which the journal starts. Zero means 1, which had no such field.
	Rules int
}

// Journal returns what Replay needs to make this playground again. Its entries
// are the playground's own: do not change them.
func (p *Playground) Journal() Journal {
	return Journal{Seed: p.seed, Entries: slices.Clip(p.entries), Now: p.Now(), Rules: p.startRules}
}

// Replay returns the playground that a journal describes, at the journal's Now.
func Replay(j Journal) *Playground {
	p := NewWithRules(j.Seed, j.Rules)
	for _, entry := range j.Entries {
		p.advanceTo(entry.At)
		p.Apply(entry.Input)
	}
	p.advanceTo(j.Now)
	return p
}

func (p *Playground) advanceTo(at time.Duration) {
	for p.Now() < min(at, clock.End) {
		p.advanceClock(at, math.MaxInt64)
	}
}
