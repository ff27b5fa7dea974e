package flow

import (
	"strings"

	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// awaitedNamed is how many members a group names as those that it waits for.
const awaitedNamed = 3

func viewGroups(p *Props, all []group) *h.Node {
	var boxes h.Parts
	for i := range all {
		boxes = append(boxes, viewGroup(p, &all[i], &p.Memo.members[i]))
	}
	if len(all) == 0 {
		boxes = h.Parts{h.El("li.placeholder", h.Text(p.T("groups.none")))}
	}
	consume := h.If(p.Controls, form.Opener(p.Sending.Form, form.Consume, p.T("consume.open")))
	return column("consumers", p.T("groups"), consume, h.El("ul", boxes))
}

func viewGroup(p *Props, g *group, memo *[]h.Slot[memberProps]) *h.Node {
	var cards []memberProps
	for i := range g.members {
		if g.members[i].shown {
			cards = append(cards, cardOf(p, g, &g.members[i]))
		}
	}
	list := h.El("ul")
	for _, card := range h.MemoList(memo, cards, drawMember) {
		list.Add(card)
	}
	list.Add(panel.HiddenItems(p.Lang, len(g.members)-len(cards)))
	name := h.El("bdi.team-name", panel.Title(text.Clip(g.ID, text.TooltipRunes)), h.Text(text.Label(g.ID)))
	return h.El("li.team", h.Key(g.ID),
		h.If(g.isRebalancing(), h.Class("unsettled")), h.If(p.Tag(g.TopicGroup).Noted, h.Class("noted")),
		h.El("div.top-line", name, panel.GroupLag(p.Lang, g.TopicGroup), viewGroupButtons(p, g)),
		h.El("p.team-state", clipped("", groupState(p.Lang, g))),
		h.If(len(cards) > 0, list))
}

func groupState(lang text.Lang, g *group) string {
	var counted int
	var awaited []string
	for i := range g.members {
		if !g.members[i].isDropped() {
			counted++
		}
		if g.members[i].Awaited {
			awaited = append(awaited, g.members[i].Name)
		}
	}
	switch {
	case counted == 0:
		return lang.T("members.none")
	case !g.isRebalancing():
		return g.State + " · " + lang.Count("members", counted)
	case len(awaited) == 0:
		return lang.T("group.rebalancing")
	case len(awaited) > awaitedNamed:
		awaited = append(awaited[:awaitedNamed], "…")
	}
	return lang.T("flow.waits-for", strings.Join(awaited, ", "))
}

func viewGroupButtons(p *Props, g *group) h.Parts {
	if !p.Controls {
		return nil
	}
	id := panel.Arg(g.ID)
	return h.Parts{
		panel.IconButton(groups.StartConsumer, "+", p.T("consumer.add"), id),
		panel.IconButton(groups.OpenMembers, "⋯", p.T("members.open", text.Label(g.ID)), id,
			panel.Name(form.GroupButton(g.ID)), panel.ExpandedIf(p.Sending.Form.Group == g.ID)),
	}
}
