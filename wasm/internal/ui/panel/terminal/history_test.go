package terminal

import (
	"slices"
	"testing"
)

func TestHistoryKeepsTheDraft(t *testing.T) {
	var h History
	for _, line := range []string{"a", "b", "b", " "} {
		h.Add(line)
	}
	var got []string
	shown := "draft"
	for _, move := range []func(string) string{h.older, h.older, h.older, h.newer, h.newer, h.newer} {
		shown = move(shown)
		got = append(got, shown)
	}
	if want := []string{"b", "a", "a", "b", "draft", "draft"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
