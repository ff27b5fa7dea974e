// Package wasmshrink rewrites what Go builds for js/wasm, so that it does the same and gzips to less.
//
// The passes depend on details of Go's compiler, linker and runtime, which each pass's file describes. They are
// kept and tested, but not extended. A program works without any of them.
package wasmshrink

import (
	"fmt"
	"go/version"
	"slices"
)

// checkedReleases are the Go releases whose sources the passes were compared with.
// docs/wasm.md says how to add one.
var checkedReleases = []string{"go1.26", "go1.27"}

// Supports reports whether the passes are known to be safe for a version of Go, such as "go1.26.8".
func Supports(goVersion string) bool {
	return slices.Contains(checkedReleases, version.Lang(goVersion))
}

// Program is a WebAssembly module and the JavaScript half of its runtime, Go's wasm_exec.js.
type Program struct{ Wasm, Runtime []byte }

// Pass is one way to make a Program smaller.
type Pass struct {
	Name string
	run  func(Program) (Program, error)
}

// The passes.
var (
	MergeSegments   = Pass{"merge segments", onSection(dataSection, mergeSegments)}
	DropTraceDetail = Pass{"drop trace detail", onSection(dataSection, dropTraceDetailInData)}
	RewriteCode     = Pass{"rewrite code", onSection(codeSection, rewriteCode)}
	OrderFunctions  = Pass{"order functions", onWasm(orderFunctions)}
	TrimRuntime     = Pass{"trim runtime", trimRuntime}

	// All lists the passes in the order in which to run them.
	All = []Pass{MergeSegments, DropTraceDetail, RewriteCode, OrderFunctions, TrimRuntime}
)

// Shrink runs the passes in turn. Give it only a program from a version of Go that it Supports.
func Shrink(p Program, passes ...Pass) (Program, error) {
	for _, pass := range passes {
		smaller, err := pass.run(p)
		if err != nil {
			return Program{}, fmt.Errorf("the pass %q: %w", pass.Name, err)
		}
		p = smaller
	}
	return p, nil
}

func onWasm(rewrite func(wasm []byte) ([]byte, error)) func(Program) (Program, error) {
	return func(p Program) (Program, error) {
		wasm, err := rewrite(p.Wasm)
		return Program{wasm, p.Runtime}, err
	}
}

func onSection(id int, rewrite func(section []byte) ([]byte, error)) func(Program) (Program, error) {
	return onWasm(func(wasm []byte) ([]byte, error) { return rewriteSection(wasm, id, rewrite) })
}
