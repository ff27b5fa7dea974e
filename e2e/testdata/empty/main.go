//go:build js

// Command empty is the least that a Go program in a page can be: the baseline for loading.
package main

import "syscall/js"

func main() { js.Global().Call("started") }
