package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"kafka-playground/internal/compress"
)

// archive describes a zip or a tarball of one folder. The same fields always give the same bytes.
type archive struct {
	folder   string
	files    map[string][]byte
	program  string // The name of the executable file, if there is one.
	modified time.Time
}

func (a archive) mode(name string) fs.FileMode {
	if name == a.program {
		return 0o755
	}
	return 0o644
}

func (a archive) zip() ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		header := &zip.FileHeader{Name: path.Join(a.folder, name), Method: zip.Deflate, Modified: a.modified.UTC()}
		header.SetMode(a.mode(name))
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(a.files[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

func (a archive) tarball() ([]byte, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		size, mode := int64(len(a.files[name])), int64(a.mode(name))
		header := &tar.Header{Name: path.Join(a.folder, name), Size: size, Mode: mode, ModTime: a.modified}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(a.files[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return compress.Gzip(out.Bytes()), err
}
