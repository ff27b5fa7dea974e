// Package docker carries out the container commands: stop, kill, start, restart, pause, unpause, rm, ps
// and logs, and compose's up and down. No container runs. A name stands for one of the machine's
// servers, or for a command that `docker run --name` has started.
package docker

import (
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/tutorial"
)

// Containers is all that can be named.
type Containers struct {
	// Servers count from 1.
	Servers []command.Server
	Runs    []command.Container
	// Remove forgets one of Runs.
	Remove func(name string)
}

// call is one command.
type call struct {
	*command.Env
	*tutorial.Request
	Containers
}

// maxNames is more than there can be containers. Each name may stop and start a broker.
const maxNames = 1000

// Run returns the exit code.
func Run(env *command.Env, request *tutorial.Request, all Containers) int {
	c := call{env, request, all}
	switch {
	case len(c.Names) > maxNames:
		c.Note(note.New("shell.limit.names", c.typed(), maxNames))
		return 1
	case c.Verb == "up" && !slices.ContainsFunc(c.Names, c.exists):
		c.Note(note.New("shell.skipped", c.typed()))
		NoteExited(env, c.Servers)
		return 0
	case c.Has(tutorial.Unknown) && c.Verb != "down":
		return c.lacks(c.Value(tutorial.Unknown, ""))
	case c.Verb == "ps":
		return c.list()
	case len(c.Names) == 0:
		c.skip("")
		return 0
	case c.Verb == "logs":
		return c.logs()
	}
	return c.control()
}

// NoteExited says how to start each server that is down, after a skipped command that would have done so.
func NoteExited(env *command.Env, servers []command.Server) {
	for _, server := range servers {
		if info := server.Info(); info.State == command.Exited {
			env.Note(note.New("shell.container-exited", info.Name))
		}
	}
}

func (c call) typed() string { return c.Program + " " + c.Verb }

func (c call) lacks(what string) int {
	c.Note(note.New("shell.lacks", c.typed()+" "+what))
	return 2
}

func (c call) exists(name string) bool {
	found, _ := c.find(name)
	return found != nil
}

// find returns nil for a name that means nothing here. A run's own name wins, so that consumer1 is no server.
func (c call) find(name string) (found command.Container, isServer bool) {
	for _, run := range c.Runs {
		if info := run.Info(); name == info.Name || name == info.ID {
			return run, false
		}
	}
	if id := tutorial.ServerNamed(name); id > 0 && id <= len(c.Servers) {
		return c.Servers[id-1], true
	}
	return nil, false
}

// skip says that nothing was done for a name, or for want of one, and gives a command that works.
func (c call) skip(name string) {
	verb, example := c.Verb, "kafka-2"
	switch verb {
	case "down", "rm":
		verb = "stop"
	case "up":
		verb = "start"
	}
	if c.exists(name) {
		example = name
	}
	c.Note(note.New("shell.name-a-broker", strings.TrimSpace(c.typed()+" "+name), c.Program+" "+verb+" "+example))
}

// control acts on each name in turn.
func (c call) control() (status int) {
	actions, status := c.actions()
	if status != 0 {
		return status
	}
	for _, name := range c.Names {
		target, isServer := c.find(name)
		removes := c.Verb == "rm" || c.Verb == "down"
		switch {
		case target == nil || isServer && removes: // a server's data cannot be removed
			c.skip(name)
		case c.Verb == "rm" && !c.Has("force") && !c.Has("stop") && target.Info().State != command.Exited:
			c.Errorf("Error response from daemon: cannot remove container %q: container is running\n", name)
			status = 1
		case !c.apply(actions, target):
			status = 1
		default:
			if removes {
				c.Remove(target.Info().Name)
			}
			c.confirm(name)
		}
	}
	return status
}

func (c call) apply(actions []command.Action, target command.Container) (ok bool) {
	if c.Verb == "restart" && target.Info().State == command.Exited {
		actions = []command.Action{command.Start}
	}
	for _, action := range actions {
		if status := target.Control(c.Env, action); status != 0 {
			return false
		}
	}
	return true
}

// actions returns what the verb and its options come to, or an exit code.
func (c call) actions() (actions []command.Action, status int) {
	signal := "TERM"
	switch c.Verb {
	case "start", "up":
		return []command.Action{command.Start}, 0
	case "pause":
		return []command.Action{command.Freeze}, 0
	case "unpause":
		return []command.Action{command.Thaw}, 0
	case "kill", "rm":
		signal = "KILL"
	}
	timeout, err := strconv.Atoi(c.Value("timeout", "10"))
	if err != nil {
		c.Errorf("invalid argument %q for \"-t, --timeout\" flag\n", c.Value("timeout", ""))
		return nil, 125
	}
	signal = c.Value("signal", signal)
	action := actionOf(signal)
	switch {
	case action == "" || c.Verb != "kill" && action != command.Stop && action != command.Kill:
		return nil, c.lacks("--signal " + signal)
	case timeout == 0 && c.Verb != "kill": // SIGKILL follows before anything can close
		action = command.Kill
	}
	if c.Verb == "restart" {
		return []command.Action{action, command.Start}, 0
	}
	return []command.Action{action}, 0
}

// actionOf returns what a signal does to a Java program, or "".
func actionOf(signal string) command.Action {
	switch strings.TrimPrefix(strings.ToUpper(signal), "SIG") {
	case "TERM", "15", "INT", "2", "HUP", "1":
		return command.Stop
	case "KILL", "9":
		return command.Kill
	case "STOP", "19":
		return command.Freeze
	case "CONT", "18":
		return command.Thaw
	}
	return ""
}

var composeWords = map[string]string{
	"stop": "Stopped", "kill": "Killed", "start": "Started", "restart": "Started", "up": "Started",
	"pause": "Paused", "unpause": "Unpaused", "rm": "Removed", "down": "Removed",
}

func (c call) confirm(name string) {
	if c.IsCompose() {
		c.Errorf(" Container %s  %s\n", name, composeWords[c.Verb])
	} else {
		c.Printf("%s\n", name)
	}
}
