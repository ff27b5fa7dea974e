package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

const (
	maxScriptBytes = 2 << 20
	// maxPageBytes limits a file in which scripts are looked for.
	maxPageBytes = 16 << 20
)

// loadScript reads the script at the first of the paths. Without one, or for "-", it reads stdin.
func loadScript(paths []string, stdin io.Reader) (text string, header script.Script, err error) {
	var data []byte
	if len(paths) > 0 && paths[0] != "-" {
		data, err = readFile(paths[0], maxScriptBytes)
	} else {
		data, err = readUpTo(stdin, maxScriptBytes)
	}
	if err != nil {
		return "", header, err
	}
	if len(data) > maxScriptBytes {
		return "", header, fmt.Errorf("a script has a limit of %d MiB", maxScriptBytes>>20)
	}
	text, _, err = course.Decode(data)
	if err != nil {
		return "", header, err
	}
	header, err = script.ParseHeader(text)
	return text, header, err
}

// readPage reads a file that may hold scripts.
func readPage(path string) ([]byte, error) {
	data, err := readFile(path, maxPageBytes)
	if len(data) > maxPageBytes {
		return nil, fmt.Errorf("a file has a limit of %d MiB", maxPageBytes>>20)
	}
	return data, err
}

func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readUpTo(file, limit)
}

// readUpTo reads one byte more than the limit, if there is one, so that its caller can tell.
func readUpTo(in io.Reader, limit int64) ([]byte, error) {
	return io.ReadAll(io.LimitReader(in, limit+1))
}

// statusOf is the exit status for input that could not be read.
func statusOf(err error) int {
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Op == "open" {
		return statusNoFile
	}
	return statusUsage
}
