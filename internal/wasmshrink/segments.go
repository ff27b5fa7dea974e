package wasmshrink

import (
	"bytes"
	"encoding/binary"
)

// longestMergedGap is the longest run of zeros that merge writes out. Without it, the file would gain megabytes.
const longestMergedGap = 4096

// segment is data that the browser copies into memory when it instantiates the module.
type segment struct {
	address int
	data    []byte
}

func mergeSegments(section []byte) ([]byte, error) {
	segments, err := readSegments(section)
	return writeSegments(merge(segments)), err
}

func readSegments(section []byte) (segments []segment, err error) {
	r := &wasmReader{rest: section}
	for count := r.number(); len(segments) < count && r.err == nil; {
		r.expect(0) // The segment is active, and for memory 0.
		r.expect(opI32Const)
		address := r.number() // It is signed, but never negative.
		r.expect(opEnd)
		segments = append(segments, segment{address, bytes.Clone(r.bytes(r.number()))})
	}
	return segments, r.err
}

// merge joins neighbouring segments, without changing what memory holds. Go's linker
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
		out = append(append(out, 0), constant(opI32Const, s.address)+end...)
		out = append(binary.AppendUvarint(out, uint64(len(s.data))), s.data...)
	}
	return out
}
