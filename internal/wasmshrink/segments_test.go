package wasmshrink

import (
	"bytes"
	"errors"
	"testing"
)

func TestMergingFillsShortGapsWithZeros(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" + "\x0a\x01\x00"
	// "ab" at 64, "c" at 68, "d" at 65536.
	before := header + "\x0b\x18\x03" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\x80\x80\x04\x0b\x01d"
	want := header + "\x0b\x14\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x80\x04\x0b\x01d"
	got, err := Shrink(Program{Wasm: []byte(before)}, MergeSegments)
	if err != nil || !bytes.Equal(got.Wasm, []byte(want)) {
		t.Errorf("got %q, %v\nwant %q", got.Wasm, err, want)
	}
	if _, err := Shrink(Program{Wasm: []byte(before[:len(before)-1])}, MergeSegments); !errors.Is(err, errMalformedWasm) {
		t.Errorf("a cut file gave %v", err)
	}
}
