package ui

import (
	"fmt"
	"slices"

	"kafka-playground/engine/script"
)

// The parts that view= may name.
const (
	logPart       = "log"
	groupsPart    = "groups"
	producersPart = "producers"
	processedPart = "processed"
	lagPart       = "lag"
	keysPart      = "keys"
	queuePart     = "queue"
	controlsPart  = "controls"
	timelinePart  = "timeline"
	terminalPart  = "terminal"
)

var (
	compactParts = []string{logPart, terminalPart}
	sandboxParts = []string{logPart, controlsPart, timelinePart, terminalPart}
)

// layout is what the element's view attribute says.
type layout struct {
	// parts is nil if the attribute leaves the choice to the script.
	parts []string
	// problem is why the attribute's latest change was refused.
	problem string
}

func newLayout(view string) (layout, error) {
	if view == "" {
		return layout{}, nil
	}
	parts, err := script.ParseViews(view)
	if err != nil {
		return layout{}, fmt.Errorf("the view attribute: %w", err)
	}
	return layout{parts: parts}, nil
}

// change keeps the parts that it has if the new ones are faulty.
func (l *layout) change(view string) {
	if changed, err := newLayout(view); err != nil {
		l.problem = err.Error()
	} else {
		*l = changed
	}
}

// isSandbox is true of the main page, and of a widget with neither a script nor a view.
func (m *Model) isSandbox() bool {
	return m.page || m.layout.parts == nil && m.script.Views == nil && m.script.Setup == "" && !m.isGuided()
}

func (m *Model) shownParts() []string {
	switch {
	case m.isSandbox():
		return sandboxParts
	case m.layout.parts != nil:
		return m.layout.parts
	case m.script.Views != nil:
		return m.script.Views
	default:
		return compactParts
	}
}

// shows reports whether any of the parts is drawn.
func (m *Model) shows(parts ...string) bool {
	return slices.ContainsFunc(m.shownParts(), func(part string) bool { return slices.Contains(parts, part) })
}
