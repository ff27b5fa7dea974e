package script

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// KeepsShellState reports whether the setup or a step uses variables, functions or jobs.
// If so, all the steps must run in the same terminal. Otherwise any free terminal will do.
func (s Script) KeepsShellState() bool {
	return usesShellState(s.Setup) || slices.ContainsFunc(s.Steps, func(step Step) bool {
		return usesShellState(step.Commands)
	})
}

func usesShellState(commands string) bool {
	statements, err := parseRepaired(commands)
	if err != nil {
		return true // There is no telling, and one terminal is always safe.
	}
	for _, statement := range statements {
		for node := range syntax.Preorder(statement) {
			if isShellState(node) {
				return true
			}
		}
	}
	return false
}

func isShellState(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.Stmt:
		return node.Background
	case *syntax.CallExpr:
		// In "A=1 command" the variable lasts only as long as the command.
		return len(node.Assigns) > 0 && len(node.Args) == 0
	case *syntax.ParamExp, *syntax.DeclClause, *syntax.FuncDecl:
		return true
	case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, *syntax.CStyleLoop:
		return true // Arithmetic names its variables without a $.
	}
	return false
}
