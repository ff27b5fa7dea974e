package shell

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/parse"
)

// flow says whether the next command runs and, if not, why it is skipped.
type flow int

const (
	proceeding flow = iota
	breaking
	continuing
	returning
	// abandoning skips the rest of a line of the script, as after a division by zero.
	abandoning
	exiting
)

// function is a shell function. It keeps the text that defined it, because its syntax tree has offsets into that.
type function struct {
	body   *syntax.Stmt
	source string
}

// shell is the state of one bash process. A subshell starts with a copy.
type shell struct {
	machine *Machine
	session *Session
	task    *task

	variables
	functions map[string]function
	aliases   map[string]string
	options   options
	name      string // $0
	params    []string
	dir       string
	fds       descriptors
	traps     map[string]string
	jobs      []*job
	lastJob   int // $!
	started   time.Duration
	// server is the one whose container `docker exec` has entered, or 0.
	server int

	status     int
	pipeStatus []int
	// substituted is set if the current command had a $(…), whose status is then in status.
	substituted bool
	flow        flow
	// levels is how many loops a break or continue has yet to leave.
	levels int

	// source is the text that is running, and line the current line in it.
	source string
	line   int
	// These count what encloses the current command.
	depth      int // constructs and calls of any kind
	loops      int
	returnable int // functions and sourced files, which `return` can leave
	conditions int // conditions, in which set -e is suspended
	// expanding lists the aliases that are being expanded, so that none expands within itself.
	expanding []string
	// substitutions are the pipes of <(…), open until their command ends.
	substitutions []*pipeEnd
	underTimeout  bool
	// lookups counts the variables read since the last command.
	lookups    int
	preemption clock.Preemption
}

func terminalDescriptors() descriptors {
	return descriptors{{0, tty{}}, {1, tty{}}, {2, tty{stderr: true}}}
}

func newShell(s *Session) *shell {
	return &shell{
		machine: s.machine, session: s, variables: newVariables(), name: "bash", dir: files.Home,
		functions: map[string]function{}, aliases: map[string]string{}, fds: terminalDescriptors(),
		started: s.machine.clock.Now(),
	}
}

// fork runs body in a subshell, which is a new process with the next process number.
// At the limit on running commands it ends the shell and returns nil.
func (sh *shell) fork(fds descriptors, background bool, body func(child *shell)) *task {
	if !sh.canFork(1) {
		return nil
	}
	m := sh.machine
	m.forked++
	sh.resetPreemption()
	m.clock.Charge(forkWork + len(sh.dir) + len(sh.values) + len(sh.functions) + len(sh.aliases) + len(sh.jobs))
	child := *sh
	child.variables = sh.variables.fork()
	child.functions, child.aliases = maps.Clone(sh.functions), maps.Clone(sh.aliases)
	child.jobs, child.expanding = slices.Clone(sh.jobs), slices.Clone(sh.expanding)
	child.fds, child.traps, child.substitutions = fds, nil, nil
	child.task = &task{
		pid: m.newPID(), parent: sh.task, session: sh.session,
		background: background || sh.task.background, watcher: sh.task.watcher,
	}
	child.task.hold(fds)
	m.start(child.task, func() int { return child.main(func() { body(&child) }) })
	return child.task
}

// canFork reports whether n more commands may run, and ends the shell if not.
func (sh *shell) canFork(n int) bool {
	if sh.machine.forked+n > maxTasks {
		sh.stopAtLimit(note.New("shell.limit.commands", maxTasks))
	}
	return sh.flow == proceeding
}

// await blocks until the foreground tasks have ended.
func (sh *shell) await(tasks ...*task) {
	sh.waitThroughSignals(func() {
		for _, t := range tasks {
			for !t.Done() {
				sh.task.Park(clock.Never)
			}
		}
	})
}

// waitThroughSignals calls wait until it returns by itself. Ctrl-C or a trapped signal is held until
// then; any other signal ends the shell at once. So, as in bash, a consumer has closed by the time the
// prompt comes back.
func (sh *shell) waitThroughSignals(wait func()) {
	var held clock.Signal
	for s := sh.task.Catch(wait); s != 0; s = sh.task.Catch(wait) {
		held = s
		if _, trapped := sh.traps[signalName(s)]; !trapped && s != clock.Interrupt {
			sh.die(s)
		}
	}
	if held != 0 {
		sh.onSignal(held)
	}
}

// nest runs body one level deeper, or ends the shell at the limit on nesting.
func (sh *shell) nest(body func()) {
	if sh.depth >= parse.MaxNesting {
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
		return
	}
	sh.depth++
	defer func() { sh.depth-- }()
	body()
}

// stopAtLimit ends the shell with a note that names the limit.
func (sh *shell) stopAtLimit(limit note.Note) {
	sh.note(limit)
	sh.status, sh.flow = 1, exiting
}

func (sh *shell) note(n note.Note) { sh.session.noteOnce(n) }

// unsupported shows a note that the playground does not have something, and returns the status for that.
func (sh *shell) unsupported(what string) int {
	sh.note(note.New("shell.lacks", what))
	return 2
}

func (sh *shell) handle(fd int) handle { return handle{sh.task, sh.fds.get(fd)} }

// print writes to standard output and returns the status.
func (sh *shell) print(text string) int {
	if _, err := io.WriteString(sh.handle(1), text); err != nil {
		return sh.fail(1, "write error: %v", err)
	}
	return 0
}

func (sh *shell) printError(text string) { _, _ = io.WriteString(sh.handle(2), text) }

// fail reports an error as bash does, and returns status.
func (sh *shell) fail(status int, format string, args ...any) int {
	prefix := sh.name + ": "
	if sh.session.mode == Script || sh.name != "bash" {
		prefix += "line " + strconv.Itoa(sh.line) + ": "
	}
	sh.printError(prefix + fmt.Sprintf(format, args...) + "\n")
	return status
}

func statusOf(ok bool) int {
	if ok {
		return 0
	}
	return 1
}
