package guide

import (
	"slices"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/session"
)

// Help is what the reader has asked to see of the stage in view. The history keeps it, and it outlasts a Reset.
type Help struct {
	journal.Help
	// Solution is what there is to show, or "".
	Solution      string
	ShowsSolution bool
}

// Help returns what the reader has asked to see.
func (g *Guide) Help() (help Help) {
	p := g.Position()
	stage := p.Exercise()
	if stage == nil {
		return help
	}
	if taken := g.session.History().Help; p.Stage < len(taken) {
		help.Help = taken[p.Stage]
	}
	help.Hints = min(help.Hints, len(stage.Hints)) // a link may say anything
	help.Solution, help.ShowsSolution = g.solutionOf(stage), g.solutionInView == stage
	return help
}

// solutionOf has the commands that give a stage's answers. A handout has no solutions, so it hides those too.
func (g *Guide) solutionOf(stage *script.Exercise) string {
	if !slices.ContainsFunc(g.stages, func(each *script.Exercise) bool { return each.Solution != "" }) {
		return ""
	}
	var gets string
	for _, answer := range stage.Answers {
		gets += "sim get " + strings.Join(answer.Fact, " ") + "\n"
	}
	if stage.AnswersFirst {
		return strings.Trim(gets+stage.Solution, "\n")
	}
	return strings.Trim(stage.Solution+"\n"+gets, "\n")
}

// MoreHelp shows the next hint. After the last, it shows or hides the solution.
func (g *Guide) MoreHelp() {
	p, help := g.Position(), g.Help()
	switch stage := p.Exercise(); {
	case stage == nil:
		return
	case help.Hints < len(stage.Hints):
		help.Hints++
	case help.ShowsSolution || help.Solution == "":
		g.solutionInView = nil
	default:
		g.solutionInView, help.SawSolution = stage, true
	}
	g.session.SetHelp(p.Stage, help.Help)
}

// StartOver runs a new session's script as far as a step, or its exercise. Going back in the old history would keep
// what the reader did between the steps, and a solution might then fail. watch is as in a SetupPlan.
//
// It then solves the given number of stages, and leaves the last one's solution in view.
func (g *Guide) StartOver(step, stagesToSolve int, watch func()) {
	g.session.RunSetup(session.SetupPlan{Steps: step, Watch: watch, Then: func() {
		if g.Position().Phase == Explaining {
			g.session.Bookmark(journal.Unmarked, explained)
		}
		if stagesToSolve > 0 {
			g.solutionInView = g.stages[stagesToSolve-1]
			g.solve(0, stagesToSolve-1)
		}
	}})
}

// solve queues a stage's solution, its answers and its drills. Passing it leads on, as far as the stage last.
func (g *Guide) solve(index, last int) {
	stage := g.stages[index]
	g.solvesUpTo = 0
	if index < last {
		g.solvesUpTo = last
	}
	// A fact may have a value only before the fix, or only after it.
	answer := func() {
		for i, each := range stage.Answers {
			if value, err := g.session.Cluster().Fact(each.Fact); err == nil {
				g.takeAnswer(index, i, value)
			}
		}
	}
	g.session.Enqueue(func() {
		answer()
		if stage.Solution != "" {
			g.options.Running(stage.Solution)
			g.session.RunScript(stage.Solution)
		}
	})
	g.session.Enqueue(func() {
		answer()
		g.startDrills(index)
	})
}
