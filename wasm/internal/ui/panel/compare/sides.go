// Package compare sets a playground beside its twin: the two pictures, and the outcomes in which they differ.
// It also draws the main page's way to run a history again with one setting changed.
package compare

import (
	"strings"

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

// Switch chooses the side in view where only one fits. The browser keeps the choice, and the stylesheet follows it.
func Switch(lang text.Lang, labels [2]string) *h.Node {
	all := h.El("div.side-switch", h.Key("side-switch"), panel.Role("radiogroup"), panel.Label(lang.T("sides.switch")))
	for i, label := range labels {
		radio := h.El("input", h.Set("type", "radio"), panel.Name("side-in-view"), h.If(i == 0, h.Set("checked", "")))
		all.Add(h.El("label", radio, Label(i, label)))
	}
	return all
}

// Label names a side, in its colour. If it must wrap, it does so between the setting's name and its value.
func Label(index int, label string) *h.Node {
	label = text.Clip(label, text.TooltipRunes)
	value := strings.Index(label, "=") + 1
	return h.El("b.side-label", h.If(index == 1, h.Class("second")),
		h.If(value > 0, h.El("span", h.Text(label[:value]))), h.El("span", h.Text(label[value:])))
}
