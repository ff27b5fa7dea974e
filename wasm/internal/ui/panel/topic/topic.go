// Package topic decides what the picture is about: which topic, in which view, and for which group.
// It draws the controls that choose those, and the forms that create and change a topic.
package topic

import (
	"cmp"
	"slices"
	"strings"

	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions that choose what is in view.
const (
	// Choose takes a topic in Arg, or else in TopicField.
	Choose action.Action = "topic"
	// ChooseGroup takes a group in Arg, or else in GroupField.
	ChooseGroup action.Action = "audited"
	// SwitchView takes a View in Arg.
	SwitchView action.Action = "switch-view"
	// ShowAlone leaves the other topics out of the flow if Arg is "true", and brings them back otherwise.
	ShowAlone action.Action = "topic-alone"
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
	Flow      View = "flow"
	Brokers   View = "brokers"
	Stored    View = "log"
	Processed View = "processed"
	Lag       View = "lag"
	Keys      View = "keys"
	// Scripted is the parts that a script's view= names, if none of the above shows just those.
	Scripted View = "script"
)

// State is what the picture is about.
type State struct {
	Name string
	// View is "" until the reader has chosen one.
	View View
	// Alone keeps the other topics out of the flow.
	Alone bool
	// Group is the group that the reader or the script has chosen, or "" for the newest.
	Group string
	// stepGroups is how many groups there were when a step chose Group, or 0. A newer group ends that choice.
	stepGroups int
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
		// A pipeline's output appears beside its input, which stays the topic that the buttons act on.
		_, known := slices.BinarySearch(s.known, name)
		if !known && (name == focus.Topic || !focusExists && !isOutput(c, name)) {
			s.Name, chosen = name, true
		}
	}
	if s.stepGroups > 0 && len(c.Groups()) > s.stepGroups {
		s.Group, s.stepGroups = focus.Group, 0
	}
	if focus != s.followed {
		s.followed, s.Group, s.Alone = focus, cmp.Or(focus.Group, s.Group), focus.Topic != ""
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

func isOutput(c *cluster.Cluster, topic string) bool {
	return c.WritersOf(topic) != nil || cluster.IsDeadLetterTopic(c.Topic(topic))
}

// ChooseGroup applies the action of that name.
func (s *State) ChooseGroup(msg action.Message) {
	s.Group, s.stepGroups = cmp.Or(msg.Arg, msg.Fields[GroupField]), 0
}

// FollowStep turns to what a step is about, just before it runs. That is the topic of its "#: show", or else one that
// its commands name. If they name none, the picture only leaves a topic that the whole script never names.
// It reports whether it has chosen a topic.
func (s *State) FollowStep(c *cluster.Cluster, focus script.Focus, commands, source string) (chosen bool) {
	if s.View == Keys { // that view does not show the cluster
		s.View = ""
	}
	for _, g := range c.Groups() {
		if focus.Group == "" && slices.Contains(namesIn(commands), g.ID) {
			s.Group, s.stepGroups = g.ID, len(c.Groups())
		}
	}
	for _, text := range []string{focus.Topic, commands, source} {
		named := slices.DeleteFunc(namesIn(text), func(name string) bool { return c.Topic(name).Name == "" })
		if slices.Contains(named, s.Name) {
			return false
		}
		if len(named) > 0 {
			s.Name = named[0]
			return true
		}
	}
	return false
}

// namesIn returns the runs of characters that a topic's name may have.
func namesIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		isLetter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		return !isLetter && !strings.ContainsRune("0123456789._-", r)
	})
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

// Tabs is what Switch shows.
type Tabs struct {
	text.Lang
	Shown       View
	HasScripted bool
}

// Switch leads to the other views.
func Switch(tabs Tabs) *h.Node {
	lang := tabs.Lang
	to := func(view View, label text.ID) *h.Node {
		return panel.Button(SwitchView, lang.T(label),
			panel.Arg(string(view)), panel.Name("view-"+string(view)), panel.PressedIf(view == tabs.Shown))
	}
	return h.El("div.views", panel.Role("group"), panel.Label(lang.T("views")),
		h.If(tabs.HasScripted, to(Scripted, "view.scripted")), to(Flow, "view.flow"), to(Stored, "view.lanes"),
		to(Brokers, "view.brokers"), to(Processed, "view.processed"), to(Lag, "lag.title"), to(Keys, "view.keys"))
}

// Heading is what Title shows.
type Heading struct {
	text.Lang
	name, size, tag string
	// all has the names of all the topics, with spaces between them.
	all string
}

// Heading is for an element with this tag.
func (s *State) Heading(lang text.Lang, name, size, tag string) Heading {
	return Heading{lang, name, size, tag, strings.Join(s.known, " ")}
}

// Title names a topic, and gives its size. Among several topics, it is a menu of them.
func Title(t Heading) *h.Node {
	name := h.El(t.tag+".topic-name", panel.Title(t.name), h.Text(t.name))
	if all := strings.Split(t.all, " "); len(all) > 1 {
		var options h.Parts
		for _, each := range all {
			options = append(options, panel.Option(each, each, each == t.name))
		}
		name = panel.Menu(Choose, TopicField, t.T("topic"), options)
	}
	return h.El("div.topic", name, panel.Dim(t.size))
}
