package ui

import (
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// widget is the layout of a widget: one card, with the parts that its view= names.
func (f *frame) widget() *h.Node {
	parts := h.Parts{panel.Role("group"), panel.Label(panel.ProductName), f.masthead(), f.setupFailure()}
	if problem := f.m.layout.problem; problem != "" {
		parts = append(parts, h.El("p.notice", h.Key("problem"), panel.Role("alert"), h.Text(problem)))
	}
	parts = append(parts, f.widgetPicture())
	if guide.Guides(f.m.script) {
		parts = append(parts, steps.Bar(f.stepsProps()))
	}
	if f.shows(terminalPart) {
		parts = append(parts, terminal.View(f.terminalProps(), f.sidesOutput()...))
	} else if f.m.sides == nil && !f.onlySetupHasFailed() {
		parts = append(parts, terminal.ViewFailure(f.terminalProps()))
	}
	return widgetRoot(f.Lang, h.El("div.frame", parts))
}

// widgetPicture is the picture with its time bar, or else the try that the reader watches.
func (f *frame) widgetPicture() (parts h.Parts) {
	if f.m.watched != nil {
		return h.Parts{f.failedTry()}
	}
	picture := h.El("div.picture.parts", h.Key("parts"), h.If(f.shows(flowPart, brokersPart), h.Class("with-flow")),
		f.picture())
	if len(picture.Children) > 0 {
		parts = append(parts, picture)
	}
	if f.shows(timelinePart) {
		parts = append(parts, timeline.View(f.timelineProps(), &f.m.memos.timeline))
	} else if f.m.session.Simulating() {
		parts = append(parts, timeline.ViewProgress(f.timelineProps()))
	}
	return parts
}

func widgetRoot(lang text.Lang, card *h.Node) *h.Node {
	return h.El("div.app.widget", h.Set("lang", string(lang)), card)
}

// masthead is a widget's first line: its topic, and the buttons that concern the whole widget.
func (f *frame) masthead() *h.Node {
	title := h.El("div.topic", panel.Dim(panel.ProductName))
	if w := f.m.watched; w != nil && w.isReady() && w.copy.topic.Name != "" {
		title = f.frameOfCopy().topicTitle("b")
	} else if f.topic.Name != "" {
		title = f.topicTitle("b") // a heading would enter the host page's outline
	} else if f.shows(topicParts...) && !f.m.session.Opening() {
		title = h.El("div.topic", panel.Dim(f.T("empty.title")))
	}
	s := f.m.script
	canChange := len(s.Steps) > s.Start || s.Exercise != nil || f.shows(controlsPart, timelinePart, terminalPart)
	var pause *h.Node
	if !guide.Guides(s) && !f.shows(timelinePart) && f.Cluster.HasRunningClients() { // nothing else could stop them
		pause = timeline.PauseToggle(f.Lang, f.m.session.LooksRunning())
	}
	open := panel.Button(openPlayground, "", panel.Label(f.T("open")),
		h.El("span.long", h.Text(f.T("open"))), h.El("span.short", h.Text(f.T("open.short"))), h.Text(" ↗"))
	reset := h.If(canChange || pause != nil, panel.Button(header.Reset, f.T("reset")))
	return h.El("div.masthead", h.Key("masthead"), title, h.El("div.tools", pause, reset, open))
}
