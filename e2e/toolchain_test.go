package e2e_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"kafka-playground/internal/compress"
)

// futureRuntime is added to wasm_exec.js. It fails if a pass has edited that file, or if the loader hides the
// browser's globals from it. Its last line draws a warning from the bundler.
const futureRuntime = `
if (!globalThis.fs.chmod || !globalThis.path) throw new Error("wasm_exec.js was trimmed");
if (!globalThis.structuredClone) throw new Error("a global of the browser is missing");
if (typeof globalThis.Go === "class") throw new Error("unreachable");
`

// futureGo stands in for the go command. It reports another release and another GOROOT.
const futureGo = `#!/bin/sh
[ "$*" = "env GOVERSION GOROOT" ] || exec '%s' "$@"
echo go1.99.0
echo '%s'
`

func TestASiteBuiltWithAnUnknownGoRunsTheLab(t *testing.T) {
	chromium.Parallel(t)
	realGo, err := exec.LookPath("go")
	must(t, err)
	realRoot, err := inRoot(nil, "go", "env", "GOROOT")
	must(t, err)
	root, site := t.TempDir(), t.TempDir()
	must(t, os.CopyFS(root, fstest.MapFS{
		"LICENSE":               {Data: []byte("The licence of Go")},
		"lib/wasm/wasm_exec.js": {Data: append(readFile(t, strings.TrimSpace(realRoot), "lib/wasm/wasm_exec.js"), futureRuntime...)},
		"bin/go":                {Data: fmt.Appendf(nil, futureGo, realGo, root), Mode: 0o755},
	}))
	// `go run` would put the real go command first on PATH.
	builder := filepath.Join(root, "build")
	_, err = inRoot(nil, "go", "build", "-o", builder, "./cmd/build")
	must(t, err)
	output, err := inRoot([]string{"PATH=" + filepath.Join(root, "bin") + ":" + os.Getenv("PATH")}, builder, "-out", site)
	must(t, err)
	if !strings.Contains(output, "the size passes have not been checked with go1.99.0") {
		t.Errorf("the build said %q", output)
	}
	if !bytes.Contains(wasmOf(t, site), []byte("\x00kafka-playground/engine.New\x00")) {
		t.Error("a pass has dropped the names of functions")
	}

	b := serveFolder(t, site, nil).Open("")
	b.Next(9)
	b.WaitEnds("3 3 4 2 1 0")
	b.WaitTextContains(".rows", "InvalidPartitionsException")
	b.Want("['Go', 'fs', 'process', 'path'].filter((name) => name in window)", "")
}

// wasmOf returns a site's engine, unpacked.
func wasmOf(t *testing.T, site string) []byte {
	t.Helper()
	return unpackedModule(t, site, "kafka-playground")
}

func unpackedModule(t *testing.T, site, stem string) []byte {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(site, stem+".*.wasm")) // The pattern is valid.
	if len(names) != 1 {
		t.Fatalf("the site's wasm files: %v", names)
	}
	wasm, err := compress.GunzipTwice(readFile(t, names[0]))
	must(t, err)
	return wasm
}
