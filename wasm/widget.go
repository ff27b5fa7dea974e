//go:build js

package main

import (
	"fmt"
	"strconv"
	"syscall/js"
	"time"

	"kafka-playground/wasm/internal/dom"
	"kafka-playground/wasm/internal/ui"
	"kafka-playground/wasm/internal/work"
)

const (
	// flatOutTurn is how long a replay or the run method works before the page has a turn.
	flatOutTurn = 30 * time.Millisecond
	// firstTurn is longer, so that a short rewind ends without its progress being drawn.
	firstTurn = 100 * time.Millisecond
	// flatOutFrame is how often such work is drawn. Each picture is then wholly new, and dear.
	flatOutFrame = 100 * time.Millisecond
)

// widget drives one element's model: it feeds in messages and real time, draws
// the view and performs the effects.
type widget struct {
	host     js.Value
	model    *ui.Guard
	root     *dom.Root
	alarm    *dom.Alarm
	funcs    dom.Funcs
	lastTick time.Time
	lastDraw time.Time
	status   ui.Status
	// unweighed is the time worked since watchMemory last looked.
	unweighed time.Duration
	// resting is true while the element is far from the viewport, or its tab is hidden.
	resting bool
	// stopped is true once the widget has failed or been closed.
	stopped bool
}

// mount starts a playground for a Host, and returns its Widget.
func mount(host js.Value) any {
	w := &widget{host: host}
	w.guard(w.start)
	return map[string]any{
		"dispatch": w.funcs.New(func(arg js.Value) any {
			w.step(message(arg))
			return nil
		}),
		"setResting": w.funcs.New(func(arg js.Value) any {
			if arg.Bool() != w.resting {
				w.step()
				w.resting = arg.Bool()
				w.guard(w.setAlarm)
			}
			return nil
		}),
		"text": w.funcs.New(func(arg js.Value) any { return w.text(arg.Bool()) }),
		"close": w.funcs.New(func(js.Value) any {
			w.close()
			return nil
		}),
	}
}

func message(v js.Value) ui.Message {
	msg := ui.Message{Action: ui.Action(v.Get("action").String()), Arg: v.Get("arg").String()}
	msg.Fields = map[string]string{}
	fields := v.Get("fields")
	for _, name := range dom.Strings(js.Global().Get("Object").Call("keys", fields)) {
		msg.Fields[name] = fields.Get(name).String()
	}
	return msg
}

func (w *widget) start() {
	if err := w.newModel(); err != nil {
		w.fail(err.Error())
		return
	}
	element := w.host.Get("root")
	w.root = dom.NewRoot(element, func(slots int) { w.step(ui.Message{Action: "slots", Arg: strconv.Itoa(slots)}) })
	w.alarm = dom.NewAlarm(element, func() { w.step() })
	w.lastTick = time.Now()
	w.step()
}

func (w *widget) newModel() (err error) {
	config := ui.Config{
		Script:    w.host.Get("script").String(),
		Seed:      w.host.Get("seed").String(),
		View:      w.host.Get("view").String(),
		Named:     dom.Strings(w.host.Get("named")),
		Languages: dom.Strings(w.host.Get("languages")),
		Paused:    w.host.Get("paused").Bool(),
		Page:      w.host.Get("page").Bool(),
	}
	history := w.host.Get("history").String()
	if history != "" {
		stored, err := work.Parse(history)
		if err != nil {
			return fmt.Errorf("history: %w", err)
		}
		if !config.Page { // whose Home is its own script
			config.Script = stored.Script
		}
	}
	if w.model, err = ui.NewGuard(config); err == nil && history != "" {
		w.model.Update(ui.Message{Action: "open", Arg: "saved", Fields: map[string]string{"text": history, "paused": strconv.FormatBool(config.Paused)}})
	}
	return err
}

// text is the stored work, which outlives a failure if it can.
func (w *widget) text(withFuture bool) string {
	defer func() { _ = recover() }()
	return w.model.Text(withFuture)
}

// close frees all that the widget holds, however far it got.
func (w *widget) close() {
	defer func() { _ = recover() }()
	w.stopped = true
	w.funcs.Release()
	if w.alarm != nil {
		w.alarm.Close()
		w.root.Close()
	}
	if w.model != nil {
		w.model.Close()
	}
}

// step brings the clock up to date, applies any messages, and shows the result.
func (w *widget) step(messages ...ui.Message) {
	w.guard(func() {
		now := time.Now()
		if !w.resting {
			w.model.Tick(now.Sub(w.lastTick))
		}
		w.lastTick = now
		turn := flatOutTurn
		for _, msg := range messages {
			w.model.Update(msg)
			turn = firstTurn
		}
		for w.isFlatOut() && time.Since(now) < turn {
			w.model.Tick(0)
		}
		w.watchMemory(time.Since(now))
		effects := w.model.TakeEffects()
		if len(messages)+len(effects) > 0 || !w.isFlatOut() || time.Since(w.lastDraw) >= flatOutFrame {
			w.root.Draw(w.model.View())
			w.lastDraw, effects = time.Now(), append(effects, w.model.TakeEffects()...)
		}
		for _, effect := range effects {
			w.perform(effect, len(messages) > 0)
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

// perform does an effect, which is prompted if a message brought it about, rather than time.
func (w *widget) perform(effect ui.Effect, prompted bool) {
	switch e := effect.(type) {
	case ui.SetField:
		w.root.SetField(e.Name, e.Text)
	case ui.SetBeforeCaret:
		w.root.SetBeforeCaret(e.Name, e.Text)
	case ui.Download:
		w.host.Call("download", e.Name, e.Text)
	case ui.Focus:
		if prompted || w.root.HasFocus() {
			w.root.Focus(e.Name, prompted)
		}
	case ui.CopyField:
		w.copyField(e.Name)
	case ui.Failed:
		w.offerLink(e.Reason)
	case ui.Event:
		w.host.Call("emit", e.Name, e.Detail)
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

// guard keeps a panic outside the model, as in drawing, from ending the program that all widgets share.
func (w *widget) guard(do func()) {
	defer func() {
		if cause := recover(); cause != nil {
			w.fail(fmt.Sprint("internal error: ", cause))
		}
	}()
	if !w.stopped {
		do()
	}
}

func (w *widget) fail(reason string) {
	w.stopped = true
	w.host.Call("fail", reason)
}
