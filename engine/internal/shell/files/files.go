// Package files is the in-memory file system that all terminals share.
package files

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"kafka-playground/engine/internal/command"
	"kafka-playground/internal/list"
)

// The limits of the file system.
const (
	MaxFileBytes  = 16 << 20
	MaxTotalBytes = 64 << 20
	MaxEntries    = 10_000
	maxPathBytes  = 4096
)

// Home is where a shell starts.
const Home = "/home/learner"

// Error is an error with the text that the C library's strerror gives it.
type Error string

func (e Error) Error() string { return string(e) }

// Is makes ErrNotExist match fs.ErrNotExist.
func (e Error) Is(target error) bool { return e == ErrNotExist && errors.Is(target, fs.ErrNotExist) }

// The errors of the file system.
const (
	ErrNotExist Error = "No such file or directory"
	ErrExist    Error = "File exists"
	ErrIsDir    Error = "Is a directory"
	ErrNotDir   Error = "Not a directory"
	ErrLongName Error = "File name too long"
	ErrTooLarge Error = "File too large"
	ErrReadOnly Error = "Read-only file system"
	ErrNoSpace  Error = "No space left on device"
)

// System holds files and folders by their clean, absolute paths.
type System struct {
	entries map[string]*File
	bytes   int
}

// File is a file or a folder.
type File struct {
	IsDir bool
	// Data is only ever appended to or replaced, so a reader may keep it.
	Data     []byte
	children []string
	system   *System
	removed  bool
	// made is set, in place of Data, for what a View has from its Mounts.
	made *command.File
}

// New returns a file system with the folders that tutorials take for granted.
func New() *System {
	s := &System{entries: map[string]*File{"/": {IsDir: true}}}
	folders := []string{Home, "/tmp", "/opt/kafka/bin", "/opt/kafka/config", "/usr/bin", "/usr/local/bin", "/bin"}
	for _, dir := range folders {
		_ = s.MkdirAll(dir) // This cannot fail in an empty file system.
	}
	return s
}

// Resolve returns the clean, absolute path of name, where dir is the current folder.
func Resolve(dir, name string) string {
	switch {
	case name == "":
		return ""
	case path.IsAbs(name):
		return path.Clean(name)
	}
	return path.Join(dir, name)
}

// Find returns the file or folder at a path.
func (s *System) Find(name string) (*File, error) {
	if f := s.entries[name]; f != nil {
		return f, nil
	}
	if parent := s.entries[path.Dir(name)]; parent != nil && !parent.IsDir {
		return nil, ErrNotDir
	}
	return nil, ErrNotExist
}

// Names lists a folder in order.
func (f *File) Names() []string {
	names := slices.Clone(f.children)
	if f.made != nil && f.IsDir {
		names = append(names, f.made.Names()...)
		slices.Sort(names)
	}
	return slices.Compact(names)
}

// Size is 0 for a folder.
func (f *File) Size() int {
	if f.made != nil && !f.IsDir {
		return int(f.made.Size())
	}
	return len(f.Data)
}

// OpenMade returns nil unless the file is made on demand.
func (f *File) OpenMade() io.Reader {
	if f.made == nil || f.IsDir {
		return nil
	}
	return f.made.Open()
}

// Bytes is the whole file, or one byte more than can be written to another.
func (f *File) Bytes() ([]byte, error) {
	if made := f.OpenMade(); made != nil {
		return io.ReadAll(io.LimitReader(made, MaxFileBytes+1))
	}
	return f.Data, nil
}

func (s *System) add(name string, isDir bool) (*File, error) {
	parent, err := s.Find(path.Dir(name))
	switch {
	case err != nil:
		return nil, err
	case !parent.IsDir:
		return nil, ErrNotDir
	case len(name) > maxPathBytes:
		return nil, ErrLongName
	case len(s.entries) >= MaxEntries:
		return nil, ErrNoSpace
	}
	base := path.Base(name)
	i, _ := slices.BinarySearch(parent.children, base)
	parent.children = list.Insert(parent.children, i, base)
	s.entries[name] = &File{IsDir: isDir, system: s}
	return s.entries[name], nil
}

// Create opens a file for appending, and empties it unless keep is set.
func (s *System) Create(name string, keep bool) (*File, error) {
	f := s.entries[name]
	switch {
	case f == nil:
		return s.add(name, false)
	case f.IsDir:
		return nil, ErrIsDir
	case !keep:
		s.bytes -= len(f.Data)
		f.Data = nil
	}
	return f, nil
}

// Append adds data to a file. If that would pass a limit, it adds nothing and returns an error.
func (f *File) Append(data []byte) error {
	switch {
	case f.removed:
		return nil
	case len(f.Data)+len(data) > MaxFileBytes:
		return ErrTooLarge
	case f.system.bytes+len(data) > MaxTotalBytes:
		return ErrNoSpace
	}
	f.Data = append(f.Data, data...)
	f.system.bytes += len(data)
	return nil
}

// Mkdir makes one folder.
func (s *System) Mkdir(name string) error {
	if s.entries[name] != nil {
		return ErrExist
	}
	_, err := s.add(name, true)
	return err
}

// MkdirAll makes a folder and those above it.
func (s *System) MkdirAll(name string) error {
	switch f := s.entries[name]; {
	case f != nil && f.IsDir:
		return nil
	case !path.IsAbs(name):
		return ErrNotExist
	case len(name) > maxPathBytes:
		return ErrLongName
	}
	if err := s.MkdirAll(path.Dir(name)); errors.Is(err, ErrExist) {
		return ErrNotDir
	} else if err != nil {
		return err
	}
	return s.Mkdir(name)
}

// Remove deletes a file, or a folder with all that it holds. The root stays.
func (s *System) Remove(name string) {
	f := s.entries[name]
	if f == nil {
		return
	}
	children := f.Names()
	for i := len(children) - 1; i >= 0; i-- {
		child := children[i]
		s.Remove(strings.TrimSuffix(name, "/") + "/" + child)
	}
	if name == "/" {
		return
	}
	parent := s.entries[path.Dir(name)]
	i, _ := slices.BinarySearch(parent.children, path.Base(name))
	parent.children = list.RemoveAt(parent.children, i)
	s.bytes -= len(f.Data)
	f.removed = true
	delete(s.entries, name)
}
