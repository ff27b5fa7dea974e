package shell

import (
	"strings"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/engine/internal/shell/parse"
)

// guardArithmetic returns a value, or nothing if arithmetic is about to read it
// as an expression that passes the limit on nesting.
func (sh *shell) guardArithmetic(value string) string {
	const harmlessLookups = 8
	mayRecurse := sh.lookups > harmlessLookups && strings.Trim(strings.TrimPrefix(value, "-"), "0123456789 \t\n") != ""
	if !mayRecurse && !hasManyOperators(value) || !sh.inArithmetic() {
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

// guardVariable does the same for a variable, any of whose elements may be meant.
func (sh *shell) guardVariable(v expand.Variable) expand.Variable {
	const quickToScan = 1000
	if v.Str = sh.guardArithmetic(v.Str); len(v.List)+len(v.Map) > quickToScan && !sh.inArithmetic() {
		return v
	}
	sh.task.Charge(len(v.List) / scannedPerWork)
	longest := ""
	consider := func(element string) {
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
