// Package flow draws a topic as one picture: its producers on the left, its partitions as lanes in the middle,
// and its groups on the right, with wires between them.
//
// Nothing is measured to place a wire. Every box has a fixed height, which wires.go and flow.css agree on.
package flow

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Past these counts, the picture summarises.
const (
	maxGroups    = 3
	maxMembers   = 6
	maxProducers = 3
)

// Props is what the picture shows.
type Props struct {
	panel.Context
	Topic  engine.Topic
	Groups topic.Groups
	// FirstLane and EndLane bound the partitions in view. There are at most lanes.PerPage.
	FirstLane, EndLane int
	// Pager leads to the other partitions. It may be nil.
	Pager h.Parts
	// Sending is for the Send form, and says which form is open.
	Sending  producers.Props
	Selected cluster.RecordRef
	// LitKey highlights the records that have it. It may be nil.
	LitKey []byte
	// Measures is true if the browser is to report the width of these lanes. It reports only one panel's.
	Measures bool
	// Corner goes above the picture. It may be nil.
	Corner *h.Node
	State  *State
	Memo   *Memo
}

// Memo holds the nodes that the next view may use again.
type Memo struct {
	lanes   [lanes.PerPage]laneMemo
	members [maxGroups][]h.Slot[memberProps]
	in, out []h.Slot[wire]
}

// View draws the picture. With controls it is a form, since it holds Send.
func View(p Props) *h.Node {
	senders, groups := sendersOf(&p), groupsOf(&p)
	rows := rowsOf(&p, len(groups))
	var more *h.Node
	if p.Controls {
		more = producers.MoreForm(p.Sending)
	}
	stage := h.El("div.stage", h.Key("stage"), h.If(p.Controls, h.Class("operable")),
		h.If(p.Selected.Topic != "", panel.On("escape", inspector.Deselect)),
		viewProducers(&p, senders), viewWiresIn(&p, rows, senders),
		viewLanes(&p, groups),
		viewWiresOut(&p, rows, groups), viewGroups(&p, groups))
	return h.El("div.flow", h.Key("flow"), panel.IsForm(),
		h.El("div.flow-head", h.Key("head"), p.Corner, viewLegend(&p, len(groups) > 0)), stage, viewPager(&p, rows), more)
}

// column is one of the picture's three, under its caption.
func column(class h.Class, caption string, beside h.Part, content ...h.Part) *h.Node {
	return h.El("div.column", class, panel.Role("group"), panel.Label(caption),
		h.El("div.column-head", h.El("span", panel.Decorative(), h.Text(caption)), beside), h.Parts(content))
}

// viewLegend names the stretches of a rail. Screen readers get each rail's words instead.
func viewLegend(p *Props, hasGroups bool) *h.Node {
	item := func(class h.Class, meaning text.ID) *h.Node { return h.El("span", class, h.Text(p.T(meaning))) }
	return h.El("p.stretches", panel.Decorative(), h.If(!hasGroups, h.Class("unused")),
		item("commit", "flow.legend.commit"), item("done", "flow.legend.done"),
		item("fetched", "flow.legend.fetched"), item("unfetched", "flow.legend.unfetched"))
}

// viewPager leads to the partitions and the groups that do not fit.
func viewPager(p *Props, rows rows) *h.Node {
	parts := p.Pager
	if all := len(p.Groups.All); all > maxGroups {
		shown := panel.Dim(p.T("groups.shown", text.Int(maxGroups), text.Int(all)))
		parts = h.Parts{parts, shown, p.Groups.Menu(p.Lang)}
	} else if rows.isTangled() {
		parts = h.Parts{parts, panel.Dim(p.T("flow.front")), p.Groups.Menu(p.Lang)}
	}
	if parts == nil {
		return nil
	}
	return h.El("div.pager", h.Key("pager"), parts)
}
