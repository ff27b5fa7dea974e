// Package script reads the playground's script format: valid bash whose
// top-level comments divide it into steps.
package script

import (
	"strconv"
	"strings"

	"kafka-playground/engine"
)

// Script is a parsed script.
type Script struct {
	// Seed is the header's seed=, if HasSeed.
	Seed    uint64
	HasSeed bool
	// HideHints is the header's notes=off.
	HideHints bool
	// History is what "#: history" holds, or nil. It is replayed before all else, with the script's seed.
	History *engine.Journal
	// Setup is the commands above "#: start" that have no caption.
	Setup string
	Steps []Step
	// Start counts the steps above "#: start": those have already run.
	Start int
	// Views is the header's view=, or nil.
	Views []string
	// Name and After are the header's name= and after=.
	Name, After string
	// Vary is the header's vary=, or nil.
	Vary *Vary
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

// Exercise is the first stage of an exercise, and leads to the later ones. A stage is solved while its goals
// hold, once its answers are typed and every try of its drills has passed.
type Exercise struct {
	// Task is the caption above the first goal, if no command stands between them.
	Task string
	// Goals are the stage's own, without those of its drills. A stage with an answer or a drill may have none.
	Goals   []Goal
	Answers []Answer
	Drills  []Drill
	// AnswersFirst is true if an answer stands above the goals, and so asks about the cluster before the fix.
	AnswersFirst bool
	Hints        []string
	// Solution is bash, without the top-level comments.
	Solution string
	// Then is the explanation that follows once it is solved.
	Then string
	// Show is where the reader looks once the last step is done. Its zero value changes nothing.
	Show Focus
	// Next is the stage that follows, or nil.
	Next *Exercise
}

// Stages lists this stage and those that follow it. A nil exercise has none.
func (e *Exercise) Stages() (stages []*Exercise) {
	for ; e != nil; e = e.Next {
		stages = append(stages, e)
	}
	return stages
}

// Answer is a goal that the reader meets by typing a fact's value.
type Answer struct {
	Fact     []string
	Question string
}

// Drill puts the reader's fix to the test, on a copy of their cluster.
type Drill struct {
	Title string
	// Tries is at least 1.
	Tries int
	// Commands is bash, without the top-level comments.
	Commands string
	// Goals are judged when the commands have ended.
	Goals []Goal
}

// The limits of an exercise.
const (
	MaxStages = 20
	// MaxDrills and MaxTries count for each stage, the tries over all its drills.
	MaxDrills = 10
	MaxTries  = 100
)

// These limits are far past any real script. They keep a check short.
const (
	maxHeaderBytes = 4 << 10
	// maxDirectives counts for each stage.
	maxDirectives = 1000
	// maxScripts counts the scripts of a page.
	maxScripts = 500
	// maxMistakes is how many are reported for a script.
	maxMistakes = 100
)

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

// ParseHeader reads only the #!kafka line and any history, for a script that runs whole, as in bash.
func ParseHeader(text string) (Script, error) {
	var o outline
	text = normalize(text)
	if number, options, ok := findHeader(text); ok {
		o.readHeader(number, options)
	}
	o.readHistory(text)
	return o.result()
}
