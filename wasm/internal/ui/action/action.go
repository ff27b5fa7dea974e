// Package action defines the messages that go into the front end. Each panel declares its own actions, and
// one table in package ui says what they do.
package action

import (
	"strconv"
	"strings"
)

// Action says what a Message asks for. The view writes its text in an attribute such as data-click.
// Prerendered pages and the page's JavaScript use that text, so do not rename it.
type Action string

// Message is something that the reader or the host page did.
type Message struct {
	Action Action
	// Arg is the data-arg of the control.
	Arg string
	// Fields holds the text of each field in the control's data-form.
	Fields map[string]string
}

// Field returns the text of a field without the spaces around it.
func (m Message) Field(name string) string { return strings.TrimSpace(m.Fields[name]) }

// Number reads an Arg that the view wrote as a whole number. Any other Arg gives 0.
func (m Message) Number() int {
	n, _ := strconv.Atoi(m.Arg)
	return n
}
