package script

import (
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine"
	"kafka-playground/internal/quote"
)

// Vary is the header's vary=: the script runs on two sides, with a shell variable set to each of two values.
type Vary struct {
	Name   string
	Values [2]string
}

// ErrVaryInCall refuses a script with vary= that is to run in a playground which has started already.
var ErrVaryInCall = errors.New("vary= needs two fresh clusters, so this script cannot run in one that has started")

func parseVary(text string) (*Vary, error) {
	name, list, _ := strings.Cut(text, ":")
	values := strings.Split(list, ",")
	if !syntax.ValidName(name) || len(values) != 2 {
		return nil, errors.New("vary= takes a variable's name and two values, with no space or comma in them, " +
			"such as vary=ACKS:1,all")
	}
	return &Vary{name, [2]string{unquote(values[0]), unquote(values[1])}}, nil
}

// option writes it as a header has it. The quotes keep an empty value apart from the next option.
func (v *Vary) option() string {
	return "vary=" + v.Name + `:"` + v.Values[0] + `","` + v.Values[1] + `"`
}

// Label names side 0 or side 1, as in ACKS=all.
func (v *Vary) Label(side int) string { return v.Name + "=" + v.Values[side] }

// blame names the side on which something has failed.
func (v *Vary) blame(side int, message string) string {
	return "with " + v.Label(side) + ": " + message
}

// Assignment is the command that sets a side's variable. A script's Setup starts with that of side 0.
func (v *Vary) Assignment(side int) string {
	return "export " + v.Name + "=" + quote.Always(v.Values[side])
}

// Pair makes a new playground one side, and its twin the other. It does nothing for a script without vary=.
func (v *Vary) Pair(p *engine.Playground, side int) {
	if v != nil {
		p.AddTwin(engine.Difference{Opening: v.Assignment(side), TwinOpening: v.Assignment(1 - side)})
	}
}

// finishVary refuses what has no meaning on two sides, and starts the setup with the variable.
func (o *outline) finishVary() {
	if o.Vary == nil {
		return
	}
	if o.Exercise != nil {
		o.fail(o.headerLine, "vary= does not go with an exercise, which needs one cluster: give that a script of its own")
	}
	if slices.Contains(o.Views, "controls") {
		o.fail(o.headerLine, "vary= does not go with view=controls; the terminal types into both sides")
	}
	o.Setup = strings.TrimSuffix(o.Vary.Assignment(0)+"\n"+o.Setup, "\n")
}

// inheritVary lets a chain go on with both sides of an earlier script.
func inheritVary(later *Vary, earlier *outline) (*Vary, error) {
	switch {
	case earlier.Vary == nil:
		return later, nil
	case later != nil && *later != *earlier.Vary:
		return nil, errors.New("a chain has one vary=, and the script " + earlier.Name + " has another")
	}
	return earlier.Vary, nil
}
