package ranges

import (
	"testing"

	"pgregory.net/rapid"
)

func TestSetsAgreeWithBitmaps(t *testing.T) {
	const size = 40
	rapid.Check(t, func(t *rapid.T) {
		draw := func() (set Set, bits uint64) {
			for range rapid.IntRange(0, 6).Draw(t, "ranges") {
				from := rapid.Int64Range(0, size).Draw(t, "from")
				to := rapid.Int64Range(from, size).Draw(t, "to")
				set.Add(from, to)
				bits |= 1<<to - 1<<from
			}
			return set, bits
		}
		check := func(name string, set Set, bits uint64) {
			for offset := range int64(size) {
				if set.Contains(offset) != (bits>>offset&1 == 1) {
					t.Fatalf("%s is %v, want %b", name, set, bits)
				}
			}
			for i := 1; i < len(set); i++ {
				if set[i-1].To >= set[i].From {
					t.Fatalf("%s has ranges that touch: %v", name, set)
				}
			}
		}
		a, aBits := draw()
		b, bBits := draw()
		check("a", a, aBits)
		check("union", a.Union(b), aBits|bBits)
		check("difference", a.Minus(b), aBits&^bBits)
		check("part", a.Within(Range{8, 16}), aBits&0xff00)
		if part := a.Within(Range{16, 8}); part != nil {
			t.Fatalf("%v is within an empty range", part)
		}
		if got, want := a.LenIn(b), a.Common(b).Len(); got != want {
			t.Fatalf("%v has %d offsets in %v, want %d", a, got, b, want)
		}
		a.AddAll(b)
		check("both", a, aBits|bBits)
	})
}
