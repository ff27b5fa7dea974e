package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/shell/guard"
	"kafka-playground/internal/quote"
)

func (sh *shell) assignedValue(a *syntax.Assign) string {
	if !sh.withinBudget(a.Value) {
		return ""
	}
	return sh.expanded(expand.AssignValue(sh.expansion(), a.Value))
}

// assign carries out name=value, name+=value, name[i]=value or name=(…).
func (sh *shell) assign(a *syntax.Assign) {
	name := a.Name.Value
	if a.Array != nil {
		sh.assignArray(name, a)
		return
	}
	value := sh.assignedValue(a)
	if sh.flow != proceeding {
		return
	}
	if sh.options.xtrace {
		sh.printError("+ " + name + "=" + quote.AsTrace(value) + "\n")
	}
	if a.Index != nil {
		key := sh.subscript(name, a.Index)
		if a.Append {
			element := &syntax.ParamExp{Param: a.Name, Index: quotedWord(key)}
			value = sh.literal(&syntax.Word{Parts: []syntax.WordPart{element}}) + value
		}
		sh.assignElement(name, key, value)
		return
	}
	if old := sh.values[name]; a.Append && old.integer {
		value = strconv.Itoa(sh.evaluate(old.String()) + sh.evaluate(value))
	} else if a.Append {
		sh.appendString(name, value)
		return
	}
	sh.assignString(name, value)
}

// appendString carries out name+=value without copying the old value each time.
func (sh *shell) appendString(name, value string) {
	old := sh.values[name]
	buffer := old.buffer
	if buffer == nil || buffer.String() != old.String() { // a subshell may have appended to it
		buffer, value = &strings.Builder{}, old.String()+value
	}
	buffer.WriteString(value)
	sh.task.Charge(len(value) / copiedBytesPerWork)
	sh.assignString(name, buffer.String())
	if stored := sh.values[name]; stored.Str == buffer.String() {
		stored.buffer = buffer
		sh.put(name, stored)
	}
}

// subscript evaluates the i of name[i]: as text for an associative array, and otherwise as arithmetic.
func (sh *shell) subscript(name string, index syntax.ArithmExpr) string {
	if sh.values[name].Kind != expand.Associative {
		return strconv.Itoa(sh.arithmetic(index))
	}
	if word, ok := index.(*syntax.Word); ok {
		return sh.literal(word)
	}
	// The parser read a key such as order-$i as arithmetic.
	if binary, ok := index.(*syntax.BinaryArithm); ok {
		return sh.subscript(name, binary.X) + binary.Op.String() + sh.subscript(name, binary.Y)
	}
	return sh.text(index)
}

func (sh *shell) assignArray(name string, a *syntax.Assign) {
	type element struct{ key, value string }
	var elements []element
	bytes := 0
	add := func(e element) {
		elements = append(elements, e)
		bytes += len(e.key) + len(e.value)
		if len(elements) > maxFields || bytes > maxValueBytes {
			sh.expansionFailed(guard.ErrTooLarge)
		}
	}
	for _, e := range a.Array.Elems {
		if sh.flow != proceeding {
			return
		}
		if e.Index != nil {
			add(element{sh.subscript(name, e.Index), sh.literal(e.Value)})
			continue
		}
		for _, field := range sh.fields(e.Value) {
			add(element{value: field})
		}
	}
	if !a.Append && sh.flow == proceeding {
		empty := array(nil)
		if sh.values[name].Kind == expand.Associative {
			empty.Kind = expand.Associative
		}
		sh.expansionFailed(sh.store(name, empty))
	}
	for _, e := range elements {
		if sh.flow != proceeding {
			return
		}
		if e.key == "" {
			e.key = strconv.Itoa(nextIndex(sh.values[name].Variable))
		}
		sh.assignElement(name, e.key, e.value)
		sh.task.Charge(elementWork)
		sh.countSteps(clock.WordSteps)
	}
}
