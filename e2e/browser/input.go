package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Point is a position in the viewport.
type Point struct{ X, Y float64 }

const centreOf = `((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))`

// Click clicks the first element in the shadow root that matches a selector, once there is one.
func (t *Tab) Click(selector string) {
	t.Helper()
	t.ClickElement("$(" + Quote(selector) + ")")
}

// ClickInPage is Click for an element outside the shadow root.
func (t *Tab) ClickInPage(selector string) {
	t.Helper()
	t.ClickElement("document.querySelector(" + Quote(selector) + ")")
}

// ClickElement clicks the element that an expression finds. The page may redraw between measuring and clicking,
// so the probe swallows a click that lands elsewhere, and the element is measured again. The page gets one click.
func (t *Tab) ClickElement(element string) {
	t.Helper()
	aim := fmt.Sprintf(`((find) => {
		find().scrollIntoView({ block: "nearest" });
		probe.expectClick(find);
		return %s(find().getBoundingClientRect());
	})(() => %s)`, centreOf, element)
	t.Retry(func() error {
		var at Point
		if err := t.try(t.evaluate(aim, &at)); err != nil {
			return fmt.Errorf("cannot click %s: %w", element, err)
		}
		top, origin := t.top()
		top.Do(chromedp.MouseClickXY(origin.X+at.X, origin.Y+at.Y))
		// Asking fails while the click is loading another page.
		var landed bool
		t.Retry(func() error { return t.try(t.evaluate("probe.clickLanded()", &landed)) })
		if !landed {
			return fmt.Errorf("a click at %v does not reach %s", at, element)
		}
		return nil
	})
}

// Tap touches the centre of an element with a finger. The tab must emulate touch.
func (t *Tab) Tap(selector string) {
	t.Helper()
	t.WaitUntil("$(" + Quote(selector) + ")")
	t.Eval("$("+Quote(selector)+").scrollIntoView({ block: 'nearest' })", nil)
	at := t.CentreOf(selector)
	t.Do(input.DispatchTouchEvent(input.TouchStart, []*input.TouchPoint{{X: at.X, Y: at.Y}}),
		input.DispatchTouchEvent(input.TouchEnd, []*input.TouchPoint{}))
}

// ClickAt clicks whatever is at a point. The second click of a double click has a count of 2.
func (t *Tab) ClickAt(at Point, count int) {
	t.Helper()
	t.Do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(count)))
}

// CentreOf waits until the first element that matches a selector has stopped moving, and returns its centre.
// It is for gestures other than a click, which are reliable only while the playground's clock is paused.
func (t *Tab) CentreOf(selector string) (at Point) {
	t.Helper()
	measure := fmt.Sprintf(`(async (centre) => {
		const before = JSON.stringify(centre());
		await probe.painted();
		if (JSON.stringify(centre()) !== before) throw new Error("it is still moving");
		return centre();
	})(() => %s($(%s).getBoundingClientRect()))`, centreOf, Quote(selector))
	t.Retry(func() error {
		if err := t.try(t.evaluate(measure, &at)); err != nil {
			return fmt.Errorf("cannot measure %s: %w", selector, err)
		}
		return nil
	})
	return at
}

// MouseAt presses, moves or releases the left button at the centre of an element.
func (t *Tab) MouseAt(kind input.MouseType, selector string) {
	t.Helper()
	at := t.CentreOf(selector)
	t.Do(input.DispatchMouseEvent(kind, at.X, at.Y).WithButton(input.Left).WithButtons(1).WithClickCount(1))
}

// Drag drags one element to another with the mouse.
func (t *Tab) Drag(from, to string) {
	t.Helper()
	t.MouseAt(input.MousePressed, from)
	t.MouseAt(input.MouseMoved, to)
	t.MouseAt(input.MouseReleased, to)
}

// Keys types. A final "\r" goes as one Enter event, as from a keyboard:
// chromedp would send its character separately, even if the page has cancelled the key.
func (t *Tab) Keys(keys string) {
	t.Helper()
	const enterCode = 13
	keys, enter := strings.CutSuffix(keys, "\r")
	t.send(chromedp.KeyEvent(keys))
	if enter {
		t.send(input.DispatchKeyEvent(input.KeyDown).WithKey("Enter").WithText("\r").WithWindowsVirtualKeyCode(enterCode),
			input.DispatchKeyEvent(input.KeyUp).WithKey("Enter").WithWindowsVirtualKeyCode(enterCode))
	}
}

// Control types a small letter with Ctrl held down.
func (t *Tab) Control(letter rune) {
	t.Helper()
	for _, kind := range []input.KeyType{input.KeyRawDown, input.KeyUp} {
		event := input.DispatchKeyEvent(kind).WithModifiers(input.ModifierCtrl).WithKey(string(letter))
		t.send(event.WithWindowsVirtualKeyCode(int64(letter - 'a' + 'A')))
	}
}

// Paste inserts text at the caret.
func (t *Tab) Paste(text string) {
	t.Helper()
	t.send(input.InsertText(text))
}
