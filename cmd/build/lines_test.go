package main

import (
	"bytes"
	"encoding/binary"
	"testing"
)

// functionTable has one function, whose runs of values are for stack sizes (at 1),
// files (4), lines (7) and one kind of data (11).
func functionTable(fileNames, values string, files, lines, unit, firstLine uint32) []byte {
	table := []byte("before" + tableMagic)
	for _, n := range []int{1, 1, 0, 72, 74, 78, 78 + len(fileNames), 78 + len(fileNames) + len(values)} {
		table = binary.LittleEndian.AppendUint64(table, uint64(n))
	}
	table = append(table, "f\x00"+"\x00\x00\x00\x00"+fileNames+values...)
	for _, n := range []uint32{0, 8, 0, 0, 16, 0, 1, files, lines, 1, unit, firstLine, 0, 11} {
		table = binary.LittleEndian.AppendUint32(table, n)
	}
	return table
}

func TestDropLineNumbersKeepsAllElse(t *testing.T) {
	got := functionTable("a.go\x00", "\x00"+"\x02\x05\x00"+"\x04\x05\x00"+"\x84\x01\x05\x00"+"\x00\x81\x01\x02\x01\x00", 4, 7, 3, 42)
	want := functionTable("\x00\x00\x00\x00\x00", "\x00"+"\x02\x05\x00"+"\x00\x00\x00"+"\x00\x00\x00\x00"+"\x00\x81\x01\x02\x01\x00", 0, 0, 0, 0)
	if dropLineNumbers(got); !bytes.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
