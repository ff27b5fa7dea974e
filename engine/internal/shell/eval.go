package shell

import (
	"mvdan.cc/sh/v3/syntax"
)

// list runs statements in turn.
//
// Throughout the package, last says that the process has nothing left to do afterwards. A program
// may then take over the process, as with exec, so that $! is the program's own process number.
func (sh *shell) list(stmts []*syntax.Stmt, last bool) {
	for i, stmt := range stmts {
		if sh.flow != proceeding {
			return
		}
		sh.statement(stmt, last && i == len(stmts)-1 && len(sh.traps) == 0)
	}
}

func (sh *shell) statement(stmt *syntax.Stmt, last bool) {
	sh.line = int(stmt.Pos().Line())
	switch {
	case stmt.Background:
		sh.startJob(stmt)
	case stmt.Negated:
		sh.asCondition(func() { sh.redirected(stmt, false) })
		if sh.flow == proceeding {
			sh.status = statusOf(sh.status != 0)
		}
	default:
		sh.redirected(stmt, last)
	}
}

// asCondition runs body with set -e suspended.
func (sh *shell) asCondition(body func()) {
	sh.conditions++
	defer func() { sh.conditions-- }()
	body()
}

// runCondition runs a condition and reports whether it succeeded.
func (sh *shell) runCondition(condition ...*syntax.Stmt) bool {
	sh.asCondition(func() { sh.list(condition, false) })
	return sh.status == 0
}

// checkStatus applies the ERR trap and set -e to the command that just ended.
func (sh *shell) checkStatus() {
	if sh.status == 0 || sh.conditions > 0 || sh.flow != proceeding {
		return
	}
	if sh.returnable == 0 {
		sh.runTrap("ERR")
	}
	if sh.options.errexit {
		sh.flow = exiting
	}
}

// redirected runs a statement's command with its redirections.
func (sh *shell) redirected(stmt *syntax.Stmt, last bool) {
	defer sh.closeSubstitutions(len(sh.substitutions))
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok {
		sh.simple(call, stmt.Redirs, last)
		return
	}
	if ok := sh.withRedirections(stmt.Redirs, last, func() { sh.command(stmt, last) }); !ok {
		sh.checkStatus()
	}
}

func (sh *shell) command(stmt *syntax.Stmt, last bool) {
	switch cmd := stmt.Cmd.(type) {
	case nil:
		sh.status = 0
	case *syntax.BinaryCmd:
		if stages := stagesOf(stmt); len(stages) > 1 {
			sh.pipeline(stages)
			return
		}
		succeeded := sh.runCondition(cmd.X)
		if succeeded == (cmd.Op == syntax.AndStmt) && sh.flow == proceeding {
			sh.statement(cmd.Y, last && len(sh.traps) == 0)
		}
	case *syntax.FuncDecl:
		if cmd.Name == nil { // The parser accepts zsh's anonymous function, () { … }.
			sh.status, sh.flow = sh.fail(2, "syntax error near unexpected token `)'"), exiting
			return
		}
		sh.functions[cmd.Name.Value] = function{cmd.Body, sh.source}
		sh.status = 0
	case *syntax.DeclClause:
		sh.finish(sh.declare(cmd))
	case *syntax.TestClause:
		sh.finish(sh.conditional(cmd.X))
	case *syntax.ArithmCmd:
		sh.finish(sh.arithmeticCommand("((", cmd.X))
	case *syntax.LetClause:
		sh.finish(sh.arithmeticCommand("let", cmd.Exprs...))
	default:
		sh.nest(func() { sh.compound(cmd, last) })
	}
}

// finish ends a command that the shell ran itself: it sets the status, takes a tick and applies set -e.
func (sh *shell) finish(status int) {
	if sh.flow == proceeding {
		sh.status, sh.pipeStatus = status, nil
	}
	sh.spendTick()
	sh.checkStatus()
}
