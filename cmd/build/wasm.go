package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/program"
	"kafka-playground/internal/wasmshrink"
)

// tags leave out of the wasm what a page fetches only when it needs it.
const tags = catalog.EnglishOnlyTag + "," + program.NoTemplatesTag

// The site's two programs.
const (
	enginePackage = "./wasm"
	workerPackage = "./wasm/worker"
)

// programs are the engine, which every reader downloads, and the worker, which checks and grades.
type programs struct{ engine, worker wasmshrink.Program }

// buildWasm compiles the programs. If asked, it also shrinks them, unless the passes do not know this Go release.
func buildWasm(shrink bool) (programs, error) {
	toolchain, err := findToolchain()
	if err != nil {
		return programs{}, err
	}
	env, flags := targeting("js", "wasm"), inliningFlags()
	if shrink && wasmshrink.Supports(toolchain.version) {
		env, flags = append(env, compilerSettings...), compilerFlags()
	}
	wasm, wasmErr := compile([]string{enginePackage, workerPackage}, env, append(flags, "-tags="+tags)...)
	// The JavaScript half of the runtime must come from the same release as the compiler.
	runtime, runtimeErr := os.ReadFile(filepath.Join(toolchain.root, "lib", "wasm", "wasm_exec.js"))
	if err := errors.Join(wasmErr, runtimeErr); err != nil {
		return programs{}, err
	}
	built := programs{
		engine: wasmshrink.Program{Wasm: wasm[0], Runtime: runtime},
		worker: wasmshrink.Program{Wasm: wasm[1], Runtime: runtime},
	}
	if !shrink {
		return built, nil
	}
	if !wasmshrink.Supports(toolchain.version) {
		fmt.Printf("The site will be larger than usual: the size passes have not been checked with %s\n", toolchain.version)
		return built, nil
	}
	return built.shrunk()
}

// shrunk runs the size passes on both programs side by side.
func (p programs) shrunk() (programs, error) {
	var engineErr, workerErr error
	var both sync.WaitGroup
	both.Go(func() { p.engine, engineErr = wasmshrink.Shrink(p.engine, wasmshrink.All...) })
	both.Go(func() { p.worker, workerErr = wasmshrink.Shrink(p.worker, wasmshrink.All...) })
	both.Wait()
	if err := errors.Join(engineErr, workerErr); err != nil {
		return p, fmt.Errorf("%w; `go run ./cmd/build -shrink=false` builds without the size passes", err)
	}
	return p, nil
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
