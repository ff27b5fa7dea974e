// Package tutorial decides what becomes of the commands that a tutorial needs on a real machine, and
// that have no meaning in the playground. Those that download, install or start Kafka are skipped
// with a note. Wrappers such as sudo and docker exec are taken off, so that the command inside runs.
// Those that stop, start or list containers become a Request.
//
// It only decides, and the shell carries the plan out. Old links contain these commands, so what is
// skipped here must stay skipped when such a link is replayed.
package tutorial

import (
	"path"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

// Plan is what the shell does in place of a command: run another, or else give a fixed answer.
type Plan struct {
	// Command is the command inside a wrapper. If it is empty, nothing runs.
	Command []string
	// Exports are the variables to set for Command, each as NAME=VALUE.
	Exports []string
	// Detached runs Command in the background without input or output, as docker exec -d does.
	Detached bool
	// Server is the one in whose container Command runs, or 0.
	Server int
	// Name and Image are those of the container that docker run makes for Command. A detached one may have no Name.
	Name, Image string

	// Request, if set, is for package docker to carry out.
	Request *Request

	// Note is shown if it has an ID.
	Note note.Note
	// These are the answer if nothing runs.
	Stdout, Stderr string
	Status         int
	// WouldStart is true if the skipped command would have started the servers.
	WouldStart bool
	// Sources are where a skipped command would have found settings and topics for the servers, besides the
	// exported variables. Each is a setting, a file's name, or "-" for standard input.
	Sources []string
}

// Setting is where a command runs.
type Setting struct {
	Rules            rules.Level
	StdoutIsTerminal bool
	// HasInput is true of a pipe, a file or a here-document. The last is inline, and may stand for the keyboard.
	HasInput, InputIsInline bool
	// Server is the one whose container the shell has entered, or 0.
	Server int
}

// Decide returns the plan for a command line, or false if the command is none of this package's.
func Decide(args []string, s Setting) (plan Plan, ok bool) {
	name := command.Name(args[0])
	w, isWrapper := unwrap(args)
	switch {
	case !isWrapper:
		plan, ok = s.skipSetup(name, args[1:])
	case w.request != nil && s.Rules >= rules.Release2:
		plan.Request = w.request
	case len(w.inner) == 0:
		plan = s.skipContainerVerb(name, w.verb, args)
	default:
		plan = w.plan(s.Rules)
		plan.Note = s.inputNote(w, name)
		return plan, true
	}
	configures := plan.WouldStart || name == "helm" || slices.Contains([]string{"run", "up", "apply", "create"}, w.verb)
	if configures && s.Rules >= rules.Release2 {
		plan.Sources = args[1:]
		if w.verb == "up" && !slices.Contains(args, "-f") {
			plan.Sources = slices.Concat(args[1:],
				[]string{"compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"})
		}
	}
	return plan, ok || isWrapper
}

// inputNote says if the real wrapper would not have passed on the input, as the playground does.
func (s Setting) inputNote(w wrapping, name string) (n note.Note) {
	switch {
	case w.detached || !s.HasInput:
	case w.dropsInput:
		return note.New("shell.input-needs-flag", name+" "+w.verb)
	case w.needsTerminal && !s.InputIsInline:
		return note.New("shell.input-no-terminal", name+" "+w.verb)
	}
	return n
}

// plan runs the command inside a wrapper.
func (w wrapping) plan(level rules.Level) Plan {
	plan := Plan{Command: w.inner, Exports: w.exports, Detached: w.detached}
	switch {
	case level < rules.Release2 || w.container == "" && !w.detached:
	case w.verb == "run" && !isListedServer(w.container):
		plan.Name, plan.Image = w.container, w.image
	default:
		plan.Server = ServerNamed(w.container)
		// A tutorial with one broker may say `docker exec $(docker ps -q) …`, which names all three here.
		for len(plan.Command) > 1 && isListedServer(plan.Command[0]) {
			plan.Command = plan.Command[1:]
		}
	}
	return plan
}

// IsInstallation reports whether a path looks like part of a Kafka installation. The tutorial's
// download would have made such a path, so commands do not fail just because it is missing.
func IsInstallation(name string) bool {
	name = strings.ToLower(name)
	return containsAny(name, "kafka", "confluent", "zookeeper", "config/server") ||
		slices.Contains([]string{"bin", "windows"}, path.Base(name))
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
