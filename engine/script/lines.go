package script

import (
	"errors"
	"io"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// line is a line of a script, without its end.
type line struct {
	text string
	// isComment is true of a top-level comment that has the line to itself.
	isComment bool
}

// splitLines asks bash's grammar which lines are top-level comments: a # in a
// here-document, a string or a loop's body is not one.
func splitLines(text string) []line {
	inStatement := make([]bool, len(text)+1)
	statements, err := parseStatements(text)
	parsedTo := 0
	for _, statement := range statements {
		from, to := int(statement.Pos().Offset()), min(lastOffset(statement), len(text))
		for i := max(from, parsedTo); i < to; i++ {
			inStatement[i] = true
		}
		parsedTo = max(parsedTo, to)
	}

	var lines []line
	offset, faulty := 0, false
	for l := range strings.Lines(text) {
		content := strings.TrimSpace(l)
		isComment := !faulty && !inStatement[offset] && strings.HasPrefix(content, "#")
		if err != nil && offset >= parsedTo && !isComment && content != "" {
			faulty = true
		}
		lines = append(lines, line{text: strings.TrimSuffix(l, "\n"), isComment: isComment})
		offset += len(l)
	}
	return lines
}

// parseStatements returns the top-level statements up to the first fault.
func parseStatements(text string) ([]*syntax.Stmt, error) {
	var statements []*syntax.Stmt
	for statement, err := range syntax.NewParser().StmtsSeq(shallowReader{strings.NewReader(text)}) {
		if err != nil {
			return statements, err
		}
		statements = append(statements, statement)
	}
	return statements, nil
}

// lastOffset is where a statement ends, with its here-documents.
func lastOffset(statement *syntax.Stmt) int {
	end := statement.End().Offset()
	syntax.Walk(statement, func(node syntax.Node) bool {
		if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil {
			end = max(end, redirect.Hdoc.End().Offset())
		}
		return true
	})
	return int(end)
}

// shallowReader stops the parser that reads from it before deep nesting can
// overflow a browser's stack, which is far smaller than the parser assumes.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(p []byte) (int, error) {
	const maxFrames, maxBytes = 2000, 128
	var frame [1]uintptr
	if runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, errors.New("nested too deeply")
	}
	return r.Reader.Read(p[:min(len(p), maxBytes)])
}
