package script

import (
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
	h := Handout{Header: o.headerLine}
	// The blank lines that end a fix stay, since they set off what follows.
	isLast := true
	for i := len(o.fixLines) - 1; i >= 0; i-- {
		l := o.fixLines[i]
		isLast = isLast || o.fixLines[i+1].number > l.number+1
		if isLast && strings.TrimSpace(l.text) == "" {
			continue
		}
		h.Drop, isLast = append(h.Drop, l.number), false
	}
	slices.Reverse(h.Drop)
	if o.After != "" {
		earlier, _ := findNamed(o.After, named) // prepare has found it.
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
