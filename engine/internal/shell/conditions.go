package shell

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/guard"
)

// unaryTest applies an operator such as -f, and reports whether it knows it.
func (sh *shell) unaryTest(op, operand string) (result, known bool) {
	path := files.Resolve(sh.dir, operand)
	file, err := sh.files().Find(path)
	exists := err == nil
	switch op {
	case "-z":
		return operand == "", true
	case "-n":
		return operand != "", true
	case "-e", "-r", "-w":
		exists = exists && (op != "-w" || !sh.files().IsReadOnly(path))
		return exists || strings.HasPrefix(path, "/dev/") && sh.openDevice(path) != nil, true
	case "-x":
		return exists || strings.Contains(operand, "/") && sh.machine.program(command.Name(operand)) != nil, true
	case "-f":
		return exists && !file.IsDir, true
	case "-d":
		return exists && file.IsDir, true
	case "-s":
		return exists && (file.IsDir || file.Size() > 0), true
	case "-L", "-h", "-p", "-S", "-b":
		return false, true
	case "-t":
		fd, err := strconv.Atoi(operand)
		return err == nil && isTTY(sh.fds.get(fd)) && sh.session.mode != Script, true
	case "-v":
		return (*environment)(sh).Get(operand).IsSet(), true
	}
	return false, false
}

// compares reports whether a comparison such as -lt holds, given the result of cmp.Compare on its operands.
func compares(op string, order int) (result, known bool) {
	switch op {
	case "-eq", "=", "==":
		return order == 0, true
	case "-ne", "!=":
		return order != 0, true
	case "-lt", "<":
		return order < 0, true
	case "-le":
		return order <= 0, true
	case "-gt", ">":
		return order > 0, true
	case "-ge":
		return order >= 0, true
	}
	return false, false
}

// conditional evaluates [[ … ]] and returns its status.
func (sh *shell) conditional(expr syntax.TestExpr) int {
	switch expr := expr.(type) {
	case *syntax.Word:
		return statusOf(sh.literal(expr) != "")
	case *syntax.ParenTest:
		return sh.conditional(expr.X)
	case *syntax.UnaryTest:
		if expr.Op == syntax.TsNot {
			return statusOf(sh.conditional(expr.X) != 0)
		}
		if operand, ok := expr.X.(*syntax.Word); ok {
			if result, known := sh.unaryTest(expr.Op.String(), sh.literal(operand)); known {
				return statusOf(result)
			}
		}
	case *syntax.BinaryTest:
		return sh.binaryConditional(expr)
	}
	return sh.unsupported("[[ " + sh.text(expr) + " ]]")
}

func (sh *shell) binaryConditional(expr *syntax.BinaryTest) int {
	op := expr.Op.String()
	if op == "&&" || op == "||" {
		if status := sh.conditional(expr.X); (status == 0) != (op == "&&") {
			return status
		}
		return sh.conditional(expr.Y)
	}
	x, isWord := expr.X.(*syntax.Word)
	y, isWordToo := expr.Y.(*syntax.Word)
	if !isWord || !isWordToo {
		return sh.unsupported("[[ " + sh.text(expr) + " ]]")
	}
	left := sh.literal(x)
	var order int
	switch op {
	case "=~":
		return sh.matchRegexp(left, y)
	case "=", "==", "!=":
		order = statusOf(sh.matchesPattern(left, y))
	case "<", ">":
		order = cmp.Compare(left, sh.literal(y))
	default:
		order = cmp.Compare(sh.evaluate(left), sh.evaluate(sh.literal(y)))
	}
	if result, known := compares(op, order); known {
		return statusOf(result)
	}
	return sh.unsupported("[[ " + op + " ]]")
}

// matchRegexp evaluates subject =~ word. As in bash, the quoted parts of word match literally.
func (sh *shell) matchRegexp(subject string, word *syntax.Word) int {
	source := ""
	for _, part := range word.Parts {
		alone := &syntax.Word{Parts: []syntax.WordPart{part}}
		switch part := part.(type) {
		case *syntax.Lit:
			source += part.Value
		case *syntax.SglQuoted, *syntax.DblQuoted:
			source += regexp.QuoteMeta(sh.literal(alone))
		default:
			source += sh.literal(alone)
		}
		if len(source) > maxValueBytes {
			sh.expansionFailed(guard.ErrTooLarge)
			return 2
		}
	}
	expr := sh.compile("(?s)"+source, true)
	if expr == nil {
		return 2
	}
	var groups []string
	for spans := expr.First(sh.task.Process, []byte(subject)); len(spans) > 0; spans = spans[2:] {
		groups = append(groups, subject[max(spans[0], 0):max(spans[1], 0)])
	}
	sh.expansionFailed(sh.store("BASH_REMATCH", array(groups)))
	return statusOf(groups != nil)
}
