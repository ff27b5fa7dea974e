package script

import (
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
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
		switch {
		case skipped && !o.started: // The first command that was cut short has the message for all.
		case o.line > c.inherited:
			c.fail(o.line, "%s", fault)
			skipped = o.limit != "" || !o.started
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

// fault says what is wrong with how a command ended, if anything.
func (o *outcome) fault() string {
	s := o.statement
	switch {
	case o.limit != "":
		return "this command does not end. " + o.limit
	case !o.started:
		return "this command never ran: one above it ended the script, or its own line"
	case s.Negated && s.Background && (!o.ended || o.status == 0), // The ! does not invert a job's status.
		s.Negated && !s.Background && o.ended && o.status != 0:
		return "this command did not fail, though its ! expects that" + o.details()
	case !o.ended && !s.Background:
		return "a signal ended the shell during this command" + o.details()
	case s.Negated || o.status == 0 || o.wasEndedOnPurpose():
		return ""
	}
	return fmt.Sprintf("this command failed with status %d; put ! before it if it should%s", o.status, o.details())
}

// wasEndedOnPurpose reports whether the status comes from a signal or a timeout, and so is no failure.
func (o *outcome) wasEndedOnPurpose() bool {
	const timedOut, signalled, interrupted, lastSignal = 124, 128, 130, 159
	if o.status > signalled && o.status <= lastSignal {
		return o.status == interrupted || o.statement.Background || o.calls("wait", "fg", "timeout")
	}
	return o.status == timedOut && o.calls("timeout", "wait")
}

func (o *outcome) calls(names ...string) bool {
	for node := range syntax.Preorder(o.statement) {
		call, ok := node.(*syntax.CallExpr)
		if ok && len(call.Args) > 0 && slices.Contains(names, call.Args[0].Lit()) {
			return true
		}
	}
	return false
}

// details returns the command's stderr and notes, to append to a message. Each line starts with a newline.
func (o *outcome) details() string {
	lines := visibleLines(string(o.stderr.text))
	if o.stderr.cut {
		lines = append(lines, "…")
	}
	return strings.Join(slices.Concat([]string{""}, lines, o.notes), "\n")
}
