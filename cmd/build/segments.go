package main

import (
	"encoding/binary"
	"errors"
)

// The parts of WebAssembly's binary format that shrinkData reads.
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	i32Const, end   = 0x41, 0x0b
)

// longestMergedGap keeps megabytes of zeros out of the file.
const longestMergedGap = 4096

var errMalformedWasm = errors.New("the wasm is not laid out as Go's linker writes it")

// segment is bytes that are copied to an address at the start.
type segment struct {
	address int
	data    []byte
}

// shrinkData rewrites a program's data so that it compresses better.
func shrinkData(wasm []byte) ([]byte, error) {
	r := &wasmReader{rest: wasm}
	out := append([]byte(nil), r.bytes(wasmHeaderBytes)...)
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		body := r.bytes(r.number())
		if id == dataSection {
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			segments = merge(segments)
			for _, s := range segments {
				dropLineNumbers(s.data)
			}
			body = writeSegments(segments)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, r.err
}

func readSegments(section []byte) (segments []segment, err error) {
	r := &wasmReader{rest: section}
	for count := r.number(); len(segments) < count && r.err == nil; {
		r.expect(0) // active, in the only memory
		r.expect(i32Const)
		address := r.number() // never negative, so it reads the same unsigned
		r.expect(end)
		segments = append(segments, segment{address, r.bytes(r.number())})
	}
	return segments, r.err
}

// merge joins neighbouring segments; memory starts out the same. Go's linker
// cuts the data at every run of zeros, into as many as 100,000 pieces, and gzip
// does far worse on their addresses than on the zeros.
func merge(segments []segment) (merged []segment) {
	for _, s := range segments {
		if len(merged) > 0 {
			last := &merged[len(merged)-1]
			if gap := s.address - last.address - len(last.data); gap >= 0 && gap <= longestMergedGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		merged = append(merged, s)
	}
	return merged
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, i32Const), uint64(s.address))
		if last := &out[len(out)-1]; *last&0x40 != 0 {
			*last |= 0x80 // or else the address would read as negative
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, end), uint64(len(s.data))), s.data...)
	}
	return out
}

// wasmReader keeps its first error, and reads zeros after it.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) bytes(n int) []byte {
	if n > len(r.rest) {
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
