package timeline

import (
	"strconv"
	"time"

	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

const (
	skipMenu  = "skips"
	skipField = "skip-time"
)

var skips = []struct {
	label text.ID
	by    time.Duration
}{
	{"skip.10s", 10 * time.Second}, {"skip.1m", time.Minute}, {"skip.5m", 5 * time.Minute},
	{"skip.1h", time.Hour}, {"skip.1d", 24 * time.Hour}, {"skip.7d", 7 * 24 * time.Hour},
}

// SkipAhead applies a Skip button.
func SkipAhead(env panel.Env, msg action.Message) {
	milliseconds, _ := strconv.ParseInt(msg.Arg, 10, 64) // the view writes it
	env.Session.Skip(time.Duration(milliseconds) * time.Millisecond)
}

// SkipByField skips the time in the menu's field, or says what is wrong with it.
func (s *State) SkipByField(env panel.Env, msg action.Message) {
	in := form.Read(msg.Fields)
	by := in.Duration(skipField, time.Second)
	in.Require(by > 0, skipField, text.Say("problem.duration"))
	if s.skipForm.Accept(env.Effects, in) {
		env.Effects.Emit(effect.HidePopover{ID: skipMenu})
		env.Session.Skip(by)
	}
}

// Edited takes back the problem with the menu's field.
func (s *State) Edited() { s.skipForm.DismissProblem() }

// SkipButton skips to just after the end of a countdown.
func SkipButton(lang text.Lang, left time.Duration) *h.Node {
	return panel.Button(Skip, lang.T("countdown.skip"), panel.Arg(text.Int(max(left, 0).Milliseconds()+1)))
}

func drawSkips(f form.Fields) *h.Node {
	var buttons h.Parts
	for _, skip := range skips {
		by := panel.Arg(text.Int(skip.by.Milliseconds()))
		buttons = append(buttons, panel.Button(Skip, f.T(skip.label), by, panel.Once(), panel.Closes(skipMenu)))
	}
	field := f.Text(skipField, f.T("skip.other"), "", nil, panel.On("enter", SkipBy), panel.Placeholder("45, 2min"))
	return panel.Popover(skipMenu, f.T("time.skip"), h.Class("menu"), buttons,
		form.Body("", panel.IsForm(), f.Row(field, f.Button(SkipBy, f.T("skip.submit")))))
}
