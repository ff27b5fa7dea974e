package shell

import (
	"fmt"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/shell/tutorial"
)

// launchers are the programs that start or find other commands. They need the shell or the process
// table, so they cannot be in package utility.
func launchers() []namedBuiltin {
	return []namedBuiltin{
		{"bash", (*shell).bash}, {"sh", (*shell).bash}, {"env", (*shell).envProgram}, {"timeout", (*shell).timeout},
		{"which", (*shell).which}, {"ps", (*shell).ps},
		{"pgrep", func(sh *shell, args []string) int { return sh.pgrep("pgrep", 0, args) }},
		{"pkill", (*shell).pkill},
	}
}

func findLauncher(name string) builtin {
	for _, l := range launchers() {
		if l.name == name {
			return l.run
		}
	}
	return nil
}

func launcherNames() []string {
	names := tutorial.WrapperNames()
	for _, l := range launchers() {
		names = append(names, l.name)
	}
	return names
}

// bash runs the text of -c, a file or standard input in a new shell, which keeps the exported variables.
func (sh *shell) bash(args []string) int {
	for name, v := range sh.values {
		if !v.Exported {
			sh.put(name, variable{})
		}
	}
	sh.put("IFS", variable{Variable: text(" \t\n")})
	sh.options, sh.aliases, sh.locals, sh.jobs = options{}, map[string]string{}, nil, nil
	sh.name, sh.params, sh.conditions, sh.returnable = "bash", nil, 0, 0

	var inline, fromStdin bool
	args = slices.Clone(args)
	for len(args) > 0 && strings.HasPrefix(args[0], "-") {
		if args[0] == "--" || args[0] == "--login" {
			args = args[1:]
			continue
		}
		inline, fromStdin = inline || strings.Contains(args[0], "c"), fromStdin || strings.Contains(args[0], "s")
		word, n := args[0], 1
		if !strings.HasPrefix(word, "--") {
			word = strings.NewReplacer("c", "", "s", "", "l", "", "i", "").Replace(word)
		}
		if strings.HasSuffix(word, "o") && len(args) > 1 {
			n = 2
		}
		args[0] = word
		if _, ok := sh.setOptions("bash", args[:n]); !ok {
			return 2
		}
		args = args[n:]
	}

	var source []byte
	var err error
	switch {
	case inline && len(args) == 0:
		return sh.fail(2, "-c: option requires an argument")
	case inline:
		source = []byte(args[0])
		if len(args) > 1 {
			sh.name, sh.params = args[1], args[2:]
		}
	case fromStdin || len(args) == 0:
		sh.params = args
		source, err = sh.readAll(sh.fds.get(0))
	default:
		source, err = sh.readFile(args[0])
		if err != nil {
			// Kafka's tools are shell scripts, so tutorials also start them as `sh kafka-topics.sh`.
			name := command.Name(args[0])
			if strings.HasPrefix(name, "kafka-") || strings.HasPrefix(name, "zookeeper-") {
				return sh.launchInner(args)
			}
			return sh.toolError(127, "bash: %s: %v", args[0], err)
		}
		sh.name, sh.params = args[0], args[1:]
	}
	if err != nil {
		return sh.fail(1, "%v", err)
	}
	sh.runSource(string(source), true)
	sh.flow = exiting
	return sh.status
}

// toolError reports the error of a program other than bash, and returns status.
func (sh *shell) toolError(status int, format string, args ...any) int {
	sh.printError(fmt.Sprintf(format, args...) + "\n")
	return status
}

func (sh *shell) envProgram(args []string) int {
	_, args, ok := sh.flags("env", "", args)
	if !ok {
		return 125
	}
	for ; len(args) > 0 && strings.Contains(args[0], "="); args = args[1:] {
		name, value, _ := strings.Cut(args[0], "=")
		sh.export(name, value)
	}
	if len(args) == 0 {
		return sh.printExported(func(name, value string) string { return name + "=" + value })
	}
	return sh.launchInner(args)
}
