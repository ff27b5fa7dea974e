package homework

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/journal"
)

// This file holds a link's inputs against the teacher's setup and steps. The link's script shows only what the
// student read. It is the inputs that run.

// inputs are those of a link up to its moment, with the teacher's own text for the setup and the steps.
type inputs struct {
	entries []journal.Entry
	// exerciseFrom counts the entries before the exercise: all up to the last step, and that step.
	exerciseFrom int
}

func (e *exercise) checkInputs(h *journal.History) (inputs, *Problem) {
	opening := e.opening()
	switch {
	case opening == nil:
		return inputs{}, problem("exercise.endless")
	case h.Rules != e.Rules(): // Older rules skip some commands, such as one that stops a broker.
		return inputs{}, problem("link.rules", h.Rules, e.Rules())
	case h.Seed != e.SeedOrDefault():
		return inputs{}, problem("edited.seed", h.Seed, e.SeedOrDefault())
	case h.Start != journal.Moment{Inputs: len(opening.Entries), At: opening.Now}:
		return inputs{}, problem("edited.setup")
	}
	in := inputs{entries: slices.Clone(h.Entries[:h.Now.Inputs]), exerciseFrom: h.Start.Inputs}
	for i, ours := range opening.Entries {
		theirs := &in.entries[i].Entry
		if sameWords(theirs.Text, ours.Text) {
			theirs.Text = ours.Text
		}
		if *theirs != ours {
			return in, problem("edited.setup")
		}
	}
	return in, e.checkSteps(&in)
}

// checkSteps finds each of the steps that were the student's to take.
func (e *exercise) checkSteps(in *inputs) *Problem {
	taken := e.Start
	for i := in.exerciseFrom; i < len(in.entries); i++ {
		if in.entries[i].Mark != journal.Step {
			continue
		}
		// A step may first interrupt what the student runs in its terminal.
		if in.entries[i].Kind == engine.Interrupt && i+1 < len(in.entries) {
			i++
		}
		if taken == len(e.Steps) || !adoptStep(&in.entries[i].Input, e.Steps[taken].Commands) {
			return problem("edited.step", taken+1)
		}
		taken, in.exerciseFrom = taken+1, i+1
	}
	if taken < len(e.Steps) {
		return problem("steps.left", taken, len(e.Steps))
	}
	return nil
}

// adoptStep reports whether an input takes a step, in any of the page's ways. If so, it gives it the step's own text.
func adoptStep(in *engine.Input, commands string) bool {
	switch {
	case journal.IsBookmark(*in):
		return commands == "" && in.Text == ""
	case in.Kind != engine.Script && in.Kind != engine.Line:
		return false
	case sameWords(in.Text, commands):
		in.Text = commands
		return true
	}
	// A student may type a step, on one line and without its "!".
	asTyped := func(text string) string { return strings.ReplaceAll(strings.TrimPrefix(text, "! "), "\\\n", "") }
	if !sameWords(asTyped(in.Text), asTyped(commands)) {
		return false
	}
	in.Text = asTyped(commands)
	return true
}
