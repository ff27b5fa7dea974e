package flow

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// maxNamed is how many members a group's state names.
const maxNamed = 3

func (s *scene) viewGroups() *h.Node {
	var boxes h.Parts
	for i, g := range s.groups {
		boxes = append(boxes, s.viewGroup(g, &s.Memo.members[i]))
	}
	consume := h.If(s.Controls, form.Opener(s.Sending.Form, form.Consume, s.T("consume.open")))
	if len(s.groups) == 0 {
		boxes = h.Parts{h.El("li.placeholder", h.Text(s.T("flow.no-consumer")))}
	}
	caption := s.T("flow.groups")
	if s.hasShareGroup() {
		caption = s.T("share.groups")
	}
	return column("consumers", caption, consume, h.El("ul", boxes))
}

func (s *scene) hasShareGroup() bool {
	return slices.ContainsFunc(s.groups, func(g *group) bool { return g.share != nil })
}

func (s *scene) viewGroup(g *group, memo *[]h.Slot[memberProps]) *h.Node {
	var cards []memberProps
	for i := range g.members {
		if g.members[i].shown {
			cards = append(cards, s.cardOf(g, &g.members[i]))
		}
	}
	list := h.El("ul")
	for _, card := range h.MemoList(memo, cards, drawMember) {
		list.Add(card)
	}
	list.Add(panel.HiddenItems(s.Lang, len(g.members)-len(cards)))
	name := h.El("bdi.team-name", panel.Title(text.Clip(g.ID, text.TooltipRunes)), h.Text(text.Label(g.ID)))
	if g.brief && s.centre == nil {
		name = h.El("button.team-name", panel.Clicks(topic.ChooseGroup), panel.Arg(g.ID),
			panel.Title(s.T("flow.choose-group", text.Label(g.ID))), h.El("bdi", h.Text(text.Label(g.ID))))
	}
	lag := s.viewLag(g)
	if s.isOverloaded(g) {
		lag = h.El("button.why", panel.Clicks(topic.SwitchView), panel.Arg(string(topic.Lag)),
			lag, h.Text(s.T("capacity.why")))
	}
	return h.El("li.team", h.Key(g.ID),
		h.If(g.isRebalancing(), h.Class("unsettled")), h.If(s.Tag(g.topics[0]).Noted, h.Class("noted")),
		h.El("div.top-line", name, lag, viewGroupButtons(s.Props, g)),
		h.El("p.team-state", panel.ShareTag(s.Lang, g.topics[0]), panel.Clipped("", s.groupState(g))),
		h.If(len(cards) > 0, list))
}

// isOverloaded is true if a group has a backlog in view and no time to spare for it, and the lag view can say why.
func (s *scene) isOverloaded(g *group) bool {
	const noticeable = 20
	var backlog int64
	for _, place := range g.Places {
		for _, t := range s.Topics {
			if s.OffersPace && place.Owner != "" && place.Topic == t.Name && place.Partition < len(t.Partitions) {
				backlog += t.Partitions[place.Partition].End - max(place.Reached, place.Committed, 0)
			}
		}
	}
	if backlog < noticeable {
		return false
	}
	c, ok := s.Cluster.Capacity(g.ID)
	return ok && cluster.IsOverloaded(c.Pace)
}

// viewLag sums the lag over the topics in view. A partition with no commit adds nothing to Kafka's sum, so a plus sign
// says that one has records.
func (s *scene) viewLag(g *group) *h.Node {
	if !slices.ContainsFunc(g.topics, (*cluster.TopicGroup).HasCommitted) {
		return panel.GroupLag(s.Lang, g.topics[0])
	}
	var lag int64
	for _, t := range g.topics {
		lag += t.Lag
	}
	var excused int64
	for l := range s.allLanes {
		at := l.standingFor(g)
		switch {
		case at == nil, at.shared != nil && at.committed == engine.NoOffset:
		case at.committed == engine.NoOffset && l.recordsBetween(g.ID, max(at.next, l.Start), l.End) > 0:
			return h.El("span.lag.behind", panel.Title(s.T("flow.lag-and-more")), h.Text(s.T("lag", text.Int(lag)+"+")))
		case at.committed != engine.NoOffset && at.excuse != cluster.NoExcuse:
			behind, _ := l.behind(at)
			excused += behind
		}
	}
	if lag > 0 && excused >= lag {
		return h.El("span.lag.excuse", h.Text(s.T("lag", text.Int(lag))))
	}
	return panel.Lag(s.Lang, "span", lag)
}

// rebalancing names the kind of a group's rebalance, if all its running members agree.
func (g *group) rebalancing(lang text.Lang) string {
	protocols := map[engine.RebalanceProtocol]bool{}
	for i := range g.members {
		if self := g.members[i].self; self != nil {
			protocols[self.Protocol] = true
		}
	}
	switch {
	case len(protocols) == 1 && protocols[engine.Eager]:
		return lang.T("flow.eager")
	case len(protocols) == 1 && protocols[engine.Cooperative]:
		return lang.T("flow.cooperative")
	}
	return lang.T("flow.rebalancing")
}

func (s *scene) groupState(g *group) string {
	lang := s.Lang
	var counted int
	var awaited, silent []string
	for i := range g.members {
		m := &g.members[i]
		if !m.isDropped() {
			counted++
		}
		if !m.isDropped() && m.isSilent() {
			silent = append(silent, m.Name)
		}
		if m.Awaited {
			awaited = append(awaited, m.Name)
		}
	}
	switch {
	case counted == 0:
		return lang.T("members.none")
	case cluster.IsDown(s.Cluster.Broker(g.Coordinator)) && g.share != nil:
		return lang.T("share.no-coordinator")
	case cluster.IsDown(s.Cluster.Broker(g.Coordinator)):
		return lang.T("flow.no-coordinator")
	case !g.isRebalancing() && len(silent) > 0:
		return g.State + " · " + lang.T("flow.still-counts", someOf(silent))
	case g.isBetweenRounds(s.Cluster):
		return g.State + " · " + lang.T("flow.second-round")
	case !g.isRebalancing():
		return g.State + " · " + lang.Count("members", counted)
	case len(awaited) == 0:
		return g.rebalancing(lang)
	}
	return lang.T("flow.waits-for", g.rebalancing(lang), someOf(awaited))
}

func someOf(names []string) string {
	if len(names) > maxNamed {
		return strings.Join(names[:maxNamed], ", ") + ", …"
	}
	return strings.Join(names, ", ")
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
