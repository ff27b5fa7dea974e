package engine_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/internal/sample"
)

// shorthand keeps the scripts in these tests to their point.
const shorthand = `
B='--bootstrap-server localhost:9092'
topic() { kafka-topics.sh $B --create --topic orders --partitions "$@" >/dev/null; }
grow() { kafka-topics.sh $B --alter --topic orders --partitions "$1"; }
send() { kafka-console-producer.sh $B --topic orders "$@"; }
keyed() { send --reader-property parse.key=true --reader-property key.separator=: "$@"; }
console() { kafka-console-consumer.sh $B --topic orders "$@"; }
groups() { kafka-consumer-groups.sh $B "$@"; }
ends() { kafka-get-offsets.sh $B --topic orders | cut -d: -f3 | tr '\n' ' '; }
produce='sim produce --topic orders'
consume='sim consume --topic orders --group g'
`

// learner types into one terminal of a fresh playground.
type learner struct {
	t *testing.T
	*engine.Playground
}

func newLearner(t *testing.T, seed uint64) learner {
	t.Helper()
	l := learner{t, engine.New(seed)}
	t.Cleanup(l.Close)
	l.Run("main", shorthand)
	return l
}

// underSeeds runs a test whose outcome must not depend on luck.
func underSeeds(t *testing.T, seeds uint64, test func(learner)) {
	t.Helper()
	for seed := uint64(1); seed <= sample.Seeds(seeds) && !t.Failed(); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(newLearner(t, seed)) })
	}
}

// does runs a script, and returns its stdout, its stderr and its notes.
func (l learner) does(script string) string {
	r := l.Run("main", script)
	text := r.Stdout + r.Stderr
	for _, n := range r.Notes {
		text += "note: " + n.Text("en") + "\n"
	}
	return text
}

// sees runs a script whose output must match each pattern, and none that starts with "!".
func (l learner) sees(script string, patterns ...string) {
	l.t.Helper()
	text := l.does(script)
	for _, pattern := range patterns {
		pattern, unwanted := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile("(?m)"+pattern).MatchString(text) == unwanted {
			l.t.Errorf("$ %s\n%s\nmatching %q: got %t", script, text, pattern, unwanted)
		}
	}
}

// gets runs a script whose stdout must be exactly this.
func (l learner) gets(script, want string) {
	l.t.Helper()
	if r := l.Run("main", script); strings.TrimSpace(r.Stdout) != want {
		l.t.Errorf("$ %s\ngot  %q\nwant %q\n%s%v", script, r.Stdout, want, r.Stderr, r.Notes)
	}
}

// told counts the events whose two sentences match a pattern.
func (l learner) told(pattern string) (count int) {
	for _, e := range l.Events(engine.MaxEvents) {
		if regexp.MustCompile(pattern).MatchString(e.What.Text("en") + " " + e.Why.Text("en")) {
			count++
		}
	}
	return count
}

// hasTold demands an event that matches a pattern.
func (l learner) hasTold(pattern string) {
	l.t.Helper()
	if l.told(pattern) == 0 {
		l.t.Errorf("no event matches %q in %v", pattern, l.Events(10))
	}
}

// hasToldOnce demands exactly one.
func (l learner) hasToldOnce(pattern string) {
	l.t.Helper()
	if count := l.told(pattern); count != 1 {
		l.t.Errorf("%d events match %q", count, pattern)
	}
}
