package guide

import (
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/session"
)

// Help is what the reader has asked to see of an exercise. The history keeps it, and it outlasts a Reset.
type Help struct {
	journal.Help
	ShowsSolution bool
}

// Help returns what the reader has asked to see.
func (g *Guide) Help() Help {
	help := Help{ShowsSolution: g.showsSolution}
	if taken := g.session.History().Help; len(taken) > 0 && g.script.Exercise != nil {
		help.Help = taken[0]
		help.Hints = min(help.Hints, len(g.script.Exercise.Hints)) // a link may say anything
	}
	return help
}

// MoreHelp shows the next hint. After the last, it shows or hides the solution.
func (g *Guide) MoreHelp() {
	exercise, help := g.script.Exercise, g.Help()
	switch {
	case exercise == nil:
		return
	case help.Hints < len(exercise.Hints):
		help.Hints++
	default:
		g.showsSolution = !g.showsSolution && exercise.Solution != ""
		help.SawSolution = help.SawSolution || g.showsSolution
	}
	g.session.SetHelp(0, help.Help)
}

// StartOver runs a new session's script as far as a step or its exercise, and then the solution if solve is set.
// Going back in the old history would keep what the reader did between the steps, and the solution might
// then fail. watch is as in a SetupPlan.
func (g *Guide) StartOver(step int, showsSolution, solve bool, watch func()) {
	g.showsSolution = showsSolution
	g.session.RunSetup(session.SetupPlan{Steps: step, Watch: watch, Then: func() {
		if g.Position().Phase == Explaining {
			g.session.Bookmark(journal.Unmarked, explained)
		}
		if solve {
			g.session.Enqueue(g.runSolution)
		}
	}})
}

func (g *Guide) runSolution() {
	g.options.Running(g.script.Exercise.Solution)
	g.session.RunScript(g.script.Exercise.Solution)
}

// Goals says which of an exercise's goals are met. It is empty until they have been judged.
type Goals []bool

// Met reports whether a goal is met.
func (g Goals) Met(goal int) bool { return goal < len(g) && g[goal] }

// Solved reports whether all goals are met together.
func (g Goals) Solved() bool { return len(g) > 0 && !slices.Contains(g, false) }

// Goals returns the latest judgement.
func (g *Guide) Goals() Goals { return g.goals.met }

// judgement stands until an input or the engine's next event, since nothing else changes a fact.
type judgement struct {
	met Goals
	// playground, inputs and until say what was judged.
	playground cluster.Queries
	inputs     int
	until      time.Duration
}

// isSettled is false while a step or a hurried command runs. Goals wait for that, so that pacing never decides
// which moments they see.
func (g *Guide) isSettled() bool {
	isHurried := func(t engine.Terminal) bool { return t.Pace == engine.Hurried }
	return !g.session.StepRuns() && !slices.ContainsFunc(g.session.Cluster().Terminals(), isHurried)
}

func (g *Guide) judgeGoals() {
	j, c, now := &g.goals, g.session.Cluster(), g.session.History().Now
	if j.playground == c.Queries && j.inputs == now.Inputs && now.At < j.until {
		return
	}
	*j = judgement{playground: c.Queries, inputs: now.Inputs, until: journal.Horizon}
	if at, ok := c.NextEvent(); ok {
		j.until = at
	}
	for _, goal := range g.script.Exercise.Goals {
		value, err := c.Fact(goal.Fact)
		j.met = append(j.met, err == nil && goal.Holds(value))
	}
}
