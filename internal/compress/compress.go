// Package compress gzips files for the build, the budgets and the browser tests. The wasm does not link it.
package compress

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Gzip compresses at the default level, as web servers do.
func Gzip(data []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(data) // Writing to a buffer cannot fail.
	_ = w.Close()
	return compressed.Bytes()
}

// GunzipTwice unpacks a module as the site ships it.
func GunzipTwice(shipped []byte) ([]byte, error) {
	outer, err := gzip.NewReader(bytes.NewReader(shipped))
	if err != nil {
		return nil, err
	}
	inner, err := gzip.NewReader(outer)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(inner)
}

// GzipHard compresses with the program libdeflate-gzip at its highest level. Any gzip reader reads the result.
func GzipHard(data []byte) ([]byte, error) {
	command := exec.Command("libdeflate-gzip", "-12", "-c")
	command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
	compressed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%w; it is in Debian's package libdeflate-tools, and in Homebrew's libdeflate", err)
	}
	return compressed, nil
}
