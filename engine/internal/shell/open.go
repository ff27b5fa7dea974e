package shell

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
	"kafka-playground/engine/internal/shell/files"
	"kafka-playground/engine/internal/shell/tutorial"
)

// files is the file system with the servers' folders in it. Under the first rules there were none.
func (sh *shell) files() files.View {
	m, entered := sh.machine, sh.server
	return m.files.With(func(path string) (*command.File, bool) {
		if m.Rules < rules.Release2 || len(m.Servers) == 0 {
			return nil, false
		}
		if server, rest, ok := tutorial.DataFolder(path, entered); ok {
			return m.Servers[server-1].Find(rest, sh.note), true
		}
		if names := tutorial.OnTheWayToData(path); names != nil {
			return &command.File{Names: func() []string { return names }}, false
		}
		return nil, false
	})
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
				p[i] = byte(sh.session.random().Uint64())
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
	file, err := sh.files().Find(path)
	if err != nil {
		sh.noteKafkaFile(name)
		return closed{}, err
	}
	return &fileReader{file: file, made: file.OpenMade()}, nil
}

func (sh *shell) create(name string, keep bool) (stream, error) {
	path := files.Resolve(sh.dir, name)
	if s := sh.openDevice(path); s != nil {
		return s, nil
	}
	if tutorial.FileNote(name).ID != "shell.client-properties" { // Writing that one has its usual effect.
		sh.noteKafkaFile(name)
	}
	file, err := sh.files().Create(path, keep)
	if errors.Is(err, files.ErrReadOnly) {
		sh.note(note.New("shell.read-only"))
	}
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
