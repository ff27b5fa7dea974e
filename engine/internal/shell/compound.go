package shell

import (
	"fmt"
	"slices"
	"time"

	"mvdan.cc/sh/v3/syntax"
)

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
		sh.loop(cmd.Do, func() bool { return sh.runCondition(cmd.Cond...) != cmd.Until })
	case *syntax.ForClause:
		sh.forClause(cmd)
	case *syntax.CaseClause:
		sh.caseClause(cmd)
	case *syntax.TimeClause:
		sh.timeClause(cmd)
	default:
		sh.finish(sh.unsupported("coproc"))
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
		chosen := len(clause.Cond) == 0 || sh.runCondition(clause.Cond...) // An else has no condition.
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
		sh.spendTick()
	}
}

func (sh *shell) forClause(clause *syntax.ForClause) {
	if clause.Select {
		sh.finish(sh.unsupported("select"))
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
