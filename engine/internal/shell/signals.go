package shell

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/internal/quote"
)

// signalInfo has a signal's name, and the word with which `jobs` describes a job that it ended.
type signalInfo struct {
	signal       clock.Signal
	name, ending string
}

func knownSignals() []signalInfo {
	return []signalInfo{
		{clock.Hangup, "HUP", "Hangup"}, {clock.Interrupt, "INT", "Interrupt"}, {3, "QUIT", "Quit"},
		{clock.Kill, "KILL", "Killed"}, {10, "USR1", "User defined signal 1"}, {12, "USR2", "User defined signal 2"},
		{clock.Pipe, "PIPE", "Broken pipe"}, {clock.Terminate, "TERM", "Terminated"}, {clock.Continue, "CONT", ""},
		{clock.Stop, "STOP", ""}, {signalTerminalStop, "TSTP", ""}, {signalFileSize, "XFSZ", "File size limit exceeded"},
	}
}

// signalTerminalStop is SIGTSTP, which acts as SIGSTOP here.
const signalTerminalStop clock.Signal = 20

func describeSignal(s clock.Signal) signalInfo {
	for _, info := range knownSignals() {
		if info.signal == s {
			return info
		}
	}
	return signalInfo{}
}

func signalName(s clock.Signal) string { return describeSignal(s).name }

// parseSignal reads a signal in the form 9, KILL or SIGKILL. It also accepts 0, which is no signal.
func parseSignal(spec string) (clock.Signal, bool) {
	name := strings.TrimPrefix(strings.ToUpper(spec), "SIG")
	for _, info := range knownSignals() {
		if name == info.name || spec == strconv.Itoa(int(info.signal)) {
			if info.signal == signalTerminalStop {
				return clock.Stop, true
			}
			return info.signal, true
		}
	}
	return 0, spec == "0"
}

// main is the body of every shell process. It runs body and then the EXIT trap, and returns the status.
func (sh *shell) main(body func()) int {
	signal := sh.task.Catch(body)
	if signal != 0 {
		sh.status = signal.ExitCode()
	}
	if sh != sh.session.root || sh.session.mode == Script {
		ended := sh.flow
		sh.flow = proceeding
		sh.runTrap("EXIT")
		delete(sh.traps, "EXIT")
		sh.flow = max(sh.flow, ended)
	}
	if signal != 0 {
		sh.die(signal)
	}
	return sh.status
}

// die ends the process by a signal. The empty sleep is where the signal takes effect.
func (sh *shell) die(signal clock.Signal) {
	sh.task.Signal(signal)
	sh.task.Sleep(0)
}

// interruptibly runs body, which a trapped signal may cut short.
func (sh *shell) interruptibly(body func()) {
	if len(sh.traps) == 0 {
		body()
	} else if signal := sh.task.Catch(body); signal != 0 {
		sh.onSignal(signal)
	}
}

// onSignal runs the signal's trap, or else ends the process.
func (sh *shell) onSignal(signal clock.Signal) {
	if _, trapped := sh.traps[signalName(signal)]; !trapped {
		sh.die(signal)
	}
	sh.runTrap(signalName(signal))
}

func (sh *shell) runTrap(name string) {
	action := sh.traps[name]
	if action == "" || sh.flow != proceeding {
		return
	}
	status, line := sh.status, sh.line
	if name == "ERR" {
		sh.asCondition(func() { sh.runSource(action, false) })
	} else {
		sh.runSource(action, false)
	}
	if sh.flow == proceeding {
		sh.status, sh.line = status, line
	}
}

func (sh *shell) trap(args []string) (status int) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) == 0 || args[0] == "-p" {
		for _, name := range slices.Sorted(maps.Keys(sh.traps)) {
			shown := name
			if name != "EXIT" && name != "ERR" {
				shown = "SIG" + name
			}
			sh.print("trap -- " + quote.Always(sh.traps[name]) + " " + shown + "\n")
		}
		return 0
	}
	if len(args) == 1 {
		args = []string{"-", args[0]}
	}
	for _, spec := range args[1:] {
		name := strings.ToUpper(spec)
		switch signal, ok := parseSignal(spec); {
		case ok && signal != 0:
			name = signalName(signal)
		case ok:
			name = "EXIT"
		case name == "DEBUG" || name == "RETURN":
			return sh.lacks("trap " + name)
		case name != "EXIT" && name != "ERR":
			status = sh.fail(1, "trap: %s: invalid signal specification", spec)
			continue
		}
		if sh.traps == nil {
			sh.traps = map[string]string{}
		}
		sh.traps[name] = args[0]
		if args[0] == "-" {
			delete(sh.traps, name)
		}
	}
	return status
}

func (sh *shell) kill(args []string) (status int) {
	spec := "TERM"
	switch {
	case len(args) > 1 && (args[0] == "-s" || args[0] == "-n"):
		spec, args = args[1], args[2:]
	case len(args) > 0 && args[0] == "-l":
		return sh.lacks("kill -l")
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

// send signals the tasks that match, and reports whether there are any. Signal 0 sends nothing.
func (sh *shell) send(signal clock.Signal, matches func(*task) bool) bool {
	if signal == 0 {
		return slices.ContainsFunc(sh.machine.tasks, matches)
	}
	return sh.machine.signal(signal, matches)
}
