package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/program"
	"kafka-playground/internal/wasmshrink"
)

// tags leave out of the wasm what a page fetches only when it needs it.
const tags = catalog.EnglishOnlyTag + "," + program.NoTemplatesTag

// buildWasm compiles the engine. If asked, it also shrinks it, unless the passes do not know this Go release.
func buildWasm(shrink bool) (wasmshrink.Program, error) {
	toolchain, err := findToolchain()
	if err != nil {
		return wasmshrink.Program{}, err
	}
	env, flags := targeting("js", "wasm"), inliningFlags()
	if shrink && wasmshrink.Supports(toolchain.version) {
		env, flags = append(env, compilerSettings...), compilerFlags()
	}
	wasm, wasmErr := compile("./wasm", env, append(flags, "-tags="+tags)...)
	// The JavaScript half of the runtime must come from the same release as the compiler.
	runtime, runtimeErr := os.ReadFile(filepath.Join(toolchain.root, "lib", "wasm", "wasm_exec.js"))
	program := wasmshrink.Program{Wasm: wasm, Runtime: runtime}
	if err := errors.Join(wasmErr, runtimeErr); err != nil || !shrink {
		return program, err
	}
	if !wasmshrink.Supports(toolchain.version) {
		fmt.Printf("The site will be larger than usual: the size passes have not been checked with %s\n", toolchain.version)
		return program, nil
	}
	program, err = wasmshrink.Shrink(program, wasmshrink.All...)
	if err != nil {
		return program, fmt.Errorf("%w; `go run ./cmd/build -shrink=false` builds without the size passes", err)
	}
	return program, nil
}

// rewriteTestProgram gives a test program the same kind of code as the site's wasm.
// It skips the other passes, so that a failing test still prints function names and line numbers.
func rewriteTestProgram(file string) error {
	toolchain, err := findToolchain()
	if err != nil || !wasmshrink.Supports(toolchain.version) {
		return err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	program, err := wasmshrink.Shrink(wasmshrink.Program{Wasm: wasm}, wasmshrink.RewriteCode)
	if err != nil {
		return err
	}
	return os.WriteFile(file, program.Wasm, 0o644)
}
