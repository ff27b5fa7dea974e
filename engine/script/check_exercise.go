package script

import (
	"fmt"
	"strings"
)

// A reader who is stuck presses "Wait 10 s", so the check does too. Six presses are longer than a
// consumer's session timeout.
const (
	waitSeconds = 10
	maxWaits    = 6
)

// run checks the steps and then the exercise, each fix on a cluster of its own.
func (c *checker) run(o *outline) {
	if ok := c.checkSteps(o); !ok || o.Exercise == nil {
		return
	}
	if o.solution == nil {
		c.fail(o.goalLines[0], "this exercise has no #: solution, so nothing shows that it can be solved")
	} else {
		c.checkFix(o, o.solution)
	}
	for _, fix := range o.wrong {
		c.checkFix(o, fix)
	}
}

// checkSteps runs the setup and the steps. It reports whether the fixes are worth checking: the
// commands ended as they should, and the exercise does not solve itself.
func (c *checker) checkSteps(o *outline) (ok bool) {
	r, results := runSteps(o)
	defer r.playground.Close()
	ok = true
	for _, result := range results {
		ok = c.checkCommands(result) && ok
	}
	if !ok || o.Exercise == nil {
		return ok
	}
	switch seconds, solved := r.waitUntilSolved(o.Exercise); {
	case solved && seconds == 0:
		c.fail(o.goalLines[0], "the exercise starts solved: all its goals already hold")
		return false
	case solved:
		c.fail(o.goalLines[0], "the exercise needs no fix: it is solved after merely waiting %d s", seconds)
		return false
	case r.stopped:
		c.fail(o.goalLines[0], tooBusyToWait)
	}
	return true
}

const tooBusyToWait = "the running jobs pass the limit on work within one wait of 10 s, " +
	"so nothing shows that waiting does not solve the exercise"

func (c *checker) checkFix(o *outline, fix *block) {
	r, _ := runSteps(o)
	defer r.playground.Close()
	if ok := c.checkCommands(r.runBlock(fix)); !ok {
		return
	}
	unmet := strings.Join(r.unmet(o.Exercise), "\n")
	seconds, solved := r.waitUntilSolved(o.Exercise)
	switch isSolution := fix == o.solution; {
	case isSolution && !solved:
		c.fail(fix.opening, "the solution does not solve the exercise:\n%s", unmet)
	case isSolution && seconds > 0:
		const tooEarly = "the solution does not solve the exercise until time has passed"
		c.fail(fix.opening, "%s; end it with sleep %d:\n%s", tooEarly, seconds, unmet)
	case isSolution:
	case solved && seconds == 0:
		c.fail(fix.opening, "this wrong fix solves the exercise")
	case solved:
		c.fail(fix.opening, "this wrong fix solves the exercise after waiting %d s", seconds)
	case r.stopped:
		c.fail(fix.opening, tooBusyToWait)
	}
}

// unmet describes the goals that do not hold now.
func (r *runner) unmet(e *Exercise) (lines []string) {
	for _, g := range e.Goals {
		goal := fmt.Sprintf("goal %s %s %s", strings.Join(g.Fact, " "), g.Operator, g.Value)
		if value, err := r.playground.Fact(g.Fact); err != nil {
			lines = append(lines, goal+": "+err.Error())
		} else if !g.Holds(value) {
			lines = append(lines, goal+": it is "+value)
		}
	}
	return lines
}

// waitUntilSolved judges the goals now and after each wait.
func (r *runner) waitUntilSolved(e *Exercise) (seconds int, solved bool) {
	wait := &block{lines: []line{{text: fmt.Sprint("sleep ", waitSeconds)}}}
	for ; len(r.unmet(e)) > 0; seconds += waitSeconds {
		if seconds == maxWaits*waitSeconds || r.stopped {
			return seconds, false
		}
		r.runBlock(wait)
	}
	return seconds, true
}
