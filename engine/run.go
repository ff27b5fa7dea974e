package engine

import (
	"math"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell"
	"kafka-playground/engine/internal/terminal"
)

const (
	// workLimit is the work that one Run may do, in the units of Advance.
	workLimit = 60_000_000
	// closingWork is the further work that a stopped script, or its remaining jobs, may do to close cleanly.
	closingWork = 5_000_000
)

// Run is a script that runs as fast as possible, until it ends or reaches the limit on work.
type Run struct {
	playground *Playground
	terminal   string
	script     terminal.Script
	endingJobs bool
	workLeft   int64
	// twin is the same script in the playground's twin, or nil.
	twin *Run
}

// Start journals a script and returns its Run. Each piece of output goes to
// sink as it is written: text for Stdout and Stderr, a note for Notes.
func (p *Playground) Start(terminal, script string, sink func(Stream, string, Note)) *Run {
	return p.start(terminal, script, internalSink(sink), nil)
}

// StartWatched is like Start, and also calls watch for each top-level command.
//
// Deprecated: The type of watch is internal, so other modules can only pass nil. Use [Playground.Start].
func (p *Playground) StartWatched(terminal, script string, sink func(Stream, string, Note), watch shell.Watch) *Run {
	return p.start(terminal, script, internalSink(sink), watch)
}

func init() {
	hook.StartWatched = func(playground any, name, script string, sink terminal.Sink, watch shell.Watch) any {
		return playground.(*Playground).start(name, script, sink, watch)
	}
	hook.WatchTwin = func(playground any, prepare func(*terminal.Script, string)) {
		playground.(*Playground).watchTwin = prepare
	}
	hook.Definitions = func(playground any, name string) string {
		return playground.(*Playground).open(name).Definitions()
	}
}

func (p *Playground) start(name, script string, sink terminal.Sink, watch shell.Watch) *Run {
	r := &Run{playground: p, terminal: name, workLeft: workLimit}
	r.script.Sink, r.script.Watch = sink, watch
	p.input(Input{Terminal: name, Kind: Script, Text: script}, r)
	return r
}

func internalSink(sink func(Stream, string, Note)) terminal.Sink {
	if sink == nil {
		return nil
	}
	return func(stream terminal.Stream, text string, n note.Note) { sink(publicStream(stream), text, Note(n)) }
}

// Continue does about the given work and reports whether the script has ended.
func (r *Run) Continue(work int64) (done bool) {
	p := r.playground
	for work > 0 && !r.done() {
		switch {
		case r.workLeft <= 0:
			r.abort(OverLimit)
		case p.nextTimer() == clock.Never:
			r.abort(Stuck)
		}
		if r.done() {
			break
		}
		before := p.work()
		if p.twin == nil {
			p.clock.RunEvents(min(work, r.workLeft))
		} else if next := p.nextTimer(); next <= clock.End {
			p.advanceClock(next, work)
		}
		spent := max(p.work()-before, 1)
		work, r.workLeft = work-spent, r.workLeft-spent
	}
	return r.done()
}

func (r *Run) done() bool { return r.script.Done && !r.endingJobs && (r.twin == nil || r.twin.done()) }

func (r *Run) abort(kind InputKind) {
	// If the script has not started, the command ahead of it used up the work, so it gets a full allowance.
	r.workLeft = workLimit
	if r.script.Started {
		r.workLeft = closingWork
	}
	r.playground.Input(Input{Terminal: r.terminal, Kind: kind})
}

// StopRunawayScript stops a terminal's script if it has used up its work, or waits for something
// that can never happen. A Run does this by itself. A front end that gives a Script to Input, and
// moves the clock on its own, calls this after each Advance.
func (p *Playground) StopRunawayScript(terminal string) {
	for _, side := range p.sides() {
		t := side.find(terminal)
		if t == nil || t.Script() == nil {
			continue
		}
		if script, work := t.Script(), side.clock.Work(); work-script.WorkBefore >= workLimit {
			script.WorkBefore = work - workLimit + closingWork
			p.Input(Input{Terminal: terminal, Kind: OverLimit})
		} else if p.nextTimer() == clock.Never {
			p.Input(Input{Terminal: terminal, Kind: Stuck})
		}
	}
}

// EndJobs closes the terminal of a script that has ended, which sends SIGTERM to its jobs.
// Call Continue to let them close. Their last output goes to the sink.
func (r *Run) EndJobs() {
	r.endingJobs, r.workLeft = true, closingWork
	r.playground.input(Input{Terminal: r.terminal, Kind: Hangup}, r)
}

// ExitCode is the status of a script that has ended.
func (r *Run) ExitCode() int { return r.script.ExitCode }

// Result is the outcome of a script.
type Result struct {
	Stdout, Stderr string
	Notes          []Note
	ExitCode       int
}

// Run runs a script to its end in the named terminal, and leaves its jobs running.
func (p *Playground) Run(terminal, script string) Result {
	var result Result
	var stdout, stderr strings.Builder
	r := p.Start(terminal, script, func(stream Stream, text string, n Note) {
		switch stream {
		case Stdout:
			stdout.WriteString(text)
		case Stderr:
			stderr.WriteString(text)
		case Notes:
			result.Notes = append(result.Notes, n)
		}
	})
	r.Continue(math.MaxInt64)
	result.Stdout, result.Stderr, result.ExitCode = stdout.String(), stderr.String(), r.ExitCode()
	return result
}
