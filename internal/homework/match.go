package homework

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"kafka-playground/engine/script"
)

// likeness says what a link's script shares with an exercise. A higher bit counts for more than all below it.
type likeness int

const (
	sameTask likeness = 1 << iota
	sameSeed
	sameGoals
	sameCommands
	sameName
)

// find returns the exercise that a link's script is a copy of, however that was edited.
func (c *Course) find(theirs *script.Script) (*exercise, *Problem) {
	var best, rival *exercise
	var most likeness
	for _, e := range c.exercises {
		switch like := e.likeness(theirs); {
		case like > most:
			best, rival, most = e, nil, like
		case like == most && best != nil && like&sameCommands != 0 && !haveSameGoals(e.Exercise, best.Exercise):
			rival = e
		}
	}
	const longestName = 60
	switch {
	case best == nil && theirs.Name != "":
		return nil, problem("exercise.other", fmt.Sprintf("%.*q", longestName, theirs.Name))
	case best == nil:
		return nil, problem("exercise.unknown")
	case rival != nil:
		return nil, problem("exercise.ambiguous", best.title, rival.title)
	}
	return best, nil
}

// likeness is 0 for a script that is another exercise.
func (e *exercise) likeness(theirs *script.Script) (like likeness) {
	add := func(bit likeness, holds bool) {
		if holds {
			like |= bit
		}
	}
	add(sameName, e.Name != "" && e.Name == theirs.Name)
	add(sameCommands, e.findEdit(theirs) == nil)
	add(sameGoals, haveSameGoals(e.Exercise, theirs.Exercise))
	add(sameSeed, e.Seed == theirs.Seed)
	add(sameTask, theirs.Exercise != nil && e.Exercise.Task == theirs.Exercise.Task)
	// Exercises often share a setup, and sometimes their goals. Under another name, it takes both.
	both := like&sameCommands != 0 && like&sameGoals != 0
	if like&sameName != 0 || both || e.Name == theirs.Name && theirs.Exercise != nil && like >= sameGoals {
		return like
	}
	return 0
}

// haveSameGoals leaves out the goals' texts, which differ between translations.
func haveSameGoals(a, b *script.Exercise) bool {
	conditions := func(e *script.Exercise) (all [][]string) {
		for _, stage := range e.Stages() {
			goals := slices.Clip(stage.Goals)
			for _, drill := range stage.Drills {
				goals = append(goals, drill.Goals...)
			}
			for _, g := range goals {
				all = append(all, append([]string{g.Operator, g.Value}, g.Fact...))
			}
			for _, answer := range stage.Answers {
				all = append(all, answer.Fact)
			}
		}
		return all
	}
	return reflect.DeepEqual(conditions(a), conditions(b))
}

// findEdit names the first difference between the exercise's commands and those of a link's script.
func (e *exercise) findEdit(theirs *script.Script) *Problem {
	if e.Start != theirs.Start || !sameWords(e.Setup, theirs.Setup) || !reflect.DeepEqual(e.History, theirs.History) {
		return problem("edited.setup")
	}
	for i := range max(len(e.Steps), len(theirs.Steps)) {
		if i >= len(e.Steps) || i >= len(theirs.Steps) || !sameWords(e.Steps[i].Commands, theirs.Steps[i].Commands) {
			return problem("edited.step", i+1)
		}
	}
	return nil
}

// sameWords lets the spaces differ, since site generators change tabs and blank lines. That gains a student
// nothing, because it is the teacher's text that runs.
func sameWords(a, b string) bool { return a == b || slices.Equal(strings.Fields(a), strings.Fields(b)) }
