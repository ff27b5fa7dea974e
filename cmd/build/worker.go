package main

import (
	"errors"
	"fmt"

	"kafka-playground/internal/wasmshrink"
)

// addWorker adds the Web Worker's script and its wasm, which is gzipped as the other modules are.
// It returns the module "build:worker", which names them.
func (s site) addWorker(program wasmshrink.Program, gzip gzipper) (module string, err error) {
	js := scripts{assets: fmt.Sprintf(assetsModule, "", program.Runtime)}
	code, codeErr := js.bundle("site/js/worker/main.js")
	wasm, wasmErr := gzip(program.Wasm)
	module = fmt.Sprintf("export const scriptName = %q, wasmName = %q;",
		s.addHashed("worker", "js", code), s.addHashed("worker", "wasm", wasm))
	return module, errors.Join(codeErr, wasmErr)
}
