package docker

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/backlog"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
)

// logs is docker logs, for one container. All of its output goes to stdout.
func (c call) logs() int {
	tail, err := strconv.Atoi(strings.Replace(c.Value("tail", "all"), "all", "-1", 1))
	target, isServer := c.find(c.Names[0])
	switch {
	case err != nil:
		c.Errorf("invalid argument %q for \"-n, --tail\" flag\n", c.Value("tail", ""))
		return 125
	case len(c.Names) > 1:
		c.skip("")
		return 0
	case target == nil:
		c.skip(c.Names[0])
		return 0
	}
	output := target.Info().Output
	if output == nil {
		c.Note(note.New("shell.container-attached", c.Names[0]))
		return 1
	}
	if isServer {
		c.Note(note.New("shell.server-log"))
	}
	position := c.printOutput(output, 0, tail)
	if c.Has("follow") && c.Unattended {
		c.Note(note.New("shell.container-follow"))
		return 0
	}
	for c.Has("follow") && (position < output.End() || target.Info().State != command.Exited) {
		if position == output.End() {
			output.Changed.Wait(c.Process)
		}
		position = c.printOutput(output, position, -1)
	}
	return 0
}

// printOutput prints the last tail lines from a position on, or all for a negative tail. It returns the next position.
func (c call) printOutput(output *backlog.Backlog, position int64, tail int) int64 {
	end := output.End()
	text, isWhole := output.Since(position)
	lines := slices.Collect(strings.Lines(text))
	c.Charge(len(lines))
	if tail >= 0 && tail <= len(lines) {
		lines = lines[len(lines)-tail:]
	} else if !isWhole {
		c.Note(note.New("shell.limit.backlog", backlog.MaxBytes>>10))
	}
	if len(lines) > 0 {
		c.Printf("%s", strings.Join(lines, ""))
	}
	return end
}
