package main

import (
	"go/version"
	"os"
	"runtime"
)

// shrinkableGo is the release whose output code.go, order.go and traces.go have been checked against.
// To move on, change it and run make test.
const shrinkableGo = "go1.26"

func canShrink(goVersion string) bool { return version.Lang(goVersion) == shrinkableGo }

// shrink rewrites a program so that it compresses better. Of another Go release's
// it only merges the data segments, which depends on nothing but WebAssembly.
func shrink(wasm []byte, goVersion string) ([]byte, error) {
	wasm, err := rewriteSection(wasm, dataSection, func(section []byte) ([]byte, error) {
		segments, err := readSegments(section)
		segments = merge(segments)
		if canShrink(goVersion) {
			for _, s := range segments {
				dropTraceDetail(s.data)
			}
		}
		return writeSegments(segments), err
	})
	if err != nil || !canShrink(goVersion) {
		return wasm, err
	}
	if wasm, err = rewriteSection(wasm, codeSection, rewriteCode); err != nil {
		return nil, err
	}
	return orderFunctions(wasm)
}

// rewriteCodeOf gives a test program code like the site's. It keeps its order, names and lines, for its failures.
func rewriteCodeOf(file string) error {
	wasm, err := os.ReadFile(file)
	if err != nil || !canShrink(runtime.Version()) {
		return err
	}
	if wasm, err = rewriteSection(wasm, codeSection, rewriteCode); err != nil {
		return err
	}
	return os.WriteFile(file, wasm, 0o644)
}
