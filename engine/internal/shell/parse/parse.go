// Package parse reads bash within the playground's limits, and words syntax
// errors as bash does.
package parse

import (
	"errors"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// MaxBytes limits a script or a paste.
	MaxBytes = 2 << 20
	// MaxCommands limits the commands written in it, since parsing cannot be interrupted.
	MaxCommands = 200_000
	// MaxNesting limits constructs within constructs, and calls within calls.
	MaxNesting = 100
	// maxChain limits what is nested only in the tree, such as a && b && c.
	maxChain = 1000
	// maxFrames is well short of what overflows a browser's stack.
	maxFrames = 4000
)

// The limits that a script can pass.
var (
	ErrTooLong = errors.New("script too long")
	ErrTooMany = errors.New("too many commands")
	ErrTooDeep = errors.New("nesting too deep")
)

// SyntaxError is a script's first mistake.
type SyntaxError struct {
	Line    int
	Message string
	// ShowLine says that bash would go on to quote the line.
	ShowLine bool
	// Incomplete says that more lines could mend it.
	Incomplete bool
}

func (e *SyntaxError) Error() string { return e.Message }

// Script parses source. After a SyntaxError it still returns the statements on
// the lines before it, which bash would run.
func Script(source string) ([]*syntax.Stmt, error) {
	if len(source) > MaxBytes {
		return nil, ErrTooLong
	}
	var stmts []*syntax.Stmt
	var failure error
	reader, commands := &shallowReader{rest: source}, 0
	for stmt, err := range syntax.NewParser().StmtsSeq(reader) {
		if failure = err; err != nil {
			break
		}
		if tooDeep(stmt, 0, 0) {
			return nil, ErrTooDeep
		}
		if commands += countCommands(stmt); commands > MaxCommands {
			return nil, ErrTooMany
		}
		stmts = append(stmts, stmt)
	}
	if reader.tooDeep || failure != nil && strings.Contains(failure.Error(), "nesting is deeper") {
		return nil, ErrTooDeep
	}
	if failure == nil {
		return stmts, nil
	}
	err, line := reword(failure, source)
	for len(stmts) > 0 && int(stmts[len(stmts)-1].End().Line()) >= line {
		stmts = stmts[:len(stmts)-1]
	}
	return stmts, err
}

func countCommands(root *syntax.Stmt) (count int) {
	syntax.Walk(root, func(node syntax.Node) bool {
		if stmt, ok := node.(*syntax.Stmt); ok {
			if _, joinsTwo := stmt.Cmd.(*syntax.BinaryCmd); !joinsTwo {
				count++
			}
		}
		return count <= MaxCommands
	})
	return count
}

// Incomplete reports whether an interactive shell would ask for another line.
func Incomplete(source string) bool {
	stmts, err := Script(source + "\n")
	if mistake, ok := errors.AsType[*SyntaxError](err); ok {
		return mistake.Incomplete
	}
	if len(stmts) == 0 || !strings.Contains(source, "<<") && !strings.Contains(source, `\`) {
		return false
	}
	// The end of input closes a here-document or a continued line, so see
	// whether a further line would be a command of its own.
	more, err := Script(source + "\n:\n")
	return len(more) <= len(stmts) && !errors.Is(err, ErrTooLong) && !errors.Is(err, ErrTooMany)
}

// shallowReader stops the parser before its recursion overflows a browser's
// stack. It trips only far beyond MaxNesting, which tooDeep then measures exactly.
type shallowReader struct {
	rest     string
	tooDeep  bool
	comments commentRun
}

func (r *shallowReader) Read(p []byte) (int, error) {
	const chunkBytes = 64
	if len(r.rest) > chunkBytes && StackIsDeep() {
		r.tooDeep = true
		return 0, ErrTooDeep
	}
	n, err := strings.NewReader(r.rest).Read(p[:min(len(p), chunkBytes)])
	r.comments.blank(p[:n], r.rest)
	r.rest = r.rest[n:]
	return n, err
}

// StackIsDeep reports whether the caller is well on the way to overflowing a browser's stack.
func StackIsDeep() bool {
	return runtime.Callers(maxFrames, make([]uintptr, 1)) > 0
}

// DeepExpression reports whether text passes a limit when it is read as arithmetic.
func DeepExpression(text string) bool {
	if len(text) <= MaxNesting {
		return false
	}
	_, err := Script("((" + text + "))")
	return errors.Is(err, ErrTooDeep) || errors.Is(err, ErrTooLong) || errors.Is(err, ErrTooMany)
}

func isArithmetic(node syntax.Node) bool {
	switch node.(type) {
	case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, syntax.ArithmExpr:
		return true
	}
	return false
}

func tooDeep(root syntax.Node, nesting, chain int) (deep bool) {
	if nesting > MaxNesting || chain > maxChain {
		return true
	}
	syntax.Walk(root, func(node syntax.Node) bool {
		if deep || node == root {
			return !deep
		}
		switch node := node.(type) {
		case *syntax.IfClause:
			if parent, ok := root.(*syntax.IfClause); ok && parent.Else == node {
				deep = tooDeep(node, nesting, chain+1)
			} else {
				deep = tooDeep(node, nesting+1, chain)
			}
		case *syntax.Subshell, *syntax.Block, *syntax.WhileClause, *syntax.ForClause, *syntax.CaseClause,
			*syntax.CmdSubst, *syntax.ProcSubst, *syntax.ParamExp, *syntax.ArithmExp, *syntax.ParenArithm,
			*syntax.ParenTest, *syntax.UnaryArithm, *syntax.UnaryTest, *syntax.TimeClause, *syntax.CoprocClause:
			deep = tooDeep(node, nesting+1, chain)
		case *syntax.BinaryCmd, *syntax.BinaryArithm, *syntax.BinaryTest, *syntax.FuncDecl, *syntax.ArithmCmd, *syntax.LetClause:
			deep = tooDeep(node, nesting, chain+1)
		case *syntax.Word:
			deep = !isDocument(node) && braceDepth(node) > MaxNesting
			return !deep
		case *syntax.SglQuoted:
			deep = isArithmetic(root) && DeepExpression(node.Value)
		case *syntax.DblQuoted:
			deep = isArithmetic(root) && DeepExpression((&syntax.Word{Parts: node.Parts}).Lit())
			return !deep
		default:
			return true
		}
		return false
	})
	return deep
}

// isDocument reports whether a word is a here-document, whose braces are text.
func isDocument(word *syntax.Word) bool {
	if len(word.Parts) == 0 {
		return false
	}
	last, ok := word.Parts[len(word.Parts)-1].(*syntax.Lit)
	return ok && strings.HasSuffix(last.Value, "\n")
}

func braceDepth(word *syntax.Word) (deepest int) {
	depth := 0
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			for _, c := range []byte(lit.Value) {
				switch c {
				case '{':
					depth++
					deepest = max(deepest, depth)
				case '}':
					depth = max(depth-1, 0)
				}
			}
		}
	}
	return deepest
}

// reword returns the error as bash would put it, and the line where the parser saw it.
func reword(err error, source string) (*SyntaxError, int) {
	failure, ok := errors.AsType[syntax.ParseError](err)
	if !ok {
		foreign, _ := errors.AsType[syntax.LangError](err)
		line := int(foreign.Pos.Line())
		return &SyntaxError{Line: line, Message: "syntax error: bash has no " + foreign.Feature}, line
	}
	line := int(failure.Pos.Line())
	e := &SyntaxError{Line: line, Incomplete: failure.Incomplete, Message: "syntax error: " + failure.Text}
	rest := source[min(int(failure.Pos.Offset()), len(source)):]
	near := func(token string) {
		e.Message, e.ShowLine, e.Incomplete = "syntax error near unexpected token `"+token+"'", true, false
	}
	switch text := failure.Text; {
	case strings.Contains(text, "without closing quote") && rest != "":
		e.Message = "unexpected EOF while looking for matching `" + strings.TrimPrefix(rest, "$")[:1] + "'"
	case strings.HasSuffix(text, "must be followed by a word") && strings.ContainsAny(text, "<>"):
		near(firstToken(strings.TrimLeft(strings.TrimLeft(rest, "0123456789&<>"), " \t")))
	case failure.Incomplete:
		e.Line, e.Message = strings.Count(strings.TrimSuffix(source, "\n"), "\n")+2, "syntax error: unexpected end of file"
	case strings.Contains(text, "can only"):
		near(firstToken(rest))
	}
	return e, line
}

func firstToken(text string) string {
	if text == "" || text[0] == '\n' {
		return "newline"
	}
	end := strings.IndexAny(text+"\n", " \t\n;&|()<>")
	if end > 0 {
		return text[:end]
	}
	if len(text) > 1 && text[0] == text[1] && strings.Contains(";&|", text[:1]) {
		return text[:2]
	}
	return text[:1]
}
