package shell

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/guard"
)

const (
	// maxVariableBytes limits all of a shell's variables together.
	maxVariableBytes = 64 << 20
	// entryBytes is added to the length of each variable and element, for the memory around it.
	entryBytes = 16
)

var errVariablesFull = errors.New("variables take too much memory")

type variable struct {
	expand.Variable
	integer bool
	bytes   int
	// generation makes arrays copy-on-write. A shell may change an array in place only if this is the
	// shell's own generation, and a fork gives both the parent and the child a new one.
	generation *int
	// buffer holds the text after a +=, with room for the next.
	buffer *strings.Builder
}

// scope saves the outer values of variables while a function's locals, or the assignments before a
// command, hide them.
type scope map[string]variable

type variables struct {
	values     map[string]variable
	bytes      int
	locals     scope
	generation *int
}

func text(value string) expand.Variable {
	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

func array(elements []string) expand.Variable {
	return expand.Variable{Set: true, Kind: expand.Indexed, List: elements}
}

func newVariables() variables {
	v := variables{values: map[string]variable{"IFS": {Variable: text(" \t\n")}}, generation: new(int)}
	for name, value := range map[string]string{
		"HOME": files.Home, "PWD": files.Home, "USER": "learner", "HOSTNAME": "playground", "SHELL": "/bin/bash",
		"LANG": "C.UTF-8", "KAFKA_HOME": "/opt/kafka", "PATH": "/opt/kafka/bin:/usr/local/bin:/usr/bin:/bin",
	} {
		exported := variable{Variable: text(value)}
		exported.Exported = true
		v.values[name] = exported
	}
	return v
}

func (v *variables) fork() variables {
	v.generation = new(int)
	return variables{values: maps.Clone(v.values), bytes: v.bytes, locals: maps.Clone(v.locals), generation: new(int)}
}

// put stores a variable with no checks.
func (v *variables) put(name string, value variable) {
	v.bytes += value.bytes - v.values[name].bytes
	if value.Declared() {
		v.values[name] = value
	} else {
		delete(v.values, name)
	}
}

// hide saves a variable's value in a scope, unless it is there already.
func (v *variables) hide(s scope, name string) {
	if _, hidden := s[name]; !hidden {
		s[name] = v.values[name]
		v.bytes += s[name].bytes
	}
}

func (v *variables) restore(s scope) {
	for name, value := range s {
		v.bytes -= value.bytes
		v.put(name, value)
	}
}

func sizeOf(name string, value expand.Variable) int {
	size := entryBytes + len(name) + len(value.Str)
	for _, element := range value.List {
		size += entryBytes + len(element)
	}
	for key, element := range value.Map {
		size += entryBytes + len(key) + len(element)
	}
	return size
}

// checkStore returns an error if a variable is read-only, or if a value of this size would pass a limit.
func (sh *shell) checkStore(name string, bytes int) error {
	old := sh.values[name]
	switch {
	case old.ReadOnly:
		return fmt.Errorf("%s: readonly variable", name)
	case bytes > maxValueBytes+entryBytes+len(name):
		return guard.ErrTooLarge
	case sh.bytes+bytes-old.bytes > maxVariableBytes:
		return errVariablesFull
	}
	return nil
}

// store gives a variable a new value and keeps its attributes.
func (sh *shell) store(name string, value expand.Variable) error {
	old := sh.values[name]
	if name == "SECONDS" {
		seconds, _ := strconv.ParseInt(value.Str, 10, 32) // As in bash, what is no number counts as 0.
		sh.started = sh.task.Now() - time.Duration(seconds)*time.Second
	}
	bytes := sizeOf(name, value)
	sh.task.Charge(len(value.List) + len(value.Map))
	if err := sh.checkStore(name, bytes); err != nil {
		return err
	}
	value.Exported, value.Local = old.Exported || sh.options.allexport, old.Local
	sh.put(name, variable{Variable: value, integer: old.integer, bytes: bytes})
	return nil
}

func (sh *shell) assignString(name, value string) {
	switch old := sh.values[name]; {
	case old.Kind == expand.Indexed || old.Kind == expand.Associative:
		sh.assignElement(name, "0", value)
	case old.integer:
		sh.expansionFailed(sh.store(name, text(strconv.Itoa(sh.evaluate(value)))))
	default:
		sh.expansionFailed(sh.store(name, text(value)))
	}
}
