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
