package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/parse"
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
	statements, err := parse.Script(text)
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
