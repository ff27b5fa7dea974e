package shell

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/engine/internal/clock"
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
}

// scope holds the values that a function's locals, or a command's own
// assignments, have hidden.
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

// room returns an error if a variable is read-only, or if a value of this size would pass a limit.
func (sh *shell) room(name string, bytes int) error {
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
	if err := sh.room(name, bytes); err != nil {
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

// ownArray returns a variable as an array that this shell may change in place.
func (sh *shell) ownArray(name string) variable {
	v := sh.values[name]
	if v.generation == sh.generation {
		return v
	}
	sh.task.Charge(len(v.List) + len(v.Map))
	v.List, v.Indexes, v.Map = slices.Clone(v.List), slices.Clone(v.Indexes), maps.Clone(v.Map)
	switch {
	case v.Kind == expand.Associative && v.Map == nil:
		v.Map = map[string]string{}
	case v.Kind == expand.String && v.Set:
		v.Kind, v.List, v.Str = expand.Indexed, []string{v.Str}, ""
	case v.Kind != expand.Associative:
		v.Kind = expand.Indexed
	}
	v.Set, v.generation, v.bytes = true, sh.generation, sizeOf(name, v.Variable)
	return v
}

// nextIndex is one past the highest index of an indexed array.
func nextIndex(v expand.Variable) int {
	switch {
	case len(v.Indexes) > 0:
		return v.Indexes[len(v.Indexes)-1] + 1
	case v.Kind == expand.String && v.Set:
		return 1
	}
	return len(v.List)
}

// position finds where an index is, or would go, in an indexed array's List.
func position(v expand.Variable, index int) (at int, found bool) {
	if v.Indexes != nil {
		return slices.BinarySearch(v.Indexes, index)
	}
	return min(index, len(v.List)), index < len(v.List)
}

// makeSparse writes out an array's indexes, which are otherwise implied, so that it can have gaps.
func (v *variable) makeSparse() {
	if v.Indexes == nil {
		v.Indexes = make([]int, len(v.List))
		for i := range v.Indexes {
			v.Indexes[i] = i
		}
	}
}

// index evaluates the subscript of an indexed array. After an error, the result is negative.
func (sh *shell) index(name, key string) int {
	index := sh.evaluate(key)
	if index < 0 {
		index += nextIndex(sh.values[name].Variable)
	}
	if index < 0 {
		sh.expansionFailed(fmt.Errorf("%s[%s]: bad array subscript", name, key))
	}
	return index
}

func (sh *shell) assignElement(name, key, value string) {
	index := 0
	if sh.values[name].Kind != expand.Associative {
		index, key = sh.index(name, key), ""
	}
	v := sh.ownArray(name)
	at, found := position(v.Variable, index)
	if old, ok := v.Map[key]; ok {
		v.bytes -= entryBytes + len(key) + len(old)
	} else if found && index >= 0 {
		v.bytes -= entryBytes + len(v.List[at])
	}
	v.bytes += entryBytes + len(key) + len(value)
	sh.expansionFailed(sh.room(name, v.bytes))
	if sh.flow != proceeding {
		return
	}
	switch {
	case v.Kind == expand.Associative:
		v.Map[key] = value
	case found:
		v.List[at] = value
	default:
		if v.Indexes != nil || index != at {
			v.makeSparse()
			v.Indexes = slices.Insert(v.Indexes, at, index)
		}
		sh.task.Charge((len(v.List) - at) / elementsPerWork)
		v.List = slices.Insert(v.List, at, value)
	}
	sh.put(name, v)
}

func (sh *shell) unsetElement(name, key string) {
	v := sh.ownArray(name)
	if v.Kind == expand.Associative {
		delete(v.Map, key)
	} else if at, found := position(v.Variable, sh.index(name, key)); found && at >= 0 {
		v.makeSparse()
		v.List, v.Indexes = slices.Delete(v.List, at, at+1), slices.Delete(v.Indexes, at, at+1)
	}
	v.bytes = sizeOf(name, v.Variable)
	sh.task.Charge(len(v.List) + len(v.Map))
	sh.put(name, v)
}

// environment gives package expand the shell's variables, including special ones such as $? and $RANDOM.
type environment shell

func (e *environment) Get(name string) expand.Variable {
	sh := (*shell)(e)
	number := func(n int) expand.Variable { return text(strconv.Itoa(n)) }
	switch name {
	case "?":
		return number(sh.status)
	case "#":
		return number(len(sh.params))
	case "@", "*":
		return array(sh.params)
	case "$":
		return number(sh.session.pid)
	case "BASHPID":
		return number(sh.task.pid)
	case "!":
		if sh.lastJob == 0 {
			return expand.Variable{}
		}
		return number(sh.lastJob)
	case "0":
		return text(sh.name)
	case "RANDOM":
		return number(sh.session.random.IntN(1 << 15))
	case "SECONDS":
		return number(int((sh.task.Now() - sh.started) / time.Second))
	case "EPOCHSECONDS":
		return number(int(sh.task.UnixMilli() / 1000))
	case "EPOCHREALTIME":
		micros := clock.EpochMillis*1000 + sh.task.Now().Microseconds()
		return text(fmt.Sprintf("%d.%06d", micros/1e6, micros%1e6))
	case "PIPESTATUS":
		if sh.pipeStatus == nil {
			return array([]string{strconv.Itoa(sh.status)})
		}
		return array(strings.Fields(strings.Trim(fmt.Sprint(sh.pipeStatus), "[]")))
	}
	if user, ok := strings.CutPrefix(name, "HOME "); ok {
		return text("~" + user) // This is how expand asks for ~user. It would otherwise search the real users.
	}
	if name != "" && name[0] >= '1' && name[0] <= '9' {
		if n, err := strconv.Atoi(name); err == nil && n <= len(sh.params) {
			sh.task.Charge(len(sh.params[n-1]) / scannedPerWork)
			sh.countSteps(clock.ByteSteps * len(sh.params[n-1]))
			return text(sh.guardArithmetic(sh.params[n-1]))
		}
	}
	sh.countLookup()
	sh.countSteps(clock.ByteSteps * len(sh.values[name].Str))
	value := sh.values[name].Variable
	sh.task.Charge(lookupWork + len(value.Str)/scannedPerWork + len(value.Map)/elementsPerWork)
	return sh.guardVariable(value)
}

func (e *environment) Set(name string, value expand.Variable) error {
	return (*shell)(e).store(name, value)
}

func (e *environment) Each(visit func(string, expand.Variable) bool) {
	for _, name := range slices.Sorted(maps.Keys(e.values)) {
		if !visit(name, e.values[name].Variable) {
			return
		}
	}
}
