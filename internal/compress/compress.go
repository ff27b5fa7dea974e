// Package compress gzips files for the build, the budgets and the browser tests. The wasm does not link it.
package compress

import (
	"bytes"
	"compress/gzip"
)

// Gzip compresses at the default level, as web servers do.
func Gzip(data []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(data) // Writing to a buffer cannot fail.
	_ = w.Close()
	return compressed.Bytes()
}
