package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/shell/utility"
	"kafka-playground/internal/quote"
)

// locate returns the path of a program, or "".
func (sh *shell) locate(name string) string {
	switch base := command.Name(name); {
	case sh.machine.program(base) != nil:
		return "/opt/kafka/bin/" + name
	case utility.Find(name) != nil || slices.Contains(launcherNames(), name):
		return "/usr/bin/" + name
	}
	return ""
}

// describe returns what `command -v` and `type` say of a name. Both are empty for an unknown name.
func (sh *shell) describe(name string) (short, long string) {
	if value, ok := sh.aliases[name]; ok {
		return "alias " + name + "=" + quote.Always(value), "aliased to `" + value + "'"
	}
	_, isFunction := sh.functions[name]
	switch {
	case syntax.IsKeyword(name):
		return name, "a shell keyword"
	case isFunction:
		return name, "a function"
	case findBuiltin(name) != nil:
		return name, "a shell builtin"
	}
	return sh.locate(name), sh.locate(name)
}

func (sh *shell) typeBuiltin(args []string) (status int) {
	_, names, ok := sh.flags("type", "", args)
	if !ok {
		return 2
	}
	for _, name := range names {
		if _, long := sh.describe(name); long != "" {
			sh.print(name + " is " + long + "\n")
		} else {
			status = sh.fail(1, "type: %s: not found", name)
		}
	}
	return status
}

func (sh *shell) commandBuiltin(args []string) int {
	flags, args, ok := sh.flags("command", "v", args)
	switch {
	case !ok:
		return 2
	case len(args) == 0:
		return 0
	case !flags.has('v'):
		sh.nest(func() { sh.callCommand(args, false) })
		return sh.status
	}
	status := 1
	for _, name := range args {
		if short, _ := sh.describe(name); short != "" {
			status = sh.print(short + "\n")
		}
	}
	return status
}

func (sh *shell) which(names []string) (status int) {
	for _, name := range names {
		if path := sh.locate(name); path != "" {
			sh.print(path + "\n")
		} else {
			status = 1
		}
	}
	return status
}
