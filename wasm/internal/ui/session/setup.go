package session

import (
	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
)

// SetupPlan says how much of the script RunSetup runs.
type SetupPlan struct {
	// Steps is how many steps follow the script's setup. Any past "#: start" count as the reader's own.
	Steps int
	// Watch, if set, is called many times in each slice, so that a chart can follow the setup.
	Watch func()
	// Then, if set, is called at the end.
	Then func()
}

// setup runs the opening of a script, one part after another.
type setup struct {
	SetupPlan
	// run is nil while the script's history plays.
	run *engine.Run
	// next is the index of the step that follows run. The script's setup has -1.
	next int
	// pastStart is true once a step after "#: start" runs.
	pastStart bool
}

func (*setup) mode() Mode { return Setup }

// RunSetup runs the opening of the script in a new session. It leaves the rest of a long one to later ticks,
// so that no script can hang the page.
func (s *Session) RunSetup(plan SetupPlan) {
	const slicesAtOnce = 40
	job := &setup{SetupPlan: plan}
	if s.script.Setup != "" {
		job.next = -1
	}
	s.job = job
	for i := 0; i < slicesAtOnce && s.Mode() == Setup; i++ {
		job.slice(s)
	}
}

func (j *setup) slice(s *Session) {
	ended := j.work(s)
	s.record()
	if !j.pastStart {
		s.timeline.Start = s.timeline.Now
	}
	if !ended {
		return
	}
	s.SetupWatch.Look(s.timeline.Script)
	s.hideSetup(s.timeline.Now.Inputs)
	if j.next == j.Steps {
		s.job, s.pacer = nil, pacer{} // What a history has left running must not move a paused clock.
		if j.Then != nil {
			j.Then()
		}
		return
	}
	j.startNext(s)
	s.record()
}

func (j *setup) startNext(s *Session) {
	commands := s.script.Setup
	if j.next >= 0 {
		commands = s.script.Steps[j.next].Commands
	}
	j.pastStart = j.next >= s.script.Start
	shell := s.script.TakeShell(s.playground)
	if j.pastStart {
		s.Mark(journal.Step)
		j.run = s.playground.Start(shell, commands, nil)
	} else {
		j.run = s.SetupWatch.Start(s.playground, shell, j.next, commands)
	}
	j.next++
}

// work does a slice of the history or the run, and reports whether that has ended.
func (j *setup) work(s *Session) (done bool) {
	const looks = 500 // A history also needs many: each of its inputs takes one.
	if j.run != nil && j.Watch == nil {
		return j.run.Continue(workPerSlice)
	}
	for i := 0; i < looks && !done; i++ {
		if j.run == nil {
			done = s.script.PlayHistory(s.playground, workPerSlice/looks)
		} else {
			done = j.run.Continue(workPerSlice / looks)
		}
		if j.Watch != nil {
			j.Watch()
		}
	}
	return done
}

// hideSetup is called when some inputs have been played to their end. It hides the script's setup, if that was the
// last of them. A setup that failed stays in view, to say why.
func (s *Session) hideSetup(inputs int) {
	if s.script.History != nil {
		inputs -= len(s.script.History.Entries)
	}
	if inputs != 1 || s.script.Setup == "" || s.SetupWatch.Failure != nil {
		return
	}
	s.setupRows = rowsToHide(s.Cluster())
	if twin := s.Cluster().Twin; twin != nil {
		s.twinSetupRows = rowsToHide(twin)
	}
}

func rowsToHide(c *cluster.Cluster) int {
	if last := c.Scrollback(MainShell, 1); len(last) > 0 && !cluster.HasFailed(c.Terminal(MainShell)) {
		return last[0].Number + 1
	}
	return 0
}

// HiddenRows counts the rows at the top of a terminal that the script's setup wrote.
func (s *Session) HiddenRows(terminal string, ofTwin bool) int {
	if terminal != MainShell {
		return 0
	}
	if ofTwin {
		return s.twinSetupRows
	}
	return s.setupRows
}
