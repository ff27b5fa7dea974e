package browser

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// This file holds what a reader does with a playground, and so knows its markup.

// WaitReady waits until the element exists and its engine has started.
func (t *Tab) WaitReady() {
	t.Helper()
	t.WaitUntil("el?.ready")
	t.Eval("el.ready", nil)
}

// Open visits an address that is relative to Base, and waits until its playground is ready.
func (t *Tab) Open(address string) *Tab {
	t.Helper()
	t.Visit(address)
	t.WaitReady()
	return t
}

// OpenAnother opens an address in a second tab, which shares this one's storage.
func (t *Tab) OpenAnother(address string) *Tab {
	t.Helper()
	return t.browser.newTab(t.TB, t.Base).Open(address)
}

// Reload reloads the page, and waits until its playground is ready.
func (t *Tab) Reload() {
	t.Helper()
	t.Do(chromedp.Reload())
	t.WaitReady()
}

// ReplaceElement puts a new element with the given attributes in place of the page's.
func (t *Tab) ReplaceElement(attributes string) {
	t.Helper()
	t.Eval("void (document.body.innerHTML = "+Quote("<kafka-playground "+attributes+"></kafka-playground>")+")", nil)
}

// Result is what el.run returns.
type Result struct {
	Stdout, Stderr string
	Notes          []string
	Code           int
}

// Run runs a script through el.run, once.
func (t *Tab) Run(script string) (result Result) {
	t.Helper()
	t.Eval("el.run("+Quote(script)+")", &result)
	return result
}

// Press clicks the button of an action.
func (t *Tab) Press(action string) {
	t.Helper()
	t.Click("button[data-click=" + action + "]")
}

// Next runs the following steps of the script, each to its end.
func (t *Tab) Next(steps int) {
	t.Helper()
	for range steps {
		t.Press("next")
		t.WaitPrompt()
	}
}

// Fill replaces the text of a field.
func (t *Tab) Fill(name, text string) {
	t.Helper()
	field := "input[name=" + Quote(name) + "]"
	t.Click(field)
	t.Eval("$("+Quote(field)+").value = ''", nil)
	t.Paste(text)
}

// Pick moves a select down by some options, with the keyboard.
func (t *Tab) Pick(name string, down int) {
	t.Helper()
	for range down {
		t.Eval("$("+Quote("select[name="+Quote(name)+"]")+").focus()", nil)
		t.Keys(kb.ArrowDown)
	}
}

// Enter pastes a line into the terminal and presses Enter.
func (t *Tab) Enter(line string) {
	t.Helper()
	t.Click("textarea")
	t.Paste(line)
	t.Keys("\r")
}

// WaitPrompt waits until the terminal in view has ended its command.
func (t *Tab) WaitPrompt() {
	t.Helper()
	t.WaitUntil("!$('[data-click=interrupt]')")
}

// WaitEnds waits for the end offsets of the partitions in view, given as "3 3 2".
func (t *Tab) WaitEnds(want string) {
	t.Helper()
	t.WaitTexts(".end .offset, .log-end i", strings.Fields(want)...)
}

// WaitFocus waits until the control with this name has the focus.
func (t *Tab) WaitFocus(name string) {
	t.Helper()
	t.WaitEqual("el.shadowRoot.activeElement?.getAttribute('name')", name)
}

// WantClockStopped fails the test if the playground's clock moves, or is set to move.
func (t *Tab) WantClockStopped() {
	t.Helper()
	const clock = "$('.clock').textContent"
	before := t.String(clock)
	t.WaitIdle()
	t.Want(clock, before)
}
