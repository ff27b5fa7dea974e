package steps

import (
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/header"
	h "kafka-playground/wasm/internal/vdom"
)

// viewStory says that the steps are no longer as their author ran them, and offers the way back.
func viewStory(p Place) *h.Node {
	var said string
	wayBack := panel.Button(header.Reset, p.T("story.return"), panel.Arg(ToStep), panel.Title(p.T("story.return.help")))
	switch {
	case p.Story.Overdue && p.Story.Changed:
		said = p.T("story.overdue.changed")
	case p.Story.Overdue:
		said, wayBack = p.T("story.overdue"), panel.Button(header.Reset, p.T("story.stop"), panel.Arg(ToStep))
	case p.Story.Changed:
		said = p.T("story.changed")
	}
	return h.El("div.story-note", h.Key("story"), panel.Role("status"), h.If(said != "", viewSetback(said, wayBack)))
}

// viewSetback says why the reader cannot go on as they are, beside the button that helps.
func viewSetback(said string, wayBack *h.Node) *h.Node {
	return h.El("div.setback", news(), h.El("p", prose(said)), wayBack)
}
