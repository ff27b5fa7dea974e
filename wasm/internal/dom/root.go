//go:build js

// Package dom is a thin wrapper of the browser. It has a document to patch, a timer, and
// the few operations that a view cannot express, such as moving the focus.
package dom

import (
	"strconv"
	"strings"
	"syscall/js"

	"kafka-playground/wasm/internal/vdom"
)

// Root is the element that a view is drawn into.
type Root struct {
	element js.Value
	shown   *vdom.Node
	changes vdom.Changes
	// patch is the function that applies changes to the element.
	patch js.Value

	funcs Funcs
	// resizes is a ResizeObserver of measured, which is the view's data-slots element.
	resizes  js.Value
	measured js.Value
	// isResized is true from when that element is new or has another size until TakeSlots.
	isResized bool
	// findMeasured has its selector bound, since passing a string to the browser is slow and each frame calls it.
	findMeasured js.Value
}

// NewRoot takes over an element with whatever was prerendered in it. It calls onResize when the view's data-slots
// element has another size. That must not draw, or the browser reports a ResizeObserver loop as the page's error.
func NewRoot(element, patch js.Value, onResize func()) *Root {
	r := &Root{element: element, patch: patch}
	r.shown = r.adopt(element)
	r.findMeasured = element.Get("querySelector").Call("bind", element, "[data-slots]")
	r.resizes = window(element).Get("ResizeObserver").New(r.funcs.New(func(js.Value) any {
		r.isResized = true
		onResize()
		return nil
	}))
	return r
}

// Close stops watching the element, which keeps what it shows.
func (r *Root) Close() {
	r.resizes.Call("disconnect")
	r.funcs.Release()
}

func window(element js.Value) js.Value { return element.Get("ownerDocument").Get("defaultView") }

// Draw makes the element show a view.
func (r *Root) Draw(view *vdom.Node) {
	vdom.Patch(&r.changes, r.shown, view)
	r.shown = view
	r.patch.Invoke(r.changes.Take())
	if measured := r.findMeasured.Invoke(); !measured.Equal(r.measured) {
		r.measured, r.isResized = measured, true
		r.resizes.Call("disconnect")
		if measured.Truthy() {
			r.resizes.Call("observe", measured)
		}
	}
}

// TakeSlots divides the measured element's width by the stylesheet's --slot, if that may have changed since the last
// call.
func (r *Root) TakeSlots() (slots int, ok bool) {
	if !r.isResized || !r.measured.Truthy() {
		return 0, false
	}
	r.isResized = false
	style := window(r.element).Call("getComputedStyle", r.measured)
	property := style.Call("getPropertyValue", "--slot").String()
	slotPx, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(property), "px"))
	widthPx := r.measured.Get("clientWidth").Int()
	if err != nil || widthPx == 0 { // The element is hidden, or not styled yet.
		return 0, false
	}
	return widthPx / slotPx, true
}

func (r *Root) find(selector string) js.Value {
	return r.element.Call("querySelector", selector)
}

func (r *Root) named(name string) js.Value { return r.find(`[name="` + name + `"]`) }

// SetField replaces the text of the named field.
func (r *Root) SetField(name, text string) {
	if field := r.named(name); field.Truthy() {
		field.Set("value", text)
	}
}

// SetBeforeCaret replaces the text left of the caret in the named field.
func (r *Root) SetBeforeCaret(name, text string) {
	if field := r.named(name); field.Truthy() {
		field.Call("setRangeText", text, 0, field.Get("selectionStart"), "end")
	}
}

// HasFocus reports whether the keyboard's focus is in the view.
func (r *Root) HasFocus() bool { return r.element.Call("matches", ":focus-within").Bool() }

// Focus focuses the named control, which it unfolds and may scroll to. An input's text is selected, ready to be
// typed over.
func (r *Root) Focus(name string, scroll bool) {
	if control := r.named(name); control.Truthy() {
		const hidden = "details:not([open]) > :not(summary)"
		for folded := control.Call("closest", hidden); folded.Truthy(); folded = control.Call("closest", hidden) {
			folded.Get("parentElement").Set("open", true)
		}
		control.Call("focus", map[string]any{"preventScroll": !scroll})
		if control.Get("localName").String() == "input" {
			control.Call("select")
		}
	}
}

// HidePopover closes the popover with an id.
func (r *Root) HidePopover(id string) {
	if popover := r.find("#" + id + ":popover-open"); popover.Truthy() {
		popover.Call("hidePopover")
	}
}

// ResetScroll scrolls an element back to its origin.
func (r *Root) ResetScroll(selector string) {
	if element := r.find(selector); element.Truthy() {
		element.Call("scrollTo", 0, 0)
	}
}

// adopt reads existing nodes into a tree, so that the first Draw changes only what differs.
func (r *Root) adopt(node js.Value) *vdom.Node {
	const elementNode = 1
	n := &vdom.Node{Handle: r.changes.Number()}
	if node.Get("nodeType").Int() != elementNode {
		n.Text = node.Get("data").String()
		return n
	}
	n.Tag = node.Get("localName").String()
	for _, name := range Strings(node.Call("getAttributeNames")) {
		n.Add(vdom.Set(name, node.Call("getAttribute", name).String()))
	}
	for child := node.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		n.Children = append(n.Children, r.adopt(child))
	}
	return n
}

// Strings converts a JavaScript array of strings.
func Strings(array js.Value) []string {
	list := make([]string, array.Length())
	for i := range list {
		list[i] = array.Index(i).String()
	}
	return list
}
