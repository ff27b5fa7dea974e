package shell

import (
	"errors"
	"slices"
	"time"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/paste"
)

// idleAfter is how long a command may do nothing before it counts as idle.
const idleAfter = 10 * time.Second

// Console is the terminal that a session talks to.
type Console interface {
	// Read blocks until something is typed.
	Read(p *clock.Process, data []byte) (int, error)
	Write(stderr bool, data []byte)
	Note(note.Note)
	// Echo shows the source of a command that is about to run.
	Echo(source string)
	Clear()
}

// Mode says where a text came from.
type Mode int

// The modes of a session.
const (
	// Typed text is already on the screen, and someone is at the keyboard.
	Typed Mode = iota
	// Pasted is like Typed, but each command is echoed as it starts.
	Pasted
	// Script is echoed like Pasted, and nobody is at the keyboard.
	Script
)

// Session is the shell of one terminal. Its variables, functions and jobs last from one input to the next.
type Session struct {
	machine   *Machine
	name      string
	console   Console
	pid       int
	ownRandom *clock.Random
	root      *shell

	mode         Mode
	command      string
	simple       bool // whether command is one simple command
	firstPID     int  // the lowest pid of the tasks that the latest text started
	lastProgress time.Duration
	// hurrying lists a task once for each call of Hurry that it has not yet ended.
	hurrying []*task
	// noted holds the notes that the latest text has caused: see noteOnce.
	noted []note.Note
	// entered has an entry for each shell that `docker exec -it … sh` pretended to open: the server before it.
	entered   []int
	isClosing bool
	// OnTaskExit, if set, is called whenever one of the session's processes ends.
	OnTaskExit func()
	// Watch, if set, is called as each top-level command starts.
	Watch Watch
}

// NewSession returns a shell at its prompt. It takes a process number, and so shifts all later ones.
func (m *Machine) NewSession(name string, console Console) *Session {
	s := &Session{machine: m, name: name, console: console, pid: m.newPID()}
	s.ownRandom = m.newOwnRandom(name)
	s.root = newShell(s)
	return s
}

// random is the stream of $RANDOM and /dev/urandom.
func (s *Session) random() *clock.Random {
	if s.machine.Rules == rules.Release1 {
		return s.ownRandom
	}
	return s.machine.random
}

// Repair mends what copying has done to a text, by the machine's rules.
func (s *Session) Repair(text string) (string, []note.Note) {
	return paste.RepairUnder(s.machine.Rules, text)
}

// Start runs source in the foreground, and calls done when it has ended.
func (s *Session) Start(source string, mode Mode, done func()) {
	s.mode, s.command, s.simple, s.noted = mode, "", false, nil
	s.firstPID, s.lastProgress = s.machine.lastPID+1, s.machine.clock.Now()
	sh := s.root
	sh.task = &task{pid: s.pid, session: s}
	s.machine.start(sh.task, func() int { return sh.main(func() { sh.runText(source, mode) }) })
	sh.task.OnExit(func() {
		if sh.flow == exiting {
			// A real shell would be gone now, and its options with it.
			sh.options, sh.fds = options{}, terminalDescriptors()
		}
		sh.flow, sh.status = proceeding, sh.task.ExitCode()
		s.command, s.simple = "", false
		if mode != Script {
			sh.reportFinishedJobs()
		}
		done()
	})
}

// Command is the source of the foreground command.
func (s *Session) Command() string { return s.command }

// CommandIsSimple reports whether Command is one simple command.
func (s *Session) CommandIsSimple() bool { return s.simple }

// Status is $?.
func (s *Session) Status() int { return s.root.status }

// SetStatus sets $?.
func (s *Session) SetStatus(status int) { s.root.status = status }

// Hurried reports whether the foreground is in a wait that the page should fast-forward, such as a tool's start.
func (s *Session) Hurried() bool { return slices.ContainsFunc(s.hurrying, s.inForeground) }

// IdleAt is when the foreground will count as idle, unless it does something.
func (s *Session) IdleAt() time.Duration { return s.lastProgress + idleAfter }

// Progress records that the foreground is not idle.
func (s *Session) Progress() { s.root.task.progress() }

// HasTasks reports whether anything that the session started still runs.
func (s *Session) HasTasks() bool { return slices.ContainsFunc(s.machine.tasks, s.owns) }

// Jobs counts the shell's jobs that have not ended.
func (s *Session) Jobs() (count int) {
	for _, j := range s.root.jobs {
		if !j.done() {
			count++
		}
	}
	return count
}

func (s *Session) owns(t *task) bool { return t.session == s }

func (s *Session) inForeground(t *task) bool { return s.owns(t) && !t.background }

// SignalForeground signals the foreground command.
func (s *Session) SignalForeground(signal clock.Signal) { s.signal(signal, s.inForeground) }

// SignalLatest signals the foreground command and the jobs that its text started.
func (s *Session) SignalLatest(signal clock.Signal) {
	s.signal(signal, func(t *task) bool { return s.inForeground(t) || s.owns(t) && t.pid >= s.firstPID })
}

// SignalAll signals all that the session started, because its terminal closes.
func (s *Session) SignalAll(signal clock.Signal) {
	s.isClosing = true
	s.signal(signal, s.owns)
}

// signal sends a signal and then SIGCONT, because a frozen task would never act on the first.
func (s *Session) signal(signal clock.Signal, matches func(*task) bool) {
	s.machine.signal(signal, matches)
	s.machine.signal(clock.Continue, matches)
}

// noteOnce shows a note unless the same text has caused it before, so that a
// loop does not fill the screen with it.
func (s *Session) noteOnce(n note.Note) {
	const maxRemembered = 100
	same := func(old note.Note) bool { return old.ID == n.ID && slices.Equal(old.Args, n.Args) }
	if slices.ContainsFunc(s.noted, same) {
		return
	}
	s.noted = append(s.noted[max(len(s.noted)-maxRemembered, 0):], n)
	s.console.Note(n)
}

// noteFileLimit shows a note if err is one of the file system's limits, and reports whether it is.
func (s *Session) noteFileLimit(err error) bool {
	switch {
	case errors.Is(err, files.ErrTooLarge):
		s.noteOnce(note.New("shell.limit.file", files.MaxFileBytes>>20))
	case errors.Is(err, files.ErrNoSpace):
		s.noteOnce(note.New("shell.limit.disk", files.MaxTotalBytes>>20, files.MaxEntries))
	default:
		return false
	}
	return true
}
