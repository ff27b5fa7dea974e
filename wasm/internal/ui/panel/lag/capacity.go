package lag

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// AddEnough starts as many more members as the group in Arg needs.
const AddEnough action.Action = "add-enough-members"

// MostAtOnce is how many members one click may start. The shell runs only so many commands.
const MostAtOnce = 100

// loadsShown is the most members that get a bar.
const loadsShown = 100

// Lacking is how many more members would be enough for a group that has too few, if one click can start them.
func Lacking(c *cluster.Cluster, group string, capacity *engine.Capacity) int {
	more := capacity.Enough - len(capacity.Members)
	for _, each := range c.Consumers() {
		if each.Group == group && each.Transactional.ID != "" { // each would need an id of its own
			return 0
		}
	}
	if !cluster.IsOverloaded(capacity.Pace) || more < 0 || more > MostAtOnce {
		return 0
	}
	return more
}

// viewVerdict is a line that says how a group is doing and what limits it, with the button that helps.
func viewVerdict(p panel.Context, group string, c *engine.Capacity) *h.Node {
	var class h.Class
	if cluster.IsOverloaded(c.Pace) || c.Pace == "stuck" {
		class = "warn"
	}
	var button *h.Node
	if more := Lacking(p.Cluster, group, c); more > 0 && p.Controls {
		button = panel.Button(AddEnough, p.T("capacity.add", text.Int(more)), panel.Arg(group), panel.Once())
	}
	return panel.StatusLine("pace "+group, class, panel.NoteText(p.Lang, c.Verdict), whyLimited(p.Lang, c), button)
}

func whyLimited(lang text.Lang, c *engine.Capacity) string {
	if c.Bottleneck.ID == "" {
		return ""
	}
	return panel.NoteText(lang, c.Bottleneck)
}

// viewCapacity is nil for a group with no running member, and for a share group.
func viewCapacity(p Props, g *cluster.TopicGroup) *h.Node {
	if !p.ShowCapacity {
		return nil
	}
	c, ok := p.Cluster.Capacity(g.ID)
	if !ok || len(c.Members) == 0 {
		return nil
	}
	var loads h.Parts
	for i := range c.Members[:min(len(c.Members), loadsShown)] {
		loads = append(loads, viewLoad(p.Lang, &c.Members[i]))
	}
	return h.El("div.capacity",
		h.El("div.health", h.El("ul", viewVerdict(p.Context, g.ID, &c))),
		h.El("p.dim", h.Text(p.T("capacity.loads"))),
		h.El("ul.loads", loads, panel.HiddenItems(p.Lang, len(c.Members)-len(loads))))
}

func viewLoad(lang text.Lang, m *engine.MemberLoad) *h.Node {
	var class h.Class
	if cluster.IsOverloaded(m.Pace) {
		class = "full"
	}
	return h.El("li", h.Key(m.Name), class,
		h.El("b", h.Text(m.Name)), h.El("span.dim", h.Text(lang.Count("partitions", m.Partitions))),
		h.El("span", h.Text(text.Int(m.Percent)+"%")), panel.Gauge(min(m.Percent, 100)))
}
