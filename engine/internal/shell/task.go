package shell

import (
	"slices"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/list"
)

// task is an entry of the process table.
type task struct {
	*clock.Process
	pid     int
	parent  *task
	session *Session
	// args is the command line, once the task runs a program.
	args       []string
	background bool
	// wrapper is set if the task also plays the part of sudo, docker or timeout. Those pass a signal
	// on to everything that they started.
	wrapper bool
	// isRestart is set if it stands in for a program that has crashed.
	isRestart bool
	// survivesPipe is set for programs that, like Java, ignore SIGPIPE.
	survivesPipe bool
	pipes        []*pipeEnd
	// watcher follows the top-level command that the task works for. It may be nil.
	watcher *Watcher
}

// hold keeps the pipes among fds open for the task, and releases those that it held before.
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

// paceChanged halts the clock, so that the front end can choose its speed again.
func (t *task) paceChanged() {
	if !t.background {
		t.session.lastProgress = t.Now()
		t.Halt()
	}
}

// hurry implements command.Host.Hurry.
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
		t.session.hurrying = list.RemoveAt(t.session.hurrying, i)
		t.paceChanged()
	}
}
