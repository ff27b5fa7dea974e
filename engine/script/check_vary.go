package script

import (
	"slices"
	"strings"

	"kafka-playground/engine"
)

// checkSides checks a script with vary=. Each side has a run of its own, with the other side as its twin,
// so that every step starts when it does in a widget.
func (c *checker) checkSides(o *outline) {
	var sides [2][]blockResult
	for side := range sides {
		o.side = side
		r, results := runTo(o, 0)
		first := len(c.failures)
		for _, result := range results {
			commands := *result.block
			commands.expected = nil
			c.checkCommands(blockResult{&commands, result.outcomes})
		}
		for i := first; i < len(c.failures); i++ {
			c.failures[i].Message = o.Vary.blame(side, c.failures[i].Message)
		}
		sides[side] = results
		defer r.playground.Close()
	}
	for i := range min(len(sides[0]), len(sides[1])) {
		for _, e := range sides[0][i].expected {
			c.compareSides(o.Vary, e, [2][]*outcome{sides[0][i].above(e), sides[1][i].above(e)})
		}
	}
}

// startSide pairs a new playground and sets its variable, if the script has vary=.
func (o *outline) startSide(p *engine.Playground) {
	if o.Vary != nil {
		o.Vary.Pair(p, o.side)
		p.Run(mainShell, o.Vary.Assignment(o.side))
	}
}

// compareSides expects an output once if both sides print it, and otherwise each under its side's label.
func (c *checker) compareSides(v *Vary, e expectation, above [2][]*outcome) {
	var printed [2][]string
	both := &outcome{}
	for side, outcomes := range above {
		var stdout []byte
		for _, o := range outcomes {
			if o.fault() != "" {
				return
			}
			stdout, both.stdout.cut = append(stdout, o.stdout.text...), both.stdout.cut || o.stdout.cut
		}
		printed[side] = visibleLines(string(stdout))
	}
	lines := printed[0]
	if !slices.Equal(printed[0], printed[1]) {
		lines = slices.Concat([]string{"[" + v.Label(0) + "]"}, printed[0], []string{"[" + v.Label(1) + "]"}, printed[1])
	}
	both.stdout.text = []byte(strings.Join(lines, "\n"))
	c.compare(e, []*outcome{both})
}
