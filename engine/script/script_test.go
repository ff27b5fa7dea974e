package script_test

import (
	"reflect"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestParse(t *testing.T) {
	deep := strings.Repeat("$(", 9000)
	for name, c := range map[string]struct {
		text string
		want script.Script
	}{
		"empty":          {"", script.Script{}},
		"header":         {"#!kafka view=log seed=0 notes=off\n", script.Script{HasSeed: true, HideHints: true, Views: []string{"log"}}},
		"windows":        {"\ufeff#!kafka seed=7\r\n# A\r\na\r\n", script.Script{Seed: 7, HasSeed: true, Steps: steps{{Caption: "A", Commands: "a"}}}},
		"late header":    {"a\n#!kafka seed=7\n", script.Script{Steps: steps{{Commands: "a"}}}},
		"long caption":   {"# A\n#\n# B\n\na\n\nb # why\n#> out\n\n# C\nc", script.Script{Steps: steps{{Caption: "A B", Commands: "a\n\nb # why"}, {Caption: "C", Commands: "c"}}}},
		"start":          {"# A\na\n#: start\n# B\nb\n", script.Script{Steps: steps{{Caption: "A", Commands: "a"}, {Caption: "B", Commands: "b"}}, Start: 1}},
		"setup":          {"a\n#: start\nb\n", script.Script{Setup: "a", Steps: steps{{Commands: "b"}}}},
		"here-document":  {"# A\ncat <<E | grep x\n# x\n#: start\nE\n# B\nb", script.Script{Steps: steps{{Caption: "A", Commands: "cat <<E | grep x\n# x\n#: start\nE"}, {Caption: "B", Commands: "b"}}}},
		"string":         {"echo '\n# x\n'", script.Script{Steps: steps{{Commands: "echo '\n# x\n'"}}}},
		"loop":           {"for i in 1; do\n  # x\n  a\ndone", script.Script{Steps: steps{{Commands: "for i in 1; do\n  # x\n  a\ndone"}}}},
		"faulty bash":    {"# A\na\n# B\necho 'b\n# C\nc", script.Script{Steps: steps{{Caption: "A", Commands: "a"}, {Caption: "B", Commands: "echo 'b\n# C\nc"}}}},
		"nested too far": {"# A\n" + deep, script.Script{Steps: steps{{Caption: "A", Commands: deep}}}},
	} {
		got, err := script.Parse(c.text)
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"#!kafka seed=-1":        `line 1: seed= takes a whole number`,
		"#!kafka sed=1":          `line 1: unknown option "sed=1"`,
		"#: start\na\n#: start ": `line 3: a second "#: start"`,
	} {
		if _, err := script.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestNotesOffHidesOnlyHints(t *testing.T) {
	on, off := script.Script{}, script.Script{HideHints: true}
	if on.Hides("hint-lag") || !off.Hides("hint-lag") || off.Hides("paste-dash") {
		t.Error("want a note hidden only if it is a hint and notes=off")
	}
}
