package script_test

import (
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

const threeStages = `#!kafka name=staged
` + create + `#: start
#: stage
# Count them.
#: answer partitions 't' | How many \| partitions?
#: then Three.

#: stage
#: show topic=t
# Grow it.
#: goal partitions t = 6 | Six
#: hint Alter it.
#: drill tries=2 With retries=0
# The author's comment.
sim produce --topic t --count $TRY
#: goal records t > 0 | Stored

#: goal records t < 3
#: drill Again
true
#: goal partitions t > 3
#: solution
` + grow + `#: wrong
true
#: then Six.
#: stage
# Fill it.
#: goal end t 5 = 1
#: solution
echo x | kcat -P -b b:9092 -t t -p 5
`

func TestStagesAreRead(t *testing.T) {
	goal := func(fact, operator, value, text string) script.Goal {
		return script.Goal{Fact: strings.Fields(fact), Operator: operator, Value: value, Text: text}
	}
	want := &script.Exercise{
		Task: "Count them.", Then: "Three.", AnswersFirst: true,
		Answers: []script.Answer{{Fact: []string{"partitions", "t"}, Question: "How many | partitions?"}},
		Next: &script.Exercise{
			Task: "Grow it.", Then: "Six.", Show: script.Focus{Topic: "t"}, Hints: []string{"Alter it."},
			Goals: []script.Goal{goal("partitions t", "=", "6", "Six")}, Solution: strings.TrimSpace(grow),
			Drills: []script.Drill{
				{Title: "With retries=0", Tries: 2, Commands: "sim produce --topic t --count $TRY", Goals: []script.Goal{
					goal("records t", ">", "0", "Stored"), goal("records t", "<", "3", "records t < 3"),
				}},
				{Title: "Again", Tries: 1, Commands: "true", Goals: []script.Goal{
					goal("partitions t", ">", "3", "partitions t > 3"),
				}},
			},
			Next: &script.Exercise{
				Task: "Fill it.", Goals: []script.Goal{goal("end t 5", "=", "1", "end t 5 = 1")},
				Solution: "echo x | kcat -P -b b:9092 -t t -p 5",
			},
		},
	}
	s := mustParse(t, threeStages)
	if !reflect.DeepEqual(s.Exercise, want) || len(s.Steps) != 0 {
		for _, stage := range s.Exercise.Stages() {
			t.Errorf("got %+v", *stage)
		}
	}
}

func TestMistakesInStages(t *testing.T) {
	const goal, drill = "#: goal lag g = 0\n", "#: drill D\ntrue\n#: goal lag g = 0\n"
	for text, want := range map[string]string{
		goal + "#: stage":                             "line 2: this stage has no #: goal",
		"#: stage\n#: stage\n" + goal:                 "line 1: this stage has no #: goal",
		goal + "#: stage Two\n" + goal:                "line 2: #: stage takes no text",
		goal + "#: stage\ntrue\n" + goal:              "line 3: a stage runs no commands",
		goal + "#: stage\n#: ask A | B | *C":          "line 2: this stage has no",
		"#: stage\n" + goal + "#: ask A | B | *C":     "line 3: #: ask belongs above the exercise",
		strings.Repeat("#: stage\n"+goal, 21):         "line 41: an exercise has a limit of 20 stages",
		"#: answer lag g":                             "line 1: an answer is a fact",
		"#: answer lag g = 3 | How far?":              "line 1: an answer is a fact",
		"#: answer lagg g | How far?":                 `line 1: unknown fact "lagg": did you mean "lag"?`,
		"#: answer lag | How far?":                    "line 1: write this fact as: lag GROUP",
		"#: drill\ntrue\n" + goal:                     "line 1: a drill needs a title",
		"#: drill tries=3\ntrue\n" + goal:             "line 1: a drill needs a title",
		"#: drill tries=0 D\ntrue\n" + goal:           "line 1: tries= takes a whole number from 1 to 100",
		"#: drill tries=101 D\ntrue\n" + goal:         "line 1: tries= takes a whole number from 1 to 100",
		"#: drill [tries=3] D\ntrue\n" + goal:         "line 1: a drill's one option",
		"#: drill D tries=3\ntrue\n" + goal:           "line 1: a drill's one option",
		"#: drill Tries = 3 D\ntrue\n" + goal:         "line 1: a drill's one option",
		"#: drill tries＝３ D\ntrue\n" + goal:           "line 1: a drill's one option",
		"#: drill D\n" + goal:                         "line 1: a drill needs its commands",
		goal + "#: drill D\ntrue\n#: solution\ntrue":  "line 2: a drill needs its commands",
		"#: drill D\ntrue\n#> x\n" + goal:             "line 3: a drill has no #> lines",
		drill + "true":                                "line 4: a drill's commands stand above its goals",
		drill + "#: hint H\n" + goal:                  "line 5: put this goal directly below",
		drill + "#: wrong\ntrue\n" + goal:             "line 6: put this goal directly below",
		strings.Repeat(drill, 11):                     "line 31: a stage has a limit of 10 drills",
		drill + "#: drill tries=100 D\ntrue\n" + goal: "line 4: a stage has a limit of 100 tries",
	} {
		if _, err := script.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestCheckProvesStages(t *testing.T) {
	expectFailures(t, threeStages, nil)
	// A chain runs every solution, and no drill.
	expectFailures(t, "#!kafka after=staged\nsim get partitions t; sim get end t\n#> 6\n#> 1", []string{threeStages})

	changed := func(from, to string) string { return strings.Replace(threeStages, from, to, 1) }
	expectFailures(t, changed("tries=2", "tries=3"), nil,
		"line 23: the solution does not solve stage 2:\ntry 3 of 3 of the drill \"With retries=0\" fails:\n"+
			"goal records t < 3: it is 3")
	expectFailures(t, changed("Again\ntrue", "Again\ntrue; ls missing"), nil,
		"line 23: *try 1 of 1 of the drill \"Again\" fails:\nls missing\nthis command failed with status 2*No such file")
	expectFailures(t, changed("Again\ntrue", "Again\nif true"), nil, "line 21: ")
	expectFailures(t, changed("wrong\ntrue\n", "wrong\n"+grow), nil, "line 25: this wrong fix solves stage 2")
	expectFailures(t, changed("end t 5 = 1", "partitions t = 6"), nil, "line 30: stage 3 starts solved")
	expectFailures(t, changed("partitions 't'", "lag g"), nil, "line 6: nobody can answer this*no group 'g'")
	expectFailures(t, changed("#: solution\necho x | kcat -P -b b:9092 -t t -p 5\n", ""), nil,
		"line 30: stage 3 has no #: solution")
}

func TestCheckProvesDrills(t *testing.T) {
	const start = "#!kafka\n" + create + "n=0\n#: start\n#: drill tries=2 D\n"
	expectFailures(t, start+"true\n#: goal partitions t = 3\n#: solution\ntrue", nil,
		"line 5: the exercise starts solved*every try passes")
	expectFailures(t, start+"sleep infinity\n#: goal partitions t = 3\n#: solution\ntrue", nil,
		"line 8: *try 1 of 2*sleep infinity\nthis command does not end")
	// The wrong fix passes the first try only.
	const serves = "sim produce --topic t --count 3; sleep 20\n#: goal pending g = 0\n"
	expectFailures(t, start+"[ $TRY = 1 ] || sleep 2m\n"+serves+"#: solution\n"+slowJob+"#: wrong\ntimeout 100 "+slowJob, nil)
	expectFailures(t, start+"[ $n = 1 ]\n#: goal partitions t = 3\n#: solution\nn=1", nil,
		"line 8: *fails:\n[ $n = 1 ]*the script's own variables and functions")
}
