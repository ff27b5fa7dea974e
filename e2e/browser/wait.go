package browser

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// Retry calls check until it returns nil, and fails the test with its last error if that takes too long.
//
// The waits below use it rather than chromedp.Poll, which does not survive a navigation
// and cannot say what it last saw.
func (t *Tab) Retry(check func() error) {
	t.Helper()
	const pause = 20 * time.Millisecond
	deadline := time.Now().Add(*patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.fail(err)
		}
		time.Sleep(pause)
	}
}

// waitFor reads an expression until its value passes a test. An expression that throws is read again too.
// It is read inside a plain function, where `await` is a syntax error, because an action must not be repeated.
func waitFor[T any](t *Tab, expression, wanted string, passes func(T) bool) {
	t.Helper()
	t.Retry(func() error {
		var got T
		err := t.try(t.evaluate("(() => "+expression+")()", &got))
		switch {
		case err != nil && strings.Contains(err.Error(), "SyntaxError"):
			t.Fatalf("%s: %v", expression, err)
		case err != nil:
			return fmt.Errorf("%s: %w", expression, err)
		case !passes(got):
			return fmt.Errorf("%s\nis   %#v\nwant %s", expression, got, wanted)
		}
		return nil
	})
}

// WaitUntil waits until an expression is truthy.
func (t *Tab) WaitUntil(expression string) {
	t.Helper()
	waitFor(t, "Boolean("+expression+")", "true", func(got bool) bool { return got })
}

// WaitEqual waits until an expression, as a string, is exactly want. An array reads as "a,b,c".
func (t *Tab) WaitEqual(expression, want string) {
	t.Helper()
	waitFor(t, "String("+expression+")", Quote(want), func(got string) bool { return got == want })
}

// WaitContains waits until an expression, as a string, contains part. It is for prose and addresses:
// a number needs WaitEqual, since "10" contains "0".
func (t *Tab) WaitContains(expression, part string) {
	t.Helper()
	contains := func(got string) bool { return strings.Contains(got, part) }
	waitFor(t, "String("+expression+")", "a text with "+Quote(part), contains)
}

func textsOf(selector string) string { return "$$(" + Quote(selector) + ").map((e) => e.textContent)" }

// WaitTexts waits until the elements that match a selector have exactly these texts, in order.
func (t *Tab) WaitTexts(selector string, want ...string) {
	t.Helper()
	waitFor(t, textsOf(selector), fmt.Sprintf("%q", want), func(got []string) bool { return slices.Equal(got, want) })
}

// WaitText waits until one of the elements that match a selector has exactly this text.
func (t *Tab) WaitText(selector, want string) {
	t.Helper()
	waitFor(t, textsOf(selector), "one to be "+Quote(want), func(got []string) bool { return slices.Contains(got, want) })
}

// WaitTextContains waits until one of the elements that match a selector has a text that contains part.
func (t *Tab) WaitTextContains(selector, part string) {
	t.Helper()
	contains := func(text string) bool { return strings.Contains(text, part) }
	anyContains := func(got []string) bool { return slices.ContainsFunc(got, contains) }
	waitFor(t, textsOf(selector), "a text with "+Quote(part), anyContains)
}

// Want evaluates an expression once, and fails the test unless its value, as a string, is exactly want.
func (t *Tab) Want(expression, want string) {
	t.Helper()
	if got := t.String(expression); got != want {
		t.Fatalf("%s\nis   %q\nwant %q", expression, got, want)
	}
}

// WantContains is Want for a part of a text.
func (t *Tab) WantContains(expression, part string) {
	t.Helper()
	if got := t.String(expression); !strings.Contains(got, part) {
		t.Fatalf("%s\nis   %q\nwant a text with %q", expression, got, part)
	}
}

// String evaluates an expression once, awaits it, and returns its value as a string.
func (t *Tab) String(expression string) (value string) {
	t.Helper()
	t.Eval("String(await ("+expression+"))", &value)
	return value
}

// WaitIdle waits until the page has painted and has asked for no further frame or short timer. From then on it
// does nothing by itself, so a test can check that something did not happen. A page that stays busy fails the test.
func (t *Tab) WaitIdle() {
	t.Helper()
	t.Eval("probe.painted()", nil)
	// Poll's own timeout would be one of the page's timers, so the context's timeout serves instead.
	if err := t.try(chromedp.Poll("probe.scheduled().length === 0", nil, chromedp.WithPollingTimeout(0))); err != nil {
		t.fail(fmt.Errorf("the page still waits for %s: %w", t.String("probe.scheduled()"), err))
	}
}
