package shell

import (
	"errors"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
	"kafka-playground/internal/order"
)

// runText runs an input of the terminal. Like bash, it goes line by line, so the lines before a syntax error run.
func (sh *shell) runText(source string, mode Mode) {
	stmts, err := sh.parse(source)
	sh.source = source
	if mode == Script && len(stmts) == 0 {
		sh.status = 0
	}
	for len(stmts) > 0 && sh.flow == proceeding {
		line, text := firstLine(stmts, source)
		stmts = stmts[len(line):]
		sh.session.command, sh.session.simple = text, isSimple(line)
		if mode != Typed {
			sh.session.console.Echo(text)
		}
		sh.runLine(line)
		if sh.flow != exiting {
			sh.flow = proceeding
		}
	}
	if err == nil || sh.flow != proceeding {
		return
	}
	if mistake, ok := errors.AsType[*parse.SyntaxError](err); ok && mode != Typed {
		sh.session.console.Echo(lineOf(source, mistake.Line))
	}
	sh.reportParseError(err, source)
}

// isSimple reports whether a line is one command with its words and redirections, in the foreground.
func isSimple(line []*syntax.Stmt) bool {
	_, isCall := line[0].Cmd.(*syntax.CallExpr)
	return isCall && len(line) == 1 && !line[0].Background
}

// runSource runs the text of eval, source, bash -c or a trap. If last is set,
// the process has nothing to do afterwards.
func (sh *shell) runSource(source string, last bool) {
	sh.spendTick()
	stmts, err := sh.parse(source)
	defer func(outer string) { sh.source = outer }(sh.source)
	sh.source = source
	if len(stmts) == 0 {
		sh.status = 0
	}
	sh.nest(func() { sh.list(stmts, last && err == nil) })
	if err != nil && sh.flow == proceeding {
		sh.reportParseError(err, source)
	}
}

func (sh *shell) parse(source string) ([]*syntax.Stmt, error) {
	sh.task.Charge(commandWork + len(source))
	stmts, err := parse.Script(source)
	for _, stmt := range stmts {
		syntax.Walk(stmt, func(syntax.Node) bool {
			sh.task.Charge(syntaxNodeWork / 2) // Walk calls this on the way into a node and on the way out.
			return true
		})
	}
	return stmts, err
}

func (sh *shell) reportParseError(err error, source string) {
	mistake, ok := errors.AsType[*parse.SyntaxError](err)
	switch {
	case errors.Is(err, parse.ErrTooLong):
		sh.stopAtLimit(note.New("shell.limit.script", parse.MaxBytes>>20))
	case errors.Is(err, parse.ErrTooMany):
		sh.stopAtLimit(note.New("shell.limit.script-commands", parse.MaxCommands))
	case !ok:
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
	default:
		sh.line = mistake.Line
		sh.fail(2, "%s", mistake.Message)
		if mistake.ShowLine && sh.session.mode == Script {
			sh.fail(2, "`%s'", lineOf(source, mistake.Line))
		}
		if text, at := paste.Placeholder(lineOf(source, mistake.Line)); at >= 0 {
			sh.note(note.New("shell.placeholder", text))
		}
		if !utf8.ValidString(source) {
			sh.note(note.New("shell.not-utf8"))
		}
	}
	sh.status = 2
}

func lineOf(source string, number int) string {
	for line := range strings.Lines(source) {
		number--
		if number == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

// firstLine returns the statements that bash would read before it runs any: those on the first line, and
// on the lines that continue it. It also returns their source, with here-documents and without comment lines.
func firstLine(stmts []*syntax.Stmt, source string) ([]*syntax.Stmt, string) {
	start, end, n := int(stmts[0].Pos().Offset()), 0, 0
	var literal []span // Within these strings and here-documents, a # starts no comment.
	for ; n < len(stmts) && (n == 0 || int(stmts[n].Pos().Offset()) < end); n++ {
		if last := int(stmts[n].End().Offset()) - 1; last >= end {
			end = max(end, endOfLine(source, last))
		}
		for node := range syntax.Preorder(stmts[n]) {
			switch node := node.(type) {
			case *syntax.Redirect:
				if node.ClosePos.IsValid() {
					end = max(end, endOfLine(source, int(node.ClosePos.Offset())))
				}
				if node.Hdoc != nil {
					literal = append(literal, spanOf(node.Hdoc))
				}
			case *syntax.SglQuoted, *syntax.DblQuoted:
				literal = append(literal, spanOf(node))
			}
		}
	}
	var text strings.Builder
	order.Sort(literal, func(a, b span) int { return a.start - b.start })
	for line := range strings.Lines(source[start:max(start, end)]) {
		for len(literal) > 0 && literal[0].end <= start {
			literal = literal[1:]
		}
		if !strings.HasPrefix(strings.TrimLeft(line, " \t"), "#") || len(literal) > 0 && literal[0].start <= start {
			text.WriteString(line)
		}
		start += len(line)
	}
	return stmts[:n], text.String()
}

type span struct{ start, end int }

func spanOf(node syntax.Node) span { return span{int(node.Pos().Offset()), int(node.End().Offset())} }

func endOfLine(source string, offset int) int {
	offset = min(max(offset, 0), len(source))
	if i := strings.IndexByte(source[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(source)
}

// text returns the source of a node of the running script.
func (sh *shell) text(node syntax.Node) string {
	s := spanOf(node)
	end := min(s.end, len(sh.source))
	return sh.source[min(s.start, end):end]
}
