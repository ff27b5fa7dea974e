package main

import (
	"bytes"
	"encoding/binary"
	"testing"
)

// functionTable has one function, with these words after its entry's first five.
func functionTable(fileNames, values string, entry ...uint32) []byte {
	table := []byte("before" + tableMagic)
	for _, n := range []int{1, 1, 0, 72, 74, 78, 78 + len(fileNames), 78 + len(fileNames) + len(values)} {
		table = binary.LittleEndian.AppendUint64(table, uint64(n))
	}
	table = append(table, "f\x00"+"\x00\x00\x00\x00"+fileNames+values...)
	for _, n := range append([]uint32{0, 8, 0, 0, 16, 0, 1}, entry...) {
		table = binary.LittleEndian.AppendUint32(table, n)
	}
	return table
}

// The runs of values are for stack sizes (at 1), files (4), lines (7), stack maps (11) and live arguments (17).
// Unsafe points share the run of the stack sizes.
func TestDropTraceDetailKeepsAllElse(t *testing.T) {
	const sizes, maps, eightExtras = "\x00" + "\x02\x05\x00", "\x00\x81\x01\x02\x01\x00", 8 << 24
	got := functionTable("a.go\x00", sizes+"\x04\x05\x00"+"\x84\x01\x05\x00"+maps+"\x06\x05\x00",
		4, 7, 5, 3, 42, eightExtras, 1, 11, 11, 17, 11, 10, 11, 12, 13, 14, 15, 16, 17)
	want := functionTable("\x00\x00\x00\x00\x00", sizes+"\x00\x00\x00"+"\x00\x00\x00\x00"+maps+"\x00\x00\x00",
		0, 0, 5, 0, 0, eightExtras, 0, 11, 11, 0, 11, 10, 11, 12, 13, 14, noExtra, noExtra, 17)
	if dropTraceDetail(got); !bytes.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
