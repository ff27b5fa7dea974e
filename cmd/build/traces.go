package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of the function table of Go 1.20 and later: see pcHeader and _func
// in the runtime. A release that changes it changes the magic number too.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in the table's header.
	functionCountAt, unitsAt, valuesAt, functionsAt = 8, 40, 56, 64
	// Offsets in a function's entry.
	stackSizesAt, filesAt, dataCountAt, unitAt, functionKindAt, extraCountAt, dataAt = 16, 20, 28, 32, 40, 43, 44

	// Kinds of data, and of the extras that follow them: PCDATA and FUNCDATA in internal/abi.
	unsafePoints, liveArguments        = 0, 3
	argumentLayout, liveArgumentLayout = 5, 6
	noExtra                            = 0xffffffff
)

// dropTraceDetail zeroes the file names, line numbers and layouts of arguments in
// Go's function table, if data holds it. The runtime reads them only to print a
// stack trace, which then names the functions alone. The places where a signal may
// not interrupt go too: WebAssembly has no signals.
func dropTraceDetail(data []byte) {
	start := bytes.Index(data, []byte(tableMagic))
	if start < 0 {
		return
	}
	table := data[start:]
	number := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	values := table[number(table, valuesAt):number(table, functionsAt)]
	functions := table[number(table, functionsAt):]

	// Functions share runs of values, so the runs that are still needed are copied.
	needed := make([]byte, len(values))
	keep := func(at int) {
		if at > 0 {
			copy(needed[at:], values[at:at+runLength(values[at:])])
		}
	}
	for i := range number(table, functionCountAt) {
		entry := functions[number(functions, 8*i+4):]
		keep(number(entry, stackSizesAt))
		for j := range number(entry, dataCountAt) {
			if j == unsafePoints || j == liveArguments {
				clear(entry[dataAt+4*j:][:4])
			}
			keep(number(entry, dataAt+4*j))
		}
		extras := entry[dataAt+4*number(entry, dataCountAt):]
		for j := range int(entry[extraCountAt]) {
			if j == argumentLayout || j == liveArgumentLayout {
				binary.LittleEndian.PutUint32(extras[4*j:], noExtra)
			}
		}
		clear(entry[filesAt:dataCountAt])
		clear(entry[unitAt:functionKindAt])
	}
	copy(values, needed)
	clear(table[number(table, unitsAt):number(table, valuesAt)])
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
