package shell

import (
	"slices"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/shell/utility"
	"kafka-playground/internal/list"
)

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
		sh.underTimeout = true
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
			args, i = list.RemoveAt(args, i), i-1
			continue
		}
		if args[i] == "-s" || args[i] == "-k" {
			i++
		}
	}
	return args
}
