//go:build js

package dom

import "syscall/js"

// Funcs holds functions made for JavaScript, each of which keeps all that it
// refers to alive until it is released.
type Funcs []js.Func

// New makes a function that takes JavaScript's first argument, or undefined.
func (f *Funcs) New(call func(arg js.Value) any) js.Func {
	made := js.FuncOf(func(_ js.Value, args []js.Value) any { return call(append(args, js.Undefined())[0]) })
	*f = append(*f, made)
	return made
}

// Release frees them all.
func (f *Funcs) Release() {
	for _, made := range *f {
		made.Release()
	}
	*f = nil
}
