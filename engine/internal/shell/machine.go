// Package shell is a bash whose processes are coroutines of the simulated clock. A Machine has the
// files and the process table, and each terminal has a Session on it.
//
// An input goes through source.go (parsing), eval.go (statements) and call.go (simple commands), and
// then to a builtin or to external.go (programs). Package mvdan.cc/sh parses and expands words.
//
// Old links replay their commands here. So what a command prints, the ticks that it takes (see
// clock/costs.go) and the processes that it forks must stay as they are.
package shell

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/internal/list"
)

// maxTasks limits the running commands; the terminals' own shells do not count.
const maxTasks = 200

// Machine is what all terminals share.
type Machine struct {
	// Rules is the level under which commands start.
	Rules rules.Level
	// Servers run beside the shell. Their numbers count from 1.
	Servers []command.Server

	clock    *clock.Clock
	files    *files.System
	programs []command.Program
	tasks    []*task // in order of pid
	forked   int     // the tasks that count toward maxTasks
	lastPID  int
	// named is the commands that `docker run --name` has started.
	named []*namedRun
	// random gives every terminal its $RANDOM, so that a script prints the same wherever it runs.
	// randomIsOwned is set once it is the main terminal's own stream, as release 1 had it.
	random        *clock.Random
	randomIsOwned bool
}

// NewMachine returns a machine with the given programs on its PATH.
func NewMachine(c *clock.Clock, programs []command.Program) *Machine {
	m := &Machine{Rules: rules.Newest, clock: c, files: files.New(), programs: programs, lastPID: 1000}
	m.random = c.NewRandom("shell/" + mainTerminal)
	return m
}

// mainTerminal is where a widget runs its steps.
const mainTerminal = "shell"

// newOwnRandom returns the stream that a terminal has to itself under release 1's rules.
func (m *Machine) newOwnRandom(terminal string) *clock.Random {
	if terminal == mainTerminal && !m.randomIsOwned {
		m.randomIsOwned = true
		return m.random
	}
	return m.clock.NewRandom("shell/" + terminal)
}

// newPID returns the next process number. Old links contain commands such as `kill -9 1003`, so nothing
// new may take a number: that would shift all later ones.
func (m *Machine) newPID() int {
	m.lastPID++
	return m.lastPID
}

// has reports whether a program exists under the present rules.
func (m *Machine) has(p command.Program) bool { return p.Since <= m.Rules }

// program returns the program with this name, or nil if there is none under the present rules.
func (m *Machine) program(name string) *command.Program {
	for i := range m.programs {
		if m.programs[i].Name == name && m.has(m.programs[i]) {
			return &m.programs[i]
		}
	}
	return nil
}

// signal sends s to each task that matches, and reports whether any did.
func (m *Machine) signal(s clock.Signal, matches func(*task) bool) (found bool) {
	for _, t := range m.tasks {
		if matches(t) {
			t.Signal(s)
			found = true
		}
	}
	return found
}

// start runs body as the task's process.
func (m *Machine) start(t *task, body func() int) {
	t.Process = m.clock.Spawn(func(*clock.Process) int { return body() })
	m.tasks = append(m.tasks, t)
	t.OnExit(func() {
		t.hold(nil)
		m.tasks = list.RemoveAt(m.tasks, slices.Index(m.tasks, t))
		if t.parent != nil {
			m.forked--
			t.parent.Wake()
		}
		for slices.Contains(t.session.hurrying, t) {
			t.endHurry()
		}
		if notify := t.session.OnTaskExit; notify != nil {
			notify()
		}
	})
}
