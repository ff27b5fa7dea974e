package script_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

// FuzzDirectives holds a script that parses to what the judge relies on, and its handout to the same script
// without solutions.
func FuzzDirectives(f *testing.F) {
	f.Add(threeStages, "typed 1 1 ３")
	f.Add(shop, "drills 1")
	f.Add(growing+"#: solution why\n# Grow.\n"+grow+"#>\n\n#: hint H\ntrue\n#: wrong\n#:   more\ntrue\n\n#: then T", "passed 1")
	f.Fuzz(func(t *testing.T, text, bookmark string) {
		s, err := script.Parse(text)
		if err != nil {
			return
		}
		stages := s.Exercise.Stages()
		for _, stage := range stages {
			if len(stage.Goals)+len(stage.Answers)+len(stage.Drills) == 0 || stage.Tries() > script.MaxTries {
				t.Errorf("the stage %+v was accepted", stage)
			}
			for _, d := range stage.Drills {
				if d.Tries < 1 || d.Commands == "" || len(d.Goals) == 0 {
					t.Errorf("the drill %+v was accepted", d)
				}
			}
			stage.Solution = ""
		}
		if b, ok := s.Exercise.ReadBookmark(bookmark); ok && b.Kind == script.AnswerTyped {
			stages[b.Stage].Answers[b.Answer].Accepts(b.Typed, oneValue("3"))
		}

		plan, mistakes := script.PlanHandout(text, nil)
		if mistakes != nil {
			return
		}
		var kept strings.Builder
		for i, line := range slices.Collect(strings.Lines(text)) {
			if !slices.Contains(plan.Drop, i+1) {
				kept.WriteString(line)
			}
		}
		if handout, err := script.Parse(kept.String()); err != nil || !reflect.DeepEqual(handout, s) {
			t.Errorf("the handout %q is another script: %v", kept.String(), err)
		}
	})
}
