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
	stackSizesAt, filesAt, dataCountAt, unitAt, functionKindAt, dataAt = 16, 20, 28, 32, 40, 44
)

// dropLineNumbers zeroes the file names and line numbers in Go's function
// table, if data holds it. The runtime reads them only to print a stack trace,
// which then names the functions alone.
func dropLineNumbers(data []byte) {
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
			keep(number(entry, dataAt+4*j))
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
