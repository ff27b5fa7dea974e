package cluster

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine"
)

const shellPrompt = "$ "

// Terminal returns a terminal's state. One that has had no input is at its prompt.
func (c *Cluster) Terminal(name string) engine.Terminal {
	for _, t := range c.Terminals() {
		if t.Name == name {
			return t
		}
	}
	return engine.Terminal{Name: name, Prompt: shellPrompt}
}

// FirstTerminal names the first suitable terminal among prefix+from, prefix+(from+1) and so on.
func (c *Cluster) FirstTerminal(prefix string, from int, suitable func(engine.Terminal) bool) string {
	for n := from; ; n++ {
		if name := prefix + strconv.Itoa(n); suitable(c.Terminal(name)) {
			return name
		}
	}
}

// Runs reports whether any terminal has exactly this command line in its foreground.
func (c *Cluster) Runs(line string) bool {
	return slices.ContainsFunc(c.Terminals(), func(t engine.Terminal) bool { return Foreground(t) == line })
}

// Foreground returns the command line that a terminal runs, or "".
func Foreground(t engine.Terminal) string {
	if t.Pace == engine.AtPrompt {
		return ""
	}
	return strings.TrimSpace(t.Command)
}

// IsFree reports whether a terminal is ready for a new command.
func IsFree(t engine.Terminal) bool { return t.Pace == engine.AtPrompt && t.Prompt == shellPrompt }

// HasFailed judges a terminal's last command as kplay check does. A command that was stopped by
// timeout or by a signal, as an idle consumer is, has not failed.
func HasFailed(t engine.Terminal) bool {
	const timedOut, signalled, lastSignal = 124, 128, 159
	stopped := t.ExitCode == timedOut || t.ExitCode > signalled && t.ExitCode <= lastSignal
	return t.ExitCode != 0 && !stopped
}
