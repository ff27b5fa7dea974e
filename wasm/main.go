//go:build js

// Command wasm is the browser's entry point. It gives the loader one function,
// mount; site/js/engine.js describes the other side.
package main

import (
	"runtime"
	"syscall/js"
)

// ballast is never touched. It makes a small heap look larger, so that the collector
// runs every few dozen frames, not every few.
var ballast = make([]byte, 8<<20)

func main() {
	defer runtime.KeepAlive(ballast)
	measure := js.FuncOf(func(js.Value, []js.Value) any { return usage() })
	js.Global().Set("mount", js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("root").Set("usage", measure) // where the browser's tests and benchmarks can reach it
		return mount(args[0])
	}))
	select {}
}

// usage is what the program holds, for all the widgets of a page.
func usage() map[string]any {
	runtime.GC()
	return map[string]any{"goroutines": runtime.NumGoroutine(), "heapBytes": heapBytes()}
}
