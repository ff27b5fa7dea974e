package wasmshrink

import (
	"bytes"
	"encoding/binary"
	"testing"
)

// tableOfOne has one function, with these words after its entry's first five.
func tableOfOne(names string, name uint32, fileNames, values string, entry ...uint32) []byte {
	table := []byte("before" + tableMagic)
	files := 76 + len(names)
	for _, n := range []int{1, 1, 0, 72, files - 4, files, files + len(fileNames), files + len(fileNames) + len(values)} {
		table = binary.LittleEndian.AppendUint64(table, uint64(n))
	}
	table = append(table, names+"\x00\x00\x00\x00"+fileNames+values...)
	for _, n := range append([]uint32{0, 8, 0, name, 16, 0, 1}, entry...) {
		table = binary.LittleEndian.AppendUint32(table, n)
	}
	return table
}

// The runs of values are for stack sizes (at 1), files (4), lines (7), stack maps (11) and live arguments (17).
// Unsafe points share the run of the stack sizes.
func TestDropTraceDetailKeepsAllElse(t *testing.T) {
	const sizes, maps, eightExtras = "\x00" + "\x02\x05\x00", "\x00\x81\x01\x02\x01\x00", 8 << 24
	got := tableOfOne("runtime.f\x00", 0, "a.go\x00", sizes+"\x04\x05\x00"+"\x84\x01\x05\x00"+maps+"\x06\x05\x00",
		4, 7, 5, 3, 42, eightExtras, 1, 11, 11, 17, 11, 10, 11, 12, 13, 14, 15, 16, 17)
	want := tableOfOne("runtime.f\x00", 0, "\x00\x00\x00\x00\x00", sizes+"\x00\x00\x00"+"\x00\x00\x00\x00"+maps+"\x00\x00\x00",
		0, 0, 5, 0, 0, eightExtras, 0, 11, 11, 0, 11, 10, 11, 12, 13, 14, noFuncData, noFuncData, 17)
	dropTraceDetail(got)
	if !bytes.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestOnlySomePackagesKeepTheirNames(t *testing.T) {
	table := func(names string, name uint32) []byte {
		return tableOfOne(names, name, "", "\x00\x02\x05\x00", 0, 0, 0, 0, 0, 0)
	}
	const before = "runtime.f\x00" + "main.runtime.g\x00" + "main.h\x00" + "reflect.i\x00"
	after := "runtime.f\x00" + anonymous + string(make([]byte, 22-len(anonymous))) + "reflect.i\x00"
	for name, renamed := range map[uint32]uint32{0: 0, 10: 10, 25: 10, 32: 32} {
		got := table(before, name)
		dropTraceDetail(got)
		if !bytes.Equal(got, table(after, renamed)) {
			t.Errorf("the name at %d: got %q", name, got)
		}
	}
}
