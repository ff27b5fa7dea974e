// Package fault stands in for the whole page after a panic, or at the limit of memory.
package fault

import (
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// CopyLink copies the link that reproduces the fault.
const CopyLink action.Action = "copy-link"

// State is a fault that the reader has yet to go on from.
type State struct {
	Title text.Phrase
	// Cause is a panic's value, or "".
	Cause string
	// Link reproduces the fault. LinkStatus says whether it was copied, or why there is none.
	Link       string
	LinkStatus text.ID
}

// Reason describes the fault to the host page's script.
func (s *State) Reason() string {
	if s.Cause == "" {
		return s.Title.In(text.English)
	}
	return "internal error: " + s.Cause
}

// Props holds nothing of the playground, which may be broken.
type Props struct {
	text.Lang
	State
	// CanUndo is true if the reader has done anything. LastAction is what they typed then, if anything.
	CanUndo    bool
	LastAction string
	OffersHome bool
}

// View says what happened, and offers the ways to go on.
func View(p Props) *h.Node {
	quoted := func(s string) *h.Node { return h.El("pre", h.Text(text.Clip(s, text.TooltipRunes))) }
	link := h.El("div.ways", h.Key(p.Link),
		panel.Field(header.LinkField, p.T("fault.link"), p.Link, h.Set("readonly", "")),
		panel.Button(CopyLink, p.T("fault.copy")))
	return h.El("div.frame.fault", h.Key("fault"),
		h.El("div", panel.Role("alert"),
			h.El("p", h.El("b", h.Text(p.Title.In(p.Lang)))),
			h.If(p.Cause != "", h.Parts{h.El("p", h.Text(p.T("fault.blame"))), quoted(p.Cause)}),
			h.El("p", h.Text(p.T("fault.kept"))),
			h.If(p.LastAction != "", h.Parts{h.El("p.dim", h.Text(p.T("fault.action"))), quoted(p.LastAction)}),
			h.El("div.ways",
				h.If(p.CanUndo, panel.Button(timeline.Undo, p.T("fault.undo"))),
				panel.Button(header.Reset, p.T("fault.reset")),
				h.If(p.OffersHome, panel.Button(header.Home, p.T("lab.title"))))),
		h.El("div",
			h.If(p.Link != "", link),
			h.El("p.dim", panel.Role("status"), h.Text(p.T(p.LinkStatus)))))
}
