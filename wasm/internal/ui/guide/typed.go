package guide

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/command"
)

// Typed is called just before a line that the reader typed at a prompt goes to its terminal.
// If the line is the next step's command, it counts as that step.
//
// It returns the kind of input to use. A line that calls one of the script's functions is played as a step is,
// whatever that function waits for.
func (g *Guide) Typed(line string) engine.InputKind {
	if g.isNextStep(line) {
		g.session.Mark(journal.Step)
	}
	if len(g.functions()) > 0 && g.Defines(script.LastCommandName(line)) {
		return engine.Script
	}
	return engine.Line
}

// isNextStep is false of a step with a question, since that needs an answer.
func (g *Guide) isNextStep(line string) bool {
	words := func(commands string) []string {
		return strings.Fields(command.JoinLines(strings.TrimPrefix(commands, "! ")))
	}
	ahead := g.script.Steps[g.Position().Done():]
	if len(ahead) == 0 || ahead[0].Question != nil || ahead[0].Commands == "" {
		return false
	}
	return slices.Equal(words(line), words(ahead[0].Commands))
}

// Defines reports whether the script has a shell function of this name.
func (g *Guide) Defines(name string) bool { return slices.Contains(g.functions(), name) }
