package ui

import h "kafka-playground/wasm/internal/vdom"

// viewFault stands in for the whole view. It reads only the history, as all else may be broken.
func (m *Model) viewFault(f *fault) *h.Node {
	last := m.lastActionBefore(f.at)
	var action, linkState h.Part
	if last >= 0 && m.timeline.Entries[last].Text != "" {
		action = h.Parts{h.El("p.dim", h.Text(m.t("fault.action"))), h.El("pre", h.Text(clip(m.timeline.Entries[last].Text, tooltipRunes)))}
	}
	if f.linkState != "" {
		linkState = h.Text(m.t(f.linkState))
	}
	return h.El("div.app.widget", h.Set("lang", m.lang),
		h.El("div.frame.fault", h.Key("fault"),
			h.El("div", h.Set("role", "alert"),
				h.El("p", h.El("b", h.Text(m.t(f.title.id, f.title.args...)))),
				h.If(f.cause != "", h.Parts{h.El("p", h.Text(m.t("fault.blame"))), h.El("pre", h.Text(clip(f.cause, tooltipRunes)))}),
				h.El("p", h.Text(m.t("fault.kept"))),
				action,
				h.El("div.ways",
					h.If(last >= 0, button("undo", m.t("fault.undo"))),
					button("reset", m.t("fault.reset")),
					h.If(m.page && m.timeline.Script != m.home.Script, button("home", m.t("lab.title"))))),
			h.El("div",
				h.If(f.link != "", h.El("div.ways", h.Key(f.link),
					field(linkField, m.t("fault.link"), f.link, h.Set("readonly", "")), button("copy-link", m.t("fault.copy")))),
				h.El("p.dim", h.Set("role", "status"), linkState))))
}
