package shell

import (
	"bytes"
	"io"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/shell/files"
)

type pipe struct {
	buffer         bytes.Buffer
	reader, writer pipeEnd
}

// pipeEnd is the reading or the writing end of a pipe. It is open for as long as it has holders.
type pipeEnd struct {
	pipe    *pipe
	holders int
	waiters clock.Waiters
}

func newPipe() *pipe {
	p := &pipe{}
	p.reader.pipe, p.writer.pipe = p, p
	return p
}

func (e *pipeEnd) retain() { e.holders++ }

func (e *pipeEnd) release() {
	e.holders--
	if e.holders == 0 {
		e.pipe.reader.waiters.WakeAll()
		e.pipe.writer.waiters.WakeAll()
	}
}

func (e *pipeEnd) read(t *task, data []byte) (int, error) {
	p := e.pipe
	if e != &p.reader {
		return 0, errBadDescriptor
	}
	for p.buffer.Len() == 0 {
		if p.writer.holders == 0 {
			return 0, io.EOF
		}
		e.waiters.Wait(t.Process)
	}
	p.writer.waiters.WakeAll()
	return p.buffer.Read(data)
}

func (e *pipeEnd) write(t *task, data []byte) error {
	p := e.pipe
	if e != &p.writer {
		return errBadDescriptor
	}
	for len(data) > 0 {
		room := clock.PipeBytes - p.buffer.Len()
		switch {
		case p.reader.holders == 0:
			return command.ErrBrokenPipe
		case room < min(len(data), clock.PipeAtomicBytes):
			// A short write is never split, so that lines from two writers stay whole.
			e.waiters.Wait(t.Process)
		default:
			n, _ := p.buffer.Write(data[:min(len(data), room)])
			data = data[n:]
			p.reader.waiters.WakeAll()
		}
	}
	return nil
}

// push writes without blocking. A full pipe grows, up to the size of the largest file; then text is dropped.
func (e *pipeEnd) push(text string) {
	if p := e.pipe; e == &p.writer && p.reader.holders > 0 && p.buffer.Len() < files.MaxFileBytes {
		p.buffer.WriteString(text)
		p.reader.waiters.WakeAll()
	}
}
