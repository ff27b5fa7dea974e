package keys

import "testing"

func TestAShareIsNeverRoundedToNothingOrToAll(t *testing.T) {
	for want, of := range map[string][2]int64{
		"0%": {0, 7}, "100%": {7, 7}, "43%": {3, 7}, "13%": {1, 8}, "8.3%": {1, 12}, "5%": {1, 20},
		"0.0004%": {1, 250_000}, "99.9%": {999, 1000}, "99.9996%": {249_999, 250_000},
	} {
		if got := percent(of[0], of[1]); got != want {
			t.Errorf("%v: got %s, want %s", of, got, want)
		}
	}
}
