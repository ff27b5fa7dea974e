package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The layout of Go's function table: see pcHeader and _func in the runtime.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in the table's header.
	functionCountAt, namesAt, unitsAt, valuesAt, functionsAt = 8, 32, 40, 56, 64
	// Offsets in a function's entry.
	nameAt, stackSizesAt, filesAt, dataCountAt, unitAt, functionKindAt, extraCountAt, dataAt = 4, 16, 20, 28, 32, 40, 43, 44

	// Kinds of data, and of the extras that follow them: PCDATA and FUNCDATA in internal/abi.
	unsafePoints, liveArguments        = 0, 3
	argumentLayout, liveArgumentLayout = 5, 6
	noExtra                            = 0xffffffff
)

// namedPackages keep their functions' names. The runtime looks for its own and for
// reflect's, and the shell's guard on arithmetic for one of package expand.
var namedPackages = []string{"runtime.", "reflect.", "mvdan.cc/sh/v3/expand."}

// anonymous stands for all other names. The runtime needs this shape to report a method called on nil.
const anonymous = "_.(*_)._\x00"

// functionTable is the table, and all that follows it.
type functionTable []byte

func findFunctionTable(data []byte) (table functionTable, found bool) {
	start := bytes.Index(data, []byte(tableMagic))
	return data[max(start, 0):], start >= 0
}

func word(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }

func (t functionTable) part(startAt, endAt int) []byte { return t[word(t, startAt):word(t, endAt)] }

// entries are in the order of the code section.
func (t functionTable) entries() (entries [][]byte) {
	functions := t[word(t, functionsAt):]
	for i := range word(t, functionCountAt) {
		entries = append(entries, functions[word(functions, 8*i+4):])
	}
	return entries
}

// dropTraceDetail zeroes what the runtime reads only to print a stack trace, if data holds Go's function table.
func dropTraceDetail(data []byte) {
	if table, found := findFunctionTable(data); found {
		table.dropNames()
		table.dropLinesAndArguments()
	}
}

func (t functionTable) dropNames() {
	names := t.part(namesAt, unitsAt)
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !slices.ContainsFunc(namedPackages, func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) }) {
			clear(name)
		}
	}
	// The zero before it ends a name that stays.
	free := bytes.Index(names, make([]byte, 1+len(anonymous))) + 1
	if free == 0 {
		return
	}
	for _, entry := range t.entries() {
		if names[word(entry, nameAt)] == 0 {
			binary.LittleEndian.PutUint32(entry[nameAt:], uint32(free))
		}
	}
	copy(names[free:], anonymous)
}

// dropLinesAndArguments also drops the places where a signal may not interrupt: WebAssembly has no signals.
func (t functionTable) dropLinesAndArguments() {
	// Functions share runs of values, so the runs that are still needed are copied.
	values := t.part(valuesAt, functionsAt)
	needed := make([]byte, len(values))
	keep := func(at int) {
		if at > 0 {
			copy(needed[at:], values[at:at+runLength(values[at:])])
		}
	}
	for _, entry := range t.entries() {
		keep(word(entry, stackSizesAt))
		for kind := range word(entry, dataCountAt) {
			if kind == unsafePoints || kind == liveArguments {
				clear(entry[dataAt+4*kind:][:4])
			}
			keep(word(entry, dataAt+4*kind))
		}
		extras := entry[dataAt+4*word(entry, dataCountAt):]
		for kind := range int(entry[extraCountAt]) {
			if kind == argumentLayout || kind == liveArgumentLayout {
				binary.LittleEndian.PutUint32(extras[4*kind:], noExtra)
			}
		}
		clear(entry[filesAt:dataCountAt])
		clear(entry[unitAt:functionKindAt])
	}
	copy(values, needed)
	clear(t.part(unitsAt, valuesAt))
}

// runLength measures a run of pairs of varints. A zero ends it, except at its start.
func runLength(run []byte) (length int) {
	for length == 0 || run[length] != 0 {
		for range 2 {
			_, width := binary.Uvarint(run[length:])
			length += width
		}
	}
	return length + 1
}
