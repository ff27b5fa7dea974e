package match

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
)

// FuzzAll compares the search that takes ticks with Go's own.
func FuzzAll(f *testing.F) {
	for _, expr := range []string{``, `a*`, `^a`, `a$`, `\b`, `\Ba`, `(a)|(b)`, `a*b|a`, `(?i)A.`, `.`, `x*?`, `\Qa`, `(?m)^.`, `注|\b文`} {
		for _, text := range []string{"", "aab a\nba", "注文 a\xff\xe6aa", "b a"} {
			f.Add(expr, text, true)
			f.Add(expr, text, false)
		}
	}
	f.Fuzz(func(t *testing.T, expr, text string, longest bool) {
		c := clock.New(1)
		p, err := Compile(c, expr, longest)
		if err != nil {
			return
		}
		p.parts = clock.StepsPerTick + 1 // no search is quick
		var got [][]int
		c.Spawn(func(by *clock.Process) int {
			got = slices.Collect(p.All(by, []byte(text)))
			return 0
		})
		c.RunEvents(1 << 60)
		if want := p.FindAllSubmatchIndex([]byte(text), -1); !reflect.DeepEqual(got, want) {
			t.Errorf("%q in %q: got %v, want %v", expr, text, got, want)
		}
	})
}

func TestLimits(t *testing.T) {
	for unit, most := range map[string]int{"a": maxParts, "a?b": maxShellBranches} {
		if _, err := Compile(clock.New(1), strings.Repeat(unit, most), true); err != nil {
			t.Errorf("%d of %s: %v", most, unit, err)
		}
		if _, err := Compile(clock.New(1), strings.Repeat(unit, most+1), true); !errors.As(err, new(note.Note)) {
			t.Errorf("%d of %s: got %v", most+1, unit, err)
		}
	}
}
