package shell

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// The limits of one expansion, which package expand enforces as well.
const (
	maxValueBytes = 16 << 20
	maxFields     = 1 << 20
)

func (sh *shell) expansion() *expand.Config {
	config := &expand.Config{
		Env: (*environment)(sh), NoUnset: sh.options.nounset,
		CmdSubst: sh.substituteCommand, ProcSubst: sh.substituteProcess,
	}
	if !sh.options.noglob {
		config.ReadDir2 = sh.readDir
	}
	return config
}

// expansionFailed reports err, unless it is nil. As in bash, some errors then end the shell, and the
// others skip the rest of the line.
func (sh *shell) expansionFailed(err error) {
	if err == nil || sh.flow != proceeding {
		return
	}
	unset, isUnset := errors.AsType[expand.UnsetParameterError](err)
	switch {
	case guard.IsSizeError(err):
		sh.stopAtLimit(note.New("shell.limit.expansion", maxValueBytes>>20, maxFields))
	case errors.Is(err, errVariablesFull):
		sh.stopAtLimit(note.New("shell.limit.variables", maxVariableBytes>>20))
	case isUnset:
		if unset.Message == "" {
			unset.Message = "parameter null or not set"
		}
		sh.status, sh.flow = sh.fail(1, "%v", unset), exiting
	default:
		sh.status, sh.flow = sh.fail(1, "%s", wordedAsBash(err)), abandoning
		if sh.options.errexit {
			sh.flow = exiting
		}
	}
}

func wordedAsBash(err error) string {
	return strings.Replace(err.Error(), "division by zero", "division by 0", 1)
}

// expanded takes the results of a function of package expand, reports the error and charges for the text.
func (sh *shell) expanded(text string, err error) string {
	sh.expansionFailed(err)
	sh.task.Charge(textWork(text))
	return text
}

func (sh *shell) literal(word *syntax.Word) string {
	if !sh.withinBudget(word) {
		return ""
	}
	return sh.expanded(expand.Literal(sh.expansion(), word))
}

func (sh *shell) fields(words ...*syntax.Word) []string {
	for _, word := range words {
		if !sh.bracesWithinBudget(word) || !sh.withinBudget(word) {
			return nil
		}
	}
	var fields []string
	for field, err := range expand.FieldsSeq(sh.expansion(), words...) {
		if err != nil {
			sh.task.Charge(len(fields))
			sh.expansionFailed(err)
			return nil
		}
		sh.task.Charge(fieldWork + textWork(field))
		sh.countSteps(clock.WordSteps)
		fields = append(fields, field)
	}
	return fields
}

func (sh *shell) arithmetic(expr syntax.ArithmExpr) int {
	if expr == nil {
		return 0
	}
	n, err := expand.Arithm(sh.expansion(), expr)
	sh.expansionFailed(err)
	return n
}

// arithmeticCommand runs ((…)) or let. An error there fails only the command, not the rest of the line.
func (sh *shell) arithmeticCommand(name string, exprs ...syntax.ArithmExpr) int {
	n := 0
	for _, expr := range exprs {
		if expr == nil {
			continue
		}
		var err error
		n, err = expand.Arithm(sh.expansion(), expr)
		if err != nil {
			return sh.fail(1, "%s: %s", name, wordedAsBash(err))
		}
	}
	return statusOf(n != 0)
}

// evaluate reads text as an arithmetic expression.
func (sh *shell) evaluate(text string) int {
	if parse.DeepExpression(text) {
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
		return 0
	}
	return sh.arithmetic(quotedWord(text))
}

func quotedWord(text string) *syntax.Word {
	return &syntax.Word{Parts: []syntax.WordPart{&syntax.SglQuoted{Value: text}}}
}

func (sh *shell) matchesPattern(subject string, word *syntax.Word) bool {
	if !sh.withinBudget(word) {
		return false
	}
	glob := sh.expanded(expand.Pattern(sh.expansion(), word))
	sh.task.Charge(len(glob))
	if subject == glob && !strings.ContainsAny(glob, `\[(`) {
		return true
	}
	if !strings.ContainsAny(glob, `\[(*?`) {
		return false
	}
	expr, err := pattern.Regexp(glob, pattern.EntireString|pattern.ExtendedOperators)
	if err != nil {
		return subject == glob
	}
	compiled := sh.compile(expr, false) // A pattern that does not compile matches nothing.
	return compiled != nil && compiled.Matches(sh.task.Process, []byte(subject))
}

// compile returns nil if a regular expression is invalid or too complex. The latter also ends the shell.
func (sh *shell) compile(expr string, longest bool) *match.Pattern {
	compiled, err := match.Compile(sh.machine.clock, expr, longest)
	if limit, ok := errors.AsType[note.Note](err); ok {
		sh.stopAtLimit(limit)
	}
	return compiled
}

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
		sh.fds = slices.DeleteFunc(slices.Clone(sh.fds), func(fd descriptor) bool {
			return fd.number > 9 && fd.stream == stream(end)
		})
	}
	sh.substitutions = sh.substitutions[:keep]
}

// readDir lists a folder for package expand, which matches file patterns against it.
func (sh *shell) readDir(name string) ([]fs.DirEntry, error) {
	path := files.Resolve(sh.dir, name)
	dir, err := sh.machine.files.Find(path)
	if err != nil {
		return nil, fs.ErrNotExist
	}
	var entries []fs.DirEntry
	for _, name := range dir.Names() {
		file, _ := sh.machine.files.Find(files.Resolve(path, name))
		entries = append(entries, dirEntry{name, file.IsDir})
	}
	sh.task.Charge(folderWork + folderEntryWork*len(entries))
	sh.countSteps(clock.WordSteps * (1 + len(entries)))
	return entries, nil
}

type dirEntry struct {
	name  string
	isDir bool
}

func (e dirEntry) Name() string               { return e.name }
func (e dirEntry) IsDir() bool                { return e.isDir }
func (e dirEntry) Info() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }

func (e dirEntry) Type() fs.FileMode {
	if e.isDir {
		return fs.ModeDir
	}
	return 0
}
