// Package tutorial decides what becomes of the commands that a tutorial needs on a real machine, and
// that have no meaning in the playground. Those that download, install, start or stop Kafka are skipped
// with a note. Wrappers such as sudo and docker exec are taken off, so that the command inside runs.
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
)

// Plan is what the shell does in place of a command: run another, or else give a fixed answer.
type Plan struct {
	// Command is the command inside a wrapper. If it is empty, nothing runs.
	Command []string
	// Exports are the variables to set for Command, each as NAME=VALUE.
	Exports []string
	// Detached runs Command in the background without input or output, as docker exec -d does.
	Detached bool

	// These are the answer if nothing runs. A Note without an ID is not shown.
	Stdout, Stderr string
	Note           note.Note
	Status         int
}

// Decide returns the plan for a command line, or false if the command is none of this package's.
func Decide(args []string, stdoutIsTerminal bool) (Plan, bool) {
	name := command.Name(args[0])
	w, isWrapper := unwrap(args)
	switch {
	case !isWrapper:
		return skipSetup(name, args[1:])
	case len(w.inner) == 0:
		return skipContainerVerb(name, w.verb, stdoutIsTerminal), true
	}
	return Plan{Command: w.inner, Exports: w.exports, Detached: w.detached}, true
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
