// Package timeline is the time bar: Pause, Step, the speed, the scrubber, Skip and Undo.
package timeline

import (
	"strconv"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// The actions.
const (
	Pause action.Action = "pause"
	Play  action.Action = "play"
	Step  action.Action = "step"
	Speed action.Action = "speed"
	// Skip moves the clock ahead by Arg milliseconds.
	Skip action.Action = "skip"
	// SkipBy moves it ahead by the time in the Skip menu's field.
	SkipBy action.Action = "skip-by"
	Undo   action.Action = "undo"
	Scrub  action.Action = "scrub"
	Latest action.Action = "latest"
	// Stop ends a setup, a seek or a skip.
	Stop action.Action = "stop-travel"
)

// ScrubberField is the name of the scrubber.
const ScrubberField = "moment"

var speeds = []float64{0.25, 1, 5, 20, 60}

// State remembers where the browser shows the scrubber. It outlasts a Reset.
type State struct {
	// stepsBack counts from the scrubber's end, where it starts.
	stepsBack int
	// skipForm has the problem with the Skip menu's field.
	skipForm form.State
}

// Scrub follows the reader's drag.
func (s *State) Scrub(env panel.Env, msg action.Message) {
	step, _ := strconv.Atoi(msg.Fields[ScrubberField]) // a range holds a number
	s.stepsBack = session.ScrubberSteps - step
	env.Session.Scrub(step)
}

// SyncScrubber moves the scrubber to the session's moment. That takes an effect, because a range that has been
// dragged no longer follows its value attribute.
func (s *State) SyncScrubber(env panel.Env) {
	if step := env.Session.ScrubberStep(); step != session.ScrubberSteps-s.stepsBack {
		s.stepsBack = session.ScrubberSteps - step
		env.Effects.Emit(effect.SetField{Name: ScrubberField, Text: text.Int(step)})
	}
}

// StartClock is Play. It also lets the commands go on that Pause has stopped.
func StartClock(env panel.Env) {
	env.Session.Unpause()
	env.Session.Resume()
}

// GoToLatest leaves the past. The button then disappears, so the scrubber takes the focus.
func GoToLatest(env panel.Env) {
	env.Session.Seek(env.Session.History().Last())
	env.Effects.Focus(ScrubberField)
}

// SetSpeed applies the speed menu.
func SetSpeed(env panel.Env, msg action.Message) {
	if speed, err := strconv.ParseFloat(msg.Fields["speed"], 64); err == nil {
		env.Session.SetSpeed(speed)
	}
}

// Props is what the time bar shows.
type Props struct {
	text.Lang
	Clock session.Clock
	// now is the time in words.
	now string
	// marks has an entry for each of the scrubber's steps.
	marks                    [session.ScrubberSteps + 1]mark
	Running, InPast, CanUndo bool
	// Simulating is true while the playground is on its way to another moment. Percent says how far it is,
	// if HasPercent.
	Simulating, HasPercent bool
	Percent                int
	// IsCopy is true of a history in which the reader cannot act.
	IsCopy   bool
	skipForm form.State
}

// mark says whether the reader acted at a step, and whether something notable happened.
type mark struct{ acted, event, trouble bool }

// PropsOf reads the props from a session.
func PropsOf(lang text.Lang, s *session.Session, state *State) Props {
	p := Props{
		Lang: lang, Clock: s.Clock(), now: text.Clock(s.Moment().At),
		Running: s.LooksRunning(), InPast: s.InPast(), CanUndo: s.LastAction(s.Moment()) >= 0,
		Simulating: s.Simulating(), skipForm: state.skipForm,
	}
	p.Percent, p.HasPercent = s.Progress()
	for _, step := range s.ScrubberTicks() {
		p.marks[min(step, session.ScrubberSteps)].acted = true
	}
	for _, e := range s.EventMarks() {
		at := &p.marks[min(e.Step, session.ScrubberSteps)] // a job may have run past the history's end
		at.event, at.trouble = true, at.trouble || e.Trouble
	}
	return p
}

// Memo holds the time bar, and its menus, which seldom change.
type Memo struct {
	speeds h.Slot[speedProps]
	skips  h.Slot[form.Fields]
	whole  h.Slot[barProps]
}

// barProps is the time bar with its menus drawn already.
type barProps struct {
	Props
	speeds, skips *h.Node
}

// View draws the time bar.
func View(p Props, memo *Memo) *h.Node {
	speeds := h.Memo(&memo.speeds, speedProps{p.Lang, p.Clock.Speed}, drawSpeeds)
	skips := h.Memo(&memo.skips, form.Fields{Lang: p.Lang, State: p.skipForm, ID: skipMenu}, drawSkips)
	return h.Memo(&memo.whole, barProps{p, speeds, skips}, drawBar)
}

func drawBar(bar barProps) *h.Node {
	p := bar.Props
	return frame(p, h.If(p.InPast, h.Class("past")),
		h.If(!p.Clock.Held, PauseToggle(p.Lang, p.Running)),
		panel.Button(Step, p.T("time.step"), panel.Title(p.T("time.step.help"))),
		h.If(!p.Clock.Held, bar.speeds),
		viewScrubber(p),
		h.El("span.clock", panel.Title(p.T("time.clock")), h.Text(p.now)),
		panel.PopoverButton(skipMenu, p.T("time.skip")), bar.skips,
		h.If(!p.IsCopy, panel.Button(Undo, p.T("time.undo"), panel.UnavailableIf(!p.CanUndo))),
		viewStatus(p))
}

type speedProps struct {
	text.Lang
	chosen float64
}

func drawSpeeds(p speedProps) *h.Node {
	var options h.Parts
	for _, speed := range speeds {
		value := strconv.FormatFloat(speed, 'f', -1, 64)
		options = append(options, panel.Option(value, value+"×", speed == p.chosen))
	}
	return panel.Menu(Speed, "speed", p.T("time.speed"), options)
}

// ViewPlayback is the time bar of a history that can only be watched.
func ViewPlayback(p Props) *h.Node {
	return frame(p, PauseToggle(p.Lang, p.Running), viewScrubber(p), h.El("span.clock", h.Text(p.now)))
}

// ViewProgress draws only the progress and Stop. A widget without a time bar needs them, since a link or
// a setup may never end.
func ViewProgress(p Props) *h.Node { return frame(p, viewStatus(p)) }

func frame(p Props, parts ...h.Part) *h.Node {
	return h.El("section.timeline", h.Key("timeline"), panel.Label(p.T("time")), h.Parts(parts))
}

// PauseToggle is Pause or Play. It has no key, so that it keeps the focus when it changes.
func PauseToggle(lang text.Lang, running bool) *h.Node {
	if running {
		return h.El("button.toggle.pause", panel.Clicks(Pause), h.Text(lang.T("time.pause")))
	}
	return h.El("button.toggle.play", panel.Clicks(Play), h.Text(lang.T("time.play")))
}

func viewScrubber(p Props) *h.Node {
	var ticks h.Parts
	var plain, trouble string
	for step, m := range p.marks {
		if m.acted {
			ticks = append(ticks, h.El("option", h.Set("value", text.Int(step))))
		}
		if m.trouble {
			trouble += dotAt(step)
		} else if m.event {
			plain += dotAt(step)
		}
	}
	end := text.Int(session.ScrubberSteps)
	return h.El("span.scrubber", panel.IsForm(),
		h.El("input", h.Set("type", "range"), panel.Name(ScrubberField), h.Set("max", end), h.Set("value", end),
			h.Set("list", "ticks"), panel.Label(p.T("time.scrubber")), h.Set("aria-valuetext", p.now),
			panel.On("input", Scrub)),
		h.El("datalist", h.Set("id", "ticks"), ticks),
		h.El("svg.marks", panel.Decorative(), h.Set("viewBox", "0 0 "+end+" 2"), h.Set("preserveAspectRatio", "none"),
			h.El("path", h.Set("d", plain)), h.El("path.trouble", h.Set("d", trouble))))
}

// dotAt marks an event above the scrubber. The stylesheet makes those of trouble larger.
// It has a little length, because WebKit stretches the cap of a line that has none.
func dotAt(step int) string { return "M" + text.Int(step) + " 1h.01" }

// viewStatus says that the playground is on its way to another moment, or is in the past.
func viewStatus(p Props) *h.Node {
	var content h.Parts
	if p.Simulating {
		percent := h.If(p.HasPercent, h.Set("value", text.Int(p.Percent)))
		content = h.Parts{
			h.Class("travelling"), h.El("p", h.Text(p.T("time.travelling"))),
			h.El("progress", h.Set("max", "100"), panel.Decorative(), percent),
			panel.Button(Stop, p.T("time.stop")),
		}
	} else if p.InPast && !p.IsCopy {
		content = h.Parts{h.El("p", h.Text(p.T("time.past"))), panel.Button(Latest, p.T("time.latest"))}
	}
	return h.El("div.whereabouts", panel.Role("status"), content)
}
