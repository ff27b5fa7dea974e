package ui

import (
	"slices"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/wasm/internal/ui/panel/compare"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// A rerun plays a copy of the main page's history beside a twin with one setting changed. It is a Model of its own,
// and takes no input. The reader's own model stands still meanwhile.
type rerun struct {
	*Model
	change compare.Change
	// hasOpened is false until the copy has been played once.
	hasOpened bool
}

var (
	// rerunActions go to a rerun, as do those from within its sides.
	rerunActions = append([]Action{
		timeline.Pause, timeline.Play, timeline.Step, timeline.Speed, timeline.Skip, timeline.SkipBy, timeline.Scrub,
		timeline.Latest, timeline.Stop, form.Edit, topic.SwitchView,
	}, sharedActions...)
	// asideActions leave a rerun in view. Any other needs the reader's own work, and so ends it.
	asideActions = []Action{
		header.Language, header.Theme, header.Present, header.Share, header.Shared, header.Options, header.EarlierWork,
		header.Announce, setPaused,
	}
)

// changeable lists the settings that a rerun can change, once the reader has made a history of their own.
func (m *Model) changeable() []engine.Setting {
	if m.sides != nil || m.session.Opening() || m.session.LastAction(m.session.Moment()) < 0 {
		return nil
	}
	return m.cluster().Settings()
}

func (m *Model) startRerun(msg Message) {
	change, ok := compare.ParseChange(msg.Arg, m.changeable())
	if !ok {
		return
	}
	history := *m.session.History()
	history.EndAt(history.Now)
	history.Entries = slices.Clip(history.Entries)
	// The steps stay behind, so the copy has no guide and tells the page of no progress.
	r := &Model{lang: m.lang, layout: m.layout, labels: change.Labels(), touched: true}
	r.begin(history, &script.Script{HideHints: m.script.HideHints, Views: m.script.Views}, session.Clock{
		Paused: true, Speed: m.session.Clock().Speed,
	})
	r.session.AddTwin(engine.Difference{Setting: change.Name, Value: change.Value})
	r.beginSides()
	r.eachSide((*Model).clearPanels)
	r.topic.View, r.dock.Away = m.topic.View, true
	if r.topic.View == topic.Keys {
		r.topic.View = topic.Flow
	}
	r.session.Open(history.Last())
	m.closeCopy()
	m.rerun = &rerun{Model: r, change: change}
	m.reruns++
	m.effects.Focus(string(compare.Return))
}

// followRerun turns a rerun that has just been played to the reader's topic. The history may end at the very
// instant at which a command did, so the same command gets the time to end in the twin.
func (m *Model) followRerun() {
	r := m.rerun
	if r.hasOpened || r.session.Simulating() {
		return
	}
	r.hasOpened = true
	_ = r.Update(Message{Action: topic.Choose, Arg: m.topic.Name}) // that action exists
	r.session.AwaitTwin()
}

// updateRerun reports whether a rerun has taken a message.
func (m *Model) updateRerun(msg Message) bool {
	switch {
	case m.rerun == nil:
	case msg.Fields[compare.SideField] != "" || slices.Contains(rerunActions, msg.Action):
		_ = m.rerun.Update(msg) // the caller has found the action
		m.followRerun()
		return true
	case !slices.Contains(asideActions, msg.Action):
		m.closeCopy()
	}
	return false
}

// viewRerun takes the place of the guide and the picture.
func (f *frame) viewRerun() h.Parts {
	r, own := f.m.rerun, f.frameOfCopy()
	time := own.timelineProps()
	time.IsCopy = true
	return h.Parts{
		compare.Banner(f.Lang, r.change),
		h.El("div.card.work", h.Key(text.Int(f.m.reruns)), own.pagePicture(),
			h.El("div.foot", timeline.View(time, &r.memos.timeline),
				compare.Menu(f.Lang, f.m.changeable(), &r.memos.compare))),
	}
}
