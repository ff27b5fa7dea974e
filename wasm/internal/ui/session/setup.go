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
	run  *engine.Run
	left []string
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
		job.left = []string{s.script.Setup}
	}
	for _, step := range s.script.Steps[:plan.Steps] {
		job.left = append(job.left, step.Commands)
	}
	s.job = job
	for i := 0; i < slicesAtOnce && s.Mode() == Setup; i++ {
		job.slice(s)
	}
}

func (j *setup) slice(s *Session) {
	ended := j.run == nil || j.continueRun()
	s.record()
	if !j.pastStart {
		s.timeline.Start = s.timeline.Now
	}
	if !ended {
		return
	}
	if s.timeline.Now.Inputs == 1 {
		s.hideSetup()
	}
	if len(j.left) == 0 {
		s.job = nil
		if j.Then != nil {
			j.Then()
		}
		return
	}
	j.pastStart = len(j.left) <= j.Steps-s.script.Start
	if j.pastStart {
		s.Mark(journal.Step)
	}
	j.run, j.left = s.playground.Start(MainShell, j.left[0], nil), j.left[1:]
	s.record()
}

func (j *setup) continueRun() (done bool) {
	const looks = 500
	if j.Watch == nil {
		return j.run.Continue(workPerSlice)
	}
	for i := 0; i < looks && !done; i++ {
		done = j.run.Continue(workPerSlice / looks)
		j.Watch()
	}
	return done
}

// hideSetup is called once the history's first input has ended. A setup that failed stays in view, to say why.
func (s *Session) hideSetup() {
	if s.script.Setup == "" {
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
