// Package script reads the playground's script format: valid bash whose
// top-level comments divide it into steps.
package script

import (
	"strconv"
	"strings"
)

// Script is a parsed script.
type Script struct {
	// Seed is the header's seed=, if HasSeed.
	Seed    uint64
	HasSeed bool
	// HideHints is the header's notes=off.
	HideHints bool
	// Setup is the commands above "#: start" that have no caption.
	Setup string
	Steps []Step
	// Start counts the steps above "#: start": those have already run.
	Start int
	// Views is the header's view=, or nil.
	Views []string
	// Name and After are the header's name= and after=.
	Name, After string
	// Show is where the reader looks before any step says otherwise.
	Show Focus
	// Exercise follows the last step. It is nil for a script without goals.
	Exercise *Exercise
}

// Step is the commands from one caption to the next.
type Step struct {
	Caption string
	// Commands is bash, without the top-level comments.
	Commands string
	// Question holds the step until it is answered. It may be nil.
	Question *Question
	// Then is the explanation that follows the step.
	Then string
	// Show is where the reader looks from this step's caption on. Its zero value changes nothing.
	Show Focus
}

// Focus is what "#: show" names. Any part may be empty.
type Focus struct{ Topic, Key, Group string }

// Question asks for a prediction.
type Question struct {
	Text    string
	Choices []string
	// Right is an index of Choices.
	Right int
}

// Exercise is solved while all its goals hold.
type Exercise struct {
	// Task is the caption above the first goal, if no command stands between them.
	Task  string
	Goals []Goal
	Hints []string
	// Solution is bash, without the top-level comments.
	Solution string
	// Then is the explanation that follows once it is solved.
	Then string
	// Show is where the reader looks once the last step is done. Its zero value changes nothing.
	Show Focus
}

// Goal compares a fact of `sim get` with a value.
type Goal struct {
	Fact            []string
	Operator, Value string
	Text            string
}

// Hides reports whether the script hides the note with this id. With notes=off it hides the hints,
// which would give an exercise's diagnosis away.
func (s Script) Hides(noteID string) bool { return s.HideHints && strings.HasPrefix(noteID, "hint-") }

// Mistake is an error in a script, with its line.
type Mistake struct {
	// Line counts from 1.
	Line    int
	Message string
}

func (m Mistake) Error() string { return "line " + strconv.Itoa(m.Line) + ": " + m.Message }

// Parse reads a script. An error is its first Mistake. Faulty bash is no error
// here: the shell reports it when it gets there.
func Parse(text string) (Script, error) { return read(text).result() }

// ParseHeader reads only the #!kafka line, for a script that runs whole, as in bash.
func ParseHeader(text string) (Script, error) {
	var o outline
	if number, options, ok := findHeader(normalize(text)); ok {
		o.readHeader(number, options)
	}
	return o.result()
}
