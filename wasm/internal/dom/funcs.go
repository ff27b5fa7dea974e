//go:build js

package dom

import "syscall/js"

// Funcs holds functions that were made for JavaScript. Until such a function is released,
// nothing that it refers to can be collected.
type Funcs []js.Func

// New makes a function that takes JavaScript's first argument, or undefined.
func (f *Funcs) New(call func(arg js.Value) any) js.Func {
	made := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if len(args) == 0 {
			return call(js.Undefined())
		}
		return call(args[0])
	})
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
