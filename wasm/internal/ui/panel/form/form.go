// Package form keeps track of the one form that is open, and draws what all forms share.
package form

import (
	"encoding/hex"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	// Open opens the form that Arg names, or closes it if it is open.
	Open  action.Action = "open-form"
	Close action.Action = "close-form"
)

// Name names a form, and also the button that opens it.
type Name string

// The forms.
const (
	None          Name = ""
	CreateTopic   Name = "create"
	GrowTopic     Name = "grow"
	TopicSettings Name = "settings"
	MoreSending   Name = "more"
	Consume       Name = "consume"
	GroupMembers  Name = "members"
	Deliveries    Name = "deliveries"
)

// FirstField names the control that gets the focus when the form opens.
func (n Name) FirstField() string {
	switch n {
	case CreateTopic:
		return "topic"
	case GrowTopic:
		return "partitions"
	case TopicSettings:
		return "retention.ms"
	case MoreSending:
		return "keyed"
	case GroupMembers:
		return "add-consumer"
	case Deliveries:
		return "causes"
	default:
		return "group"
	}
}

// GroupButton names the button that opens a group's form. It uses only letters that any CSS selector can hold.
func GroupButton(group string) string {
	return "group-" + hex.EncodeToString([]byte(text.Label(group)))
}

// State says which form is open.
type State struct {
	Open Name
	// Group is what the form is about, if a group's button opened it.
	Group string
	// Draft is the text of a field that the form previews while it is typed. It is "" until then.
	Draft string
	feedback
}

// Toggle opens a form, or closes it if it is open.
func (s *State) Toggle(effects *effect.Queue, name Name, group string) {
	if s.Open == name && s.Group == group {
		s.Close(effects)
		return
	}
	*s = State{Open: name, Group: group}
	effects.Focus(name.FirstField())
}

// Close closes the form, and gives the focus back to the button that opened it.
func (s *State) Close(effects *effect.Queue) {
	if s.Group != "" {
		effects.Focus(GroupButton(s.Group))
	} else if s.Open != None {
		effects.Focus(string(s.Open))
	}
	*s = State{}
}

// Opener is the button that opens a form.
func Opener(s State, name Name, label string) *h.Node {
	return panel.Button(Open, label, Opens(s, name))
}

// Opens makes a button with the action Open the opener of a form.
func Opens(s State, name Name) h.Parts {
	return h.Parts{panel.Arg(string(name)), panel.Name(string(name)), panel.ExpandedIf(s.Open == name && s.Group == "")}
}

// View is the frame of a form.
func View(name Name, parts ...h.Part) *h.Node {
	return h.El("div.form", h.Key(string(name)), panel.IsForm(), panel.On("escape", Close), h.Parts(parts))
}
