package shell

import (
	"fmt"
	"maps"
	"slices"

	"mvdan.cc/sh/v3/expand"

	"kafka-playground/internal/list"
)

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
	sh.expansionFailed(sh.checkStore(name, v.bytes))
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
			v.Indexes = list.Insert(v.Indexes, at, index)
		}
		sh.task.Charge((len(v.List) - at) / elementsPerWork)
		v.List = list.Insert(v.List, at, value)
	}
	sh.put(name, v)
}

func (sh *shell) unsetElement(name, key string) {
	v := sh.ownArray(name)
	if v.Kind == expand.Associative {
		delete(v.Map, key)
	} else if at, found := position(v.Variable, sh.index(name, key)); found && at >= 0 {
		v.makeSparse()
		v.List, v.Indexes = list.RemoveAt(v.List, at), list.RemoveAt(v.Indexes, at)
	}
	v.bytes = sizeOf(name, v.Variable)
	sh.task.Charge(len(v.List) + len(v.Map))
	sh.put(name, v)
}
