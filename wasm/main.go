//go:build js

// Command wasm is the browser's entry point. It gives the loader one function,
// mount; site/js/engine.js describes the other side.
package main

import "syscall/js"

func main() {
	js.Global().Set("mount", js.FuncOf(func(_ js.Value, args []js.Value) any { return mount(args[0]) }))
	select {}
}
