package shell

import (
	"strings"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// guardArithmetic checks a value on its way to package expand, and usually returns it. If expand is
// about to read it as an expression that nests too deeply, it ends the shell and returns "".
func (sh *shell) guardArithmetic(value string) string {
	// Searching the stack is slow, so it is done only for a suspicious value: one with many
	// operators, or one that may be part of a long chain of variables that name each other.
	const harmlessLookups = 8
	suspicious := sh.lookups > harmlessLookups && !isPlainNumber(value) || hasManyOperators(value)
	if !suspicious || !sh.inArithmetic() {
		return value
	}
	sh.task.Charge(expressionCheckWork(value))
	if guard.StackIsDeep() || parse.DeepExpression(value) {
		sh.stopAtLimit(note.New("shell.limit.nesting", parse.MaxNesting))
	}
	if sh.flow != proceeding {
		return ""
	}
	return value
}

func isPlainNumber(value string) bool {
	return strings.Trim(strings.TrimPrefix(value, "-"), "0123456789 \t\n") == ""
}

func hasManyOperators(value string) bool {
	for range parse.MaxNesting + 1 {
		i := strings.IndexAny(value, "([{+-*/%<>=&|^!~?,")
		if i < 0 {
			return false
		}
		value = value[i+1:]
	}
	return true
}

// guardVariable is guardArithmetic for a whole variable. Expand does not say which element of an
// array it wants, so the longest one is checked.
func (sh *shell) guardVariable(v expand.Variable) expand.Variable {
	const quickToScan = 1000
	v.Str = sh.guardArithmetic(v.Str)
	if len(v.List)+len(v.Map) > quickToScan && !sh.inArithmetic() {
		return v
	}
	sh.task.Charge(len(v.List) / scannedPerWork)
	longest := ""
	consider := func(element string) {
		// Ties go by the text, so that the order of a map cannot change the result.
		if len(element) > len(longest) || len(element) == len(longest) && element > longest {
			longest = element
		}
	}
	for _, element := range v.List {
		consider(element)
	}
	for _, element := range v.Map {
		consider(element)
	}
	if sh.guardArithmetic(longest) != longest {
		return expand.Variable{}
	}
	return v
}

// inArithmetic reports whether the value being looked up will be read as an expression.
func (sh *shell) inArithmetic() bool {
	sh.task.Charge(stackSearchWork)
	return guard.InArithmetic()
}
