package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// manifest lists the files that a build wrote, so that the next build removes no file of the user's.
const manifest = ".kafka-playground-files"

// write replaces an earlier build in the folder, and leaves all else there alone.
func (s site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, name := range earlierFiles(root.FS()) {
		if _, kept := s[name]; !kept {
			err = errors.Join(err, remove(root, name))
		}
	}
	names := slices.Sorted(maps.Keys(s))
	err = errors.Join(err, root.WriteFile(manifest, []byte(strings.Join(names, "\n")+"\n"), 0o644))
	for _, name := range names {
		err = errors.Join(err, root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, s[name], 0o644))
	}
	return err
}

// earlierFiles lists the previous build. It always includes its wasm, since a copied site may lack the manifest.
func earlierFiles(folder fs.FS) []string {
	listed, _ := fs.ReadFile(folder, manifest)             // A new folder has none.
	names, _ := fs.Glob(folder, "kafka-playground.*.wasm") // The pattern is valid.
	for line := range strings.Lines(string(listed)) {
		names = append(names, strings.TrimSpace(line))
	}
	return slices.DeleteFunc(names, func(name string) bool { return !fs.ValidPath(name) })
}

// remove takes away a file, and the folders that this leaves empty.
func remove(root *os.Root, name string) error {
	if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if err := root.Remove(folder); err != nil {
			break // The folder is not empty.
		}
	}
	return nil
}
