package ui

import (
	"fmt"
	"slices"

	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/guide"
)

// The parts that view= may name.
const (
	flowPart      = "flow"
	logPart       = "log"
	groupsPart    = "groups"
	producersPart = "producers"
	processedPart = "processed"
	lagPart       = "lag"
	eventsPart    = "events"
	codePart      = "code"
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

// layout decides which parts are drawn.
type layout struct {
	// page is true of the main page.
	page   bool
	script *script.Script
	// view is what the element's view attribute names. It is nil if that leaves the choice to the script.
	view []string
	// problem is why the attribute's latest change was refused, or "".
	problem string
}

// setView keeps the present parts if the new ones are faulty.
func (l *layout) setView(attribute string) error {
	parts, err := script.ParseViews(attribute)
	if err != nil {
		return fmt.Errorf("the view attribute: %w", err)
	}
	l.view, l.problem = parts, ""
	return nil
}

// isSandbox is true of the main page, and of a widget with neither a script nor a view.
func (l *layout) isSandbox() bool {
	return l.page || l.view == nil && l.script.Views == nil && l.script.Setup == "" && !guide.Guides(l.script)
}

func (l *layout) parts() []string {
	switch {
	case l.isSandbox():
		return sandboxParts
	case l.view != nil:
		return l.view
	case l.script.Views != nil:
		return l.script.Views
	default:
		return compactParts
	}
}

// shows reports whether any of the parts is drawn.
func (l *layout) shows(parts ...string) bool {
	return slices.ContainsFunc(l.parts(), func(part string) bool { return slices.Contains(parts, part) })
}
