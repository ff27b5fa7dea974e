package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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

func megabytes(size int) float64 { return float64(size) / 1e6 }
