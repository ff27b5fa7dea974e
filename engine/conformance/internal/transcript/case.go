package transcript

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// ParseCase splits a bash script into its top-level commands.
func ParseCase(script string) (Transcript, error) {
	var t Transcript
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return t, err
	}
	starts := map[uint]bool{}
	for _, statement := range file.Stmts {
		starts[statement.Pos().Line()] = starts[statement.Pos().Line()] || statement.Pos().Col() == 1
	}
	// Comments and blank lines wait here until it is clear whether they precede a command or are part of one.
	var pending []string
	for i, line := range strings.Split(script, "\n") {
		switch {
		case strings.HasPrefix(line, timerPrefix):
			t.Timers = append(t.Timers, line[len(timerPrefix):])
		case line == "" || line[0] == '#':
			pending = append(pending, line)
		case starts[uint(i+1)] || len(t.Steps) == 0:
			comments := slices.DeleteFunc(pending, func(line string) bool { return line == "" })
			t.Steps = append(t.Steps, Step{Comments: comments, Command: line})
			pending = nil
		default:
			t.Steps[len(t.Steps)-1].Command += "\n" + strings.Join(append(pending, line), "\n")
			pending = nil
		}
	}
	return t, nil
}

// Case is the inverse of ParseCase, except that blank lines between commands are lost.
func (t Transcript) Case() string {
	var b strings.Builder
	for _, timer := range t.Timers {
		b.WriteString(timerPrefix + timer + "\n")
	}
	for _, step := range t.Steps {
		for _, comment := range step.Comments {
			b.WriteString(comment + "\n")
		}
		b.WriteString(step.Command + "\n")
	}
	return b.String()
}
