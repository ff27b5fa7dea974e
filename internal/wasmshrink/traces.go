package wasmshrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// This file zeroes the parts of Go's function table that serve only to print stack traces. Zeros cost gzip almost
// nothing. The table's layout is that of pcHeader and _func in package runtime, which the linker's pcln.go writes.

const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// These are offsets in pcHeader, with the runtime's name for each field.
const (
	functionCountAt = 8  // nfunc
	namesAt         = 32 // funcnameOffset
	unitsAt         = 40 // cuOffset
	valuesAt        = 56 // pctabOffset
	functionsAt     = 64 // pclnOffset
)

// These are offsets in _func.
const (
	nameAt          = 4  // nameOff
	stackSizesAt    = 16 // pcsp
	filesAt         = 20 // pcfile, and then pcln
	pcDataCountAt   = 28 // npcdata
	unitAt          = 32 // cuOffset, and then startLine
	functionKindAt  = 40 // funcID
	funcDataCountAt = 43 // nfuncdata
	pcDataAt        = 44 // pcdata, and then funcdata
)

// These are kinds of PCDATA and FUNCDATA, from package internal/abi.
const (
	unsafePoints       = 0 // PCDATA_UnsafePoint
	liveArguments      = 3 // PCDATA_ArgLiveIndex
	argumentLayout     = 5 // FUNCDATA_ArgInfo
	liveArgumentLayout = 6 // FUNCDATA_ArgLiveInfo

	noFuncData = 0xffffffff
)

// namedPackages keep the names of their functions, because running code reads those. The runtime looks for its own
// and for reflect's. The shell's guard on arithmetic looks on the stack for a function of package expand, which
// TestTheShippedWasmStillGuardsArithmetic in e2e checks.
var namedPackages = []string{"runtime.", "reflect.", "mvdan.cc/sh/v3/expand."}

// anonymous replaces all other names. The runtime parses a name of this shape to report a method called on nil.
const anonymous = "_.(*_)._\x00"

// functionTable is the data from the start of the table on.
type functionTable []byte

func findFunctionTable(data []byte) (table functionTable, found bool) {
	start := bytes.Index(data, []byte(tableMagic))
	return data[max(start, 0):], start >= 0
}

func word(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }

func (t functionTable) part(startAt, endAt int) []byte { return t[word(t, startAt):word(t, endAt)] }

// entries returns the data from each _func on, in the order in which the linker wrote the code section.
func (t functionTable) entries() (entries [][]byte) {
	functions := t[word(t, functionsAt):]
	for i := range word(t, functionCountAt) {
		entries = append(entries, functions[word(functions, 8*i+4):])
	}
	return entries
}

// dropTraceDetailInData merges the segments first, because the linker cuts the table into many.
func dropTraceDetailInData(section []byte) ([]byte, error) {
	segments, err := readSegments(section)
	segments = merge(segments)
	for _, s := range segments {
		dropTraceDetail(s.data)
	}
	return writeSegments(segments), err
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
		isIn := func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) }
		if !slices.ContainsFunc(namedPackages, isIn) {
			clear(name)
		}
	}
	// Find room for the anonymous name. The first zero of the gap must stay, since it ends the name before.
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

// dropLinesAndArguments also drops the unsafe points, which only signals need. WebAssembly has none.
func (t functionTable) dropLinesAndArguments() {
	// Functions share runs of values, so none can be cleared in place. Copy the needed runs, and drop the rest.
	values := t.part(valuesAt, functionsAt)
	needed := make([]byte, len(values))
	keep := func(at int) {
		if at > 0 {
			copy(needed[at:], values[at:at+runLength(values[at:])])
		}
	}
	for _, entry := range t.entries() {
		keep(word(entry, stackSizesAt))
		for kind := range word(entry, pcDataCountAt) {
			if kind == unsafePoints || kind == liveArguments {
				clear(entry[pcDataAt+4*kind:][:4])
			}
			keep(word(entry, pcDataAt+4*kind))
		}
		funcData := entry[pcDataAt+4*word(entry, pcDataCountAt):]
		for kind := range int(entry[funcDataCountAt]) {
			if kind == argumentLayout || kind == liveArgumentLayout {
				binary.LittleEndian.PutUint32(funcData[4*kind:], noFuncData)
			}
		}
		clear(entry[filesAt:pcDataCountAt])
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
