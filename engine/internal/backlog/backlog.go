// Package backlog keeps the latest output of something that runs unwatched, for `docker logs`.
package backlog

import (
	"bytes"

	"kafka-playground/engine/internal/clock"
)

// MaxBytes is how much of the latest output can be read.
const MaxBytes = 64 << 10

// Backlog is empty as its zero value.
type Backlog struct {
	// Changed wakes whoever follows the output.
	Changed clock.Waiters

	text []byte
	// dropped counts the bytes that came before text.
	dropped int64
}

// Add appends output.
func (b *Backlog) Add(text []byte) {
	b.text = append(b.text, text...)
	if len(b.text) > 2*MaxBytes {
		excess := len(b.text) - MaxBytes - 1 // the extra byte shows whether the rest starts a line
		b.text, b.dropped = bytes.Clone(b.text[excess:]), b.dropped+int64(excess)
	}
	b.Changed.WakeAll()
}

// End is the position after all output so far.
func (b *Backlog) End() int64 { return b.dropped + int64(len(b.text)) }

// Since returns the output from a position on. If some of that is gone, it starts at a whole line.
func (b *Backlog) Since(position int64) (text string, isWhole bool) {
	if b.End()-position <= MaxBytes {
		return string(b.text[position-b.dropped:]), true
	}
	_, kept, _ := bytes.Cut(b.text[len(b.text)-MaxBytes-1:], []byte("\n"))
	return string(kept), false
}
