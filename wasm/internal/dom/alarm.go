//go:build js

package dom

import (
	"syscall/js"
	"time"
)

// Alarm calls a function once for each time that it is set. Setting it again
// replaces the earlier setting.
type Alarm struct {
	window       js.Value
	funcs        Funcs
	ring         js.Func
	ringIfShown  js.Func
	timer, frame js.Value
}

// NewAlarm returns an alarm, not yet set, in an element's window.
func NewAlarm(element js.Value, ring func()) *Alarm {
	a := &Alarm{window: window(element)}
	a.ring = a.funcs.New(func(js.Value) any {
		ring()
		return nil
	})
	a.ringIfShown = a.funcs.New(func(js.Value) any {
		if a.window.Get("document").Get("hidden").Bool() {
			a.NextFrame()
		} else {
			ring()
		}
		return nil
	})
	return a
}

// Soon rings as soon as the browser has had a turn, even in a hidden tab.
func (a *Alarm) Soon() {
	a.Cancel()
	a.timer = a.window.Call("setTimeout", a.ring, 0)
}

// NextFrame rings before the next frame. A hidden tab draws no frames, so it rings once the tab is shown.
func (a *Alarm) NextFrame() {
	a.Cancel()
	a.frame = a.window.Call("requestAnimationFrame", a.ring)
}

// After rings after a delay or, if the tab is hidden then, once it is shown.
func (a *Alarm) After(delay time.Duration) {
	const longestDelay = 24 * time.Hour // setTimeout overflows at 25 days.
	a.Cancel()
	a.timer = a.window.Call("setTimeout", a.ringIfShown, min(delay, longestDelay).Milliseconds()+1)
}

// Cancel unsets the alarm.
func (a *Alarm) Cancel() {
	a.window.Call("clearTimeout", a.timer)
	a.window.Call("cancelAnimationFrame", a.frame)
}

// Close unsets the alarm, and frees its functions.
func (a *Alarm) Close() {
	a.Cancel()
	a.funcs.Release()
}
