//go:build js

package dom

import (
	"syscall/js"
	"time"
)

// Alarm calls a function once for each time that it is set. Setting it again
// replaces the earlier setting.
type Alarm struct {
	window      js.Value
	funcs       Funcs
	ring        js.Func
	ringIfShown js.Func
	// pending is the id of the timer or the frame that it waits for, and cancel names the function that takes that.
	// It is "" while the alarm is not set, which spares each frame a call into the browser.
	pending js.Value
	cancel  string
}

// NewAlarm returns an alarm, not yet set, in an element's window.
func NewAlarm(element js.Value, ring func()) *Alarm {
	a := &Alarm{window: window(element)}
	a.ring = a.funcs.New(func(js.Value) any {
		a.cancel = ""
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
func (a *Alarm) Soon() { a.set("setTimeout", "clearTimeout", a.ring, 0) }

// NextFrame rings before the next frame. A hidden tab draws no frames, so it rings once the tab is shown.
func (a *Alarm) NextFrame() { a.set("requestAnimationFrame", "cancelAnimationFrame", a.ring) }

// After rings after a delay or, if the tab is hidden then, once it is shown.
func (a *Alarm) After(delay time.Duration) {
	const longestDelay = 24 * time.Hour // setTimeout overflows at 25 days.
	a.set("setTimeout", "clearTimeout", a.ringIfShown, min(delay, longestDelay).Milliseconds()+1)
}

func (a *Alarm) set(request, cancel string, args ...any) {
	a.Cancel()
	a.pending, a.cancel = a.window.Call(request, args...), cancel
}

// Cancel unsets the alarm.
func (a *Alarm) Cancel() {
	if a.cancel != "" {
		a.window.Call(a.cancel, a.pending)
		a.cancel = ""
	}
}

// Close unsets the alarm, and frees its functions.
func (a *Alarm) Close() {
	a.Cancel()
	a.funcs.Release()
}
