// Package topic decides what the picture is about: which topic, in which view, and for which group.
// It draws the controls that choose those, and the forms that create and change a topic.
package topic

import (
	"cmp"
	"slices"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions that choose what is in view.
const (
	Choose      action.Action = "topic"
	ChooseGroup action.Action = "audited"
	// SwitchView takes a View in Arg.
	SwitchView action.Action = "switch-view"
)

// The fields of those actions' menus.
const (
	TopicField = "shown"
	GroupField = "audited"
)

// View is a way to look at a topic.
type View string

// The views.
const (
	Stored    View = ""
	Flow      View = "flow"
	Processed View = "processed"
	Keys      View = "keys"
)

func (v View) button() string { return "view-" + string(v) }

// State is what the picture is about.
type State struct {
	Name string
	View View
	// Group is the group that the reader or the script has chosen, or "" for the newest.
	Group string
	// known lists the topics that Follow has seen, by name.
	known []string
	// followed is the "#: show" that the picture last turned to.
	followed script.Focus
}

// Follow turns to a topic that has just been created, or to another in place of one that is gone.
// The script's "#: show" comes before either. It reports whether it has chosen a topic.
func (s *State) Follow(c *cluster.Cluster, focus script.Focus) (chosen bool) {
	var names []string
	for _, t := range c.Topics() {
		names = append(names, t.Name)
	}
	focusExists := slices.Contains(names, focus.Topic)
	for _, name := range names {
		if _, known := slices.BinarySearch(s.known, name); !known && (name == focus.Topic || !focusExists) {
			s.Name, chosen = name, true
		}
	}
	if focus != s.followed {
		s.followed, s.Group = focus, cmp.Or(focus.Group, s.Group)
		if focusExists && focus.Topic != s.Name {
			s.Name, chosen = focus.Topic, true
		}
	}
	if len(names) > 0 && !slices.Contains(names, s.Name) {
		s.Name, chosen = names[0], true
	}
	s.known = names
	return chosen
}

// Switch changes the view. Each view draws a switch of its own, so the focus has to be put back.
func (s *State) Switch(effects *effect.Queue, view View) {
	s.View = view
	effects.Focus(view.button())
}

// Groups is a topic's consumer groups, of which one is chosen.
type Groups struct {
	All []cluster.TopicGroup
	// Chosen is an index of All, or -1 if that is empty.
	Chosen int
}

// Groups returns the groups of the topic in view.
func (s *State) Groups(c *cluster.Cluster) Groups {
	all := c.GroupsOf(s.Name)
	for i := range all {
		if all[i].ID == s.Group {
			return Groups{all, i}
		}
	}
	return Groups{all, len(all) - 1}
}

// Shown picks the groups that fit side by side: the chosen one and its neighbours, whose colours differ.
func (g Groups) Shown() []cluster.TopicGroup {
	first := max(0, min(g.Chosen, len(g.All)-panel.MaxGroups))
	return g.All[first:min(first+panel.MaxGroups, len(g.All))]
}

// Menu chooses among the groups.
func (g Groups) Menu(lang text.Lang) *h.Node {
	var options h.Parts
	for i := range g.All {
		options = append(options, panel.Option(g.All[i].ID, text.Label(g.All[i].ID), i == g.Chosen))
	}
	return panel.Menu(ChooseGroup, GroupField, lang.T("audited"), options)
}

// Overflow says that not all groups are shown, and offers the Menu. It is nil if they all are.
// The message takes the number that is shown, and the total.
func (g Groups) Overflow(lang text.Lang, message text.ID) h.Parts {
	if len(g.All) <= panel.MaxGroups {
		return nil
	}
	return h.Parts{panel.Dim(lang.T(message, text.Int(panel.MaxGroups), text.Int(len(g.All)))), g.Menu(lang)}
}

// Switch leads to the other views.
func Switch(lang text.Lang, shown View) *h.Node {
	to := func(view View, label text.ID) *h.Node {
		return panel.Button(SwitchView, lang.T(label),
			panel.Arg(string(view)), panel.Name(view.button()), panel.PressedIf(view == shown))
	}
	return h.El("div.views", panel.Role("group"), panel.Label(lang.T("views")),
		to(Stored, "view.lanes"), to(Flow, "view.flow"), to(Processed, "view.processed"), to(Keys, "view.keys"))
}

// Title names a topic in an element with this tag. Among several topics, it is a menu of them.
func Title(lang text.Lang, s *State, topic engine.Topic, tag string) *h.Node {
	name := h.El(tag+".topic-name", panel.Title(topic.Name), h.Text(topic.Name))
	if len(s.known) > 1 {
		var options h.Parts
		for _, known := range s.known {
			options = append(options, panel.Option(known, known, known == topic.Name))
		}
		name = panel.Menu(Choose, TopicField, lang.T("topic"), options)
	}
	return h.El("div.topic", name, panel.Dim(lang.Count("partitions", len(topic.Partitions))))
}
