// Package compare sets a playground beside its twin: the two pictures, and the outcomes in which they differ.
// It also draws the main page's way to run a history again with one setting changed.
package compare

import (
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// SideField is in the messages that come from within a side. It holds "0" or "1".
const SideField = "side"

// Side draws one of the two pictures under its label.
func Side(index int, label string, picture h.Parts) *h.Node {
	return h.El("div.side", panel.IsForm(), panel.Role("group"), panel.Label(label),
		h.El("input", h.Set("type", "hidden"), panel.Name(SideField), h.Set("value", text.Int(index))),
		h.El("p.side-head", Label(index, label)), picture)
}

// Label names a side, in its colour.
func Label(index int, label string) *h.Node {
	return h.El("b.side-label", h.If(index == 1, h.Class("second")), h.Text(text.Clip(label, text.TooltipRunes)))
}
