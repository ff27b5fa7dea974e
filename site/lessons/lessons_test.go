// Package lessons_test holds the course and the scenarios to their promises. cmd/kplay's tests run the scripts.
package lessons_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

// eachLesson leaves out the index.
func eachLesson(t *testing.T, test func(t *testing.T, file string)) {
	files := must(filepath.Glob("en/[0-9]*.md"))
	if len(files) == 0 {
		t.Fatal("found no lesson")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { test(t, filepath.Base(file)) })
	}
}

func scripts(page string) (texts []string) {
	for _, block := range course.Blocks(page, false) {
		texts = append(texts, block.Script)
	}
	return texts
}

var (
	fenced    = regexp.MustCompile("(?s)```.*?```")
	codeSpan  = regexp.MustCompile("`[^`]+`")
	scriptSay = regexp.MustCompile(`^(# |#: (?:ask|then|hint) |#: (?:goal|answer) [^|]*\| |#: drill (?:tries=\d+ )?)(.*)`)
)

// split parts a page into what a translation keeps, and what it says in its own words.
func split(page string) (kept, said []string) {
	for _, text := range scripts(page) {
		for line := range strings.Lines(text) {
			if match := scriptSay.FindStringSubmatch(line); match != nil {
				said = append(said, match[2])
				choices := strings.Split(match[2], " | ")
				right := slices.IndexFunc(choices, func(choice string) bool { return choice[0] == '*' })
				line = fmt.Sprintln(match[1], len(choices), right, slices.Sorted(slices.Values(codeSpan.FindAllString(match[2], -1))))
			}
			kept = append(kept, line)
		}
	}
	for paragraph := range strings.SplitSeq(fenced.ReplaceAllString(page, "widget"), "\n\n") {
		said = append(said, paragraph)
		kept = append(kept, fmt.Sprintln("paragraph", strings.Count(paragraph, "#"), slices.Sorted(slices.Values(codeSpan.FindAllString(paragraph, -1)))))
	}
	return kept, said
}

func TestEveryLanguageHasTheSameCommandsAnswersAndParts(t *testing.T) {
	eachLessonAndScenario(t, func(t *testing.T, in func(string) string) {
		want, _ := split(in("en"))
		for _, lang := range []string{"ja", "ko"} {
			got, _ := split(in(lang))
			for i := range max(len(got), len(want)) {
				if i >= min(len(got), len(want)) || got[i] != want[i] {
					t.Fatalf("%s first differs from en at\n%q\nwant\n%q", lang, got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
				}
			}
		}
	})
}

// A number that stands alone is a claim; one in a name such as P0, order-1 or CRC32 is not.
var number = regexp.MustCompile(`(?:^|[^\w.-])(\d+)\b`)

func numbers(text string) (found []string) {
	for _, match := range number.FindAllStringSubmatch(codeSpan.ReplaceAllString(text, ""), -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEachNumberInTheProseIsInACheckedOutputOrACommand(t *testing.T) {
	eachLessonAndScenario(t, func(t *testing.T, in func(string) string) {
		var checked []string
		for _, text := range scripts(in("en")) {
			for line := range strings.Lines(text) {
				if match := scriptSay.FindStringSubmatch(line); match != nil {
					line = match[1]
				}
				checked = append(checked, regexp.MustCompile(`\d+`).FindAllString(line, -1)...)
			}
		}
		for _, lang := range []string{"en", "ja", "ko"} {
			_, said := split(in(lang))
			for _, n := range numbers(regexp.MustCompile(`\(\S+\.md\)`).ReplaceAllString(strings.Join(said, "\n"), "")) {
				if !slices.Contains(checked, n) {
					t.Errorf("%s says %s", lang, n)
				}
			}
		}
	})
}

func TestEachLessonAsksFirstAndEndsWithAnExerciseThatHasAWrongFix(t *testing.T) {
	exercises := map[string]bool{}
	eachLesson(t, func(t *testing.T, file string) {
		texts := scripts(read("en", file))
		if !strings.Contains(texts[0], "\n#: ask ") || !strings.Contains(texts[len(texts)-1], "\n#: goal ") {
			t.Error("it does not")
		}
		for _, text := range texts {
			if s := must(script.Parse(text)); s.Exercise != nil {
				if exercises[s.Name] || !strings.Contains(text, "\n#: wrong") {
					t.Errorf("%s shares its name, under which progress is kept, or has no wrong fix", s.Name)
				}
				exercises[s.Name] = true
			}
		}
		if !strings.Contains(read("en", "index.md"), "("+file+")") {
			t.Error("the index lacks it")
		}
	})
}

// commands is all that runs by a script's end, line by line.
func commands(text string, named []string) []string {
	s := must(script.Parse(must(script.Resolve(text, named))))
	all := s.Setup
	for _, step := range s.Steps {
		all += "\n" + step.Commands
	}
	if s.Exercise != nil {
		all += "\n" + s.Exercise.Solution
	}
	return slices.DeleteFunc(strings.Split(all, "\n"), func(line string) bool { return line == "" })
}

func waitsLong(lines []string) bool {
	var total time.Duration
	for _, match := range regexp.MustCompile(`sleep ([\d.]+)([mhd]?)`).FindAllStringSubmatch(strings.Join(lines, "\n"), -1) {
		total += must(time.ParseDuration(match[1] + "s"))
		if match[2] != "" {
			return true
		}
	}
	return total > time.Minute
}

// A case may add lines of its own, which say what a lesson only shows.
func TestEachScriptThatKafkaCanRunIsAConformanceCase(t *testing.T) {
	cases := must(filepath.Glob("../../engine/conformance/cases/*.sh"))
	eachLessonAndScenario(t, func(t *testing.T, in func(string) string) {
		texts := scripts(in("en"))
		for _, text := range texts {
			lines := commands(text, texts)
			if regexp.MustCompile(`\bsim `).MatchString(strings.Join(lines, "\n")) || waitsLong(lines) {
				continue
			}
			if !slices.ContainsFunc(cases, func(path string) bool {
				left := lines
				for line := range strings.SplitSeq(read(path), "\n") {
					if len(left) > 0 && line == left[0] {
						left = left[1:]
					}
				}
				return len(left) == 0
			}) {
				t.Errorf("no case has the commands of %s", must(script.Parse(text)).Name)
			}
		}
	})
}
