package shell

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/docker"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/engine/internal/shell/tutorial"
	"kafka-playground/engine/internal/shell/utility"
)

// external runs a command that is no builtin or function. That takes a new process, unless last is set.
func (sh *shell) external(args []string, last bool) {
	switch server, opensShell := tutorial.OpensShell(args, sh.machine.Rules); {
	case opensShell && sh == sh.session.root && isTTY(sh.fds.get(0)):
		sh.session.entered = append(sh.session.entered, sh.server)
		sh.server = cmp.Or(server, sh.server)
		sh.note(note.New("shell.container"))
		sh.status = 0
	case last:
		sh.execProgram(args)
	default:
		sh.inSubshell(func(child *shell) { child.execProgram(args) })
	}
}

// execProgram turns this process into the command, as the system call exec does, and sets the status.
func (sh *shell) execProgram(args []string) {
	sh.task.args, sh.traps = args, nil
	status := sh.launch(args)
	if sh.flow == proceeding {
		sh.status, sh.pipeStatus = status, nil
	}
}

// launchInner runs the command that a wrapper was given.
func (sh *shell) launchInner(args []string) int {
	sh.task.wrapper = true
	sh.nest(func() { sh.execProgram(args) })
	return sh.status
}

// launch runs a script file, a program of the machine such as a Kafka tool, or one of the shell's own programs.
func (sh *shell) launch(args []string) int {
	name := command.Name(args[0])
	if strings.Contains(args[0], "/") {
		if file, err := sh.files().Find(files.Resolve(sh.dir, args[0])); err == nil && file.IsDir {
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
	// The machine's programs decide their own cost in time. Any other command takes a tick.
	status := sh.launchOwn(name, args)
	sh.spendTick()
	return status
}

// The limits of a Kafka tool's command line, which are Linux's usual ones.
const maxArgumentBytes, maxArgumentsBytes = 128 << 10, 2 << 20

func argumentsTooLong(args []string) bool {
	const pointerAndEnd = 9 // Linux also counts each argument's pointer and its closing NUL.
	total := 0
	for _, arg := range args {
		total += len(arg) + pointerAndEnd
		if len(arg) > maxArgumentBytes || total > maxArgumentsBytes {
			return true
		}
	}
	return false
}

// launchOwn runs a program that this package or its subpackages implement.
func (sh *shell) launchOwn(name string, args []string) int {
	if u := utility.Find(name); u != nil {
		status := u.Run(&utility.Env{
			Env: sh.env(args[1:]), System: host{sh}, Files: sh.files(), Dir: sh.dir, InLoop: sh.loops > 0,
		})
		if name != "rm" {
			sh.noteKafkaFile(args[1:]...)
		}
		return status
	}
	setting := tutorial.Setting{Rules: sh.machine.Rules, StdoutIsTerminal: isTTY(sh.fds.get(1)), Server: sh.server}
	switch stdin := sh.fds.get(0).(type) {
	case *pipeEnd:
		setting.HasInput = true
	case *fileReader:
		setting.HasInput, setting.InputIsInline = true, stdin.isInline
	}
	if plan, ok := tutorial.Decide(args, setting); ok {
		status := sh.followPlan(plan)
		sh.noteUnapplied(plan.Sources)
		return status
	}
	if run := findLauncher(name); run != nil {
		return run(sh, args[1:])
	}
	// These builtins are also programs, so that sudo or xargs can run them.
	if slices.Contains([]string{"echo", "printf", "true", "false", "test", "[", "kill", "pwd"}, name) {
		return findBuiltin(name)(sh, args[1:])
	}
	status := sh.notFound(args[0])
	sh.noteKafkaFile(args[1:]...)
	return status
}

// followPlan does what package tutorial has decided for a command, and returns the status.
func (sh *shell) followPlan(plan tutorial.Plan) int {
	if plan.Request != nil {
		return docker.Run(sh.env(nil), plan.Request, sh.containers())
	}
	if len(plan.Command) == 0 {
		return sh.answer(plan)
	}
	if plan.Note.ID != "" {
		sh.note(plan.Note)
	}
	sh.server = cmp.Or(plan.Server, sh.server)
	sh.exportAll(plan.Exports)
	if plan.Name != "" || plan.Image != "" {
		return sh.runNamed(plan)
	}
	if !plan.Detached {
		return sh.launchInner(plan.Command)
	}
	nowhere := descriptors{{0, device{}}, {1, device{}}, {2, device{}}}
	detached := sh.fork(nowhere, true, func(child *shell) { child.launchInner(plan.Command) })
	return statusOf(detached != nil)
}

func (sh *shell) exportAll(exports []string) {
	for _, export := range exports {
		if name, value, ok := strings.Cut(export, "="); ok {
			sh.export(name, value)
		}
	}
}

// answer gives the fixed answer of a command that is skipped.
func (sh *shell) answer(plan tutorial.Plan) int {
	status := plan.Status
	if plan.Stdout != "" {
		status |= sh.print(plan.Stdout)
	}
	if plan.Stderr != "" {
		sh.printError(plan.Stderr)
	}
	if plan.Note.ID != "" {
		sh.session.console.Note(plan.Note)
	}
	if plan.WouldStart {
		docker.NoteExited(sh.env(nil), sh.machine.Servers)
	}
	return status
}

func (sh *shell) notFound(word string) int {
	if strings.Contains(word, "/") {
		sh.fail(127, "%s: %v", word, files.ErrNotExist)
	} else {
		sh.fail(127, "%s: command not found", word)
	}
	switch name := command.Name(word); {
	case strings.HasPrefix(word, "-"):
		sh.note(note.New("shell.stray-option", word))
	case strings.HasPrefix(name, "kafka-") || strings.HasPrefix(name, "connect-") || strings.HasPrefix(name, "zookeeper-"):
		sh.note(note.New("shell.unknown-tool", name))
	case tutorial.StartsSetting(word):
		sh.note(note.New("shell.setting-as-command"))
	default:
		sh.note(note.New("shell.lacks", word))
	}
	return 127
}
