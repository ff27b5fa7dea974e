package shell_test

import (
	"math"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/clock"
)

// These are release 1's times. Old links depend on them, so a failure must never be fixed by changing a number here.
func TestCommandsTakeTheirTicks(t *testing.T) {
	const (
		megabyte = "printf -v x %1048576s; "
		words    = "printf 'a %.0s' {1..60000} > f; "
	)
	for script, want := range map[string]int{
		":":                                             1,
		"f() { :; }; f":                                 2,
		"for i in 1 2 3; do :; done":                    6,
		"seq 5000 | cat > f":                            5002,
		"seq 100000 | head -1":                          1041,
		"yes | { sleep 1; head -1; }":                   1002049,
		"head -c 1M /dev/zero > f":                      257,
		megabyte + `read y <<< "$x"`:                    18,
		megabyte + `: "$x" "$x" "$x" "$x"`:              3,
		megabyte + `sed 'p;p;p;p' <<< "$x" > /dev/null`: 260,
		megabyte + `[[ $x =~ (a{9}|b)+c ]]`:             7,
		words + "grep -ow a f > g":                      33,
		words + "sed s/a/b/g f > g":                     32,
		": {1..131072}":                                 2,
		": {1..131070}":                                 1,
		"a=1 b=a+a+a+a c=b+b+b+b d=c+c+c+c e=d+d+d+d f=e+e+e+e g=f+f+f+f h=g+g+g+g; : $((h))": 4,
		"seq 200000 | sort -k2 -k1 > f": 200018,
	} {
		p := engine.New(engine.DefaultSeed)
		p.Input(engine.Input{Text: script})
		for p.Terminals()[0].Pace != engine.AtPrompt {
			p.Advance(clock.End, math.MaxInt64) // It returns when the pace changes.
		}
		if got := int(p.Now() / clock.Tick); got != want {
			t.Errorf("%s: %d ticks, want %d", script, got, want)
		}
		p.Close()
	}
}
