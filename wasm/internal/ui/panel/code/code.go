// Package code shows a client as the program that a learner would write.
package code

import (
	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/topic"
	h "kafka-playground/wasm/internal/vdom"
)

// Select chooses the client in Arg.
const Select action.Action = "select-client"

// Client names a group's member or, with no group, a producer. The zero Client is nobody.
type Client struct{ Group, Name string }

// Selects makes a button select a client.
func Selects(c Client) h.Parts {
	return h.Parts{panel.Clicks(Select), panel.Arg(c.Name + " " + c.Group)}
}

// State is what the reader has chosen.
type State struct {
	// Selected is zero until the reader has chosen a client.
	Selected Client
}

// Props is what the panel shows.
type Props struct {
	panel.Context
	Topic  engine.Topic
	Groups topic.Groups
	State  *State
}

// View draws the panel.
func View(p Props) *h.Node {
	return h.El("div.part.code", h.Key("code"), h.Text(p.State.Selected.Name))
}
