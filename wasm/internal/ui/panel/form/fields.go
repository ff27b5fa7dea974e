package form

import (
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Line is a row of a form. Its heading may be empty.
func Line(heading string, parts ...h.Part) *h.Node {
	head := h.Parts{panel.Role("group"), panel.Label(heading), h.El("b", h.Text(heading))}
	return h.El("div.line", h.If(heading != "", head), h.Parts(parts))
}

// Cancel is the button that closes a form.
func Cancel(lang text.Lang) *h.Node { return panel.Button(Close, lang.T("cancel")) }
