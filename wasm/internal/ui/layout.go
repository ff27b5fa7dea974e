package ui

import (
	"fmt"
	"slices"

	"kafka-playground/engine/script"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel/topic"
)

// The parts that view= may name.
const (
	flowPart      = "flow"
	brokersPart   = "brokers"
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
	// toolParts act on the cluster. The others are the picture.
	toolParts = []string{controlsPart, timelinePart, terminalPart}
	// topicParts show nothing until there is a topic.
	topicParts = []string{
		flowPart, brokersPart, logPart, groupsPart, producersPart, processedPart, lagPart, codePart, queuePart,
		controlsPart,
	}
	// tabs are the parts that a sandbox has a tab for. Each has the name of its topic.View.
	tabs = []string{flowPart, logPart, brokersPart, processedPart, lagPart, keysPart}
)

// parts names what is drawn.
type parts []string

// has reports whether any of the names is drawn.
func (p parts) has(names ...string) bool {
	return slices.ContainsFunc(p, func(part string) bool { return slices.Contains(names, part) })
}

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

// isSandbox is true of the main page, and of a widget with neither a script nor a view. A sandbox has all the tools,
// and tabs for its picture.
func (l *layout) isSandbox() bool {
	return l.page || l.named() == nil && l.script.Setup == "" && l.script.History == nil && !guide.Guides(l.script)
}

// named returns the parts that the attribute or the script names, or nil.
func (l *layout) named() []string {
	if l.view != nil {
		return l.view
	}
	return l.script.Views
}

func (l *layout) namedPicture() []string {
	return list.WithoutFunc(l.named(), func(part string) bool { return slices.Contains(toolParts, part) })
}

// firstTab is what a sandbox shows until the reader chooses.
func (l *layout) firstTab() topic.View {
	switch named := l.namedPicture(); {
	case !l.page:
		return topic.Stored
	case len(named) == 0:
		return topic.Flow
	case len(named) == 1 && slices.Contains(tabs, named[0]):
		return topic.View(named[0])
	}
	return topic.Scripted
}

// tab turns the reader's choice, which may be none or out of date, into the tab in view.
func (l *layout) tab(chosen topic.View) topic.View {
	if slices.Contains(tabs, string(chosen)) {
		return chosen
	}
	return l.firstTab()
}

func (l *layout) parts(chosen topic.View) parts {
	switch named := l.named(); {
	case !l.isSandbox() && named == nil:
		return compactParts
	case !l.isSandbox():
		return named
	case l.tab(chosen) == topic.Scripted:
		return append(l.namedPicture(), toolParts...)
	}
	return append(parts{string(l.tab(chosen))}, toolParts...)
}

// shows reports whether any of the parts is drawn.
func (m *Model) shows(names ...string) bool { return m.layout.parts(m.topic.View).has(names...) }

// clusterParts are the drawn parts that only show the cluster. It is never nil, which would leave the choice open.
func (m *Model) clusterParts() parts {
	return slices.DeleteFunc(append(parts{}, m.layout.parts(m.topic.View)...), func(part string) bool {
		return part == keysPart || slices.Contains(toolParts, part)
	})
}
