package shell

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// unaryTest applies an operator such as -f, and reports whether it knows it.
func (sh *shell) unaryTest(op, operand string) (result, known bool) {
	path := files.Resolve(sh.dir, operand)
	file, err := sh.machine.files.Find(path)
	exists := err == nil
	switch op {
	case "-z":
		return operand == "", true
	case "-n":
		return operand != "", true
	case "-e", "-r", "-w":
		return exists || strings.HasPrefix(path, "/dev/") && sh.openDevice(path) != nil, true
	case "-x":
		return exists || strings.Contains(operand, "/") && sh.machine.program(commandName(operand)) != nil, true
	case "-f":
		return exists && !file.IsDir, true
	case "-d":
		return exists && file.IsDir, true
	case "-s":
		return exists && (file.IsDir || len(file.Data) > 0), true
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

// compares applies a comparison operator to an order from cmp.Compare.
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
	return sh.lacks("[[ " + sh.text(expr) + " ]]")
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
		return sh.lacks("[[ " + sh.text(expr) + " ]]")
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
	return sh.lacks("[[ " + op + " ]]")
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
	for span := range slices.Chunk(expr.First(sh.task.Process, []byte(subject)), 2) {
		groups = append(groups, subject[max(span[0], 0):max(span[1], 0)])
	}
	sh.expansionFailed(sh.store("BASH_REMATCH", array(groups)))
	return statusOf(groups != nil)
}

func (sh *shell) bracket(args []string) int {
	if len(args) == 0 || args[len(args)-1] != "]" {
		return sh.fail(2, "[: missing `]'")
	}
	return sh.runTest("[", args[:len(args)-1])
}

func (sh *shell) test(args []string) int { return sh.runTest("test", args) }

func (sh *shell) runTest(name string, args []string) int {
	if len(args) == 0 {
		return 1
	}
	t := tester{sh: sh, args: args}
	result := t.or()
	switch {
	case t.err != nil:
	case len(t.args) > 0 && len(args) == 2:
		t.err = fmt.Errorf("%s: unary operator expected", args[0])
	case len(t.args) > 0 && len(args) == 3:
		t.err = fmt.Errorf("%s: binary operator expected", args[1])
	case len(t.args) > 0:
		t.err = errors.New("too many arguments")
	}
	if t.err != nil {
		return sh.fail(2, "%s: %v", name, t.err)
	}
	return statusOf(result)
}

// tester evaluates the arguments of test as it consumes them.
type tester struct {
	sh    *shell
	args  []string
	depth int
	err   error
}

// take consumes the next argument if it is the operator word. At the end of the arguments only ")"
// is an operator: any other word there is a plain string.
func (t *tester) take(word string) bool {
	if len(t.args) < 2 && word != ")" || len(t.args) == 0 || t.args[0] != word {
		return false
	}
	t.args = t.args[1:]
	return true
}

func (t *tester) or() bool {
	result := t.and()
	for t.take("-o") {
		result = t.and() || result
	}
	return result
}

func (t *tester) and() bool {
	result := t.primary()
	for t.take("-a") {
		result = t.primary() && result
	}
	return result
}

func (t *tester) primary() bool {
	t.depth++
	if t.depth > parse.MaxNesting {
		t.err, t.args = errors.New("too many arguments"), nil
		return false
	}
	defer func() { t.depth-- }()
	args := t.args
	if len(args) >= 3 {
		if _, known := compares(args[1], 0); known {
			t.args = args[3:]
			return t.binary(args[0], args[1], args[2])
		}
	}
	switch {
	case t.take("!"):
		return !t.primary()
	case t.take("("):
		result := t.or()
		if !t.take(")") && t.err == nil {
			t.err = errors.New("`)' expected")
		}
		return result
	case len(args) >= 2 && (len(args) != 3 || !slices.Contains([]string{"-a", "-o"}, args[1])):
		if result, known := t.sh.unaryTest(args[0], args[1]); known {
			t.args = args[2:]
			return result
		}
	}
	t.args = args[1:]
	return args[0] != ""
}

func (t *tester) binary(left, op, right string) bool {
	order := cmp.Compare(left, right)
	if op[0] == '-' {
		order = cmp.Compare(t.integer(left), t.integer(right))
	}
	result, _ := compares(op, order)
	return result
}

func (t *tester) integer(text string) int {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil && t.err == nil {
		t.err = fmt.Errorf("%s: integer expression expected", text)
	}
	return n
}
