//go:build js

package main

import (
	"fmt"
	"strconv"
	"syscall/js"
	"time"

	"kafka-playground/wasm/internal/dom"
	"kafka-playground/wasm/internal/ui"
)

// flatOutTurn is how long a replay or the run method works before the page has a turn.
const flatOutTurn = 30 * time.Millisecond

// widget drives one element's model: it feeds in messages and real time, draws
// the view and performs the effects.
type widget struct {
	host     js.Value
	model    *ui.Model
	root     *dom.Root
	alarm    *dom.Alarm
	lastTick time.Time
	status   ui.Status
	// resting is true while the element is out of the document, or its tab is hidden.
	resting bool
	failed  bool
}

// mount starts a playground for a Host, and returns its Widget.
func mount(host js.Value) any {
	w := &widget{host: host}
	w.guard(w.start)
	return map[string]any{
		"dispatch": js.FuncOf(func(_ js.Value, args []js.Value) any {
			w.step(message(args[0]))
			return nil
		}),
		"setResting": js.FuncOf(func(_ js.Value, args []js.Value) any {
			w.step()
			w.resting = args[0].Bool()
			w.guard(w.setAlarm)
			return nil
		}),
		"text": js.FuncOf(func(_ js.Value, args []js.Value) any {
			return w.model.Text(args[0].Bool())
		}),
	}
}

func message(v js.Value) ui.Message {
	msg := ui.Message{Action: v.Get("action").String(), Arg: v.Get("arg").String(), Fields: map[string]string{}}
	fields := v.Get("fields")
	for _, name := range dom.Strings(js.Global().Get("Object").Call("keys", fields)) {
		msg.Fields[name] = fields.Get(name).String()
	}
	return msg
}

func (w *widget) start() {
	var err error
	w.model, err = ui.New(ui.Config{
		Script:    w.host.Get("script").String(),
		Seed:      w.host.Get("seed").String(),
		Languages: dom.Strings(w.host.Get("languages")),
		Paused:    w.host.Get("paused").Bool(),
		Page:      w.host.Get("page").Bool(),
	})
	if err != nil {
		w.fail(err.Error())
		return
	}
	element := w.host.Get("root")
	w.root = dom.NewRoot(element, func(slots int) { w.step(ui.Message{Action: "slots", Arg: strconv.Itoa(slots)}) })
	w.alarm = dom.NewAlarm(element, func() { w.step() })
	w.lastTick = time.Now()
	w.step()
}

// step brings the clock up to date, applies any messages, and shows the result.
func (w *widget) step(messages ...ui.Message) {
	w.guard(func() {
		now := time.Now()
		if !w.resting {
			w.model.Tick(now.Sub(w.lastTick))
		}
		w.lastTick = now
		for _, msg := range messages {
			w.model.Update(msg)
		}
		for w.isFlatOut() && time.Since(now) < flatOutTurn {
			w.model.Tick(0)
		}
		w.root.Draw(w.model.View())
		for _, effect := range w.model.TakeEffects() {
			w.perform(effect)
		}
		w.setAlarm()
		if status := w.model.Status(); status != w.status {
			w.status = status
			w.host.Call("report", map[string]any{"paused": status.Paused, "opening": status.Opening, "changes": status.Changes})
		}
	})
}

func (w *widget) isFlatOut() bool {
	delay, ok := w.model.Wake()
	return ok && delay == 0
}

func (w *widget) setAlarm() {
	switch delay, ok := w.model.Wake(); {
	case ok && delay == 0:
		w.alarm.Soon()
	case !ok || w.resting:
		w.alarm.Cancel()
	case delay <= ui.Frame:
		w.alarm.NextFrame()
	default:
		w.alarm.After(delay)
	}
}

func (w *widget) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.SetField:
		w.root.SetField(e.Name, e.Text)
	case ui.SetBeforeCaret:
		w.root.SetBeforeCaret(e.Name, e.Text)
	case ui.Download:
		w.host.Call("download", e.Name, e.Text)
	case ui.Focus:
		w.root.Focus(e.Name)
	case ui.ScrollToPrompt:
		w.root.ResetScroll(".screen") // it is laid out from the bottom up
	case ui.Resolve:
		notes := make([]any, len(e.Notes))
		for i, note := range e.Notes {
			notes[i] = note
		}
		w.host.Call("resolve", e.Call, map[string]any{"stdout": e.Stdout, "stderr": e.Stderr, "notes": notes, "code": e.Code})
	case ui.Reject:
		w.host.Call("reject", e.Call, e.Reason)
	}
}

// guard keeps a panic in one widget from ending the program that all share.
func (w *widget) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			w.fail(fmt.Sprint("internal error: ", cause))
		}
	}()
	if !w.failed {
		work()
	}
}

func (w *widget) fail(reason string) {
	w.failed = true
	w.host.Call("fail", reason)
}
