//go:build js

package dom

import (
	"strings"
	"syscall/js"
)

// document is the browser's vdom.Document. Go sets a finalizer on each JavaScript string or node that it holds,
// which costs more than the call itself. So this reuses short strings, and prefers methods that return nothing.
type document struct {
	js.Value
	interned map[string]js.Value
}

// intern converts a string, and remembers the result if the string is short.
func (d *document) intern(text string) js.Value {
	const maxLength, maxCount = 24, 1000
	if len(text) > maxLength {
		return js.ValueOf(text)
	}
	value, ok := d.interned[text]
	if !ok {
		if len(d.interned) == maxCount {
			clear(d.interned)
		}
		value = js.ValueOf(text)
		d.interned[strings.Clone(text)] = value
	}
	return value
}

func (d *document) CreateElement(tag string) any {
	if tag == "svg" || tag == "path" {
		return d.Call("createElementNS", "http://www.w3.org/2000/svg", tag)
	}
	return d.Call("createElement", d.intern(tag))
}

func (d *document) CreateText(text string) any { return d.Call("createTextNode", d.intern(text)) }

func (d *document) SetText(node any, text string) { node.(js.Value).Set("data", d.intern(text)) }

func (d *document) SetAttr(node any, name, value string) {
	node.(js.Value).Call("setAttribute", d.intern(name), d.intern(value))
}

func (d *document) RemoveAttr(node any, name string) {
	node.(js.Value).Call("removeAttribute", d.intern(name))
}

func (*document) Insert(parent, child, before any) {
	if before == nil {
		parent.(js.Value).Call("append", child)
	} else {
		before.(js.Value).Call("before", child)
	}
}

func (*document) Remove(node any) { node.(js.Value).Call("remove") }
