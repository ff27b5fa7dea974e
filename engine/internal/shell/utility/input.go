package utility

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

// maxHeldBytes limits what sort, tail and xargs keep in memory.
const maxHeldBytes = 64 << 20

// inputs opens each named file in turn, or standard input if there are no names. For a file that cannot
// be read it prints failure, which is a format that takes the name and the error.
func (e *Env) inputs(names []string, failure string) iter.Seq2[string, io.Reader] {
	if len(names) == 0 {
		names = []string{"-"}
	}
	return func(yield func(string, io.Reader) bool) {
		for _, name := range names {
			in, err := e.Stdin, error(nil)
			if name != "-" {
				in, err = e.Open(name)
			}
			if file, missing := e.find(name); missing == nil && file.IsDir {
				err = files.ErrIsDir
			}
			if err != nil {
				e.fail(failure, name, err)
			} else if !yield(name, in) {
				return
			}
		}
	}
}

func (e *Env) find(name string) (*files.File, error) { return e.Files.Find(files.Resolve(e.Dir, name)) }

// pieces yields each line with its newline, and a long line in several parts.
// Each piece takes a tick, and its bytes are valid only until the next.
func (e *Env) pieces(in io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		reader := bufio.NewReaderSize(in, clock.UtilityBytesPerTick)
		for {
			piece, err := reader.ReadSlice('\n')
			if len(piece) > 0 {
				e.Charge(lineWork + len(piece)/scannedBytesPerWork)
				e.Spend()
				if !yield(piece) {
					return
				}
			}
			if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				if !errors.Is(err, io.EOF) {
					e.fail("read error: %v", err)
				}
				return
			}
		}
	}
}

// lines yields whole lines without their newline, and whether they had one.
func (e *Env) lines(in io.Reader) iter.Seq2[[]byte, bool] {
	return func(yield func([]byte, bool) bool) {
		var start []byte
		for piece := range e.pieces(in) {
			line, ended := bytes.CutSuffix(piece, []byte("\n"))
			if !ended || len(start) > 0 {
				e.Charge(len(line) / heldBytesPerWork)
				start = append(start, line...)
				if len(start) > files.MaxFileBytes {
					e.overLimit()
					return
				}
				line = start
			}
			if ended {
				start = start[:0]
				if !yield(line, true) {
					return
				}
			}
		}
		if len(start) > 0 {
			yield(start, false)
		}
	}
}

func (e *Env) overLimit() {
	e.NoteOnce(note.New("shell.limit.held", e.name, files.MaxFileBytes>>20, maxHeldBytes>>20))
	e.status = 2
}

// heldBytes counts the bytes that a utility keeps.
type heldBytes int

// add counts a line, and reports whether it fits. If not, it shows the note about the limit.
func (h *heldBytes) add(e *Env, line []byte) bool {
	const overhead = 24
	*h += heldBytes(overhead + len(line))
	if *h > maxHeldBytes {
		e.overLimit()
	}
	return *h <= maxHeldBytes
}

// writeLine writes line and a newline at once. It copies line, because appending to it could
// overwrite the next line in the reader's buffer.
func (e *Env) writeLine(line []byte) {
	e.scratch = append(append(e.scratch[:0], line...), '\n')
	e.write(e.scratch)
}
