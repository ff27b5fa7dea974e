package shell

import (
	"fmt"
	"slices"
	"time"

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

// holds runs a condition and reports whether it succeeded.
func (sh *shell) holds(condition ...*syntax.Stmt) bool {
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
		succeeded := sh.holds(cmd.X)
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
	sh.spend()
	sh.checkStatus()
}

func (sh *shell) compound(cmd syntax.Command, last bool) {
	switch cmd := cmd.(type) {
	case *syntax.Block:
		sh.list(cmd.Stmts, last)
	case *syntax.Subshell:
		if last {
			sh.list(cmd.Stmts, true)
			return
		}
		sh.inSubshell(func(child *shell) { child.list(cmd.Stmts, true) })
		sh.checkStatus()
	case *syntax.IfClause:
		sh.ifClause(cmd)
	case *syntax.WhileClause:
		sh.loop(cmd.Do, func() bool { return sh.holds(cmd.Cond...) != cmd.Until })
	case *syntax.ForClause:
		sh.forClause(cmd)
	case *syntax.CaseClause:
		sh.caseClause(cmd)
	case *syntax.TimeClause:
		sh.timeClause(cmd)
	default:
		sh.finish(sh.lacks("coproc"))
	}
}

// inSubshell runs body in a process of its own, and takes its status.
func (sh *shell) inSubshell(body func(child *shell)) {
	if t := sh.fork(sh.fds, false, body); t != nil {
		sh.await(t)
		if sh.flow == proceeding {
			sh.status, sh.pipeStatus = t.ExitCode(), nil
		}
	}
}

func (sh *shell) ifClause(clause *syntax.IfClause) {
	for ; clause != nil; clause = clause.Else {
		chosen := len(clause.Cond) == 0 || sh.holds(clause.Cond...) // An else has no condition.
		if chosen || sh.flow != proceeding {
			sh.list(clause.Then, false)
			return
		}
	}
	sh.status = 0
}

// loop runs body for as long as next returns true.
func (sh *shell) loop(body []*syntax.Stmt, next func() bool) {
	sh.loops++
	defer func() { sh.loops-- }()
	for status := 0; sh.flow == proceeding; status = sh.status {
		if more := next(); !more && sh.flow == proceeding {
			sh.status = status
			return
		}
		sh.list(body, false)
		if sh.flow == breaking || sh.flow == continuing {
			sh.levels--
			if sh.levels > 0 {
				return
			}
			broke := sh.flow == breaking
			sh.flow = proceeding
			if broke {
				return
			}
		}
		sh.spend()
	}
}

func (sh *shell) forClause(clause *syntax.ForClause) {
	if clause.Select {
		sh.finish(sh.lacks("select"))
		return
	}
	switch head := clause.Loop.(type) {
	case *syntax.WordIter:
		items := sh.params
		if head.InPos.IsValid() {
			items = sh.fields(head.Items...)
		}
		sh.loop(clause.Do, func() bool {
			if len(items) == 0 {
				return false
			}
			sh.assignString(head.Name.Value, items[0])
			items = items[1:]
			return true
		})
	case *syntax.CStyleLoop:
		step := head.Init
		sh.loop(clause.Do, func() bool {
			sh.arithmetic(step)
			step = head.Post
			return head.Cond == nil || sh.arithmetic(head.Cond) != 0
		})
	}
}

func (sh *shell) caseClause(clause *syntax.CaseClause) {
	subject := sh.literal(clause.Word)
	matches := func(pattern *syntax.Word) bool { return sh.matchesPattern(subject, pattern) }
	ran, fellThrough := false, false
	for _, item := range clause.Items {
		if !fellThrough && !slices.ContainsFunc(item.Patterns, matches) {
			continue
		}
		ran = len(item.Stmts) > 0
		sh.list(item.Stmts, false)
		fellThrough = item.Op == syntax.Fallthrough
		if item.Op == syntax.Break {
			break
		}
	}
	if !ran && sh.flow == proceeding {
		sh.status = 0
	}
}

func (sh *shell) timeClause(clause *syntax.TimeClause) {
	start := sh.task.Now()
	if clause.Stmt != nil {
		sh.statement(clause.Stmt, false)
	}
	took := sh.task.Now() - start
	if clause.PosixFormat {
		sh.printError(fmt.Sprintf("real %.2f\nuser 0.00\nsys 0.00\n", took.Seconds()))
		return
	}
	minutes, seconds := int64(took/time.Minute), (took % time.Minute).Seconds()
	sh.printError(fmt.Sprintf("\nreal\t%dm%.3fs\nuser\t0m0.000s\nsys\t0m0.000s\n", minutes, seconds))
}

// stage is one command of a pipeline.
type stage struct {
	stmt       *syntax.Stmt
	withStderr bool
}

// stagesOf splits a pipeline. Any other statement is its own single stage.
func stagesOf(stmt *syntax.Stmt) []stage {
	cmd, ok := stmt.Cmd.(*syntax.BinaryCmd)
	if !ok || cmd.Op != syntax.Pipe && cmd.Op != syntax.PipeAll {
		return []stage{{stmt: stmt}}
	}
	left := stagesOf(cmd.X)
	left[len(left)-1].withStderr = cmd.Op == syntax.PipeAll
	return append(left, stagesOf(cmd.Y)...)
}

// startStages forks a process for each stage. If they would pass the limit on commands, it forks none.
func (sh *shell) startStages(stages []stage, background bool) (tasks []*task) {
	if !sh.canFork(len(stages)) {
		return nil
	}
	input := sh.fds.get(0)
	if background {
		input = device{}
	}
	for i, stage := range stages {
		fds := sh.fds.with(0, input)
		if i < len(stages)-1 {
			p := newPipe()
			fds, input = fds.with(1, &p.writer), &p.reader
			if stage.withStderr {
				fds = fds.with(2, &p.writer)
			}
		}
		tasks = append(tasks, sh.fork(fds, background, func(child *shell) { child.redirected(stage.stmt, true) }))
	}
	return tasks
}

func (sh *shell) pipeline(stages []stage) {
	tasks := sh.startStages(stages, false)
	sh.await(tasks...)
	if sh.flow != proceeding {
		return
	}
	sh.status, sh.pipeStatus = pipelineStatus(tasks, sh.options.pipefail), nil
	for _, t := range tasks {
		sh.pipeStatus = append(sh.pipeStatus, t.ExitCode())
	}
	sh.checkStatus()
}

func pipelineStatus(tasks []*task, pipefail bool) int {
	for _, t := range slices.Backward(tasks) {
		if t.ExitCode() != 0 || !pipefail {
			return t.ExitCode()
		}
	}
	return 0
}
