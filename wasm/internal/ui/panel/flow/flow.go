// Package flow draws topics as one picture: their producers on the left, their partitions as lanes in the middle,
// and their groups on the right, with wires between them.
//
// Nothing is measured to place a wire. Every box has a fixed height, which this package and flow.css agree on.
package flow

import (
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Past these counts, the picture summarises.
const (
	maxTopics    = 4
	maxGroups    = 3
	maxMembers   = 6
	maxProducers = 4
)

// fewLanes is how many lanes leave room to draw everything larger.
const fewLanes = 3

// Props is what the picture shows.
type Props struct {
	panel.Context
	// Topics have at most lanes.PerPage lanes in all. The controls act on the first.
	Topics []Shown
	// Group is the group that must be in view. If it reads none of the topics, the newest active one is.
	Group string
	// Alone is true if the other topics have been left out by choice.
	Alone bool
	// OffersPace is true if there is a lag view to lead to, which says why a group cannot keep up.
	OffersPace bool
	// Pager leads to the first topic's other partitions. It may be nil.
	Pager h.Parts
	// Status goes under the picture, and does not scroll with it. It may be nil.
	Status h.Part
	// Sending is for the Send form, and says which form is open.
	Sending  producers.Props
	Selected cluster.RecordRef
	// Client is the member or producer whose code is shown.
	Client code.Client
	// LitKey highlights the records that have it. It may be nil.
	LitKey []byte
	// Measures is true if the browser is to report the width of these lanes. It reports only one panel's.
	Measures bool
	State    *State
	Memo     *Memo
}

// Memo holds the nodes that the next view may use again.
type Memo struct {
	lanes   [lanes.PerPage]laneMemo
	members [maxGroups][]h.Slot[memberProps]
	in, out []h.Slot[wire]
	legend  h.Slot[legendProps]
	send    h.Slot[producers.Sending]
}

// View draws the picture. With controls it is a form, since it holds Send.
func View(p Props) *h.Node {
	s := sceneOf(&p)
	senders := s.senders()
	return s.viewFrame("flow", h.If(s.countLanes() <= fewLanes, h.Class("few")), h.If(s.low, h.Class("low")),
		s.viewProducers(senders), s.viewWiresIn(senders), s.viewLanes(), s.viewWiresOut(), s.viewGroups())
}

// viewFrame puts the columns on a stage, and what belongs to the whole picture under that.
func (s *scene) viewFrame(key string, columns ...h.Part) *h.Node {
	var more *h.Node
	if s.Controls {
		more = producers.MoreForm(s.Sending)
	}
	stage := h.El("div.stage", h.Key("stage"), h.If(s.Controls, h.Class("operable")),
		h.If(s.Client != code.Client{}, panel.On("escape", code.Select)),
		h.If(s.Selected.Topic != "" && s.Client == code.Client{}, panel.On("escape", inspector.Deselect)),
		h.Parts(columns))
	return h.El("div.flow", h.Key(key), panel.IsForm(), stage, s.viewPager(), s.Status, more)
}

// column is the picture's first or last, under its caption.
func column(class h.Class, caption string, beside h.Part, content ...h.Part) *h.Node {
	return h.El("div.column", class, panel.Role("group"), panel.Label(caption),
		h.El("div.column-head", h.El("span.column-name", panel.Decorative(), h.Text(caption)), beside), h.Parts(content))
}

type legendProps struct {
	text.Lang
	transactional bool
	// commits is false if all the groups in view are share groups.
	commits, shares bool
}

// drawLegend names the marks of a lane. Screen readers get each rail's words instead.
func drawLegend(l legendProps) *h.Node {
	item := func(class h.Class, meaning text.ID) *h.Node { return h.El("span", class, h.Text(l.T(meaning))) }
	legend := h.El("p.stretches", h.Key("legend"), panel.Decorative())
	if l.commits {
		legend.Add(h.Parts{
			item("commit", "flow.legend.commit"), item("done", "flow.legend.done"), item("fetched", "flow.legend.fetched"),
		})
	}
	legend.Add(h.Parts{item("unfetched", "flow.legend.unfetched"), item("folded", "flow.legend.folded")})
	if l.shares {
		legend.Add(h.Parts{item("window", "share.legend.window"), item("plain", "share.legend.deliveries")})
	}
	if l.transactional {
		legend.Add(h.Parts{h.Class("long"), item("marker", "marker.legend"), panel.StableLegend(l.Lang)})
	}
	return legend
}

// viewPager leads to the partitions and the groups that do not fit.
func (s *scene) viewPager() *h.Node {
	parts := s.Pager
	if s.allGroups > maxGroups {
		parts = h.Parts{parts, panel.Dim(s.T("groups.shown", text.Int(maxGroups), text.Int(s.allGroups)))}
		all, chosen := s.groupsOfTopics()
		var options h.Parts
		for i, g := range all {
			options = append(options, panel.Option(g.ID, text.Label(g.ID), i == chosen))
		}
		parts = append(parts, panel.Menu(topic.ChooseGroup, topic.GroupField, s.T("audited"), options))
	}
	if parts == nil {
		return nil
	}
	return h.El("div.pager", h.Key("pager"), parts)
}
