package shell

import (
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/tutorial"
)

// builtin is a command that runs in the shell's own process.
type builtin func(sh *shell, args []string) int

type namedBuiltin struct {
	name string
	run  builtin
}

// builtins is set by init, because `help` and `type` read it and Go forbids such a cycle in an initializer.
var builtins []namedBuiltin

func init() {
	succeed := func(*shell, []string) int { return 0 }
	builtins = []namedBuiltin{
		{".", (*shell).sourceFile},
		{":", succeed},
		{"[", (*shell).bracket},
		{"alias", (*shell).alias},
		{"bg", (*shell).bg},
		{"break", func(sh *shell, args []string) int { return sh.leaveLoop("break", breaking, args) }},
		{"cd", (*shell).cd},
		{"clear", (*shell).clear},
		{"command", (*shell).commandBuiltin},
		{"continue", func(sh *shell, args []string) int { return sh.leaveLoop("continue", continuing, args) }},
		{"disown", (*shell).disown},
		{"echo", (*shell).echo},
		{"eval", (*shell).eval},
		{"exec", (*shell).exec},
		{"exit", (*shell).exit},
		{"false", func(*shell, []string) int { return 1 }},
		{"fg", (*shell).fg},
		{"help", (*shell).help},
		{"jobs", (*shell).jobsBuiltin},
		{"kill", (*shell).kill},
		{"mapfile", (*shell).mapfile},
		{"printf", (*shell).printf},
		{"pwd", func(sh *shell, _ []string) int { return sh.print(sh.dir + "\n") }},
		{"read", (*shell).read},
		{"readarray", (*shell).mapfile},
		{"return", (*shell).returnBuiltin},
		{"set", (*shell).set},
		{"shift", (*shell).shift},
		{"shopt", (*shell).shopt},
		{"source", (*shell).sourceFile},
		{"test", (*shell).test},
		{"trap", (*shell).trap},
		{"true", succeed},
		{"type", (*shell).typeBuiltin},
		{"unalias", (*shell).unalias},
		{"unset", (*shell).unset},
		{"wait", (*shell).wait},
	}
}

func findBuiltin(name string) builtin {
	for _, b := range builtins {
		if b.name == name {
			return b.run
		}
	}
	return nil
}

func (sh *shell) leaveLoop(name string, how flow, args []string) int {
	levels, ok := sh.numberArgument(name, args, 1)
	switch {
	case !ok:
		return 1
	case sh.loops == 0:
		return sh.fail(0, "%s: only meaningful in a `for', `while', or `until' loop", name)
	case levels < 1:
		return sh.fail(1, "%s: %d: loop count out of range", name, levels)
	}
	sh.status, sh.flow, sh.levels = 0, how, min(levels, sh.loops)
	return 0
}

// leave runs exit or return, whose argument is the status.
func (sh *shell) leave(name string, how flow, args []string) int {
	status, ok := sh.numberArgument(name, args, sh.status)
	if !ok {
		status = 2
	}
	sh.status, sh.flow = status&0xff, how
	return sh.status
}

func (sh *shell) returnBuiltin(args []string) int {
	if sh.returnable == 0 {
		return sh.fail(2, "return: can only `return' from a function or sourced script")
	}
	return sh.leave("return", returning, args)
}

func (sh *shell) exit(args []string) int {
	s := sh.session
	switch {
	case sh != s.root:
	case len(s.entered) > 0:
		// This exit only leaves the shell that `docker exec -it … sh` pretended to open.
		last := len(s.entered) - 1
		sh.server, s.entered = s.entered[last], s.entered[:last]
		return sh.leave("exit", proceeding, args)
	case s.mode != Script:
		s.console.Note(note.New("shell.exit"))
	}
	return sh.leave("exit", exiting, args)
}

func (sh *shell) exec(args []string) int {
	if len(args) > 0 {
		sh.external(args, sh != sh.session.root)
		sh.flow = exiting
	}
	return 0
}

func (sh *shell) eval(args []string) int {
	sh.runSource(strings.Join(args, " "), false)
	return sh.status
}

func (sh *shell) sourceFile(args []string) int {
	if len(args) == 0 {
		return sh.fail(2, "source: filename argument required")
	}
	data, err := sh.readFile(args[0])
	if err != nil {
		return sh.fail(1, "%s: %v", args[0], err)
	}
	if len(args) > 1 {
		defer func(outer []string) { sh.params = outer }(sh.params)
		sh.params = args[1:]
	}
	sh.untilReturn(func() { sh.runSource(string(data), false) })
	return sh.status
}

func (sh *shell) shift(args []string) int {
	n, ok := sh.numberArgument("shift", args, 1)
	if !ok || n < 0 || n > len(sh.params) {
		return 1
	}
	sh.params = sh.params[n:]
	return 0
}

func (sh *shell) cd(args []string) int {
	if len(args) > 1 {
		return sh.fail(1, "cd: too many arguments")
	}
	name := sh.values["HOME"].Str
	if len(args) == 1 {
		name = args[0]
	}
	if name == "-" {
		name = sh.values["OLDPWD"].Str
		if name == "" {
			return sh.fail(1, "cd: OLDPWD not set")
		}
		sh.print(name + "\n")
	}
	path := files.Resolve(sh.dir, "./"+name)
	if strings.HasPrefix(name, "/") {
		path = files.Resolve(sh.dir, name)
	}
	dir, err := sh.files().Find(path)
	created := false
	if err != nil && tutorial.IsInstallation(path) {
		// The tutorial's download would have made this folder, but it was skipped.
		created = sh.files().MkdirAll(path) == nil
	}
	switch {
	case created:
		sh.note(note.New("shell.folder-made", name))
	case err != nil:
		return sh.fail(1, "cd: %s: %v", name, err)
	case !dir.IsDir:
		return sh.fail(1, "cd: %s: %v", name, files.ErrNotDir)
	}
	sh.assignString("OLDPWD", sh.dir)
	sh.assignString("PWD", path)
	sh.dir = path
	return 0
}

func (sh *shell) clear([]string) int {
	sh.session.console.Clear()
	return 0
}
