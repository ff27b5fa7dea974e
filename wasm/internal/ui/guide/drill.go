package guide

import (
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
)

// workPerTick keeps one Tick of a drill to about a frame in WebAssembly.
const workPerTick = 50_000

// Verdict is what came of the reader's last run of a stage's drills.
type Verdict struct {
	// Tries holds those that have ended.
	Tries   []script.Try
	Running bool
	// Stale is true if the reader has acted since, so that the tries were of another cluster.
	Stale bool
}

func (v Verdict) survived(drill int) (tries int) {
	for _, try := range v.Tries {
		if try.Drill == drill && try.Passed() {
			tries++
		}
	}
	return tries
}

// drillRun is the last run of a stage's drills. Its zero value is none.
type drillRun struct {
	*script.DrillRun
	stage int
	// input is the place of its bookmark in the history.
	input   int
	running bool
}

// verdict needs no run for a stage that the history says is passed, as it may after a reload.
func (g *Guide) verdict(stage int, isRecorded bool) (v Verdict) {
	if run := g.drills; run.DrillRun != nil && run.stage == stage && run.input < g.session.History().Now.Inputs {
		v = Verdict{Tries: run.Tries, Running: run.running, Stale: !g.isLatest(run.input)}
	}
	if isRecorded && !v.Running {
		v = Verdict{}
		for i, drill := range g.stages[stage].Drills {
			for try := range drill.Tries {
				v.Tries = append(v.Tries, script.Try{Drill: i, Number: try + 1})
			}
		}
	}
	return v
}

// RunDrills queues the drills of the stage in view.
func (g *Guide) RunDrills() {
	stage := g.Position().Stage
	g.session.Enqueue(func() { g.startDrills(stage) })
}

func (g *Guide) startDrills(stage int) {
	if p := g.Position(); !p.InExercise() || p.Stage != stage || len(p.Exercise().Drills) == 0 {
		return
	}
	g.Close()
	g.session.Bookmark(journal.Unmarked, script.Bookmark{Kind: script.DrillsRun, Stage: stage}.String())
	history := g.session.History()
	g.drills = drillRun{g.script.StartDrills(stage, history.Journal()), stage, history.Now.Inputs - 1, true}
}

// DrillRuns reports whether ContinueDrills has work to do.
func (g *Guide) DrillRuns() bool { return g.drills.running }

// ContinueDrills does one slice of the tries' work. It stops them once the reader has acted.
func (g *Guide) ContinueDrills() {
	if !g.drills.running {
		return
	}
	isOver := !g.isLatest(g.drills.input) || g.drills.Continue(workPerTick)
	if isOver {
		g.StopDrills()
	}
}

// StopDrills keeps the tries that have ended.
func (g *Guide) StopDrills() {
	g.Close()
	if g.drills.DrillRun != nil && !g.drills.Passed() {
		g.solvesUpTo = 0
	}
}

// Recorded is told of each new input. One in the place of a run's bookmark has ended the history that was tried.
func (g *Guide) Recorded() {
	if g.drills.DrillRun != nil && g.session.History().Now.Inputs <= g.drills.input+1 {
		g.Close()
		g.drills = drillRun{}
	}
}

// Close frees the copy of a drill that still runs.
func (g *Guide) Close() {
	if g.drills.running {
		g.drills.Close()
		g.drills.running = false
	}
}
