package guard

import (
	"io"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// These tests run the real library. If one fails after an upgrade, the guard that it names no longer works.

func parse(in io.Reader) (*syntax.File, error) { return syntax.NewParser().Parse(in, "") }

func firstWord(t *testing.T, source string) *syntax.Word {
	t.Helper()
	file, err := parse(strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return file.Stmts[0].Cmd.(*syntax.CallExpr).Args[0]
}

func TestInArithmeticKnowsWhyExpandAsks(t *testing.T) {
	for source, want := range map[string]bool{
		"$((x))": true, "$(($x))": true, `"$((1 + (2 * -${x:-3})))"`: true, "${y:x}": true, "${y[x]}": true,
		"$x": false, `"${x:-1}"`: false, "$((1))$x": false,
	} {
		asked, got := false, false
		env := expand.FuncEnviron(func(name string) string {
			if name == "x" {
				asked, got = true, InArithmetic()
			}
			return "1"
		})
		if _, err := expand.Literal(&expand.Config{Env: env}, firstWord(t, source)); err != nil {
			t.Fatal(err)
		}
		if !asked || got != want {
			t.Errorf("%s: asked for x: %t; InArithmetic = %t, want %t", source, asked, got, want)
		}
	}
}

func TestStackIsDeepSeesAVariableThatNamesItself(t *testing.T) {
	sawDeepStack := false
	env := expand.FuncEnviron(func(name string) string {
		sawDeepStack = sawDeepStack || StackIsDeep()
		if name != "x" || sawDeepStack {
			return "1"
		}
		return strings.Repeat("(", 40) + "x" + strings.Repeat(")", 40)
	})
	if _, err := expand.Literal(&expand.Config{Env: env}, firstWord(t, "$((x))")); err != nil || !sawDeepStack {
		t.Errorf("saw a deep stack: %t; error: %v", sawDeepStack, err)
	}
	if StackIsDeep() {
		t.Error("a test's own stack counts as deep")
	}
}

// The Reader has to stop the parser before the library's own limit does, which is too high for a browser.
func TestReaderStopsDeepRecursion(t *testing.T) {
	for _, opener := range []string{"$(", "( ", "if ", `"${x:-`, "$(( ("} {
		r := NewReader(strings.Repeat(opener, 20_000))
		if _, err := parse(r); !r.Stopped() || err == nil || IsNestingError(err) {
			t.Errorf("%q: stopped: %t; error: %v", opener, r.Stopped(), err)
		}
		r = NewReader(strings.Repeat(opener, 50) + strings.Repeat(" ", 1000))
		_, _ = parse(r) // It is unfinished, which does not matter here.
		if r.Stopped() {
			t.Errorf("%q: stopped at only 50 levels", opener)
		}
	}
}

var manyComments = strings.Repeat("# a\n\n  # b\n", 10_000)

func TestALongRunOfCommentsIsBlanked(t *testing.T) {
	source := manyComments + "echo a # b"
	var given strings.Builder
	file, err := parse(io.TeeReader(NewReader(source), &given))
	if err != nil {
		t.Fatal(err)
	}
	if at := file.Stmts[0].Pos(); int(at.Offset()) != len(manyComments) || at.Line() != 30_001 {
		t.Errorf("the command has moved to %v", at)
	}
	if given.String() == source {
		t.Error("nothing was blanked: if the parser no longer recurses on comments, delete commentRun")
	}
}

func TestDataThatLooksLikeCommentsIsKept(t *testing.T) {
	for _, around := range [][2]string{{"cat <<E\n", "E"}, {"cat <<'E'\n", "E"}, {"echo '\n", "'"}, {"echo \"\n", `"`}} {
		source := around[0] + manyComments + around[1]
		var given strings.Builder
		if _, err := parse(io.TeeReader(NewReader(source), &given)); err != nil || given.String() != source {
			t.Errorf("%q: unchanged: %t; error: %v", around[0], given.String() == source, err)
		}
	}
}

func TestIsSizeErrorKnowsTheErrorsOfExpand(t *testing.T) {
	env := expand.ListEnviron("big="+strings.Repeat("x", 9<<20), "many="+strings.Repeat("x ", 1<<20+1))
	for source, want := range map[string]bool{"$big$big": true, "$many": true, "$((1/0))": false} {
		_, err := expand.Fields(&expand.Config{Env: env}, firstWord(t, source))
		if err == nil || IsSizeError(err) != want {
			t.Errorf("%s: %v", source, err)
		}
	}
	if !IsSizeError(ErrTooLarge) {
		t.Error("the shell's own error is not recognized")
	}
}
