package vdom

import (
	"strings"
	"testing"
)

func TestChangesKeepTheReadersTextInOneWord(t *testing.T) {
	var c Changes
	old := El("p", Set("title", "old"), El("i"))
	old.Handle, old.Children[0].Handle = c.Number(), c.Number()
	Patch(&c, old, El("p", Set("lang", "a\x00r\x001"), Text("\x00")))
	const want = "x|1|title||a|1|lang|a\uFFFDr\uFFFD1|t|3|\uFFFD||r|2|||i|1|3||"
	if got := strings.ReplaceAll(c.Take(), "\x00", "|"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if rest := c.Take(); rest != "" {
		t.Errorf("%q is taken twice", rest)
	}
}
