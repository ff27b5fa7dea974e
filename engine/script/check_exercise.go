package script

import (
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A reader who is stuck presses "Wait 10 s", so the check does too. Six presses are longer than a
// consumer's session timeout.
const (
	waitSeconds = 10
	maxWaits    = 6
)

// run checks the steps and then each stage. One cluster goes through all the solutions. Any other fix gets its own.
func (c *checker) run(o *outline) {
	r, results := runTo(o, 0)
	defer r.playground.Close()
	ok := r.historyError == nil
	if !ok {
		c.fail(o.historyLine, "%v", r.historyError)
	}
	for _, result := range results {
		ok = c.checkCommands(result) && ok
	}
	for i := 0; ok && i < len(o.stages); i++ {
		ok = stageCheck{c, o, o.stages[i], i}.run(r)
	}
}

// checkViews warns of an exercise that needs a fix, and shows neither a terminal nor buttons.
func (c *checker) checkViews(o *outline) {
	needsFix := func(s *stage) bool { return s.solution != nil || len(s.Answers) == 0 }
	canAct := o.Views == nil || slices.Contains(o.Views, "terminal") || slices.Contains(o.Views, "controls")
	if !canAct && slices.ContainsFunc(o.stages, needsFix) {
		c.warn(o.headerLine, "the reader has nothing to solve the exercise with: add terminal or controls to view=")
	}
}

// stageCheck checks one stage.
type stageCheck struct {
	*checker
	outline *outline
	*stage
	index int
}

// name is what messages call the stage.
func (c stageCheck) name() string {
	if len(c.outline.stages) == 1 {
		return "the exercise"
	}
	return fmt.Sprint("stage ", c.index+1)
}

// begin returns a fresh cluster on which the stage starts.
func (c stageCheck) begin() *runner {
	r, _ := runTo(c.outline, c.index)
	return r
}

// run reports whether the stage can be solved, so that the next is worth checking.
// The runner is at the stage's start, and goes on through its solution.
func (c stageCheck) run(r *runner) (solvable bool) {
	reviews := c.reviews && c.checkNames()
	// With an answer to type, a stage asks something of the reader even if its goals hold from the start.
	if len(c.Answers) == 0 && !c.checkStart() {
		return false
	}
	solvable = c.checkSolution(r)
	for _, fix := range c.wrong {
		c.checkWrong(fix)
	}
	if reviews && (solvable || c.solution == nil) {
		c.checkLazyRoutes()
	}
	return solvable
}

const tooBusyToWait = "the running jobs pass the limit on work within one wait of 10 s, " +
	"so nothing shows that waiting does not solve the exercise"

// checkStart reports whether the stage needs a fix.
func (c stageCheck) checkStart() bool {
	r := c.begin()
	defer r.playground.Close()
	switch seconds, solved := c.waitUntilSolved(r); {
	case solved && seconds == 0 && len(c.Drills) > 0:
		c.fail(c.firstGoal, "%s starts solved: its goals already hold, and every try passes", c.name())
		return false
	case solved && seconds == 0:
		c.fail(c.firstGoal, "%s starts solved: all its goals already hold", c.name())
		return false
	case solved:
		c.fail(c.firstGoal, "%s needs no fix: it is solved after merely waiting %d s", c.name(), seconds)
		return false
	case r.stopped:
		c.fail(c.firstGoal, tooBusyToWait)
	}
	return true
}

func (c stageCheck) checkSolution(r *runner) (ok bool) {
	if c.solution == nil && (len(c.Answers) == 0 || len(c.unsolved(r)) > 0) {
		c.fail(c.firstGoal, "%s has no #: solution, so nothing shows that it can be solved",
			strings.Replace(c.name(), "the", "this", 1))
		return false
	}
	before := c.answerValues(r)
	if c.solution != nil {
		if ok := c.checkCommands(r.runBlock(c.solution)); !ok {
			return false
		}
	}
	// The reader may type an answer before the fix or after it.
	for i, after := range c.answerValues(r) {
		switch was := before[i]; {
		case was.Err != nil && after.Err != nil:
			c.fail(c.answerLines[i], "nobody can answer this, since its fact has no value: %v", after.Err)
		case was.Err == nil && after.Err == nil && was.Value != after.Value && c.AnswersFirst:
			const format = "the solution changes this answer from %s to %s, and an answer is judged when it is typed: " +
				"ask it in a #: stage of its own"
			c.warn(c.answerLines[i], format, was.Value, after.Value)
		}
	}
	if c.solution == nil {
		return true
	}
	unsolved := strings.Join(c.unsolved(r), "\n")
	if unsolved == "" {
		return true
	}
	if seconds, solved := c.waitUntilSolved(r); solved {
		const tooEarly = "the solution does not solve %s until time has passed; end it with sleep %d:\n%s"
		c.fail(c.solution.opening, tooEarly, c.name(), seconds, unsolved)
	} else {
		if len(c.Drills) > 0 && definesSomething(c.Solution) {
			unsolved += "\nA drill has the script's own variables and functions, not the reader's. Keep a fix in a file."
		}
		c.fail(c.solution.opening, "the solution does not solve %s:\n%s", c.name(), unsolved)
	}
	return false
}

// definesSomething reports whether commands set a variable or a function at their top level.
func definesSomething(commands string) bool {
	statements, _ := parseRepaired(commands) // checkBash has already reported any error.
	return slices.ContainsFunc(statements, func(s *syntax.Stmt) bool {
		switch command := s.Cmd.(type) {
		case *syntax.FuncDecl, *syntax.DeclClause:
			return true
		case *syntax.CallExpr:
			return len(command.Args) == 0
		}
		return false
	})
}

// answerValues gives each answer's fact as it is now.
func (c stageCheck) answerValues(r *runner) (values []GoalResult) {
	for _, a := range c.Answers {
		value, err := r.playground.Fact(a.Fact)
		values = append(values, GoalResult{Value: value, Err: err})
	}
	return values
}

func (c stageCheck) checkWrong(fix *block) {
	r := c.begin()
	defer r.playground.Close()
	if ok := c.checkCommands(r.runBlock(fix)); !ok {
		return
	}
	switch seconds, solved := c.waitUntilSolved(r); {
	case solved && seconds == 0:
		c.fail(fix.opening, "this wrong fix solves %s", c.name())
	case solved:
		c.fail(fix.opening, "this wrong fix solves %s after waiting %d s", c.name(), seconds)
	case r.stopped:
		c.fail(fix.opening, tooBusyToWait)
	}
}

// waitUntilSolved judges the stage now and after each wait. It takes the answers as typed.
func (c stageCheck) waitUntilSolved(r *runner) (seconds int, solved bool) {
	for ; r.drillsCut || len(c.unsolved(r)) > 0; seconds += waitSeconds {
		if seconds == maxWaits*waitSeconds || r.stopped || r.drillsCut {
			return seconds, false
		}
		r.runBlock(blockOf(fmt.Sprint("sleep ", waitSeconds)))
	}
	return seconds, true
}

// unsolved describes the goals that do not hold now or, if all do, the first try that fails.
func (c stageCheck) unsolved(r *runner) []string {
	if lines := unmet(JudgeGoals(c.Goals, r.playground)); len(lines) > 0 {
		return lines
	}
	if t := c.firstFailure(r); t != nil {
		return c.describe(t)
	}
	return nil
}

// firstFailure runs the drills on a copy of the runner's cluster, as far as a try that fails.
func (c stageCheck) firstFailure(r *runner) *Try {
	drills := c.outline.StartDrills(c.index, r.playground.Journal())
	defer drills.Close()
	for done := false; !done && drills.FirstFailure() == nil; r.drillWork += sliceWork {
		done = drills.Continue(sliceWork)
	}
	failed := drills.FirstFailure()
	r.drillsCut = failed != nil && (failed.Fault == OverLimit || failed.Fault == HistoryTooLong)
	return failed
}

func (c stageCheck) describe(t *Try) []string {
	d := c.Drills[t.Drill]
	lines := []string{fmt.Sprintf("try %d of %d of the drill %q fails:", t.Number, d.Tries, d.Title)}
	inMillions := func(work int) string { return fmt.Sprint(work/1_000_000, " million units of work") }
	switch {
	case t.faulty != nil:
		return append(lines, t.Command, t.faulty.fault()+t.faulty.details())
	case t.Fault == OverLimit:
		return append(lines, "it does not end within a try's limit of "+inMillions(maxTryWork))
	case t.Fault == HistoryTooLong:
		return append(lines, "what leads to it passes the limit of "+inMillions(maxReplayWork))
	case t.Fault == CommandFailed:
		return append(lines, "its shell cannot be given the script's variables and functions")
	}
	return append(lines, unmet(t.Goals)...)
}

func unmet(results []GoalResult) (lines []string) {
	for _, r := range results {
		goal := fmt.Sprintf("goal %s %s %s", strings.Join(r.Goal.Fact, " "), r.Goal.Operator, r.Goal.Value)
		if r.Err != nil {
			lines = append(lines, goal+": "+r.Err.Error())
		} else if !r.Met {
			lines = append(lines, goal+": it is "+r.Value)
		}
	}
	return lines
}
