package quote

import "testing"

func TestQuoting(t *testing.T) {
	for text, want := range map[string][3]string{
		"":     {"''", "''", "''"},
		"a-1":  {"'a-1'", "a-1", "a-1"},
		"a/b":  {"'a/b'", "'a/b'", "a/b"},
		"注文":   {"'注文'", "'注文'", "注文"},
		"it's": {`'it'\''s'`, `'it'\''s'`, `'it'\''s'`},
	} {
		if got := [3]string{Always(text), Unless(text, "-"), AsTrace(text)}; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
