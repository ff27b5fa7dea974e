package lessons_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"kafka-playground/engine/script"
)

const shelf = "../scenarios"

// scenarioFiles returns the names in a language's folder, in order.
func scenarioFiles(t *testing.T, lang string) (names []string) {
	for _, file := range must(filepath.Glob(filepath.Join(shelf, lang, "*.sh"))) {
		names = append(names, filepath.Base(file))
	}
	if len(names) == 0 {
		t.Fatal("found no scenario")
	}
	return names
}

// eachLessonAndScenario gives the test the Markdown in any language. A scenario is a page of one script.
func eachLessonAndScenario(t *testing.T, test func(t *testing.T, in func(lang string) string)) {
	eachLesson(t, func(t *testing.T, file string) {
		test(t, func(lang string) string { return read(lang, file) })
	})
	for _, file := range scenarioFiles(t, "en") {
		t.Run(file, func(t *testing.T) {
			test(t, func(lang string) string { return "```text\n" + read(shelf, lang, file) + "```\n" })
		})
	}
}

func TestEachScenarioIsShortAndAsksForAPrediction(t *testing.T) {
	for _, file := range scenarioFiles(t, "en") {
		s := must(script.Parse(read(shelf, "en", file)))
		steps := s.Steps[s.Start:]
		if len(steps) < 2 || len(steps) > 4 {
			t.Errorf("%s has %d steps, want 2 to 4", file, len(steps))
		}
		if !slices.ContainsFunc(steps, func(step script.Step) bool { return step.Question != nil }) {
			t.Errorf("%s asks nothing", file)
		}
		if slices.ContainsFunc(steps, func(step script.Step) bool { return step.Then == "" }) {
			t.Errorf("%s leaves a step unexplained", file)
		}
	}
}

func TestEachShelfListsEveryScenarioOnceAndInTheSamePlace(t *testing.T) {
	headingOrLink := regexp.MustCompile(`(?m)^## |[\w-]+\.sh`)
	want := headingOrLink.FindAllString(read(shelf, "en", "index.md"), -1)
	listed := slices.DeleteFunc(slices.Sorted(slices.Values(want)), func(found string) bool { return found == "## " })
	for _, lang := range []string{"en", "ja", "ko"} {
		if got := headingOrLink.FindAllString(read(shelf, lang, "index.md"), -1); !slices.Equal(got, want) {
			t.Errorf("%s lists %q, want %q", lang, got, want)
		}
		if files := scenarioFiles(t, lang); !slices.Equal(files, listed) {
			t.Errorf("%s has %q, but the shelf lists %q", lang, files, listed)
		}
	}
}
