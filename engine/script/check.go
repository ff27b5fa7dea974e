package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// Failure is something that Check found. Its message may have several lines.
type Failure struct {
	Mistake
	// Stale lists the "#>" lines that differ from their command's output, if that is the failure.
	Stale []int
	// Fresh is the "#>" lines that should stand in their place.
	Fresh []string
}

// Check runs a script as a widget would, and returns its failures in the order of
// their lines. Its after= leads to a script among named, as for Resolve.
func Check(text string, named []string) []Failure {
	var c checker
	c.check(text, named)
	return c.failures
}

// Review is Check, and also looks for what is probably not meant, such as a lazy route that solves an exercise.
// Those warnings are in the order of their lines too.
func Review(text string, named []string) (failures []Failure, warnings []Mistake) {
	c := checker{reviews: true}
	c.check(text, named)
	slices.SortStableFunc(c.warnings, func(a, b Mistake) int { return a.Line - b.Line })
	return c.failures, c.warnings
}

func (c *checker) check(text string, named []string) {
	if o := c.prepare(text, named); o != nil && o.Vary != nil {
		c.checkSides(o)
	} else if o != nil {
		c.run(o)
	}
	slices.SortStableFunc(c.failures, func(a, b Failure) int { return a.Line - b.Line })
}

// checker gathers the failures of one script.
type checker struct {
	failures []Failure
	warnings []Mistake
	// reviews is set if the warnings are wanted, some of which take time to find.
	reviews    bool
	headerLine int
	// inherited counts the lines that a chain puts above the script's own, with the header.
	inherited int
}

// ownLine turns a line of the resolved script into one of the author's text.
func (c *checker) ownLine(number int) int {
	if c.inherited == 0 {
		return number
	}
	return c.headerLine + max(number-c.inherited, 0)
}

func (c *checker) fail(number int, format string, args ...any) {
	c.failures = append(c.failures, Failure{Mistake: Mistake{c.ownLine(number), fmt.Sprintf(format, args...)}})
}

func (c *checker) warn(number int, format string, args ...any) {
	c.warnings = append(c.warnings, Mistake{c.ownLine(number), fmt.Sprintf(format, args...)})
}

// prepare returns the script as a widget would run it, or nil if it is not fit to run.
func (c *checker) prepare(text string, named []string) *outline {
	if len(text) > parse.MaxBytes {
		c.fail(1, "a script has a limit of %d MiB", parse.MaxBytes>>20)
		return nil
	}
	if len(named) > maxScripts {
		c.fail(1, "%v", errTooManyScripts)
		return nil
	}
	if HasMisspeltHeader(text) {
		number, _, _ := findHeader(normalize(text))
		c.fail(number, "this is no header, so the block does not become a widget: start the line with the word #!kafka")
		return nil
	}
	own := read(text)
	for _, m := range own.mistakes {
		c.fail(m.Line, "%s", m.Message)
	}
	for _, s := range own.stages {
		if s.directives >= maxDirectives { // Its fixes would take long to check.
			return nil
		}
	}
	for _, b := range own.blocks() {
		c.checkBash(b)
	}
	c.checkLookalikes(normalize(text))
	c.checkViews(own)
	hasSameName := func(other string) bool { return other != text && nameOf(other) == own.Name }
	if own.Name != "" && slices.ContainsFunc(named, hasSameName) {
		c.fail(own.headerLine, "two scripts on this page have name=%s", own.Name)
	}
	o := own
	if own.After != "" {
		o = c.inherit(own, normalize(text), named)
	}
	if len(c.failures) > 0 {
		return nil
	}
	return o
}

// inherit resolves a chain, and notes how that moves the lines.
func (c *checker) inherit(own *outline, text string, named []string) *outline {
	resolved, err := own.resolve(text, named)
	if err != nil {
		c.fail(own.headerLine, "%v", err)
	}
	if len(c.failures) > 0 {
		return nil
	}
	o := read(resolved)
	if repaired, _ := paste.Repair(o.Setup); repaired != o.Setup {
		c.fail(own.headerLine, "the script %q, which this one follows, needs a paste repair", own.After)
	}
	_, body, _ := strings.Cut(text[strings.Index(text, shebang):], "\n")
	c.headerLine, c.inherited = own.headerLine, strings.Count(resolved, "\n")-strings.Count(body, "\n")
	for _, m := range o.mistakes {
		c.fail(m.Line, "%s", m.Message)
	}
	return o
}

// checkBash refuses commands that a reader could not copy into a real shell.
func (c *checker) checkBash(b *block) {
	commands := b.commands()
	if repaired, repairs := paste.Repair(commands); repaired != commands {
		why := []string{"this needs a paste repair."}
		for _, n := range repairs {
			why = append(why, n.Text("en"))
		}
		c.fail(b.lineAt(firstDifference(strings.Split(commands, "\n"), strings.Split(repaired, "\n"))+1),
			"%s Write it as:\n%s", strings.Join(why, " "), strings.Trim(repaired, "\n"))
		return
	}
	statements, err := parse.Script(commands)
	switch mistake, isSyntaxError := errors.AsType[*parse.SyntaxError](err); {
	case isSyntaxError:
		c.fail(b.lineAt(mistake.Line), "%s", mistake.Message)
	case err != nil:
		c.fail(b.lineAt(1), "%v", err)
	case len(statements) > 0 && parse.Incomplete(commands):
		lastLine := b.lineAt(int(statements[len(statements)-1].Pos().Line()))
		c.fail(lastLine, "this command is unfinished: it lacks the end of a here-document, or a line after a backslash")
	default:
		c.checkComments(b)
	}
}

// firstDifference returns the first index at which a and b differ, or the length of the shorter.
func firstDifference(a, b []string) (i int) {
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	return i
}

func (o *outline) blocks() []*block {
	all := o.blocksBefore(len(o.stages))
	for _, s := range o.stages {
		all = append(all, s.wrong...)
		for _, d := range s.drills {
			all = append(all, &d.block)
		}
	}
	return all
}

// lineAt turns a line of the block's commands, from 1, into a line of the script.
func (b *block) lineAt(number int) int { return b.lines[min(max(number, 1), len(b.lines))-1].number }
