// Package shell is a bash whose processes are coroutines of the simulated
// clock. A Machine has the files and the process table; each terminal has a
// Session on it.
package shell

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/files"
)

// maxTasks limits the running commands; the terminals' own shells do not count.
const maxTasks = 200

// Machine is what all terminals share.
type Machine struct {
	// Rules is the level under which commands start.
	Rules rules.Level

	clock    *clock.Clock
	files    *files.System
	programs []command.Program
	tasks    []*task // in order of pid
	forked   int
	lastPID  int
}

// NewMachine returns a machine with the given programs on its PATH.
func NewMachine(c *clock.Clock, programs []command.Program) *Machine {
	return &Machine{Rules: rules.Newest, clock: c, files: files.New(), programs: programs, lastPID: 1000}
}

func (m *Machine) newPID() int {
	m.lastPID++
	return m.lastPID
}

// program returns nil if there is no such program under the present rules.
func (m *Machine) program(name string) *command.Program {
	for i := range m.programs {
		if m.programs[i].Name == name && m.programs[i].Since <= m.Rules {
			return &m.programs[i]
		}
	}
	return nil
}

// signal sends s to each task that matches, and reports whether any did.
func (m *Machine) signal(s clock.Signal, matches func(*task) bool) (any bool) {
	for _, t := range m.tasks {
		if matches(t) {
			t.Signal(s)
			any = true
		}
	}
	return any
}

// task is an entry of the process table.
type task struct {
	*clock.Process
	pid     int
	parent  *task
	session *Session
	// args is the command line, once the task runs a program.
	args       []string
	background bool
	// wrapper is set where the task stands for sudo, docker or timeout too,
	// which pass a signal on to all that they started.
	wrapper bool
	// survivesPipe is set for programs that, like Java, ignore SIGPIPE.
	survivesPipe bool
	pipes        []*pipeEnd
	// watcher follows the top-level command that the task works for. It may be nil.
	watcher *Watcher
}

// start runs body as the task's process.
func (m *Machine) start(t *task, body func() int) {
	t.Process = m.clock.Spawn(func(*clock.Process) int { return body() })
	m.tasks = append(m.tasks, t)
	t.OnExit(func() {
		t.hold(nil)
		i := slices.Index(m.tasks, t)
		m.tasks = slices.Delete(m.tasks, i, i+1)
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

// hold keeps open the pipes among fds, and lets go of any others.
func (t *task) hold(fds descriptors) {
	before := t.pipes
	t.pipes = nil
	for _, fd := range fds {
		if end, ok := fd.stream.(*pipeEnd); ok {
			end.retain()
			t.pipes = append(t.pipes, end)
		}
	}
	for _, end := range before {
		end.release()
	}
}

func (t *task) descendsFrom(ancestor *task) bool {
	for ; t != nil; t = t.parent {
		if t == ancestor {
			return true
		}
	}
	return false
}

// progress records that the task is not idle.
func (t *task) progress() {
	if t.background {
		return
	}
	if t.Now() >= t.session.IdleAt() {
		t.paceChanged()
	}
	t.session.lastProgress = t.Now()
}

func (t *task) paceChanged() {
	if !t.background {
		t.session.lastProgress = t.Now()
		t.Halt()
	}
}

func (t *task) hurry() (done func()) {
	t.session.hurrying = append(t.session.hurrying, t)
	t.paceChanged()
	over := false
	return func() {
		if !over {
			over = true
			t.endHurry()
		}
	}
}

func (t *task) endHurry() {
	if i := slices.Index(t.session.hurrying, t); i >= 0 {
		t.session.hurrying = slices.Delete(t.session.hurrying, i, i+1)
		t.paceChanged()
	}
}
