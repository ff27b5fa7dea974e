package utility

import (
	"bytes"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/match"
)

const grepOptions = "i|ignore-case v|invert-match c|count n|line-number o|only-matching q|quiet|silent w|word-regexp " +
	"x|line-regexp E|extended-regexp F|fixed-strings P|perl-regexp e|regexp= m|max-count= A|after-context= " +
	"B|before-context= C|context= h|no-filename H|with-filename l|files-with-matches s|no-messages a|text " +
	"line-buffered color|colour?"

// searcher is one run of grep.
type searcher struct {
	*Env
	expr                      *match.Pattern
	limit, before, after      int
	withNames, numbered, only bool
	// separate is set once a group of context lines has been printed.
	separate bool
}

func grep(e *Env) {
	patterns, names := e.values("e"), e.operands
	if patterns == nil {
		if len(names) == 0 {
			e.Errorf("Usage: grep [OPTION]... PATTERNS [FILE]...\nTry 'grep --help' for more information.\n")
			e.status = 2
			return
		}
		patterns, names = names[:1], names[1:]
	}
	count := func(name, otherwise string) int {
		n, err := strconv.ParseUint(e.value(name, otherwise), 10, 63)
		if err != nil && name == "m" {
			e.fail("invalid max count")
		} else if err != nil && e.status == 0 {
			e.fail("%s: invalid context length argument", e.value(name, otherwise))
		}
		return int(n)
	}
	s := searcher{
		Env: e, expr: compileGrep(e, strings.Join(patterns, "\n")), limit: count("m", strconv.Itoa(math.MaxInt)),
		before: count("B", e.value("C", "0")), after: count("A", e.value("C", "0")),
		withNames: e.has("H") || len(names) > 1 && !e.has("h"), numbered: e.has("n"), only: e.has("o"),
	}
	if e.status != 0 {
		return
	}
	if e.has("s") {
		e.Stderr = io.Discard
	}
	found := false
	for name, in := range e.inputs(names, "%s: %v") {
		if name == "-" {
			name = "(standard input)"
		}
		found = s.search(name, in) || found
		if found && e.has("q") {
			e.status = 0
			return
		}
	}
	e.status = max(e.status, oneIf(!found))
}

func compileGrep(e *Env, patterns string) *match.Pattern {
	alternatives := strings.Split(patterns, "\n")
	for i, pattern := range alternatives {
		switch {
		case e.has("F"):
			alternatives[i] = regexp.QuoteMeta(pattern)
		case !e.has("P"):
			alternatives[i] = translatePattern(pattern, e.has("E") || e.name == "egrep")
		}
	}
	expr := strings.Join(alternatives, "|")
	if e.has("x") {
		expr = "^(?:" + expr + ")$"
	} else if e.has("w") {
		expr = `(?:^|\W)(` + expr + `)(?:\W|$)`
	}
	return e.compile(expr, patterns, e.has("i"))
}

func (s *searcher) search(name string, in io.Reader) (found bool) {
	inverted, silent := s.has("v"), s.has("q") || s.has("l") || s.has("c")
	limit := s.limit
	if s.has("q") || s.has("l") {
		limit = min(limit, 1)
	}
	var context [][]byte
	var held heldBytes
	matches, number, printed, trailing := 0, 0, -1, 0
	for line := range s.lines(in) {
		number++
		s.Charge(lineWork + len(line)/searchedBytesPerWork)
		switch {
		case matches < limit && s.expr.Matches(s.Process, line) != inverted:
			matches++
			if silent {
				break
			}
			if s.separate && number-len(context) != printed+1 {
				s.print("--\n")
			}
			for i, earlier := range context {
				s.show(name, number-len(context)+i, earlier, "-")
			}
			s.show(name, number, line, ":")
			context, held, printed, trailing, s.separate = nil, 0, number, s.after, s.before+s.after > 0
		case trailing > 0:
			s.show(name, number, line, "-")
			printed, trailing = number, trailing-1
		case s.before > 0:
			context = append(context, bytes.Clone(line))
			if len(context) > s.before {
				context = context[1:]
			} else if fits := held.add(s.Env, line); !fits {
				return false
			}
		}
		if matches >= limit && trailing == 0 {
			break
		}
	}
	switch {
	case s.has("q"):
	case s.has("l"):
		s.print(strings.Repeat(name+"\n", matches))
	case s.has("c"):
		s.print(strings.Repeat(name+":", oneIf(s.withNames)) + strconv.Itoa(matches) + "\n")
	}
	return matches > 0
}

func (s *searcher) show(name string, number int, line []byte, mark string) {
	var prefix []byte
	if s.withNames {
		prefix = []byte(name + mark)
	}
	if s.numbered {
		prefix = append(prefix, strconv.Itoa(number)+mark...)
	}
	if !s.only {
		s.write(append(append(prefix, line...), '\n'))
		return
	}
	if s.has("w") && !s.has("x") {
		var preemption clock.Preemption
		// Each search starts at the end of the last word, because one space may both end it and begin the next.
		for at := s.expr.First(s.Process, line); at != nil && at[3] > at[2]; at = s.expr.First(s.Process, line) {
			s.writeLine(append(prefix, line[at[2]:at[3]]...))
			line = line[at[3]:]
			preemption.Count(s.Process, clock.GrepWordSteps)
		}
		return
	}
	for at := range s.expr.All(s.Process, line) {
		if at[1] > at[0] {
			s.writeLine(append(prefix, line[at[0]:at[1]]...))
		}
	}
}
