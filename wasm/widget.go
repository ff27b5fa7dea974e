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

// A model is busy during a replay, a skip or a call of run. It then works in turns, so that the page stays alive.
const (
	// busyTurn is how long a busy model works before the browser has a turn.
	busyTurn = 30 * time.Millisecond
	// firstTurn is the turn that follows a message. It is longer, so that a short rewind shows no progress bar.
	firstTurn = 100 * time.Millisecond
	// busyFrame is how often a busy model is drawn. Nearly everything changes between its frames, so they are costly.
	busyFrame = 100 * time.Millisecond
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
	// status is the last one that the host was told.
	status ui.Status
	// workedSinceCheck is the time worked since watchMemory last checked the heap.
	workedSinceCheck time.Duration
	// resting is true while the element is far from the viewport, or its tab is hidden.
	resting bool
	// stopped is true once the widget has failed or been closed.
	stopped bool
}

func (w *widget) start() {
	model, err := newModel(w.host)
	if err != nil {
		w.fail(err.Error())
		return
	}
	w.model = model
	element := w.host.Get("root")
	w.root = dom.NewRoot(element, w.host.Get("patch"), func() { w.alarm.NextFrame() })
	w.alarm = dom.NewAlarm(element, func() { w.step() })
	w.lastTick = time.Now()
	w.step()
}

func (w *widget) setResting(resting bool) {
	if resting == w.resting {
		return
	}
	w.step() // The time up to now counts only if the widget was awake.
	w.resting = resting
	w.guard(w.setAlarm)
}

// text returns the stored text, even after a failure. It returns "" if the model is too broken for that.
func (w *widget) text(withFuture bool) string {
	defer func() { _ = recover() }()
	return w.model.Text(withFuture)
}

// close frees all that the widget holds, even if it never finished starting.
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
		prompted := len(messages) > 0
		busy := w.advance(messages)
		effects := w.model.TakeEffects()
		if prompted || len(effects) > 0 || !busy || time.Since(w.lastDraw) >= busyFrame {
			w.draw()
			effects = append(effects, w.model.TakeEffects()...) // A panic in the view has an effect of its own.
		}
		for _, effect := range effects {
			w.perform(effect, prompted)
		}
		w.setAlarm()
		w.reportStatus()
		w.sendRequests(effects)
	})
}

// draw shows the view, and does so again if the lanes turn out to have another width.
func (w *widget) draw() {
	w.root.Draw(w.model.View())
	if slots, ok := w.root.TakeSlots(); ok {
		w.model.Update(ui.Message{Action: "slots", Arg: strconv.Itoa(slots)})
		w.root.Draw(w.model.View())
	}
	w.lastDraw = time.Now()
}

// advance gives the model the time that has passed and the messages. If it is then busy, it works for one turn.
// It reports whether that has left work to do.
func (w *widget) advance(messages []ui.Message) (busy bool) {
	start := time.Now()
	if !w.resting {
		w.model.Tick(start.Sub(w.lastTick))
	}
	w.lastTick = start
	turn := busyTurn
	for _, msg := range messages {
		w.model.Update(msg)
		turn = firstTurn
	}
	for busy = w.isBusy(); busy && time.Since(start) < turn; busy = w.isBusy() {
		w.model.Tick(0)
	}
	w.watchMemory(time.Since(start))
	return busy
}

func (w *widget) isBusy() bool {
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

// guard stops this widget on a panic outside the model, such as in drawing.
// The panic would otherwise end the program that all the widgets share.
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
