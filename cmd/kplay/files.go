package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// source is a file that may hold scripts.
type source struct {
	path string
	// named is true if the command line names the file itself, and not a folder above it.
	named bool
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isMarkdown(path string) bool {
	return slices.Contains([]string{".md", ".mdx", ".markdown"}, extension(path))
}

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
	wanted := named || isMarkdown(path) || extension(path) == ".sh"
	info, err := os.Stat(path)
	switch {
	case err != nil && wanted:
		f.fail(path, err)
	case err != nil: // a broken link to something else
	case info.IsDir():
		if f.isNew(path) {
			f.walk(path)
		}
	case wanted && (named || info.Mode().IsRegular()) && f.isNew(path):
		f.sources = append(f.sources, source{path, named})
	}
}

func (f *finder) walk(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
	}
	for _, entry := range entries {
		// A hidden link is such as an editor's lock.
		hidden := strings.HasPrefix(entry.Name(), ".") && !entry.Type().IsRegular()
		if !hidden && entry.Name() != "node_modules" {
			f.visit(filepath.Join(folder, entry.Name()), false)
		}
	}
}

func (f *finder) isNew(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	isNew := !f.seen[path]
	f.seen[path] = true
	return isNew
}

func (f *finder) fail(path string, err error) { f.problems = append(f.problems, about(path, err)) }

// about puts the path that the user knows before a cause, in place of a system call's name.
func about(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// replaceFile leaves either the old content or the new, with the file's mode, and a link a link.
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
