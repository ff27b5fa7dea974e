// This test lets the parser reach its own limit, which a browser's stack cannot hold.

//go:build !js

package guard

import (
	"strings"
	"testing"
)

func TestIsNestingErrorKnowsTheParsersLimit(t *testing.T) {
	for source, want := range map[string]bool{strings.Repeat("( ", 100_000): true, "( a": false, "a": false} {
		if _, err := parse(strings.NewReader(source)); IsNestingError(err) != want {
			t.Errorf("%.20s: %v", source, err)
		}
	}
}
