package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// Functions lists the shell functions that the setup and the steps define at their top level.
func (s Script) Functions() (names []string) {
	parts := []string{s.Setup}
	for _, step := range s.Steps {
		parts = append(parts, step.Commands)
	}
	for _, commands := range parts {
		statements, _ := parseRepaired(commands) // the shell reports faulty bash when it gets there
		for _, statement := range statements {
			if function, ok := statement.Cmd.(*syntax.FuncDecl); ok && function.Name != nil {
				names = append(names, function.Name.Value)
			}
		}
	}
	return names
}

// LastCommandName returns the name of the simple command that a line ends with, in the foreground.
// It is "" if the line ends in any other way, is unfinished, or is several lines.
func LastCommandName(line string) string {
	if strings.Contains(strings.TrimSpace(line), "\n") {
		return ""
	}
	statements, err := parse.Script(line)
	if err != nil || len(statements) == 0 || strings.HasSuffix(line, `\`) {
		return ""
	}
	last := statements[len(statements)-1]
	call, ok := last.Cmd.(*syntax.CallExpr)
	if !ok || last.Background || len(call.Args) == 0 {
		return ""
	}
	return call.Args[0].Lit()
}

func parseRepaired(commands string) ([]*syntax.Stmt, error) {
	text, _ := paste.Repair(commands)
	return parse.Script(text)
}
