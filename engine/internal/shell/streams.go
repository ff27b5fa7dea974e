package shell

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
)

const (
	// signalFileSize is SIGXFSZ, which ends a process that writes too much.
	signalFileSize clock.Signal = 25

	errBadDescriptor files.Error = "Bad file descriptor"
)

// stream is an open file, pipe or terminal. Its calls may block the task.
type stream interface {
	read(t *task, p []byte) (int, error)
	write(t *task, p []byte) error
}

// descriptors is a table of open streams. It is never changed in place.
type descriptors []descriptor

type descriptor struct {
	number int
	stream stream
}

func (d descriptors) get(number int) stream {
	for _, fd := range d {
		if fd.number == number {
			return fd.stream
		}
	}
	return closed{}
}

func (d descriptors) with(number int, s stream) descriptors {
	others := slices.DeleteFunc(slices.Clone(d), func(fd descriptor) bool { return fd.number == number })
	return append(others, descriptor{number, s})
}

// handle is an io.Reader and io.Writer for a stream. It knows the task to block and to charge.
type handle struct {
	task   *task
	stream stream
}

func (h handle) Read(p []byte) (int, error) {
	n, err := h.stream.read(h.task, p)
	h.task.Charge(n / copiedBytesPerWork)
	return n, err
}

func (h handle) Write(p []byte) (int, error) {
	t := h.task
	t.Charge(1 + len(p)/copiedBytesPerWork)
	t.progress()
	err := h.stream.write(t, p)
	if err == nil {
		return len(p), nil
	}
	if errors.Is(err, command.ErrBrokenPipe) && !t.survivesPipe {
		t.Signal(clock.Pipe)
		t.Sleep(0) // The signal takes effect here.
	}
	if atLimit := t.session.noteFileLimit(err); atLimit {
		t.Signal(signalFileSize)
	}
	return 0, err
}

// closed is a descriptor that is not open, or not in the direction asked for.
type closed struct{}

func (closed) read(*task, []byte) (int, error) { return 0, errBadDescriptor }
func (closed) write(*task, []byte) error       { return errBadDescriptor }

// device is an endless source such as /dev/zero. Without fill, it is /dev/null.
type device struct{ fill func([]byte) }

func (d device) read(_ *task, p []byte) (int, error) {
	if d.fill == nil {
		return 0, io.EOF
	}
	d.fill(p)
	return len(p), nil
}

func (device) write(*task, []byte) error { return nil }

// fileReader reads a file or a here-document.
type fileReader struct {
	closed
	file   *files.File
	offset int
}

func (r *fileReader) read(_ *task, p []byte) (int, error) {
	switch {
	case r.file.IsDir:
		return 0, files.ErrIsDir
	case r.offset >= len(r.file.Data):
		return 0, io.EOF
	}
	n := copy(p, r.file.Data[r.offset:])
	r.offset += n
	return n, nil
}

type fileWriter struct {
	closed
	file *files.File
}

func (w fileWriter) write(t *task, p []byte) error {
	t.Charge(len(p) / fileBytesPerWork)
	return w.file.Append(p)
}

// tty is the session's terminal.
type tty struct{ stderr bool }

func (tty) read(t *task, p []byte) (int, error) {
	switch {
	case t.background:
		return 0, io.EOF
	case t.session.mode == Script:
		t.session.noteOnce(note.New("shell.no-keyboard"))
		return 0, io.EOF
	}
	return t.session.console.Read(t.Process, p)
}

func (s tty) write(t *task, p []byte) error {
	t.Charge(screenWork(p))
	if t.watcher != nil {
		t.watcher.Write(s.stderr, p)
	}
	t.session.console.Write(s.stderr, p)
	return nil
}

func isTTY(s stream) bool {
	_, ok := s.(tty)
	return ok
}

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

// openDevice returns the stream behind a path in /dev, or nil.
func (sh *shell) openDevice(path string) stream {
	switch path {
	case "/dev/null":
		return device{}
	case "/dev/zero":
		return device{func(p []byte) { clear(p) }}
	case "/dev/urandom", "/dev/random":
		return device{func(p []byte) {
			for i := range p {
				p[i] = byte(sh.session.random.Uint64())
			}
		}}
	case "/dev/tty":
		return tty{}
	}
	if n := slices.Index([]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"}, path); n >= 0 {
		return sh.fds.get(n)
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(path, "/dev/fd/")); err == nil {
		return sh.fds.get(n)
	}
	return nil
}

func (sh *shell) open(name string) (stream, error) {
	path := files.Resolve(sh.dir, name)
	if s := sh.openDevice(path); s != nil {
		return s, nil
	}
	file, err := sh.machine.files.Find(path)
	return &fileReader{file: file}, err
}

func (sh *shell) create(name string, keep bool) (stream, error) {
	path := files.Resolve(sh.dir, name)
	if s := sh.openDevice(path); s != nil {
		return s, nil
	}
	file, err := sh.machine.files.Create(path, keep)
	sh.session.noteFileLimit(err)
	return fileWriter{file: file}, err
}

// readAll reads a stream to its end, or fails at the size of the largest file.
func (sh *shell) readAll(s stream) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(handle{sh.task, s}, files.MaxFileBytes+1))
	if len(data) > files.MaxFileBytes {
		return nil, files.ErrTooLarge
	}
	return data, err
}

func (sh *shell) readFile(name string) ([]byte, error) {
	s, err := sh.open(name)
	if err != nil {
		return nil, err
	}
	return sh.readAll(s)
}
