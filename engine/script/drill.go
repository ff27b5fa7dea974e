package script

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/hook"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// These are in the work units of engine.Playground.Advance.
const (
	// maxReplayWork limits the replay that makes a try's copy, and maxTryWork its commands.
	maxReplayWork, maxTryWork = 60_000_000, 30_000_000
	// sliceWork is fixed, because the count of work depends a little on where slices end. A limit then falls at
	// the same instant for every caller.
	sliceWork = 20_000
)

// Tries counts the tries of all the stage's drills.
func (e *Exercise) Tries() (tries int) {
	for _, d := range e.Drills {
		tries += d.Tries
	}
	return tries
}

// Fault says why a try has not reached a fair judgement of its goals.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	// CommandFailed means that a command of the drill failed, or never ran.
	CommandFailed
	// OverLimit means that the drill did not end, or met one of the playground's limits. No further try runs.
	OverLimit
	// HistoryTooLong means that the reader's history takes too much work to copy. No further try runs.
	HistoryTooLong
)

// Try is a try that has ended.
type Try struct {
	// Drill is an index of the stage's Drills, and Number is $TRY.
	Drill, Number int
	// Goals are the drill's, as they stood at the end.
	Goals []GoalResult
	Fault Fault
	// Command is the first line of the command at fault, if one is.
	Command string
	// Journal is the reader's history and then the try, so that the try can be watched. The drill starts with
	// the entry at index StartInput, at the time StartsAt, and runs in Terminal.
	Journal    engine.Journal
	StartInput int
	StartsAt   time.Duration
	Terminal   string

	// faulty is what became of Command.
	faulty *outcome
}

// Passed reports whether the drill ran through, and all its goals held.
func (t Try) Passed() bool { return t.Fault == NoFault && AllMet(t.Goals) }

// DrillRun runs each try of a stage's drills on a fresh copy of a history. A try has a new terminal, since the
// reader's may be busy with their fix. Its shell has the script's own variables and functions, not the reader's.
type DrillRun struct {
	// Tries holds those that have ended, in order, out of Total.
	Tries []Try
	Total int

	script  *Script
	drills  []Drill
	history engine.Journal
	// playground is the copy in use. slice does a little work on it, and is nil once the run is over.
	playground *engine.Playground
	slice      func()
	// definitions gives a try's shell the script's variables and functions.
	definitions string
	try         Try
}

// StartDrills returns the run of a stage's drills on a history, which must not change meanwhile. Call Continue
// until it is done, or else Close. The stage is an index of the exercise's Stages.
func (s *Script) StartDrills(stage int, history engine.Journal) *DrillRun {
	e := s.Exercise.Stages()[stage]
	r := &DrillRun{Total: e.Tries(), script: s, drills: e.Drills, history: history}
	if r.Total > 0 {
		r.learnDefinitions()
	}
	return r
}

// Continue does about the given work, and reports whether the run is over. How it is sliced changes no result.
func (r *DrillRun) Continue(work int64) (done bool) {
	for work > 0 && r.slice != nil {
		p, before := r.playground, r.playground.Work()
		r.slice()
		work -= max(p.Work()-before, 1)
	}
	return r.slice == nil
}

// Passed reports whether every try has run and passed.
func (r *DrillRun) Passed() bool { return len(r.Tries) == r.Total && r.FirstFailure() == nil }

// FirstFailure returns the first try that has failed so far, or nil.
func (r *DrillRun) FirstFailure() *Try {
	if i := slices.IndexFunc(r.Tries, func(t Try) bool { return !t.Passed() }); i >= 0 {
		return &r.Tries[i]
	}
	return nil
}

// Close stops the run. The tries that have ended stay.
func (r *DrillRun) Close() {
	if r.playground != nil {
		r.playground.Close()
	}
	r.playground, r.slice = nil, nil
}

// learnDefinitions runs the setup and the steps by themselves, where no reader can have changed what they define.
func (r *DrillRun) learnDefinitions() {
	p := engine.NewWithRules(r.history.Seed, r.script.Rules())
	r.playground = p
	var run *engine.Run
	steps := append([]Step{{Commands: r.script.Setup}}, r.script.Steps...)
	r.slice = func() {
		switch ended := run == nil && r.script.PlayHistory(p, sliceWork) || run != nil && run.Continue(sliceWork); {
		case p.Work() > maxReplayWork:
			r.try.Number = 1
			r.endTry(HistoryTooLong)
		case !ended:
		case len(steps) > 0:
			run, steps = p.Start(r.script.TakeShell(p), steps[0].Commands, nil), steps[1:]
		default:
			r.definitions = hook.Definitions(r.playground, mainShell)
			r.startTry(0, 1)
		}
	}
}

// startTry replays the history on a new copy, and then starts the drill there.
func (r *DrillRun) startTry(drill, number int) {
	r.Close()
	p := engine.NewWithRules(r.history.Seed, r.history.Rules)
	r.playground, r.try = p, Try{Drill: drill, Number: number}
	r.slice = func() {
		switch {
		case p.Work() > maxReplayWork:
			r.endTry(HistoryTooLong)
		case play(&r.history, p, sliceWork):
			r.runDrill()
		}
	}
}

// runDrill prepares the try's shell, and runs the drill's commands in it.
func (r *DrillRun) runDrill() {
	p, t := r.playground, &r.try
	t.Terminal = "drill"
	for slices.ContainsFunc(r.history.Entries, func(e engine.Entry) bool { return e.Terminal == t.Terminal }) {
		t.Terminal += "+"
	}
	limit := p.Work() + maxTryWork
	run := p.Start(t.Terminal, r.definitions+"\nexport TRY="+strconv.Itoa(t.Number)+"\ncommand clear", nil)
	commands, _ := paste.Repair(r.drills[t.Drill].Commands)
	var outcomes []*outcome
	r.slice = func() {
		switch ended := run.Continue(sliceWork); {
		case p.Work() > limit:
			r.endTry(OverLimit)
		case !ended:
		case outcomes != nil:
			r.endTry(t.findFault(commands, outcomes))
		case run.ExitCode() != 0 || !isRunnable(commands):
			r.endTry(CommandFailed)
		default:
			t.StartInput, t.StartsAt = len(p.Journal().Entries), p.Now()
			run, outcomes = startBlock(p, t.Terminal, blockOf(commands), isLimit)
		}
	}
}

func isRunnable(commands string) bool {
	statements, err := parse.Script(commands)
	return err == nil && len(statements) > 0
}

// isLimit reports whether a note says that the playground refused or cut short some work.
func isLimit(id string) bool {
	return id == "shell.stuck" || strings.HasPrefix(id, "limit-") ||
		strings.HasPrefix(id, "shell.limit.") && id != "shell.limit.backlog"
}

// findFault names the first command that did not end as the check demands of any command. The check lets a signal
// end a job, but a try would prove nothing if the reader could end its `sim chaos` that way.
func (t *Try) findFault(commands string, outcomes []*outcome) Fault {
	stopsItself := slices.ContainsFunc(outcomes, (*outcome).sendsSignals)
	i := slices.IndexFunc(outcomes, func(o *outcome) bool {
		isChaos := strings.Contains(commands[o.statement.Pos().Offset():o.statement.End().Offset()], "sim chaos")
		o.mustFinish = isChaos && !stopsItself
		return o.fault() != ""
	})
	if i < 0 {
		return NoFault
	}
	t.faulty = outcomes[i]
	t.Command, _, _ = strings.Cut(commands[t.faulty.statement.Pos().Offset():], "\n")
	if t.faulty.limit.ID != "" {
		return OverLimit
	}
	return CommandFailed
}

// endTry judges the try, and starts the next.
func (r *DrillRun) endTry(fault Fault) {
	t, d := r.try, r.drills[r.try.Drill]
	t.Fault, t.Journal = fault, r.playground.Journal()
	if fault != HistoryTooLong {
		t.Goals = JudgeGoals(d.Goals, r.playground)
	}
	if t.StartInput == 0 { // The drill never started, so there is nothing to watch.
		t.StartInput, t.StartsAt = len(t.Journal.Entries), t.Journal.Now
	}
	r.Tries = append(r.Tries, t)
	switch {
	case len(r.Tries) == r.Total || fault == OverLimit || fault == HistoryTooLong:
		r.Close()
	case t.Number < d.Tries:
		r.startTry(t.Drill, t.Number+1)
	default:
		r.startTry(t.Drill+1, 1)
	}
}
