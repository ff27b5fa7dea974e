package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/shell/utility"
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
	names := wrapperNames()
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
			name := commandName(args[0])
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

// timeout runs the command in its own process instead of a child, so a signal to $! reaches the command.
func (sh *shell) timeout(args []string) int {
	const tryHelp = "Try 'timeout --help' for more information."
	flags, args, ok := sh.flags("timeout", "s:k:p", shortTimeoutOptions(args))
	if !ok {
		return 125
	}
	if len(args) < 2 {
		return sh.toolError(125, tryHelp)
	}
	signal := clock.Terminate
	if flags.has('s') {
		signal, ok = parseSignal(flags['s'])
		if !ok {
			return sh.toolError(125, "timeout: ‘%s’: invalid signal\n"+tryHelp, flags['s'])
		}
	}
	if !flags.has('k') {
		flags['k'] = "0"
	}
	limit, ok := utility.ParseDuration(args[0])
	grace, graceOK := utility.ParseDuration(flags['k'])
	if !ok || !graceOK {
		bad := args[0]
		if ok {
			bad = flags['k']
		}
		return sh.toolError(125, "timeout: invalid time interval ‘%s’\n"+tryHelp, bad)
	}

	self, expired := sh.task, false
	var timer *clock.Timer
	timer = sh.machine.clock.NewTimer(func() {
		if expired {
			signal = clock.Kill
		} else if grace > 0 {
			timer.After(grace)
		}
		expired = true
		sh.send(signal, func(t *task) bool { return t.descendsFrom(self) })
		if signal != clock.Stop {
			sh.send(clock.Continue, func(t *task) bool { return t.descendsFrom(self) })
		}
	})
	defer timer.Stop()
	if limit > 0 {
		timer.After(limit)
		sh.timed = true
	}
	caught := self.Catch(func() { sh.launchInner(args[1:]) })
	switch {
	case expired && !flags.has('p'):
		sh.status = 124
	case expired && caught != 0:
		sh.status = caught.ExitCode()
	case caught != 0:
		sh.die(caught)
	}
	return sh.status
}

// shortTimeoutOptions rewrites timeout's long options as short ones, which are all that sh.flags reads.
func shortTimeoutOptions(args []string) []string {
	args = slices.Clone(args)
	for i := 0; i < len(args) && strings.HasPrefix(args[i], "-"); i++ {
		long, value, _ := strings.Cut(args[i], "=")
		switch long {
		case "--signal", "--kill-after", "--preserve-status":
			args[i] = long[1:3] + value
		case "--foreground":
			args, i = slices.Delete(args, i, i+1), i-1
			continue
		}
		if args[i] == "-s" || args[i] == "-k" {
			i++
		}
	}
	return args
}

func (t *task) commandLine() string {
	if t.args == nil {
		return "bash"
	}
	return strings.Join(t.args, " ")
}

// ps lists all processes. It accepts the usual options for that, such as aux and -ef, and ignores them.
func (sh *shell) ps(args []string) int {
	if len(args) > 1 || len(args) == 1 && strings.Trim(args[0], "-auxefwA") != "" {
		return sh.lacks("ps " + strings.Join(args, " "))
	}
	out := "USER         PID STAT COMMAND\n"
	for _, t := range sh.machine.tasks {
		state := "S"
		if t.Frozen() {
			state = "T"
		}
		out += fmt.Sprintf("learner  %7d %-4s %s\n", t.pid, state, t.commandLine())
	}
	return sh.print(out)
}

func (sh *shell) pkill(args []string) int {
	if len(args) > 0 && strings.HasPrefix(args[0], "-") {
		if signal, ok := parseSignal(args[0][1:]); ok && signal != 0 {
			return sh.pgrep("pkill", signal, args[1:])
		}
	}
	return sh.pgrep("pkill", clock.Terminate, args)
}

// pgrep signals the processes that match, or with signal 0 lists them.
func (sh *shell) pgrep(name string, signal clock.Signal, args []string) int {
	flags, patterns, ok := sh.flags(name, "f", args)
	if !ok {
		return 2
	}
	if len(patterns) != 1 {
		return sh.toolError(2, "%s: exactly one pattern is needed", name)
	}
	expr, err := match.Compile(sh.machine.clock, patterns[0], false)
	if err != nil {
		return sh.toolError(2, "%s: %v", name, err)
	}
	matches := func(text string) bool { return expr.Matches(sh.task.Process, []byte(text)) }
	var chosen []*task
	pids := ""
	// The table is copied, because other processes may start and end during a long search.
	for _, t := range slices.Clone(sh.machine.tasks) {
		if t == sh.task || t.args == nil {
			continue
		}
		if matches(commandName(t.args[0])) || flags.has('f') && matches(t.commandLine()) {
			chosen = append(chosen, t)
			if signal == 0 {
				pids += strconv.Itoa(t.pid) + "\n"
			}
		}
	}
	found := sh.send(signal, func(t *task) bool { return slices.Contains(chosen, t) })
	sh.print(pids)
	return statusOf(found)
}
