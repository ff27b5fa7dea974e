package shell

import (
	"io"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

func (sh *shell) env(args []string) *command.Env {
	t, typed := sh.task, sh.session.mode != Script
	return &command.Env{
		Process: t.Process, Host: host{sh}, Args: args, Rules: sh.machine.Rules,
		Stdin: sh.handle(0), Stdout: sh.handle(1), Stderr: sh.handle(2),
		Interactive: typed && !t.background && isTTY(sh.fds.get(0)) && isTTY(sh.fds.get(1)),
		Unattended:  !typed && !t.background && !sh.underTimeout,
		Foreground:  !t.background,
		Terminal:    sh.session.name, PID: t.pid, StdinIsTerminal: isTTY(sh.fds.get(0)),
	}
}

// host is what a program may ask of the shell that started it. It implements command.Host and utility.System.
type host struct{ sh *shell }

func (h host) Note(n note.Note) { h.sh.session.console.Note(n) }

func (h host) ReadFile(path string) ([]byte, error) { return h.sh.readFile(path) }

func (h host) AbsolutePath(path string) string { return files.Resolve(h.sh.dir, path) }

func (h host) Hurry() (done func()) { return h.sh.task.hurry() }

func (h host) Progress() { h.sh.task.progress() }

func (h host) StartAgain() {
	sh, args := *h.sh, h.sh.task.args
	if sh.session.isClosing || sh.machine.forked >= maxTasks {
		return
	}
	sh.flow = proceeding
	devices := descriptors{{0, device{}}, {1, device{}}, {2, device{}}}
	again := sh.fork(devices, true, func(child *shell) { child.execProgram(args) })
	again.isRestart = true
	if sh.task.isRestart { // or each would keep all the earlier ones in memory
		again.parent = sh.task.parent
	}
}

func (h host) StdoutIsTerminal() bool { return isTTY(h.sh.fds.get(1)) && h.sh.session.mode != Script }

func (h host) NoteOnce(n note.Note) { h.sh.note(n) }

func (h host) Log(text string) {
	s := h.sh.fds.get(2)
	if end, ok := s.(*pipeEnd); ok {
		end.push(text)
	} else {
		h.sh.session.noteFileLimit(s.write(h.sh.task, []byte(text)))
	}
}

func (h host) Open(name string) (io.Reader, error) {
	s, err := h.sh.open(name)
	return handle{h.sh.task, s}, err
}

func (h host) Create(name string, keep bool) (io.Writer, error) {
	s, err := h.sh.create(name, keep)
	return handle{h.sh.task, s}, err
}

func (h host) Execute(args []string) int {
	sh := h.sh
	sh.fds = sh.fds.with(0, device{})
	sh.nest(func() { sh.inSubshell(func(child *shell) { child.execProgram(args) }) })
	return sh.status
}

func (h host) StdinSize() (int, bool) {
	r, ok := h.sh.fds.get(0).(*fileReader)
	if !ok {
		return 0, false
	}
	return r.file.Size(), true
}
