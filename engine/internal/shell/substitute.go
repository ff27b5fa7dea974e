package shell

import (
	"bytes"
	"io"
	"strconv"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/internal/list"
)

// forkOnPipe runs a substitution's statements with one descriptor on a pipe.
func (sh *shell) forkOnPipe(stmts []*syntax.Stmt, fd int, end *pipeEnd) (t *task) {
	sh.nest(func() {
		t = sh.fork(sh.fds.with(fd, end), false, func(child *shell) {
			child.options.errexit = false
			child.list(stmts, true)
		})
	})
	return t
}

// substituteCommand runs $(…) and writes its output to out.
func (sh *shell) substituteCommand(out io.Writer, node *syntax.CmdSubst) error {
	stmts := node.Stmts
	if len(stmts) == 1 && stmts[0].Cmd == nil && len(stmts[0].Redirs) == 1 && stmts[0].Redirs[0].Op == syntax.RdrIn {
		// $(<file) is short for $(cat <file).
		cat := &syntax.CallExpr{Args: []*syntax.Word{quotedWord("/bin/cat")}}
		stmts = []*syntax.Stmt{{Cmd: cat, Redirs: stmts[0].Redirs, Position: stmts[0].Position}}
	}
	p := newPipe()
	t := sh.forkOnPipe(stmts, 1, &p.writer)
	if t == nil {
		return errReported
	}
	p.reader.retain()
	defer p.reader.release()
	var output bytes.Buffer
	in := io.LimitReader(heldReader{handle{sh.task, &p.reader}, sh.task}, maxValueBytes+1)
	sh.waitThroughSignals(func() { _, _ = output.ReadFrom(in) })
	if output.Len() > maxValueBytes {
		sh.machine.signal(signalFileSize, func(other *task) bool { return other.descendsFrom(t) })
		return guard.ErrTooLarge
	}
	sh.await(t)
	sh.status, sh.substituted = t.ExitCode(), true
	_, err := io.WriteString(out, sh.guardArithmetic(output.String()))
	return err
}

// substituteProcess starts <(…) or >(…), and returns the path that stands for its pipe.
func (sh *shell) substituteProcess(node *syntax.ProcSubst) (string, error) {
	p := newPipe()
	fd, theirs, ours := 1, &p.writer, &p.reader
	if node.Op == syntax.CmdOut {
		fd, theirs, ours = 0, ours, theirs
	}
	if t := sh.forkOnPipe(node.Stmts, fd, theirs); t == nil {
		return "", errReported
	}
	ours.retain()
	sh.substitutions = append(sh.substitutions, ours)
	const firstDescriptor = 63
	number := firstDescriptor
	for sh.fds.get(number) != (closed{}) {
		number++
	}
	sh.fds = sh.fds.with(number, ours)
	return "/dev/fd/" + strconv.Itoa(number), nil
}

// closeSubstitutions closes the pipes of <(…), except for the first keep, which belong to enclosing commands.
func (sh *shell) closeSubstitutions(keep int) {
	for _, end := range sh.substitutions[keep:] {
		end.release()
		sh.fds = list.WithoutFunc(sh.fds, func(fd descriptor) bool {
			return fd.number > 9 && fd.stream == stream(end)
		})
	}
	sh.substitutions = sh.substitutions[:keep]
}
