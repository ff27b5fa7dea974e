package shell

import "mvdan.cc/sh/v3/syntax"

// Watch is called as a top-level command starts, so that `kplay check` can judge each command
// separately. It must not change anything in the playground.
type Watch func(*syntax.Stmt) *Watcher

// Watcher follows one top-level command, with all the processes that it starts.
type Watcher struct {
	// Write gets what they write to the terminal.
	Write func(stderr bool, data []byte)
	// End gets the command's status. For a job it is called when the job ends, and a "!" before
	// the job does not invert the status.
	End  func(status int)
	stmt *syntax.Stmt
}

// runLine runs the top-level commands of one line.
func (sh *shell) runLine(stmts []*syntax.Stmt) {
	if sh.session.Watch == nil {
		sh.list(stmts, false)
		return
	}
	for _, stmt := range stmts {
		if sh.flow != proceeding {
			return
		}
		w := sh.session.Watch(stmt)
		w.stmt, sh.task.watcher = stmt, w
		sh.statement(stmt, false)
		if !stmt.Background {
			w.End(sh.status)
		}
		sh.task.watcher = nil
	}
}

func (sh *shell) watchJob(stmt *syntax.Stmt, j *job) {
	if w, last := sh.task.watcher, j.tasks[len(j.tasks)-1]; w != nil && w.stmt == stmt {
		last.OnExit(func() { w.End(last.ExitCode()) })
	}
}
