package wasmshrink

import (
	"bytes"
	"regexp"
	"slices"
)

// These match the parts of wasm_exec.js that a page does not need: checks that every browser passes,
// file functions that only return an error, and hooks for Go's own tests.
var (
	needlessChecks = regexp.MustCompile(`if \((!globalThis\.(path|crypto|performance|Text\w+)` +
		`|!\(instance instanceof WebAssembly.Instance\)|offset >= wasmMinDataAddr)\)`)
	unusedMembers = regexp.MustCompile(`(?m)^\s+(_gotest: \{[^}]*\}` +
		`|(getgroups|umask|cwd|chdir|gete[ug]id|fsync)\(.*\}|p?pid: -1),$`)
	fileStubs = regexp.MustCompile(`(?m)^\s+\w+\(.*\) \{ callback\(enosys\(\)\); \},$`)
)

// offeredImport matches a function that wasm_exec.js offers for the module to import.
var offeredImport = regexp.MustCompile(`(?ms)^\t{5}"([^"]+)": \(\w+\) => \{$.*?^\t{5}\},$`)

// trimRuntime removes from wasm_exec.js what the module never calls. It leaves `if (false)` for the minifier.
func trimRuntime(p Program) (Program, error) {
	js := offeredImport.ReplaceAllFunc(p.Runtime, func(function []byte) []byte {
		name := offeredImport.FindSubmatch(function)[1]
		// The import section holds the module's name and the function's, each after its length.
		if bytes.Contains(p.Wasm, slices.Concat([]byte("\x04gojs"), []byte{byte(len(name))}, name)) {
			return function
		}
		return nil
	})
	js = needlessChecks.ReplaceAll(js, []byte("if (false)"))
	js = fileStubs.ReplaceAll(js, nil)
	js = unusedMembers.ReplaceAll(js, nil)
	return Program{p.Wasm, js}, nil
}
