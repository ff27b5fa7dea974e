package shell

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/internal/quote"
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

// flagSet holds a builtin's options, with the argument of those that take one.
type flagSet map[byte]string

func (f flagSet) has(letter byte) bool {
	_, ok := f[letter]
	return ok
}

// flags reads leading options. In spec, as for getopt, a colon follows a letter
// that takes an argument.
func (sh *shell) flags(name, spec string, args []string) (flags flagSet, rest []string, ok bool) {
	flags = flagSet{}
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		word := args[0]
		args = args[1:]
		if word == "--" {
			break
		}
		for i := 1; i < len(word); i++ {
			letter := word[i]
			switch {
			case letter == ':' || strings.IndexByte(spec, letter) < 0:
				sh.lacks(name + " " + word)
				return nil, nil, false
			case !strings.Contains(spec, string(letter)+":"):
				flags[letter] = ""
			case i+1 < len(word):
				flags[letter], i = word[i+1:], len(word)
			case len(args) > 0:
				flags[letter], args = args[0], args[1:]
			default:
				sh.fail(2, "%s: -%c: option requires an argument", name, letter)
				return nil, nil, false
			}
		}
	}
	return flags, args, true
}

// numberArgument reads a builtin's optional number.
func (sh *shell) numberArgument(name string, args []string, otherwise int) (int, bool) {
	if len(args) == 0 {
		return otherwise, true
	}
	n, err := strconv.Atoi(strings.TrimSpace(args[0]))
	if err != nil {
		sh.fail(2, "%s: %s: numeric argument required", name, args[0])
	}
	return n, err == nil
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
	case s.containers > 0:
		// This exit only leaves the shell that `docker exec -it … sh` pretended to open.
		s.containers--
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

// named returns the option of `set` that has this letter or name, or nil.
func (o *options) named(name string) *bool {
	switch name {
	case "e", "errexit":
		return &o.errexit
	case "u", "nounset":
		return &o.nounset
	case "x", "xtrace":
		return &o.xtrace
	case "f", "noglob":
		return &o.noglob
	case "a", "allexport":
		return &o.allexport
	case "pipefail":
		return &o.pipefail
	case "m", "monitor":
		return new(bool) // Job control is always on.
	}
	return nil
}

// setOptions applies the leading options of set or bash, and returns the rest.
func (sh *shell) setOptions(command string, args []string) (rest []string, ok bool) {
	for len(args) > 0 && len(args[0]) > 1 && args[0] != "--" && strings.ContainsAny(args[0][:1], "-+") {
		word := args[0]
		args = args[1:]
		for _, name := range strings.Split(word[1:], "") {
			if name == "o" && len(args) > 0 {
				name, word, args = args[0], word+" "+args[0], args[1:]
			}
			option := sh.options.named(name)
			if option == nil {
				sh.lacks(command + " " + word)
				return nil, false
			}
			*option = word[0] == '-'
		}
	}
	return args, true
}

func (sh *shell) set(args []string) int {
	if len(args) == 0 {
		for name, v := range (*environment)(sh).Each {
			sh.print(name + "=" + quote.AsTrace(v.String()) + "\n")
		}
	}
	rest, ok := sh.setOptions("set", args)
	switch {
	case !ok:
		return 2
	case len(rest) > 0 && rest[0] == "--":
		sh.params = rest[1:]
	case len(rest) > 0:
		sh.params = rest
	}
	return 0
}

func (sh *shell) shopt(args []string) int {
	if slices.Equal(args, []string{"-s", "expand_aliases"}) {
		return 0 // Aliases always expand.
	}
	return sh.lacks(strings.Join(append([]string{"shopt"}, args...), " "))
}

func (sh *shell) alias(args []string) (status int) {
	if len(args) == 0 {
		args = slices.Sorted(maps.Keys(sh.aliases))
	}
	for _, arg := range args {
		name, value, defines := strings.Cut(arg, "=")
		if defines {
			sh.aliases[name] = value
		} else if value, ok := sh.aliases[name]; ok {
			sh.print("alias " + name + "=" + quote.Always(value) + "\n")
		} else {
			status = sh.fail(1, "alias: %s: not found", name)
		}
	}
	return status
}

func (sh *shell) unalias(args []string) (status int) {
	for _, name := range args {
		if _, ok := sh.aliases[name]; name == "-a" {
			clear(sh.aliases)
		} else if !ok {
			status = sh.fail(1, "unalias: %s: not found", name)
		}
		delete(sh.aliases, name)
	}
	return status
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
	dir, err := sh.machine.files.Find(path)
	created := false
	if err != nil && files.IsInstallation(path) {
		// The tutorial's download would have made this folder, but it was skipped.
		created = sh.machine.files.MkdirAll(path) == nil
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
