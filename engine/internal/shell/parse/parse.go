// Package parse parses bash within the playground's limits, and gives syntax errors bash's wording.
package parse

import (
	"errors"
	"strings"

	"kafka-playground/engine/internal/shell/guard"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// MaxBytes limits a script or a paste.
	MaxBytes = 2 << 20
	// MaxCommands limits the commands written in it, since parsing cannot be interrupted.
	MaxCommands = 200_000
	// MaxNesting limits constructs within constructs, and calls within calls.
	MaxNesting = 100
	// maxChain limits chains such as a && b && c, which look flat but nest in the syntax tree.
	maxChain = 1000
)

// The errors for a script that passes one of the limits.
var (
	ErrTooLong = errors.New("script too long")
	ErrTooMany = errors.New("too many commands")
	ErrTooDeep = errors.New("nesting too deep")
)

// Script parses source. After a SyntaxError it still returns the statements on
// the lines before it, which bash would run.
func Script(source string) ([]*syntax.Stmt, error) {
	if len(source) > MaxBytes {
		return nil, ErrTooLong
	}
	var stmts []*syntax.Stmt
	var failure error
	// The reader stops the parser only far beyond MaxNesting, which tooDeep then measures exactly.
	reader, commands := guard.NewReader(source), 0
	for stmt, err := range syntax.NewParser().StmtsSeq(reader) {
		if err != nil {
			failure = err
			break
		}
		if tooDeep(stmt, 0, 0) {
			return nil, ErrTooDeep
		}
		commands += countCommands(stmt)
		if commands > MaxCommands {
			return nil, ErrTooMany
		}
		stmts = append(stmts, stmt)
	}
	if reader.Stopped() || guard.IsNestingError(failure) {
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
