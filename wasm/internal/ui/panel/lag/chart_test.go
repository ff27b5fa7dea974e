package lag

import (
	"testing"
	"time"
)

func TestAChartDrawsOnlyWhatWasWatched(t *testing.T) {
	const s = time.Second
	for name, c := range map[string]struct {
		samples      []sample
		line, unseen string
	}{
		"a climb reaches the right edge": {
			[]sample{{}, {at: 5 * s, lag: 5}, {since: 5 * s, at: 10 * s, lag: 10}},
			"M0 100H0L300 50H300L600 0", "",
		},
		"no commit is not lag 0": {
			[]sample{{uncommitted: true}, {since: 4 * s, at: 5 * s, lag: 70}, {since: 10 * s, at: 10 * s, lag: 70}},
			"M300 0H600L600 0", "",
		},
		"a commit that is deleted ends the line": {
			[]sample{{lag: 3}, {since: 5 * s, at: 6 * s, uncommitted: true}, {since: 10 * s, at: 10 * s, uncommitted: true}},
			"M0 0H300", "",
		},
		"a skip is dashed": {
			[]sample{{}, {since: 2 * s, at: 10 * s, lag: 9, unseen: true}},
			"M0 100H120M600 0", "M120 100L600 0",
		},
	} {
		if line, _, unseen := fit(c.samples).trace(c.samples); line != c.line || unseen != c.unseen {
			t.Errorf("%s: got %q and, dashed, %q", name, line, unseen)
		}
	}
}
