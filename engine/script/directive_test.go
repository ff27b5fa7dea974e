package script_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

type steps = []script.Step

var (
	question = &script.Question{Text: "Q?", Choices: []string{"x", "y"}, Right: 1}
	noLag    = []script.Goal{{Fact: []string{"lag", "g"}, Operator: "=", Value: "0", Text: "lag g = 0"}}
)

var directives = map[string]script.Script{
	"#!kafka view=lag, log,lag name='a' after=b notes=on": {Views: []string{"lag", "log"}, Name: "a", After: "b"},
	"  #!kafka\n  cat <<E\n   a\n  E":                     {Steps: steps{{Commands: "cat <<E\n a\nE"}}},
	"# 注文を\n# 送る\n#no caption\na":                         {Steps: steps{{Caption: "注文を送る", Commands: "a"}}},
	"# A\n#: ask Q? | x | *y\na\n#: then T\n#: then U":    {Steps: steps{{Caption: "A", Commands: "a", Question: question, Then: "T U"}}},
	"a\n#: ask Q?\n#: | x\n#: | * y\n# B\nb":              {Steps: steps{{Commands: "a"}, {Caption: "B", Commands: "b", Question: question}}},
	"#: ask Q? | x | *y\n#: then T\n#:   U":               {Steps: steps{{Question: question, Then: "T U"}}},
	"#: ask `a | b`? | *c \\| d | \\*\na":                 {Steps: steps{{Commands: "a", Question: &script.Question{Text: "`a | b`?", Choices: []string{"c | d", "*"}}}}},
	"#: show topic=t\n# A\n#: show key='k 1' group=g\na":  {Show: script.Focus{Topic: "t"}, Steps: steps{{Caption: "A", Commands: "a", Show: script.Focus{Key: "k 1", Group: "g"}}}},
	"#: goal end t 0>=5 | Fill it": {Exercise: &script.Exercise{
		Goals: []script.Goal{{Fact: []string{"end", "t", "0"}, Operator: ">=", Value: "5", Text: "Fill it"}},
	}},
	"a\n# Task\n#: goal lag g = 0\n#: show group=g\n#: hint H\n#: hint I\n#: then T\n#: wrong too little\nw\n#: solution\n# why\ns\n#> out": {
		Steps:    steps{{Commands: "a"}},
		Exercise: &script.Exercise{Task: "Task", Goals: noLag, Hints: []string{"H", "I"}, Solution: "s", Then: "T", Show: script.Focus{Group: "g"}},
	},
}

func TestDirectives(t *testing.T) {
	for text, want := range directives {
		if got, err := script.Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

const goal = "#: goal lag g = 0\n"

var mistakes = map[string]string{
	"\n#!kafka view=lgo":                       `line 2: unknown view "lgo"`,
	"#!kafka view=":                            "line 1: view= takes a list",
	"#!kafka notes=no":                         "line 1: notes= takes on or off",
	"#!kafka name=":                            "line 1: name= takes one word",
	"#!kafka seed=1 seed=1":                    "line 1: seed= is given twice",
	"#!kafka\na\n#!kafka":                      "line 3: a second #!kafka",
	"a\n#: gaol":                               `line 2: unknown directive "gaol"`,
	"# A\n#> a":                                "line 2: #> is the output of the command above",
	"#: start now":                             "line 1: #: start takes no text",
	"#: ask Q? | *x\na":                        "line 1: a question needs its text and at least two choices",
	"#: ask Q? | x | y\na":                     "line 1: put * before exactly one choice",
	"#: ask Q? | *x | *y\na":                   "line 1: put * before exactly one choice",
	"#: ask Q? | *x | | y\na":                  "line 1: a choice is empty",
	"a\n#: ask Q? | x | *y":                    "line 2: this question has no step",
	"#: ask Q? | x | *y\na\n#: start":          "line 1: nobody is asked this",
	"#: then T":                                "line 1: #: then explains the step above",
	"a\n#: then":                               "line 2: #: then needs its text",
	"#: show":                                  "line 1: #: show takes topic=",
	"#: show topic=":                           "line 1: #: show takes topic=",
	"#: show topc=t":                           "line 1: unknown",
	"#: goal lag g":                            "line 1: a goal needs one of the operators",
	"#: goal lag g == 0":                       `line 1: unknown operator "=="`,
	"#: goal = 0":                              "line 1: a goal starts with a fact",
	"#: goal lagg g = 0":                       `line 1: unknown fact "lagg"`,
	"#: goal lag = 0":                          "line 1: write this fact as: lag GROUP",
	"#: goal lag g = 0 Catch up":               "line 1: a goal's value is one word",
	"#: goal lag g = none":                     "line 1: lag is a whole number",
	"#: goal isr t 0 = -":                      "line 1: isr is a whole number",
	"#: goal lag g < x":                        "line 1: < compares whole numbers",
	"#: goal state g > 1":                      "line 1: a state is no number",
	"#: goal state g = stabel":                 `line 1: unknown state "stabel"`,
	"a\n#: hint H":                             "line 2: hints, a solution and wrong fixes belong to an exercise",
	goal + "#: hint":                           "line 2: #: hint needs its text",
	goal + "#: wrong\n#: solution\na":          "line 2: this fix has no commands",
	goal + "#: solution\na\n#: solution\nb":    `line 4: a second "#: solution"`,
	goal + "#: solution\na\n" + goal:           "line 4: a script has one exercise",
	goal + "#: solution\na\n#: ask Q | x | *y": "line 4: #: ask belongs above the exercise",
}

func TestEachMistakeIsNamed(t *testing.T) {
	for text, want := range mistakes {
		if _, err := script.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestGoalHolds(t *testing.T) {
	for operator, want := range map[string]string{"=": "10", "!=": "9 11 -", "<": "9", "<=": "9 10", ">": "11", ">=": "10 11"} {
		var got []string
		for _, value := range []string{"9", "10", "11", "-"} {
			if (script.Goal{Operator: operator, Value: "10"}).Holds(value) {
				got = append(got, value)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s 10 holds for %q", operator, got)
		}
	}
}

var page = []string{
	"#!kafka name=a seed=7\na1\n#: start\n# A\na2\n" + goal + "#: wrong\nw\n#: solution\na3",
	"#!kafka name=b after=a\nb1",
	"#!kafka name=x after=y", "#!kafka name=y after=x",
	"#!kafka name=twice\na", "#!kafka name=twice\nb",
	"#!kafka name=faulty\n#: oops", "#!kafka name=unquoted\necho 'a",
}

func TestResolve(t *testing.T) {
	for text, want := range map[string]string{
		"#!kafka seed=2\nc":                "#!kafka seed=2\nc",
		"#!kafka after=b view=lag\n# C\nc": "#!kafka view=lag seed=7\na1\na2\na3\nb1\n#: start\n# C\nc",
		"#!kafka after=a\nc\n#: start":     "#!kafka seed=7\na1\na2\na3\nc\n#: start",
		"#!kafka after=a seed=8":           `line 1: a chain has the seed of its first script: move seed= to "a"`,
		"#!kafka after=x":                  "line 1: after= goes round in a circle: x after y after x",
		"#!kafka after=fauty":              `line 1: no script on this page has name=fauty: did you mean "faulty"?`,
		"#!kafka after=twice":              "line 1: two scripts on this page have name=twice",
		"#!kafka after=unquoted":           `line 1: the script "unquoted", which this one follows, is not valid bash`,
		"#!kafka after=faulty":             `line 1: the script "faulty", which this one follows, has a mistake on its line 2`,
	} {
		got, err := script.Resolve(text, page)
		if err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func addSeeds(f *testing.F) {
	for text := range directives {
		f.Add(text, page[0])
	}
	for text := range mistakes {
		f.Add("#!kafka after=a\n"+text, "#!kafka name=a\n"+text)
	}
	f.Add("#!kafka after=a\necho a; ! cat <<E &\nb\nE\n#> a\n"+goal+"#: solution\ntrue", "#!kafka name=a\necho b")
}

func FuzzParse(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text, other string) {
		_, parseErr := script.Parse(text)
		resolved, resolveErr := script.Resolve(text, []string{text, other})
		for _, err := range []error{parseErr, resolveErr} {
			if m, ok := errors.AsType[script.Mistake](err); err != nil && (!ok || m.Line < 1 || m.Line > strings.Count(text, "\n")+1) {
				t.Errorf("%v names no line of the script", err)
			}
		}
		if header, _ := script.ParseHeader(resolved); header.After != "" {
			t.Errorf("%q still follows another script", resolved)
		}
	})
}

func FuzzCheck(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text, other string) {
		lines := strings.Split(text, "\n")
		for _, failure := range script.Check(text, []string{text, other}) {
			if failure.Line < 1 || failure.Line > len(lines) {
				t.Errorf("%v names no line of the script", failure)
			}
			for _, number := range failure.Stale {
				if !strings.Contains(lines[number-1], "#>") {
					t.Errorf("an update would rewrite line %d", number)
				}
			}
		}
	})
}
