package groups

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/lag"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	groupsListed = 24
	// membersNamed is how many members a group's line names.
	membersNamed = 4
)

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic  engine.Topic
	Groups topic.Groups
	State  *State
	Lag    *lag.State
	Form   form.State
	// HasTerminal is true if a member's output can be shown.
	HasTerminal bool
}

func (p Props) lag() lag.Props { return lag.Props{Context: p.Context, State: p.Lag} }

// List draws a line for each group, and the Consume button.
func List(p Props) *h.Node {
	list := h.El("p.dim", h.Text(p.T("groups.none")))
	if all := p.Groups.All; len(all) > 0 {
		hidden := max(0, len(all)-groupsListed)
		lines := h.Parts{panel.HiddenItems(p.Lang, hidden)}
		for i := hidden; i < len(all); i++ {
			lines = append(lines, viewLine(p, &all[i]))
		}
		list = h.El("ul", lines)
	}
	return h.El("div.groups", h.Key("groups"), list, form.Opener(p.Form, form.Consume, p.T("consume.open")))
}

// ConsumeButton takes the place of List under the Tiles, which show the groups already.
func ConsumeButton(p Props) *h.Node {
	return h.El("div.groups.bare", h.Key("groups"), form.Opener(p.Form, form.Consume, p.T("consume.open")))
}

func viewLine(p Props, g *cluster.TopicGroup) *h.Node {
	tag := p.Tag(g)
	return h.El("li", h.Key(g.ID), tag.Classes(),
		h.El("div.standing", tag.Name(), panel.ShareTag(p.Lang, g), viewSummary(p, g)),
		lag.Chart(p.lag(), g), panel.GroupLag(p.Lang, g), viewButtons(p, g))
}

// viewSummary names the first few members. If none of those is silent, it adds the first that is.
func viewSummary(p Props, g *cluster.TopicGroup) *h.Node {
	parts := h.Parts{viewState(p, g)}
	if len(g.Members) == 0 {
		parts = append(parts, h.Text(" · "+p.T("members.none")))
	}
	named, namedSilent := 0, false
	for _, member := range g.Members {
		if silent := cluster.IsSilent(member); named < membersNamed || silent && !namedSilent {
			named, namedSilent = named+1, namedSilent || silent
			parts = append(parts, h.Text(" · "), viewMember(p, g, member))
		}
	}
	if more := len(g.Members) - named; more > 0 {
		parts = append(parts, h.Text(" · "+p.T("and-more", text.Int(more))))
	}
	return h.El("span.dim.status", parts)
}

func viewState(p Props, g *cluster.TopicGroup) *h.Node {
	if cluster.IsRebalancing(g.Group) {
		return h.El("span.state.rebalancing", panel.Title(g.State), h.Text(p.T("group.rebalancing")))
	}
	return h.El("span.state", h.Text(g.State))
}

func viewButtons(p Props, g *cluster.TopicGroup) h.Parts {
	if !p.Controls {
		return nil
	}
	id := panel.Arg(g.ID)
	menu := panel.IconButton(OpenMembers, "⋯", p.T("members.open", text.Label(g.ID)), id,
		panel.Name(form.GroupButton(g.ID)), panel.ExpandedIf(p.Form.Group == g.ID))
	if newestRunning(g.Group) == 0 {
		return h.Parts{panel.Button(StartConsumer, p.T("consumer.start"), id), menu}
	}
	return h.Parts{
		panel.IconButton(StartConsumer, "+", p.T("consumer.add"), id),
		panel.Button(StopConsumer, p.T("consumer.stop"), id),
		menu,
	}
}
