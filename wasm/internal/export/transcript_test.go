package export

import (
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

// An input to another terminal turns a running command into a job. An upgrade has no terminal, and must not.
func TestAnUpgradeLeavesARunningCommandInTheForeground(t *testing.T) {
	p := engine.NewWithRules(1, 1)
	defer p.Close()
	var transcript Transcript
	for _, in := range []engine.Input{
		{Terminal: "shell", Kind: engine.Line, Text: "sleep 1"},
		{Kind: engine.Upgrade, Text: "2"},
	} {
		transcript.Add(p, engine.Entry{At: p.Now(), Input: in})
		p.Apply(in)
	}
	for p.Now() < time.Minute {
		p.Advance(time.Minute, 1000)
		transcript.Watch(p)
	}
	if bash, _ := transcript.Bash(p); !strings.HasSuffix(bash, "\nsleep 1\n") {
		t.Errorf("the script is\n%s", bash)
	}
}
