package shell

import (
	"io"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/engine/internal/shell/utility"
)

// external runs a command as a process of its own.
func (sh *shell) external(args []string, last bool) {
	switch {
	case sh == sh.session.root && isTTY(sh.fds.get(0)) && opensShell(args):
		sh.session.containers++
		sh.note(note.New("shell.container"))
		sh.status = 0
	case last:
		sh.become(args)
	default:
		sh.inSubshell(func(child *shell) { child.become(args) })
	}
}

// commandName strips a command's folder and its .sh, .bat or .exe.
func commandName(word string) string {
	name := word[strings.LastIndexAny(word, `/\`)+1:]
	for _, suffix := range []string{".sh", ".bat", ".exe", ".cmd"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// become turns this process into the command, and leaves its status.
func (sh *shell) become(args []string) {
	sh.task.args, sh.traps = args, nil
	status := sh.launch(args)
	if sh.flow == proceeding {
		sh.status, sh.pipeStatus = status, nil
	}
}

// launchInner runs the command that a wrapper was given.
func (sh *shell) launchInner(args []string) int {
	sh.task.wrapper = true
	sh.nest(func() { sh.become(args) })
	return sh.status
}

func (sh *shell) launch(args []string) int {
	name := commandName(args[0])
	if strings.Contains(args[0], "/") {
		if file, err := sh.machine.files.Find(files.Resolve(sh.dir, args[0])); err == nil && file.IsDir {
			return sh.fail(126, "%s: %v", args[0], files.ErrIsDir)
		} else if err == nil {
			return sh.bash(args)
		}
	}
	if p := sh.machine.program(name); p != nil {
		if argumentsTooLong(args) {
			sh.note(note.New("shell.limit.arguments", maxArgumentBytes>>10, maxArgumentsBytes>>20))
			return sh.fail(126, "%s: Argument list too long", args[0])
		}
		sh.task.survivesPipe = true
		status := p.Run(sh.env(args[1:]))
		if text := paste.PlaceholderValue(args); text != "" {
			sh.note(note.New("shell.placeholder", text))
		}
		return status
	}
	// Programs account for their own time; all else takes a tick.
	status := sh.launchOwn(name, args)
	sh.spend()
	return status
}

// The limits of a Kafka tool's command line, which are Linux's usual ones.
const maxArgumentBytes, maxArgumentsBytes = 128 << 10, 2 << 20

func argumentsTooLong(args []string) bool {
	const pointerAndEnd = 9
	total := 0
	for _, arg := range args {
		if total += len(arg) + pointerAndEnd; len(arg) > maxArgumentBytes || total > maxArgumentsBytes {
			return true
		}
	}
	return false
}

func (sh *shell) launchOwn(name string, args []string) int {
	if u := utility.Find(name); u != nil {
		return u.Run(&utility.Env{
			Env: sh.env(args[1:]), System: host{sh}, Files: sh.machine.files, Dir: sh.dir, InLoop: sh.loops > 0,
		})
	}
	if w, ok := unwrap(args); ok {
		return sh.runWrapped(w, args)
	}
	if run := findLauncher(name); run != nil {
		return run(sh, args[1:])
	}
	if slices.Contains([]string{"echo", "printf", "true", "false", "test", "[", "kill", "pwd"}, name) {
		return findBuiltin(name)(sh, args[1:])
	}
	if status, ok := sh.skipSetup(name, args); ok {
		return status
	}
	return sh.notFound(args[0])
}

func (sh *shell) notFound(word string) int {
	if strings.Contains(word, "/") {
		sh.fail(127, "%s: %v", word, files.ErrNotExist)
	} else {
		sh.fail(127, "%s: command not found", word)
	}
	switch name := commandName(word); {
	case strings.HasPrefix(word, "-"):
		sh.note(note.New("shell.stray-option", word))
	case strings.HasPrefix(name, "kafka-") || strings.HasPrefix(name, "connect-") || strings.HasPrefix(name, "zookeeper-"):
		sh.note(note.New("shell.unknown-tool", name))
	default:
		sh.note(note.New("shell.lacks", word))
	}
	return 127
}

func (sh *shell) env(args []string) *command.Env {
	t, typed := sh.task, sh.session.mode != Script
	return &command.Env{
		Process: t.Process, Host: host{sh}, Args: args, Rules: sh.machine.Rules,
		Stdin: sh.handle(0), Stdout: sh.handle(1), Stderr: sh.handle(2),
		Interactive: typed && !t.background && isTTY(sh.fds.get(0)) && isTTY(sh.fds.get(1)),
		Unattended:  !typed && !t.background && !sh.timed,
		Terminal:    sh.session.name, PID: t.pid, StdinIsTerminal: isTTY(sh.fds.get(0)),
	}
}

// host is a shell as programs and utilities see it.
type host struct{ sh *shell }

func (h host) Note(n note.Note)                     { h.sh.session.console.Note(n) }
func (h host) ReadFile(path string) ([]byte, error) { return h.sh.readFile(path) }
func (h host) Hurry() (done func())                 { return h.sh.task.hurry() }
func (h host) Progress()                            { h.sh.task.progress() }
func (h host) StdoutIsTerminal() bool               { return isTTY(h.sh.fds.get(1)) && h.sh.session.mode != Script }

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
	sh.nest(func() { sh.inSubshell(func(child *shell) { child.become(args) }) })
	return sh.status
}

func (h host) StdinSize() (int, bool) {
	r, ok := h.sh.fds.get(0).(*fileReader)
	if !ok {
		return 0, false
	}
	return len(r.file.Data), true
}
