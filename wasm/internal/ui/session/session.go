// Package session runs one playground for a reader. It records their inputs as a history, moves to any
// moment of that history, turns real time into simulated time, and takes their actions one at a time.
// It draws nothing.
package session

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
)

// Mode is what a session does with a Tick. In every mode but Live it works flat out, one slice at a time.
type Mode int

// The modes.
const (
	// Live follows real time.
	Live Mode = iota
	// Setup runs the part of a script that comes before the reader's turn.
	Setup
	// Seek goes to a moment of the history.
	Seek
	// Skip moves the clock ahead.
	Skip
	// Export replays the history in a second playground, to turn it into a script.
	Export
	// Call runs a script for the element's run method.
	Call
)

// A job is the work of a mode other than Live. A session has at most one.
type job interface {
	mode() Mode
	// slice does about one frame's work. It clears the session's job when it has finished.
	slice(s *Session)
}

// workPerSlice keeps one Tick to about a frame in WebAssembly.
const workPerSlice = 50_000

// Observer hears what the rest of the page has to follow. Its methods may call the session.
type Observer interface {
	// Changed says that there is something new to save.
	Changed()
	// Recorded says that an input has joined the history. It replaces whatever came after that time.
	Recorded(at time.Duration)
	// Forked says that the reader, who is in the past, is about to replace what came later.
	Forked()
	// ShowTerminal asks for a terminal to be brought into view.
	ShowTerminal(name string)
	// BetweenActions is called before each queued action, and after the last.
	BetweenActions()
	// CommandEnded says that a button's or a step's command has ended.
	CommandEnded()
	// CommandFailed says that a button's command has failed, unless the button has used OnFailure.
	CommandFailed(Failure)
	// SeekEnded says that the playground is now at another moment of the history.
	SeekEnded()
}

// Session is a playground and the history that it is somewhere in. Close it after use.
type Session struct {
	// SetupWatch finds a failure above the script's "#: start".
	SetupWatch script.SetupWatch

	script     *script.Script
	playground *engine.Playground
	observer   Observer
	timeline   timeline
	// job is nil in Live mode.
	job   job
	queue queue
	clock Clock
	pacer pacer
	cache queryCache
	// events are the latest of the whole history, as far as it has been played.
	events []pastEvent
	// setupRows counts the main shell's rows that the script's setup wrote.
	setupRows, twinSetupRows int
	// difference is nil unless AddTwin has been called.
	difference *engine.Difference
	// detours go by the input of the step that they follow, or by -1 before the first.
	detours map[int]detour
}

// New returns a session at time zero of a history, which may be empty. parsed is the history's script.
// Nothing runs until RunSetup or Open.
func New(history journal.History, parsed *script.Script, clock Clock, observer Observer) *Session {
	history.Now = journal.Moment{}
	s := &Session{script: parsed, observer: observer, timeline: timeline{History: history}, clock: clock}
	s.playground, s.detours = s.newPlayground(), map[int]detour{}
	return s
}

// Close ends the playground's commands.
func (s *Session) Close() {
	s.endReplay()
	s.playground.Close()
}

// Mode returns the present mode.
func (s *Session) Mode() Mode {
	if s.job == nil {
		return Live
	}
	return s.job.mode()
}

// Simulating reports whether the playground is on its way to another moment, and so takes no input.
func (s *Session) Simulating() bool { return s.Mode() != Live && s.Mode() != Call }

// Opening reports whether a script's setup, a link or saved work is still being played.
func (s *Session) Opening() bool {
	seek, ok := s.job.(*seek)
	return s.Mode() == Setup || ok && seek.opening
}

// Tick lets real time pass, as far as one slice of work goes. Call StartQueued afterwards.
func (s *Session) Tick(elapsed time.Duration) {
	switch {
	case s.job != nil:
		s.job.slice(s)
	case s.clockRuns():
		s.advance(max(elapsed, time.Millisecond))
		s.finishTask()
		s.SetupWatch.Look(s.timeline.Script) // one of its jobs may have failed
	}
}

// queryCache holds the cluster until time passes or an input comes. Nothing else changes a playground.
type queryCache struct {
	playground *engine.Playground
	at         time.Duration
	inputs     int
	cluster    *cluster.Cluster
	// state is that of stateOf, or "" until it is asked for.
	state string
}

// Cluster returns the playground as it is now.
func (s *Session) Cluster() *cluster.Cluster {
	c, played := &s.cache, s.playground.Journal()
	if c.playground != s.playground || c.at != played.Now || c.inputs != len(played.Entries) {
		*c = queryCache{s.playground, played.Now, len(played.Entries), &cluster.Cluster{Queries: s.playground}, ""}
		if twin := s.playground.Twin(); twin != nil {
			c.cluster.Twin = &cluster.Cluster{Queries: twin}
		}
	}
	return c.cluster
}

// DropCaches forgets what the session keeps only for speed. Tests use it to show that the caches are right.
func (s *Session) DropCaches() {
	s.cache, s.timeline.landmarks, s.timeline.surveyed = queryCache{}, nil, 0
}
