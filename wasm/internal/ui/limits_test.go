package ui

import (
	"strings"
	"testing"
)

func TestAnEndlessStepIsStoppedAndReplaysAlike(t *testing.T) {
	for command, why := range map[string]string{"while :; do :; done": "units of work", "sleep infinity": "never"} {
		d := drive(t, Config{Script: "#!kafka view=terminal\n# Wait.\n" + command + "\n# Then.\necho $((6*7))"})
		d.do("next", "")
		d.do("next", "")
		for _, each := range []driver{d, d.reopen(d.m.Text(false))} {
			if rows := each.texts("rows")[0]; !strings.Contains(rows, why) || !strings.HasSuffix(rows, "42") {
				t.Errorf("%s: the terminal shows %q", command, rows)
			}
		}
	}
}

// Reading these must be neither quadratic nor recursive.
func TestTheLongestScriptsOpen(t *testing.T) {
	const lines = 500_000
	for _, script := range []string{
		strings.Repeat("# c\n", lines) + "echo done",
		"# c\necho done" + strings.Repeat("\n", lines) + strings.Repeat("#>\n", lines),
	} {
		d := drive(t, Config{Script: "#!kafka view=terminal\n" + script})
		d.do("next", "")
		d.wantText("stdout", "done")
	}
}
