package wasmshrink

import (
	"encoding/binary"
	"errors"
)

const wasmHeaderBytes = 8

const (
	importSection, functionSection, exportSection = 2, 3, 7
	elementSection, codeSection, dataSection      = 9, 10, 11
)

var errMalformedWasm = errors.New("the wasm is not laid out as Go's linker writes it")

// findSection returns the section with an id, or nothing.
func findSection(wasm []byte, wanted int) []byte {
	r := &wasmReader{rest: wasm}
	for r.bytes(wasmHeaderBytes); len(r.rest) > 0; {
		if id, body := r.number(), r.bytes(r.number()); id == wanted {
			return body
		}
	}
	return nil
}

// rewriteSection passes the section with an id through a function.
func rewriteSection(wasm []byte, wanted int, rewrite func([]byte) ([]byte, error)) (out []byte, err error) {
	r := &wasmReader{rest: wasm}
	out = append(out, r.bytes(wasmHeaderBytes)...)
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		body := r.bytes(r.number())
		if id == wanted {
			body, err = rewrite(body)
			if err != nil {
				return nil, err
			}
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, r.err
}

// wasmReader keeps its first error, and reads zeros after it.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) bytes(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.err = nil, errMalformedWasm
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) number() int {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 {
		r.rest, r.err = nil, errMalformedWasm
		return 0
	}
	r.rest = r.rest[width:]
	return int(n)
}

func (r *wasmReader) expect(n int) {
	if r.number() != n {
		r.err = errMalformedWasm
	}
}

// skipNumber skips a varint. Unlike number, it accepts a negative number of 64 bits.
func (r *wasmReader) skipNumber() {
	for b := r.bytes(1); len(b) > 0 && b[0]&0x80 != 0; {
		b = r.bytes(1)
	}
}
