package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/match"
)

func (t *task) commandLine() string {
	if t.args == nil {
		return "bash"
	}
	return strings.Join(t.args, " ")
}

// ps lists all processes. It accepts the usual options for that, such as aux and -ef, and ignores them.
func (sh *shell) ps(args []string) int {
	if len(args) > 1 || len(args) == 1 && strings.Trim(args[0], "-auxefwA") != "" {
		return sh.unsupported("ps " + strings.Join(args, " "))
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
		if matches(command.Name(t.args[0])) || flags.has('f') && matches(t.commandLine()) {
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

func (sh *shell) kill(args []string) (status int) {
	spec := "TERM"
	switch {
	case len(args) > 1 && (args[0] == "-s" || args[0] == "-n"):
		spec, args = args[1], args[2:]
	case len(args) > 0 && args[0] == "-l":
		return sh.unsupported("kill -l")
	case len(args) > 0 && args[0] != "--" && strings.HasPrefix(args[0], "-"):
		spec, args = args[0][1:], args[1:]
	}
	signal, ok := parseSignal(spec)
	if !ok {
		return sh.fail(1, "kill: %s: invalid signal specification", spec)
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		sh.printError("kill: usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]\n")
		return 2
	}
	for _, target := range args {
		status |= sh.killOne(signal, target)
	}
	return status
}

func (sh *shell) killOne(signal clock.Signal, target string) int {
	if strings.HasPrefix(target, "%") {
		j := sh.findJob("kill", target)
		if j == nil {
			return 1
		}
		sh.send(signal, j.includes)
		if signal == clock.Terminate || signal == clock.Hangup {
			sh.send(clock.Continue, j.includes) // Bash does this too, so that a stopped job ends.
		}
		return 0
	}
	pid, err := strconv.Atoi(target)
	if err != nil {
		return sh.fail(1, "kill: %s: arguments must be process or job IDs", target)
	}
	// Pid 0 means the whole terminal. A negative pid, or that of a wrapper, includes the descendants.
	reached := sh.send(signal, func(t *task) bool {
		if pid == 0 {
			return t.session == sh.session
		}
		for a := t; a != nil; a = a.parent {
			if a.pid == -pid || a.pid == pid && (a == t || a.wrapper && !a.Done()) {
				return true
			}
		}
		return false
	})
	if !reached {
		return sh.fail(1, "kill: (%d) - No such process", pid)
	}
	return 0
}
