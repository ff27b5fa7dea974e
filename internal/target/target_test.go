package target

import (
	"math"
	"strings"
	"testing"
)

func TestARowJudgesTheUnroundedFigure(t *testing.T) {
	for got, want := range map[float64]string{
		2.7:        "| Ready | 2.7× | ≤ 2.7× | met | why |",
		2.701:      "| Ready | 2.7× | ≤ 2.7× | MISSED | why |",
		math.NaN(): "| Ready | NaN× | ≤ 2.7× | MISSED | why |",
	} {
		if text := strings.Join(strings.Fields(row("Ready", got, 2.7, "×", "why")), " "); text != want {
			t.Errorf("got %q, want %q", text, want)
		}
	}
}
