package ui

import (
	"slices"
	"time"

	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/compare"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/topic"
	h "kafka-playground/wasm/internal/vdom"
)

// While a session's playground has a twin, two sides take the place of the picture. Each is a Model that only
// draws: it has panels of its own, and shares the session and the guide.

// sharedActions change what is in view, and do not come from within one side.
var sharedActions = []Action{topic.Choose, lanes.Slots, lanes.Nudge, lanes.Reveal, code.Fetched, code.Copied}

// beginSides follows a new session. A Reset keeps the sides, since the browser does not measure them again.
func (m *Model) beginSides() {
	if m.cluster().Twin == nil {
		m.sides = nil
	} else if m.sides == nil {
		m.sides = []*Model{{}, {isTwin: true}}
	}
	if v := m.script.Vary; v != nil {
		m.labels = [2]string{v.Label(0), v.Label(1)}
	}
	for _, side := range m.sides {
		side.script, side.session, side.guide = m.script, m.session, m.guide
	}
}

// eachSide first gives a side the model's language, and the parts of its picture that show a cluster.
func (m *Model) eachSide(do func(side *Model)) {
	for _, side := range m.sides {
		side.lang, side.layout = m.lang, layout{script: m.script, view: m.clusterParts()}
		do(side)
	}
}

// route applies a message to the side that it comes from, or else to the model.
func (m *Model) route(handle handler, msg Message) {
	from := msg.Fields[compare.SideField]
	if from == "" {
		handle(m, msg)
	}
	m.eachSide(func(side *Model) {
		if from != "" && side.isTwin == (from == "1") || from == "" && slices.Contains(sharedActions, msg.Action) {
			handle(side, msg)
		}
	})
}

// watchSides also samples the lag in the past, where a rerun mostly is.
func (m *Model) watchSides(elapsed time.Duration) {
	m.eachSide(func(side *Model) {
		side.lag.Record(side.cluster())
		side.watchClients()
		side.watchFlow(elapsed)
		m.countsDown = m.countsDown || side.countsDown
	})
}

// sideBySide is the picture of a playground with a twin.
func (f *frame) sideBySide() (all h.Parts) {
	m, sides := f.m, h.El("div.sides", h.Key("sides"))
	m.eachSide(func(side *Model) {
		own, index := side.newFrame(), len(sides.Children)
		picture := h.Parts{h.El("div.parts", own.picture())}
		if hasTerminal := f.shows(terminalPart) && !m.dock.Away; !hasTerminal && !f.onlySetupHasFailed() {
			picture = append(picture, terminal.ViewFailure(own.terminalProps()))
		}
		sides.Add(compare.Side(index, m.labels[index], picture))
	})
	if m.layout.page && f.topic.Name != "" {
		all = h.Parts{h.El("div.bar", f.topicTitle("h2"), f.bringBackSteps(), f.tabs())}
	}
	all = append(all, compare.Switch(f.Lang, m.labels), sides, compare.Outcomes(f.Lang, f.Cluster, m.labels))
	if f.shows(keysPart) {
		all = append(all, f.keys())
	}
	return all
}

// sidesOutput is what each side has printed in the terminal in view, or nil without sides.
func (f *frame) sidesOutput() (outputs []*h.Node) {
	for i, side := range f.m.sides {
		side.terminal.Tab = f.m.terminal.Tab
		props := side.newFrame().terminalProps()
		props.Lang = f.Lang
		outputs = append(outputs, terminal.ViewOutput(props, compare.Label(i, f.m.labels[i])))
	}
	return outputs
}
