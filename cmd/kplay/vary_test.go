package main

import (
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestRunTakesEachSideInTurn(t *testing.T) {
	stdout, stderr, status := call("#!kafka vary=N:3,0\necho $N $LINENO\nexit $N", "run")
	if stdout != "3 2\n0 2\n" || stderr != "[N=3]\n[N=0]\n" || status != 3 {
		t.Errorf("got %q, %q, %d", stdout, stderr, status)
	}
}

func TestReplayOpensTheFirstSideOnTheSharedClock(t *testing.T) {
	link := scriptLink("#!kafka vary=N:2,60\nsim produce --topic t --count $N; sleep $N\n#: start")
	if stdout, stderr, _ := call("sim get records t; date +%M", "replay", link); stdout != "2\n01\n" {
		t.Errorf("got %q, %q", stdout, stderr)
	}
	_, stderr, status := call("#!kafka vary=M:1,2\necho $M", "replay", link)
	if status == 0 || !strings.Contains(stderr, script.ErrVaryInCall.Error()) {
		t.Errorf("a script with vary= gives %q, %d", stderr, status)
	}
}

func TestUpdateLabelsOnlyTheOutputsThatDiffer(t *testing.T) {
	inFolder(t, map[string]string{"a.sh": "#!kafka vary=N:0,2\nseq $N\n#>\necho same\n#> [N=0]\n#> old\n"})
	const want = "#!kafka vary=N:0,2\nseq $N\n#> [N=0]\n#> [N=2]\n#> 1\n#> 2\necho same\n#> same\n"
	for _, args := range [][]string{{"check", "--update", "a.sh"}, {"check", "a.sh"}} {
		if stdout, _, status := call("", args...); status != 0 || contentOf(t, "a.sh") != want {
			t.Errorf("%s gives %q, %d and\n%s", args, stdout, status, contentOf(t, "a.sh"))
		}
	}
}
