package shell

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/shell/parse"
)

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
