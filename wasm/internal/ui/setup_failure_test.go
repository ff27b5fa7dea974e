package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine/script"
)

const misspelt = topics + "--create --partitons 3"

// Each setup is followed by a command that succeeds. A line of 0 means that nothing is wrong.
func TestAFailureInTheSetupIsShownWhereTheCheckFindsIt(t *testing.T) {
	for _, c := range []struct {
		setup string
		line  int
		why   string
	}{
		{"true\n#plain\n\n" + misspelt, 5, "partitons is not a recognized option"},
		{"true\n# A caption.\necho a\n#> a\nnope", 6, "nope: command not found"},
		{"# A caption.\ncat <<E\n1\nE\nfalse; true", 6, "failed with status 1"},
		{"! true", 2, "did not fail"},
		{"sim produce --topic t --count x &\nsleep 5", 2, "failed with status"},
		{"read -r x < <(sleep 1) || true\nexit 0", 4, "never ran"},
		{"true\nif then", 3, "then"},
		{"! false\nfalse || true\nfalse | true\nif false; then :; fi", 0, ""},
		{shop + "sim consume --topic orders --group g", 0, ""},
		{"timeout 1 sleep 2\nsleep 99 &\nkill $!\nwait $!\nsleep 999 &", 0, ""},
	} {
		text := "#!kafka view=log\n" + c.setup + "\ntrue\n#: start\n"
		d := drive(t, Config{Script: text, Paused: true})
		d.settle()
		failures, shown := script.Check(text, nil), strings.Join(d.texts("notice"), "|")
		if c.line == 0 && (failures != nil || shown != "") {
			t.Errorf("%q: the check finds %v, and the widget shows %q", c.setup, failures, shown)
		}
		if c.line == 0 {
			continue
		}
		command := strings.Split(text, "\n")[c.line-1]
		for _, want := range []string{fmt.Sprintf("at line %d,", c.line), command, c.why} {
			if !strings.Contains(shown, want) || len(d.texts("notice")) != 1 || failures[0].Line != c.line {
				t.Errorf("%q: the check finds %v, and the widget shows %q; want %q", c.setup, failures, shown, want)
			}
		}
	}
}

func TestAFailedSetupStaysInViewWithItsOutput(t *testing.T) {
	for _, page := range []bool{false, true} {
		d := drive(t, Config{Script: "#!kafka\n$ " + misspelt + "\n$ true\n#: start\n# A\ntrue", Page: page, Paused: true})
		for _, act := range []func(){
			func() { d.do("next", "") },
			func() { d.host("open", "saved", "text", d.m.Text(true), "paused", "true") },
			func() { d.host("restart", "") },
		} {
			act()
			d.wantText("setup-failure", "at line 2,")
			d.wantText("rows", "partitons is not a recognized option")
		}
	}
}

func TestAChainsFailureHasALineOfItsOwnScript(t *testing.T) {
	named := []string{"#!kafka name=good\ntrue\ntrue", "#!kafka name=bad\ntrue\nnope"}
	drive(t, Config{Script: "#!kafka after=good\ntrue\nfalse\ntrue\n#: start", Named: named}).wantText("setup-failure", "at line 3,")
	d := drive(t, Config{Script: "#!kafka after=bad\n# A\ntrue", Named: named})
	d.wantText("setup-failure", "at line 1,")
	d.wantText("setup-failure", "nope")
}

func TestASetupsJobFailsTheSetupOnlyUntilTheReaderActs(t *testing.T) {
	for _, acts := range []bool{false, true} {
		d := drive(t, Config{Script: "#!kafka\n{ sleep 2; false; } &\n#: start"})
		if acts {
			d.post("line", "", "line", "true")
		}
		d.play(5 * time.Second)
		if shown := d.texts("setup-failure"); slices.Equal(shown, nil) != acts {
			t.Errorf("acts is %v, and the widget shows %q", acts, shown)
		}
	}
}

func TestAFailureKeepsItsLineUnderVary(t *testing.T) {
	d := drive(t, Config{Script: "#!kafka vary=A:1,2\necho $A\nnope\ntrue\n#: start", Paused: true})
	d.settle()
	d.wantText("setup-failure", "at line 3,")
}
