package lessons_test

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

// shorthand keeps the routes to their point.
const shorthand = `
B='--bootstrap-server localhost:9092'
topics() { kafka-topics.sh $B "$@"; }
groups() { kafka-consumer-groups.sh $B "$@"; }
configs() { kafka-configs.sh $B --alter --topic "$@"; }
console() { kafka-console-consumer.sh $B --topic orders "$@" >/dev/null; }
keyed() { kafka-console-producer.sh $B --topic "$1" --reader-property parse.key=true --reader-property key.separator=:; }
`

// exercises returns the English course's by name, each with the scripts that it follows.
func exercises() map[string]*script.Script {
	byName := map[string]*script.Script{}
	for _, file := range must(filepath.Glob("en/[0-9]*.md")) {
		texts := scripts(read(file))
		for _, text := range texts {
			if s := must(script.Parse(must(script.Resolve(text, texts)))); s.Exercise != nil {
				byName[s.Name] = &s
			}
		}
	}
	return byName
}

// attempt is a reader's cluster in one stage of an exercise.
type attempt struct {
	*engine.Playground
	script *script.Script
	stage  int
}

// begin runs a script up to a stage. early is what the reader types before the last step.
func begin(t *testing.T, s *script.Script, stage int, early string) attempt {
	a := attempt{engine.New(engine.DefaultSeed), s, stage}
	t.Cleanup(a.Close)
	a.Run("shell", s.Setup+shorthand)
	for i, step := range s.Steps {
		if i == len(s.Steps)-1 && early != "" {
			a.Run("shell", early)
		}
		a.Run("shell", step.Commands)
	}
	for _, passed := range s.Exercise.Stages()[:stage] {
		a.Run("shell", passed.Solution)
	}
	return a
}

// unmet returns the stage's goals that do not hold or, if all do, those of the first try that fails.
func (a attempt) unmet() (goals []string) {
	results := script.JudgeGoals(a.script.Exercise.Stages()[a.stage].Goals, a.Playground)
	if script.AllMet(results) {
		drills := a.script.StartDrills(a.stage, a.Journal())
		drills.Continue(math.MaxInt64)
		if try := drills.FirstFailure(); try != nil && try.Fault != script.NoFault {
			return []string{"the drill's command " + try.Command}
		} else if try != nil {
			results = try.Goals
		}
	}
	for _, r := range results {
		if !r.Met {
			goals = append(goals, fmt.Sprint(strings.Join(r.Goal.Fact, " "), " is ", r.Value))
		}
	}
	return goals
}

func TestHonestRoutesSolveAndLazyOnesFail(t *testing.T) {
	byName, tried := exercises(), map[string]bool{}
	for _, route := range strings.Split(read("testdata", "routes.txt"), "\n== ")[1:] {
		heading, commands, _ := strings.Cut(route, "\n")
		words := strings.Fields(heading)
		tried[words[0]+" "+words[2]] = true
		t.Run(heading, func(t *testing.T) {
			a := begin(t, byName[words[0]], must(strconv.Atoi(words[1]))-1, "")
			stderr := a.Run("shell", commands).Stderr
			atOnce := a.unmet()
			if words[2] == "solves" {
				if len(atOnce) > 0 {
					t.Errorf("%s\n%s\nleaves %q", commands, stderr, atOnce)
				}
				return
			}
			a.Run("shell", "sleep 60")
			later := a.unmet()
			isTheFact := func(goal string) bool { return strings.HasPrefix(goal, words[3]+" ") }
			if len(atOnce) == 0 || len(later) == 0 || !slices.ContainsFunc(slices.Concat(atOnce, later), isTheFact) {
				t.Errorf("%s\n%s\nleaves %q, and later %q", commands, stderr, atOnce, later)
			}
		})
	}
	for name := range byName {
		if !tried[name+" solves"] || !tried[name+" fails"] {
			t.Errorf("%s needs a route that solves it, and one that fails", name)
		}
	}
}

// A reader may act before they answer. The step must still end, and the fix must still count.
func TestFridayCanBeMendedBeforeItsQuestion(t *testing.T) {
	a := begin(t, exercises()["lag-2"], 0, "sim consume --topic orders --group shipping &")
	if unmet := a.unmet(); len(unmet) > 0 || a.Now().Minutes() > 5 {
		t.Errorf("at %v it leaves %q", a.Now(), unmet)
	}
}
