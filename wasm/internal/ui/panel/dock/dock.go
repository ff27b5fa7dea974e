// Package dock is the foot of the main page. It holds the terminal, and the details of whatever is selected.
package dock

import (
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	// Toggle puts the terminal and the details away, or brings the terminal back.
	Toggle action.Action = "dock"
	// Enlarge gives the dock half of the page, or takes that back.
	Enlarge action.Action = "enlarge-dock"
)

// State outlasts a Reset.
type State struct{ Away, Large bool }

// Props is what the dock shows. The terminal is nil while it is away, and the details while nothing is selected.
type Props struct {
	text.Lang
	State
	Terminal, Details *h.Node
}

// View draws the dock, or nothing if it is empty.
func View(p Props) *h.Node {
	if p.Terminal == nil && p.Details == nil {
		return nil
	}
	enlarge := panel.IconButton(Enlarge, "↕", p.T("dock.enlarge"), h.Class("enlarge"), panel.PressedIf(p.Large))
	return h.El("div.dock", h.Key("dock"), h.If(p.Large, h.Class("large")),
		h.If(p.Terminal != nil, h.El("div.console", h.Key("terminal"), p.Terminal, enlarge)),
		h.If(p.Details != nil, h.El("div.details", h.Key("details"), p.Details)))
}

// Button puts the dock away and brings it back.
func Button(lang text.Lang, s State) *h.Node {
	return panel.Button(Toggle, lang.T("terminal"), h.Class("dock-toggle"), panel.ExpandedIf(!s.Away))
}
