package script_test

import (
	"testing"

	"kafka-playground/engine/script"
)

func TestKeepsShellState(t *testing.T) {
	for text, want := range map[string]bool{
		"":                                       false,
		"x=1\n#: start\n# A\na":                  true,
		"# A\na\n# B\necho \"$x\"":               true,
		"cat <<E\n$x\nE":                         true,
		"export A=1":                             true,
		"((n++))":                                true,
		"f() { a; }":                             true,
		"function f { a; }":                      true,
		"if a; then b & fi":                      true,
		"echo 'unclosed":                         true,
		"a && b 2>&1 | (c)":                      false,
		"echo '$5 (net)' \"$(seq 3)\"":           false,
		"cat <<'E'\n$x &\nE":                     false,
		"A=1 a":                                  false,
		"$ sim topics":                           false,
		"# It costs $5 (or more).\na # and & so": false,
	} {
		s, err := script.Parse(text)
		if got := s.KeepsShellState(); err != nil || got != want {
			t.Errorf("%q: got %t, %v; want %t", text, got, err, want)
		}
	}
}
