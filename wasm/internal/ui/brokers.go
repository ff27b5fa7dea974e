package ui

import (
	"kafka-playground/wasm/internal/ui/panel/brokers"
	"kafka-playground/wasm/internal/ui/panel/flow"
	h "kafka-playground/wasm/internal/vdom"
)

// This file tells the brokers' panel what to show.

// brokersMeasure reports whether the browser's count of slots is of the brokers' rows.
func (m *Model) brokersMeasure() bool { return m.shows(brokersPart) && !m.shows(flowPart, logPart) }

func (f *frame) brokersProps() brokers.Props {
	shown := flow.Shown{Topic: f.topic}
	shown.FirstLane, shown.EndLane = f.m.lanes.Page(len(f.topic.Partitions))
	return brokers.Props{
		Context: f.Context, Topic: shown, Selected: f.m.inspector.Selected, LitKey: f.litKey, Form: f.m.form,
		HideCauses: f.m.script.HideHints, Measures: f.m.brokersMeasure(), State: &f.m.brokers, Memo: &f.m.memos.brokers,
	}
}

// stages draws the flow, the brokers or both. Only the first has the producers and the groups around it.
func (f *frame) stages() h.Parts {
	switch {
	case f.shows(flowPart) && f.shows(brokersPart):
		return h.Parts{flow.View(f.flowProps()), brokers.Alone(f.brokersProps())}
	case f.shows(brokersPart):
		around, own := f.flowProps(), f.brokersProps()
		around.Status = brokers.Status(own)
		return h.Parts{flow.ViewAround(around, brokers.Centre(own))}
	case f.shows(flowPart):
		props := f.flowProps()
		props.Status = f.banner()
		return h.Parts{flow.View(props)}
	}
	return nil
}

// banner tells of faults where the brokers are not drawn. It is nil while there are none.
func (f *frame) banner() *h.Node { return brokers.Banner(f.brokersProps(), f.m.layout.isSandbox()) }
