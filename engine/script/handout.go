package script

import (
	"reflect"
	"slices"
	"strings"
)

// Handout says how to turn a script into one for students.
type Handout struct {
	// Drop lists the lines of the solutions and the wrong fixes.
	Drop []int
	// Inherited is to go below the line Header. It holds the solutions of the script that this one follows, which
	// the chain can no longer take from there. It is empty if that script has none.
	Inherited []string
	Header    int
}

// PlanHandout returns the changes that take a script's fixes out, and leave all else the same. Its after= leads to
// a script among named, which is to become a handout too. It refuses a script with mistakes in its text, since
// those can hide a solution from it.
func PlanHandout(text string, named []string) (Handout, []Mistake) {
	var c checker
	if c.prepare(text, named) == nil {
		var mistakes []Mistake
		for _, f := range c.failures {
			mistakes = append(mistakes, f.Mistake)
		}
		return Handout{}, mistakes
	}
	o := read(text)
	h := Handout{Header: o.headerLine, Drop: o.linesToDrop()}
	if !isSameWithout(text, h.Drop) {
		const why = "without its fixes, this script would be read differently: " +
			"put the goals above the fixes, and indent all the #: lines alike"
		return Handout{}, []Mistake{{h.Drop[0], why}}
	}
	if o.After != "" {
		earlier, _ := pageOf(named).find(o.After) // prepare has found it.
		h.Inherited = earlier.solutionLines()
	}
	if len(h.Inherited) > 0 && !o.hasStart {
		h.Inherited = append(h.Inherited, "#: start")
	}
	return h, nil
}

func (o *outline) solutionLines() (lines []string) {
	for _, s := range o.stages {
		if s.solution != nil {
			lines = append(lines, strings.Split(s.Solution, "\n")...)
		}
	}
	return lines
}

// linesToDrop leaves the blank lines that end a fix, since they set off what follows.
func (o *outline) linesToDrop() (numbers []int) {
	atEnd := true
	for i, l := range slices.Backward(o.fixLines) {
		atEnd = atEnd || o.fixLines[i+1].number > l.number+1
		if !atEnd || strings.TrimSpace(l.text) != "" {
			numbers, atEnd = append(numbers, l.number), false
		}
	}
	slices.Reverse(numbers)
	return numbers
}

// isSameWithout reports whether dropping these lines takes nothing from a script but its solutions.
func isSameWithout(text string, drop []int) bool {
	if len(drop) == 0 {
		return true
	}
	lines := slices.Collect(strings.Lines(text))
	for _, number := range drop {
		lines[number-1] = ""
	}
	whole := read(text)
	for _, s := range whole.stages {
		s.Solution = ""
	}
	rest, err := Parse(strings.Join(lines, ""))
	return err == nil && reflect.DeepEqual(rest, whole.Script)
}
