package script_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestLimitsAtTheirEdge(t *testing.T) {
	const goal = "#: goal end t = 1\n"
	name := "#!kafka name=" + strings.Repeat("x", 4096-len("name="))
	for _, c := range []struct{ at, more, want string }{
		{name, "x", "line 1: the #!kafka line has a limit of 4 KiB"},
		{strings.Repeat(goal, 1000), "#: hint H", "line 1001: a stage has a limit of 1000 directives"},
		{strings.Repeat(goal, 1000) + "#: stage\n" + strings.Repeat(goal, 999), goal, "line 2001: a stage has a limit"},
	} {
		if _, err := script.Parse(c.at); err != nil {
			t.Errorf("%.40s: %v", c.at, err)
		}
		if _, err := script.Parse(c.at + c.more); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestTheLimitOnAPagesScripts(t *testing.T) {
	const follower, want = "#!kafka after=s0\n:", "a page has a limit of 500 scripts"
	var named []string
	for i := range 501 {
		named = append(named, fmt.Sprintf("#!kafka name=s%d\n:", i))
	}
	if failures := script.Check(follower, named[:500]); failures != nil {
		t.Error(failures)
	}
	_, err := script.Resolve(follower, named)
	if failures := script.Check(named[0], named); !strings.Contains(fmt.Sprint(err), want) || !strings.Contains(fmt.Sprint(failures), want) {
		t.Errorf("got %v and %v", err, failures)
	}
}

func TestOnlyAHundredMistakesAreReported(t *testing.T) {
	if failures := script.Check("#!kafka\n"+strings.Repeat("#: gaol\n", 5000), nil); len(failures) != 100 || failures[0].Line != 2 {
		t.Errorf("got %d failures", len(failures))
	}
}
