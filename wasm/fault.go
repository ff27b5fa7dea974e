//go:build js

package main

import (
	"syscall/js"

	"kafka-playground/wasm/internal/dom"
	"kafka-playground/wasm/internal/ui"
)

// offerLink asks the element for the link to a history that has ended in a panic.
// A widget that is in no element has no reader, so its owner hears of the failure.
func (w *widget) offerLink(reason string) {
	element := w.host.Get("root").Call("getRootNode").Get("host")
	if !element.Truthy() {
		w.fail(reason)
		return
	}
	var funcs dom.Funcs
	element.Call("link").Call("then", funcs.New(func(link js.Value) any {
		funcs.Release()
		w.shared("", link.String())
		return nil
	}), funcs.New(func(js.Value) any {
		funcs.Release()
		w.shared("share.large", "")
		return nil
	}))
}

// copyField uses execCommand, which unlike navigator.clipboard also works over plain HTTP and in a frame.
func (w *widget) copyField(name string) {
	root, outcome := w.host.Get("root"), "share.copy"
	if w.root.Focus(name, false); root.Get("ownerDocument").Call("execCommand", "copy").Bool() {
		outcome = "share.copied"
	}
	w.shared(outcome, root.Call("querySelector", `[name="`+name+`"]`).Get("value").String())
}

func (w *widget) shared(outcome, link string) {
	w.step(ui.Message{Action: "shared", Arg: outcome, Fields: map[string]string{"link": link}})
}
