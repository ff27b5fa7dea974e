package script

import (
	"slices"
	"strings"
	"testing"
)

func TestVaryReadsTwoValues(t *testing.T) {
	for options, want := range map[string]Vary{
		"vary=ACKS:1,all":              {"ACKS", [2]string{"1", "all"}},
		"vary=ACKS:1, all view=log":    {"ACKS", [2]string{"1", "all"}},
		"vary=X:acks=1,acks=all":       {"X", [2]string{"acks=1", "acks=all"}},
		"vary=X:a=1, b=2":              {"X", [2]string{"a=1", "b=2"}},
		"vary=X:,--sync":               {"X", [2]string{"", "--sync"}},
		"vary=X:--sync, view=log, lag": {"X", [2]string{"--sync", ""}},
		`vary=X:"",'a:b'`:              {"X", [2]string{"", "a:b"}},
	} {
		if s, err := Parse("#!kafka " + options + "\n"); err != nil || *s.Vary != want {
			t.Errorf("%s gives %v, %v", options, s.Vary, err)
		}
	}
}

func TestVaryMistakesNameTheirLine(t *testing.T) {
	const form = "line 2: vary= takes a variable's name and two values"
	for text, want := range map[string]string{
		"vary=": form, "vary=ACKS": form, "vary=ACKS:1": form, "vary=ACKS:0,1,all": form, "vary=a.b:1,2": form,
		`vary=X:"a b",c`:                  form,
		"vary=X:1,2 vary=Y:1,2":           "line 2: vary= is given twice",
		"vary=X:1,2 view=log,controls":    "line 2: vary= does not go with view=controls",
		"vary=X:1,2\n#: goal lag g = 0|A": "line 2: vary= does not go with an exercise",
	} {
		if _, err := Parse("\n#!kafka " + text + "\n"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestVaryValuesStayText(t *testing.T) {
	for _, value := range []string{"$(id)", "it's", "`x`;*", `a\n"b`, "“x”", "–flag", "$HOME", "주문"} {
		text := "#!kafka vary=X:" + value + ",\nprintf '%s\\n' \"<$X>\"\n" +
			"#> [X=" + value + "]\n#> <" + value + ">\n#> [X=]\n#> <>\n"
		if failures := Check(text, nil); failures != nil {
			t.Errorf("%s: %v", value, failures)
		}
	}
}

func TestTheCheckNamesTheSide(t *testing.T) {
	failures := Check("#!kafka vary=N:1,2\necho same\n#> same\n[ $N = 1 ]\n#> never compared\necho $N\n#> 1\n", nil)
	if len(failures) != 2 {
		t.Fatalf("the failures are %v", failures)
	}
	if got := failures[0].Error(); !strings.HasPrefix(got, "line 4: with N=2: this command failed") {
		t.Errorf("the first failure is %s", got)
	}
	if f := failures[1]; f.Line != 7 || !slices.Equal(f.Fresh, []string{"#> [N=1]", "#> 1", "#> [N=2]", "#> 2"}) {
		t.Errorf("the second failure is %v, with %q", f, f.Fresh)
	}
}

func TestAStepStartsWhenBothSidesAreReady(t *testing.T) {
	const text = "#!kafka vary=N:7,3\n# Wait.\nsleep $N; echo $SECONDS\n#> [N=7]\n#> 7\n#> [N=3]\n#> 3\n" +
		"# Look.\necho $SECONDS\n#> 7\n"
	if failures := Check(text, nil); failures != nil {
		t.Error(failures)
	}
}

func TestTheCheckBlamesOnlyTheSideThatNeverEnds(t *testing.T) {
	failures := Check("#!kafka vary=N:1,infinity\nsleep $N\n", nil)
	if len(failures) != 1 || !strings.HasPrefix(failures[0].Message, "with N=infinity: this command does not end") {
		t.Error(failures)
	}
}

func TestAChainKeepsItsSides(t *testing.T) {
	named := []string{"#!kafka name=a seed=4 vary=N:1,\nM=m$N\n", "#!kafka name=plain\nM=m\n"}
	for _, text := range []string{
		"#!kafka after=a\necho $M\n#> [N=1]\n#> m1\n#> [N=]\n#> m\n",
		"#!kafka vary=N:1, after=a\necho $M\n#> [N=1]\n#> m1\n#> [N=]\n#> m\n",
		"#!kafka after=plain vary=K:x,y\necho $M$K\n#> [K=x]\n#> mx\n#> [K=y]\n#> my\n",
	} {
		if failures := Check(text, named); failures != nil {
			t.Errorf("%s%v", text, failures)
		}
	}
	for text, want := range map[string]string{
		"#!kafka after=a vary=N:1,2\n":           "line 1: a chain has one vary=",
		"#!kafka after=a\n#: goal lag g = 0|A\n": "line 1: an exercise needs one cluster",
	} {
		if _, err := Resolve(text, named); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%sgives %v", text, err)
		}
	}
}
