package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// maxWasmBytes is the gzipped size past which the build fails.
	maxWasmBytes = 2_000_000
	// gzipAllowance is kept free below it, since GNU gzip makes about 1% more of the wasm than Go's does.
	gzipAllowance = 25_000
)

// inlinedPackages are hot enough to be worth the bytes that inlining costs.
var inlinedPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "kafka-playground/wasm/internal/vdom",
	"kafka-playground/engine/internal/log", "kafka-playground/engine/internal/audit", "kafka-playground/engine/internal/clock",
}

// compilerFlags turn inlining off, which trades some speed for an eighth of the download.
func compilerFlags() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, name := range inlinedPackages {
		flags = append(flags, "-gcflags="+name+"=")
	}
	return flags
}

func compileWasm() ([]byte, error) {
	folder, err := os.MkdirTemp("", "kafka-playground")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "main.wasm")
	compile := exec.Command("go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}, compilerFlags(), []string{"./wasm"})...)
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the wasm: %w\n%s", err, output)
	}
	return os.ReadFile(file)
}

// wasmExec returns the JavaScript half of the Go runtime, which must match the compiler.
func wasmExec() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

// gzippedSize compresses at the default level, as web servers do.
func gzippedSize(data []byte) int {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return compressed.Len()
}

// checkWasmSize lets a Go release pass whose output is not shrunk, so that it can still build a site.
func checkWasmSize(gzippedBytes int, goVersion string) error {
	if gzippedBytes > maxWasmBytes-gzipAllowance && canShrink(goVersion) {
		return fmt.Errorf("the wasm is %d bytes gzipped, past the limit of %.1f MB less %d bytes for other gzips", gzippedBytes, megabytes(maxWasmBytes), gzipAllowance)
	}
	return nil
}

func megabytes(size int) float64 { return float64(size) / 1e6 }
