package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kafka-playground/internal/course"
)

// source is a file that may hold scripts.
type source struct {
	path string
	// named is true if the command line names the file itself, and not a folder above it.
	named bool
}

func (s source) blocks(text string) []course.Block { return course.BlocksOfFile(s.path, text, s.named) }

// finder lists each file once, however many paths and links lead to it.
type finder struct {
	sources  []source
	seen     map[string]bool
	problems []error
}

func findSources(paths []string) ([]source, []error) {
	f := finder{seen: map[string]bool{}}
	for _, path := range paths {
		f.visit(path, true)
	}
	return f.sources, f.problems
}

func (f *finder) visit(path string, named bool) {
	wanted := named || course.MayHoldScripts(path)
	info, err := os.Stat(path)
	switch {
	case err != nil && wanted:
		f.fail(path, err)
	case err != nil:
		// A broken link is no problem unless it was to be read.
	case info.IsDir():
		f.addOnce(path, func() { f.walk(path) })
	case wanted && (named || info.Mode().IsRegular()):
		f.addOnce(path, func() { f.sources = append(f.sources, source{path, named}) })
	}
}

func (f *finder) walk(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
	}
	for _, entry := range entries {
		// Hidden folders and links are skipped. Emacs, for one, locks a file with a broken link.
		hidden := strings.HasPrefix(entry.Name(), ".") && !entry.Type().IsRegular()
		if !hidden && entry.Name() != "node_modules" {
			f.visit(filepath.Join(folder, entry.Name()), false)
		}
	}
}

// addOnce calls add unless another path has led to the same file or folder.
func (f *finder) addOnce(path string, add func()) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if !f.seen[path] {
		f.seen[path] = true
		add()
	}
}

func (f *finder) fail(path string, err error) { f.problems = append(f.problems, about(path, err)) }

// about puts a path before an error. It drops the name of the system call, which helps no user.
func about(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// replaceFile writes a file atomically. It keeps the file's mode, and writes through a symbolic link.
func replaceFile(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".kplay-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(info.Mode()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}
