package shell

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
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

// die ends the process by a signal. The empty sleep is where the signal takes effect.
func (sh *shell) die(signal clock.Signal) {
	sh.task.Signal(signal)
	sh.task.Sleep(0)
}

// send signals the tasks that match, and reports whether there are any. Signal 0 sends nothing.
func (sh *shell) send(signal clock.Signal, matches func(*task) bool) bool {
	if signal == 0 {
		return slices.ContainsFunc(sh.machine.tasks, matches)
	}
	return sh.machine.signal(signal, matches)
}
