package script

import (
	"math"
	"slices"

	"kafka-playground/engine"
)

// runner runs a script once, on a fresh cluster.
type runner struct {
	script     Script
	playground *engine.Playground
	// historyError is why the script's history could not be replayed.
	historyError error
	// stopped is set once a limit has ended a block. Nothing runs after that.
	stopped bool
	// drillWork is about how much work drills have done on its copies.
	drillWork int64
	// drillsCut is set once a limit has ended them. It would take long to find that again after each wait.
	drillsCut bool
}

// blockResult is a block that has run, with the outcome of each command.
type blockResult struct {
	*block
	outcomes []*outcome
}

// runTo runs all that leads to a stage, or the whole of a script without an exercise.
func runTo(o *outline, stage int) (*runner, []blockResult) {
	p, err := o.NewPlayground(o.SeedOrDefault())
	if err != nil { // Nothing will run in this one.
		p = engine.New(o.SeedOrDefault())
	}
	r := &runner{script: o.Script, playground: p, stopped: err != nil, historyError: err}
	o.startSide(r.playground)
	var results []blockResult
	for _, b := range o.blocksBefore(stage) {
		if len(b.lines) > 0 && !r.stopped {
			results = append(results, r.runBlock(b))
		}
	}
	return r, results
}

// runBlock runs a block to its end, in the shell that a widget would use.
func (r *runner) runBlock(b *block) blockResult {
	run, outcomes := startBlock(r.playground, r.script.TakeShell(r.playground), b, neverEnds)
	run.Continue(math.MaxInt64)
	r.stopped = r.stopped || slices.ContainsFunc(outcomes, func(o *outcome) bool { return o.limit.ID != "" })
	return blockResult{b, outcomes}
}
