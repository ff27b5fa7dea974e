package shell

import (
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/note"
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
	sh.task.Charge(2000 + 10*len(value))
	if parse.StackIsDeep() || parse.DeepExpression(value) {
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
	sh.task.Charge(len(v.List) / 16)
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

// inArithmetic looks at the stack, as package expand parses values by
// itself, with a limit too high for a browser, and does not say why it asks for one.
func (sh *shell) inArithmetic() bool {
	sh.task.Charge(300)
	var callers [20]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.Contains(frame.Function, "(*expander).arithm") {
			return true
		}
	}
	return false
}
