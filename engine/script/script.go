// Package script reads the playground's script format: valid bash whose
// top-level comments divide it into steps.
package script

import (
	"fmt"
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
}

// Goal compares a fact of `sim get` with a value.
type Goal struct {
	Fact            []string
	Operator, Value string
	Text            string
}

// Hides reports whether notes=off hides the note with this id: a hint would give
// an exercise's diagnosis away.
func (s Script) Hides(noteID string) bool { return s.HideHints && strings.HasPrefix(noteID, "hint-") }

// Parse reads a script. An error names its line. Faulty bash is no error here:
// it becomes part of the last step, for the shell to report when it gets there.
func Parse(text string) (Script, error) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	var b builder
	for i, l := range splitLines(text) {
		if err := b.add(l, i == 0); err != nil {
			return Script{}, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	b.endStep()
	return b.script, nil
}

// builder gathers lines into steps.
type builder struct {
	script   Script
	started  bool
	caption  []string
	commands []string
}

func (b *builder) add(l line, first bool) error {
	comment := strings.TrimSpace(l.text)
	if !l.isComment {
		if comment != "" || len(b.commands) > 0 {
			b.commands = append(b.commands, l.text)
		}
		return nil
	}
	words := strings.Fields(comment)
	switch {
	case first && words[0] == "#!kafka":
		return b.header(words[1:])
	case strings.Join(words, " ") == "#: start":
		return b.start()
	case words[0] == "#" && len(words) > 1:
		if len(b.commands) > 0 {
			b.endStep()
		}
		b.caption = append(b.caption, strings.TrimSpace(comment[1:]))
	}
	return nil
}

func (b *builder) header(options []string) error {
	for _, option := range options {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "seed":
			seed, err := strconv.ParseUint(value, 10, 64)
			if err != nil {
				return fmt.Errorf("seed= takes a whole number from 0 to 2^64-1, not %q", value)
			}
			b.script.Seed, b.script.HasSeed = seed, true
		case "notes":
			if value != "on" && value != "off" {
				return fmt.Errorf("notes= takes on or off, not %q", value)
			}
			b.script.HideHints = value == "off"
		case "view", "name", "after": // they never change what the commands do
		default:
			return fmt.Errorf("unknown option %q: the options are view=, seed=, notes=, name= and after=", option)
		}
	}
	return nil
}

func (b *builder) start() error {
	if b.started {
		return fmt.Errorf("a second %q", "#: start")
	}
	b.started = true
	if len(b.commands) > 0 {
		b.endStep()
	}
	if steps := b.script.Steps; len(steps) > 0 && steps[0].Caption == "" {
		b.script.Setup, b.script.Steps = steps[0].Commands, steps[1:]
	}
	b.script.Start = len(b.script.Steps)
	return nil
}

func (b *builder) endStep() {
	step := Step{Caption: strings.Join(b.caption, " "), Commands: strings.TrimRight(strings.Join(b.commands, "\n"), "\n")}
	if step != (Step{}) {
		b.script.Steps = append(b.script.Steps, step)
	}
	b.caption, b.commands = nil, nil
}
