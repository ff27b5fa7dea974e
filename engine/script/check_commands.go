package script

import (
	"slices"
	"strings"
)

// checkCommands records a failure for each command of a block that did not end or print as the script says.
// It reports whether all ended as they should. Wrong "#>" lines do not count against that, since the
// cluster is still in the state that the author meant.
func (c *checker) checkCommands(result blockResult) (ok bool) {
	ok = true
	faulty := map[*outcome]bool{}
	skipped := false
	for _, o := range result.outcomes {
		fault := o.fault()
		if fault == "" {
			continue
		}
		ok, faulty[o] = false, true
		if o.limit.ID == "" {
			fault += o.details()
		}
		switch {
		case skipped && !o.started: // The first command that was cut short has the message for all.
		case o.line > c.inherited:
			c.fail(o.line, "%s", fault)
			skipped = o.limit.ID != "" || !o.started
		case !skipped:
			c.fail(o.line, "the scripts that this one follows do not run through: %s", fault)
			skipped = true
		}
	}
	for _, e := range result.expected {
		if above := result.above(e); !slices.ContainsFunc(above, func(o *outcome) bool { return faulty[o] }) {
			c.compare(e, above)
		}
	}
	return ok
}

// above returns the command that stands above "#>" lines, or the several that share its line.
func (r blockResult) above(e expectation) []*outcome {
	to, _ := slices.BinarySearchFunc(r.outcomes, e.below+1, func(o *outcome, line int) int { return o.line - line })
	from := max(to-1, 0)
	for from > 0 && r.outcomes[from].sharesLine {
		from--
	}
	return r.outcomes[from:to]
}

// details returns the command's stderr and notes, to append to a message. Each line starts with a newline.
func (o *outcome) details() string {
	lines := visibleLines(string(o.stderr.text))
	if o.stderr.cut {
		lines = append(lines, "…")
	}
	for _, n := range o.notes {
		lines = append(lines, "note: "+n.Text("en"))
	}
	return strings.Join(append([]string{""}, lines...), "\n")
}
