package engine

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// runWithin is Run under a smaller limit on work, followed by the end of the jobs.
func runWithin(p *Playground, work int64, script string) (output string, notes []string, status int) {
	var text strings.Builder
	r := p.Start("main", script, func(stream Stream, piece string, n Note) {
		text.WriteString(piece)
		if stream == Notes {
			notes = append(notes, n.ID)
		}
	})
	r.workLeft = work
	r.Continue(math.MaxInt64)
	r.EndJobs()
	r.Continue(math.MaxInt64)
	return text.String(), notes, r.ExitCode()
}

func TestEndlessScriptsAreStopped(t *testing.T) {
	for script, want := range map[string]string{
		"while true; do :; done":           "shell.limit.work",
		"while sleep 1; do :; done":        "shell.limit.work",
		"seq inf | wc -l":                  "shell.limit.work",
		"cat /dev/zero > /dev/null":        "shell.limit.work",
		"read x < /dev/zero":               "shell.limit.work",
		"yes > /dev/null & sleep 100":      "shell.limit.work",
		"trap '' INT; while :; do :; done": "shell.limit.work",
		"trap 'yes > /dev/null' EXIT":      "shell.limit.work",
		"sleep infinity":                   "shell.stuck",
		"sleep 1 & kill -STOP $!; wait":    "shell.stuck",
		"for i in {1..60}; do declare v$i=v$((i+1))+v$((i+1)); done; echo $((v1))": "shell.limit.work",
	} {
		p := New(DefaultSeed)
		_, notes, status := runWithin(p, 300_000, script)
		if !slices.Equal(notes, []string{want}) || status == 0 {
			t.Errorf("%s: status %d, notes %v", script, status, notes)
		}
		if r := p.Run("other", "ps | wc -l"); r.Stdout != "4\n" { // a title, the shell, ps and wc
			t.Errorf("after %s: %+v", script, r)
		}
		p.Close()
	}
}

func TestJobsEndCleanlyWithTheirOutput(t *testing.T) {
	p := New(DefaultSeed)
	defer p.Close()
	output, notes, status := runWithin(p, workLimit, `
		(trap 'sleep 2; echo closed; exit' TERM; sleep 900 & wait) &
		(trap '' TERM; while :; do sleep 0; done) &
		exit 5`)
	if output != "" || status != 5 || !slices.Equal(notes, []string{"shell.limit.work"}) {
		t.Errorf("with a job that spins: %q, notes %v, status %d", output, notes, status)
	}
	output, notes, status = runWithin(p, workLimit, "(trap 'sleep 2; echo closed; exit' TERM; sleep 900 & wait) & sleep 1; exit 5")
	if output != "closed\n" || status != 5 || notes != nil {
		t.Errorf("got %q, notes %v, status %d", output, notes, status)
	}
}

func TestRunsQueue(t *testing.T) {
	p := New(DefaultSeed)
	defer p.Close()
	first := p.Start("main", "sleep 5; x=1; echo first", nil)
	if r := p.Run("main", "echo $x"); r.Stdout != "1\n" || !first.Continue(1) {
		t.Errorf("the second script gave %+v", r)
	}
}
