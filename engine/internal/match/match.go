// Package match runs regular expressions so that no pattern and no text can hang the page. It refuses
// a pattern that is too complex. A long search takes a tick now and then, so Ctrl-C can end it.
package match

import (
	"errors"
	"io"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"unicode/utf8"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
)

const (
	// maxParts limits a pattern with its repetitions written out.
	maxParts = 100_000
	// These limit its choices and groups, because the matcher may recurse once for each.
	// A tool's pattern has room for as many as fit its length.
	maxToolBranches, maxShellBranches = 5000, 2000
)

// The work that is charged, in the clock's units. These numbers are free to change.
const (
	parseWork, parseWorkPerByte = 100, 10
	compileWorkPerPart          = 5
	matchWork                   = 10
	// A search through a reader is much slower than a quick one through a slice.
	quickStepsPerWork, readerStepsPerWork = 16, 2
	readerCallWork                        = 2
)

// Pattern is a compiled expression.
type Pattern struct {
	*regexp.Regexp
	// resumed is the expression after any one character. A search in mid-text uses it and starts one
	// character early, so that ^ and \b see what comes before.
	resumed *regexp.Regexp
	longest bool
	// parts is the most steps that one byte of text can take.
	parts int
}

// Compile reads Go's syntax. With longest, the longest match wins, as in POSIX.
// The error is a note.Note if the pattern is too complex.
func Compile(c *clock.Clock, expr string, longest bool) (*Pattern, error) {
	return compileWithin(c, expr, longest, maxShellBranches)
}

// CompileForTool is Compile for the patterns that Kafka's tools take.
func CompileForTool(c *clock.Clock, expr string) (*Pattern, error) {
	return compileWithin(c, expr, false, maxToolBranches)
}

func compileWithin(c *clock.Clock, expr string, longest bool, maxBranches int) (*Pattern, error) {
	tooComplex := func() error { return note.New("shell.limit.pattern", maxParts, maxBranches) }
	if len(expr) > 2*maxParts {
		return nil, tooComplex()
	}
	c.Charge(parseWork + parseWorkPerByte*len(expr))
	tree, err := syntax.Parse(expr, syntax.Perl)
	fault, ok := errors.AsType[*syntax.Error](err)
	if ok && (fault.Code == syntax.ErrLarge || fault.Code == syntax.ErrNestingDepth) {
		return nil, tooComplex()
	}
	if err != nil {
		return nil, err
	}
	parts, branches := measure(tree)
	parts = clock.PatternSteps(parts, tree.MaxCap())
	if parts > maxParts || branches > maxBranches {
		return nil, tooComplex()
	}
	c.Charge(compileWorkPerPart * parts)
	p := &Pattern{longest: longest, parts: parts}
	p.Regexp, err = p.compile(expr)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Pattern) compile(expr string) (*regexp.Regexp, error) {
	compiled, err := regexp.Compile(expr)
	if err == nil && p.longest {
		compiled.Longest()
	}
	return compiled, err
}

// measure counts a pattern's parts and branches, with its repetitions written out.
// The parts decide when a search takes a tick, so old links depend on this count.
func measure(tree *syntax.Regexp) (parts, branches int) {
	parts = 1
	for _, sub := range tree.Sub {
		p, b := measure(sub)
		parts, branches = parts+p, branches+b
	}
	switch tree.Op {
	case syntax.OpLiteral:
		parts = len(tree.Rune)
	case syntax.OpAlternate:
		branches += len(tree.Sub) - 1
	case syntax.OpCapture, syntax.OpStar, syntax.OpPlus, syntax.OpQuest:
		branches++
	case syntax.OpRepeat:
		times := max(tree.Min, tree.Max, 1)
		parts, branches = parts*times, branches*times+max(tree.Max-tree.Min, 1)
	}
	return parts, branches
}

// Matches reports whether the text holds a match.
func (p *Pattern) Matches(by *clock.Process, text []byte) bool {
	if p.isQuick(by, text, 1) {
		return p.Match(text)
	}
	return p.MatchReader(&reader{by: by, parts: p.parts, rest: text})
}

// First returns the indexes of the first match and its groups, or nil.
func (p *Pattern) First(by *clock.Process, text []byte) []int {
	if p.isQuick(by, text, 1) {
		return p.FindSubmatchIndex(text)
	}
	return p.FindReaderSubmatchIndex(&reader{by: by, parts: p.parts, rest: text})
}

// All yields what FindAllSubmatchIndex would return.
func (p *Pattern) All(by *clock.Process, text []byte) iter.Seq[[]int] {
	if p.isQuick(by, text, len(text)) { // There may be a search for each byte, and each may read to the end.
		all := p.FindAllSubmatchIndex(text, -1)
		by.Charge(matchWork * len(all))
		return slices.Values(all)
	}
	return func(yield func([]int) bool) {
		r := &reader{by: by, parts: p.parts}
		for from, lastEnd := 0, -1; from <= len(text); {
			found := p.next(r, text, from)
			if found == nil || found[1] != lastEnd && !yield(found) {
				return
			}
			lastEnd = found[1]
			if lastEnd > from {
				from = lastEnd
			} else {
				_, size := utf8.DecodeRune(text[from:])
				from += max(size, 1)
			}
		}
	}
}

// next returns the first match that starts at from or later, or nil.
func (p *Pattern) next(r *reader, text []byte, from int) []int {
	r.count(clock.SearchSteps)
	if from == 0 {
		r.rest = text
		return p.FindReaderSubmatchIndex(r)
	}
	if p.resumed == nil {
		var err error
		p.resumed, err = p.compile("(?s:.)(" + p.String() + ")")
		if err != nil {
			// The expression ends within a \Q, which has quoted the closing bracket.
			p.resumed, _ = p.compile("(?s:.)(" + p.String() + `\E)`)
		}
	}
	_, size := utf8.DecodeLastRune(text[:from])
	r.rest = text[from-size:]
	found := p.resumed.FindReaderSubmatchIndex(r)
	for i := range found {
		if found[i] >= 0 {
			found[i] += from - size
		}
	}
	if found == nil {
		return nil
	}
	return found[2:]
}

// isQuick reports whether so many searches are sure to need fewer steps than a tick allows.
// If so, it charges the work of one, and the caller may search without a reader.
func (p *Pattern) isQuick(by *clock.Process, text []byte, searches int) bool {
	if float64(len(text))*float64(p.parts)*float64(searches) > clock.StepsPerTick {
		return false
	}
	by.Charge(len(text) * p.parts / quickStepsPerWork)
	return true
}

// reader hands a text to the matcher one character at a time, and counts the steps. That is the only
// way to take a tick, and so a signal, in the middle of a search.
type reader struct {
	by         *clock.Process
	preemption clock.Preemption
	parts      int
	rest       []byte
}

func (r *reader) ReadRune() (c rune, size int, err error) {
	if len(r.rest) == 0 {
		return 0, 0, io.EOF
	}
	r.count(r.parts)
	c, size = utf8.DecodeRune(r.rest)
	r.rest = r.rest[size:]
	return c, size, nil
}

func (r *reader) count(steps int) {
	r.by.Charge(readerCallWork + steps/readerStepsPerWork)
	r.preemption.Count(r.by, steps)
}
