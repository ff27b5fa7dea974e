package script_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
)

func TestAHistoryIsReadAsItWasWritten(t *testing.T) {
	const awkward = "{{{n}}} {% if %} {#a} [!code ++] <!--more--> ``` \"\\\t\r\xff\u00a0 注文 \n\n#: start\n\"\n"
	journal := engine.Journal{Rules: 1, Now: 99 * 365 * 24 * time.Hour, Entries: []engine.Entry{
		{At: 0, Input: engine.Input{Terminal: "shell", Kind: engine.Script, Text: awkward}},
		{At: 1, Input: engine.Input{Terminal: `a "{{b}}" #1`, Kind: engine.Line}},
		{At: 1, Input: engine.Input{Kind: engine.Upgrade, Text: "2"}},
		{At: 10 * time.Second, Input: engine.Input{Terminal: "shell", Kind: engine.Interrupt}},
		{At: 98*365*24*time.Hour + 123456789, Input: engine.Input{Terminal: "shell", Kind: engine.EndOfFile}},
	}}
	text := script.FromJournal(journal, "orders")
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll("\n"+text, "\n", "\r\n  ")} {
		got, err := script.Parse(saved)
		if err != nil || !reflect.DeepEqual(*got.History, journal) || got.Show.Topic != "orders" || got.Steps != nil {
			t.Errorf("got %+v, %v from\n%s", got, err, saved)
		}
	}
	for _, markup := range []string{"{{", "{%", "{#", "[!", "<!", "\t", " \n"} {
		if strings.Contains(text, markup) {
			t.Errorf("a site generator may act on the %q in\n%s", markup, text)
		}
	}
	if bash, _ := script.ForBash(text); bash != text {
		t.Errorf("it is not plain bash:\n%s", bash)
	}
}

func TestAHistoryKeepsABookmarkWithoutItsText(t *testing.T) {
	bookmark := engine.Input{Terminal: "guide", Kind: engine.Hangup, Text: "answer 2"}
	text := script.FromJournal(engine.Journal{Seed: 7, Entries: []engine.Entry{{Input: bookmark}}}, "a\nb")
	if want := "#!kafka seed=7\n#: history rules=1\n#:   0 hangup \"guide\"\n#:   0 end\n#: start\n"; text != want {
		t.Errorf("got\n%s", text)
	}
}

func TestMistakesInAHistoryNameTheirLine(t *testing.T) {
	const opening = "#!kafka\n#: history rules=2\n"
	for text, want := range map[string]string{
		"#!kafka\n#: history\n#:   1 end":                  "line 2: this history has no rules level",
		"#!kafka\n#: history rules=99\n#:   1 end":         "line 2: this history has no rules level, or one from a newer",
		opening + "#:   0 upgrade \"\" \"99\"\n#:   1 end": "line 3: this history has no rules level",
		opening:                                                  "line 2: this history is cut short",
		opening + "#:   1 eof \"a\"\n#: start":                   "line 3: this history is cut short",
		opening + "#:   2 eof \"a\"\n#:   1 end":                 "line 4: a line of a history starts with its time",
		opening + "#:   9999999999 end":                          "line 3: a line of a history starts with its time",
		opening + "#:   1 line \"a\" echo\n#:   1 end":           "line 3: a line of a history looks like",
		opening + "#:   1 line \"a\" \"b\n#:   1 end":            "line 3: a line of a history looks like",
		opening + "#:   1 hangup \"guide\" \"x\"\n#:   1 end":    "line 3: a line of a history looks like",
		opening + "#:   1 type \"a\" \"b\"\n#:   1 end":          "line 3: a line of a history looks like",
		"#!kafka\ntrue\n#: history rules=2\n#:   1 end":          "line 3: #: history belongs directly below",
		"#!kafka after=a\n#: history rules=2\n#:   1 end":        "line 2: a history starts from an empty cluster",
		"#!kafka vary=A:1,2\n#: history rules=2\n#:   1 end\n$A": "line 2: a history is what happened on one cluster",
	} {
		if _, err := script.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// busyHistory leaves a consumer in the main shell, and one of its commands has failed.
const busyHistory = `#!kafka name=busy seed=5
#: history rules=2
#:   0 line "shell" "x=7; nope"
#:   1 line "shell" "sim produce --topic t --count 3"
#:   5 line "shell" "sim consume --topic t --group g"
#:   20 end
#: start
`

func TestTheCheckGoesOnFromAHistory(t *testing.T) {
	const exercise = "#: goal end t = 4\n#: drill More\nsim produce --topic t --count 1\n#: goal end t = 5\n" +
		"#: solution\nsim produce --topic t --count 1\n"
	for text, want := range map[string]string{
		busyHistory + "# A\nsim get members g\n#> 1\n" + exercise:   "",
		busyHistory + "# A\necho $x; sim get members g\n#> 7\n#> 0": "",
		"#!kafka after=busy\n# A\nsim get processed g\n#> 3\nfalse": "line 5: this command failed",
		"#!kafka after=busy vary=A:1,2\necho $A":                    "line 1: a history is what happened on one cluster",

		"#!kafka\n#: history rules=2\n#:   0 line \"a\" \"while :; do seq 99999 | sort; done >/dev/null\"\n#:   99999 end": "line 2: this history takes more than",
	} {
		named := []string{busyHistory}
		if strings.HasPrefix(text, busyHistory) {
			named = nil
		}
		failures := script.Check(text, named)
		if (want == "") != (len(failures) == 0) || want != "" && !strings.HasPrefix(failures[0].Error(), want) {
			t.Errorf("got %v, want %q for\n%s", failures, want, text)
		}
	}
}
