package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

// underCaps fails a test that hangs, or after which too much is held. Neither cap is a measure of speed.
func underCaps(t *testing.T, mostBytes float64, test func()) {
	t.Helper()
	guard := time.AfterFunc(5*time.Minute, func() { panic(t.Name() + " hangs") })
	defer guard.Stop()
	before := liveBytes()
	test()
	if after := liveBytes(); after > before+mostBytes {
		t.Errorf("%.0f MiB are held", (after-before)/(1<<20))
	}
}

func TestLimitsAtTheirEdge(t *testing.T) {
	const (
		pad = `pad() { printf "%$1s" | tr ' ' x; }; `
		// thenRun parts what is too much work for one script.
		thenRun = "\n\n"
	)
	for _, c := range []struct{ at, past, limit string }{
		{`topic 9999; grow 10000`, `grow 10001`, "at most 10000 partitions"},
		{`$produce --count 3000000 --key none --events a`, `echo a | send`, "at most 3000000 records"},
		{`x=$(pad 524288); half() { yes $x | head -256 | send; }; half` + thenRun + `half`, `echo a | send`, "at most 256 MiB"},
		{`printf -v x %16777216s`, `printf %16777217s`, "limit of 16 MiB"},
		{`x=$(pad 16777215; echo)`, `x=$(pad 16777216; echo)`, "limit of 16 MiB"},
		{`pad 16777216 > f`, `echo >> f`, "a file has a limit of 16 MiB"},
		{`for f in a b c d; do head -c 16M /dev/zero > $f; done`, `echo > e`, "limit of 64 MiB"},
		{`for i in {1..1048576}; do break; done`, `for i in {1..1048577}; do break; done`, "1048576 words"},
		{`: ` + strings.Repeat("{1..1}", 100), `: ` + strings.Repeat("{1..1}", 101), "100 levels"},
		// pad is four commands.
		{strings.Repeat(": && :\n", 99_998), `{ ` + strings.Repeat(":;", 200_000) + `}`, "at most 200000 commands"},
		{`f() { if (($1 > 1)); then f $(($1 - 1)); fi; }; f 50`, `f 51`, "100 levels"},
		{`x=$(pad 2097151); y=${x#x}`, `x+=x; y=${x#x}`, "less than 2 MiB"},
		{`[[ a =~ $(pad 100000) ]] || true`, `echo a | grep $(pad 100001)`, "100000 parts"},
		{`sim hash $(pad 131072) > /dev/null`, `sim hash $(pad 131073)`, "128 KiB each"},
		{`docker start $(yes kafka-1 | head -1000)`, `docker restart $(yes kafka-1 | head -1001)`, "at most 1000 names"},
		{`sleep $((36524 * 86400 - 1))`, `sleep 1`, "100 years"},
	} {
		t.Run(c.limit, func(t *testing.T) {
			l := newLearner(t, 1)
			underCaps(t, 512<<20, func() {
				for script := range strings.SplitSeq(pad+c.at, thenRun) {
					r := l.Run("main", script)
					if notes := fmt.Sprint(r.Notes); r.ExitCode != 0 || strings.Contains(notes, "limit") {
						t.Errorf("%.80s: status %d, %s %.200s", c.at, r.ExitCode, notes, r.Stderr)
					}
				}
				l.sees(c.past, "^note: .*"+c.limit)
			})
		})
	}
}

func TestTheLimitOnTerminals(t *testing.T) {
	p := engine.New(1)
	defer p.Close()
	for i := range 250 {
		if r := p.Run(fmt.Sprint(i), "echo a"); r.Stdout != "a\n" {
			t.Fatalf("terminal %d: %+v", i, r)
		}
	}
	if r := p.Run("more", "echo a"); r.Stdout != "" || r.ExitCode != 1 || !strings.Contains(fmt.Sprint(r.Notes), "limit.terminals [250]") {
		t.Errorf("one more: %+v", r)
	}
	p.Input(engine.Input{Terminal: "typed", Text: "echo a"})
	if rows := p.Scrollback("typed", 9); len(rows) != 1 || rows[0].Note.ID != "shell.limit.terminals" || len(p.Terminals()) != 250 {
		t.Errorf("a typed line shows %+v", rows)
	}
	p.Input(engine.Input{Terminal: "0", Kind: engine.Hangup})
	if r := p.Run("more", "echo a"); r.Stdout != "a\n" {
		t.Errorf("after closing one: %+v", r)
	}
}

// Each of these is one command that computes for minutes.
func TestCtrlCEndsALongComputation(t *testing.T) {
	const setup = `x=x; for i in {1..22}; do x=$x$x; done; echo $x > f; mkdir d{1..30}; seq 100000 > n`
	for _, line := range []string{
		`grep -E '(x{1000})+y' f`, `grep -Eo 'x*y|x' f`, `sed -E 's/x*y|x/z/g' f`, `[[ $x =~ (x{1000})+y ]]`,
		`[[ $x == *${x:0:9999}y ]]`, `echo */../*/../*/../*/../*/../*/../*`, `sort ` + strings.Repeat("-k2 ", 500) + `n`,
		`: ` + strings.Repeat(`${x:1:1}`, 9999),
	} {
		l := newLearner(t, 1)
		l.does(setup)
		underCaps(t, 64<<20, func() {
			l.Input(engine.Input{Terminal: "main", Text: line})
			l.Advance(l.Now()+time.Second, 4_000_000)
			if l.Terminals()[0].Pace == engine.AtPrompt {
				t.Errorf("%.40s has ended: %v", line, l.Scrollback("main", 2))
			}
			l.Input(engine.Input{Terminal: "main", Kind: engine.Interrupt})
			l.gets("echo $?", "130")
		})
	}
}

func TestAScriptLeavesLittleBehind(t *testing.T) {
	for _, script := range []string{
		`for i in {1..20000}; do true & done; wait`,
		`x=$(printf %1000000s | tr ' ' x); for i in {1..80}; do $x$i; done 2> /dev/null`,
		`yes $(printf %9999s | tr ' ' x) | head -c 100M`,
	} {
		l := newLearner(t, 1)
		underCaps(t, 32<<20, func() { l.does(script) })
	}
}

func TestAFullBufferIsSentWithoutLingering(t *testing.T) {
	l := newLearner(t, 1)
	l.sees(`topic 1 --config max.message.bytes=99000000
		{ yes $(printf %9999s | tr ' ' x) | head -4000; sleep 900; } |
			send --batch-size 2000000000 --max-memory-bytes 2000000000 --timeout 999999 --command-property max.request.size=2000000000 &
		sleep 9; sim get end orders`, `^3\d\d\d$`)
}
