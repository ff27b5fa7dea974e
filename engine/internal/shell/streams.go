package shell

import (
	"errors"
	"io"

	"kafka-playground/engine/internal/clock"
	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/internal/list"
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
	others := list.WithoutFunc(d, func(fd descriptor) bool { return fd.number == number })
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
	// made stands in for the Data of a file that is made on demand.
	made io.Reader
	// isInline is true of a here-document, which may stand for lines that were typed.
	isInline bool
}

func (r *fileReader) read(_ *task, p []byte) (int, error) {
	switch {
	case r.made != nil:
		return r.made.Read(p)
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
