package script_test

import (
	"slices"
	"testing"

	"kafka-playground/engine/script"
)

func TestFunctions(t *testing.T) {
	s, err := script.Parse("shop() { a; }\necho 'fake() { a; }'\n#: start\n# Define another.\nfunction drill { b; }")
	if got := s.Functions(); err != nil || !slices.Equal(got, []string{"shop", "drill"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestLastCommandName(t *testing.T) {
	for line, want := range map[string]string{
		"drill": "drill", " sleep 1; drill after \n": "drill", "drill 'a; b'": "drill",
		"drill &": "", "drill | cat": "", "drill 'a": "", `drill \`: "", "a\ndrill": "", "x=1": "", "": "",
	} {
		if got := script.LastCommandName(line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}
