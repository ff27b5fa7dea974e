package browser

import (
	"errors"

	"github.com/chromedp/chromedp"
)

// SandboxedFrame returns a Tab for the page's sandboxed iframe, which Chromium runs in a process of its own.
// Expressions then run in the frame, while clicks and keys still go through the page, as a reader's do.
func (t *Tab) SandboxedFrame() *Tab {
	t.Helper()
	frame := &Tab{TB: t.TB, Base: t.Base, browser: t.browser, parent: t}
	source := t.String("document.querySelector('iframe').src")
	t.Retry(func() error {
		targets, err := chromedp.Targets(t.ctx)
		for _, target := range targets {
			if target.Type == "iframe" && target.URL == source {
				// The frame's context ends with the page's.
				frame.ctx, _ = chromedp.NewContext(t.ctx, chromedp.WithTargetID(target.TargetID))
				return chromedp.Run(frame.ctx)
			}
		}
		return errors.Join(err, errors.New("the frame has no process of its own"))
	})
	frame.WaitEqual("document.readyState", "complete")
	frame.Do(chromedp.Evaluate(probe, nil))
	return frame
}

// top returns the tab that takes clicks and keys, and the position of this one's viewport in it.
func (t *Tab) top() (top *Tab, origin Point) {
	if t.parent == nil {
		return t, Point{}
	}
	t.parent.Eval(`((frame, box = frame.getBoundingClientRect()) =>
		({ x: box.x + frame.clientLeft, y: box.y + frame.clientTop }))(document.querySelector("iframe"))`, &origin)
	return t.parent, origin
}

// send delivers key events.
func (t *Tab) send(events ...chromedp.Action) {
	t.Helper()
	top, _ := t.top()
	top.Do(events...)
}
