package e2e_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) text(selector string) (text string) {
	b.Helper()
	b.eval("$("+literal(selector)+").textContent", &text)
	return text
}

// wantStill fails if the clock moves within a while.
func (b *tab) wantStill() {
	b.Helper()
	before := b.text(".clock")
	time.Sleep(1200 * time.Millisecond)
	if after := b.text(".clock"); after != before {
		b.Errorf("the clock went from %s to %s", before, after)
	}
}

func (b *tab) skip(milliseconds string) {
	b.Helper()
	b.click("[popovertarget=skips]")
	b.click(`#skips [data-arg="` + milliseconds + `"]`)
}

func TestPauseStepSpeedAndSkip(t *testing.T) {
	b := open(t, "")
	b.enter("sim produce --topic clock --rate 0.1")
	b.waitForEnds("1")
	b.press("pause")
	b.waitFor("el.paused", "true")
	b.wantStill()
	end := func() (n int) {
		b.eval("Number($('.end .offset').textContent)", &n)
		return n
	}
	before := end()
	b.press("step")
	b.press("step")
	if got := end() - before; got != 1 {
		t.Errorf("two steps sent %d records, want one batched and landed", got)
	}
	b.skip("60000")
	if b.waitFor("!$('.travelling')", "true"); end()-before != 7 {
		t.Errorf("a minute more makes %d records, want 7", end()-before)
	}
	b.pick("speed", 3)
	b.press("play")
	b.waitFor("Number($('.end .offset').textContent) > 20", "true") // over two minutes at 1×
}

func TestUndoAndTheScrubber(t *testing.T) {
	b := open(t, "")
	b.press("pause")
	b.fill("key", "order-1")
	for _, ends := range []string{"3 4 2", "3 5 2", "3 6 2"} {
		b.press("send")
		b.waitForEnds(ends)
	}
	b.press("undo")
	b.waitForEnds("3 5 2")
	b.waitFor("$$('#ticks option').length", "2")

	b.click("[name=moment]")
	b.waitForText(".whereabouts", "This is the past")
	b.keys(kb.Home)
	b.waitForEnds("3 3 2")
	b.press("latest")
	b.waitForEnds("3 5 2")
	b.keys(kb.Home)
	b.waitForEnds("3 3 2")
	b.fill("key", "order-2")
	b.press("send")
	b.waitForEnds("4 3 2")
	b.waitFor("[$('[name=moment]').value, $('.past')]", "200,")
}

func TestALongSkipCanBeStopped(t *testing.T) {
	b := open(t, "")
	b.enter("while true; do :; done")
	b.skip("604800000")
	b.waitFor("$('.travelling')?.checkVisibility({visibilityProperty: true})", "true")
	b.press("stop-travel")
	b.wantStill()
	b.press("interrupt")
	b.waitForPrompt()
}

func TestAHiddenTabDoesNotRunOn(t *testing.T) {
	b := open(t, "")
	b.enter("sim produce --topic orders --rate 10")
	b.waitFor("Number($('.end .offset').textContent) > 4", "true")
	// A headless tab is never hidden.
	const setHidden = `((value) => (Object.defineProperty(document, "hidden", {value, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange")), $(".clock").textContent))`
	var before, after string
	b.eval(setHidden+"(true)", &before)
	b.wantStill()
	if b.eval(setHidden+"(false)", &after); after != before {
		t.Errorf("the clock caught up, from %s to %s", before, after)
	}
	b.waitFor("$('.clock').textContent > "+literal(after), "true")
}

func TestTabCompletesAndLetsTheFocusGo(t *testing.T) {
	const inPrompt = "el.shadowRoot.activeElement === $('textarea')"
	b := open(t, "")
	b.click(".screen")
	b.keys("kafka-console-\t")
	b.waitForText(".suggestions", "kafka-console-consumer.sh kafka-console-producer.sh")
	b.keys("c\t--topic o\t--max-m 1" + kb.ArrowLeft + kb.ArrowLeft + "\t")
	b.waitFor("$('textarea').value", "kafka-console-consumer.sh --topic orders --max-messages  1")
	b.keys(kb.Escape + "\t")
	b.waitFor(inPrompt, "false")
	b.click("textarea")
	b.control('c')
	b.keys("\t")
	b.waitFor(inPrompt, "false")
}

func TestPastingSelectingAndTouchKeys(t *testing.T) {
	b := open(t, "")
	b.enter("x=6\necho marker$((x*7))\ncat | wc -l")
	b.waitForText(".stdout", "marker42")
	b.keys("one\r")
	b.press("end-of-file")
	b.waitForText(".stdout", "marker42|1")

	var at struct{ X, Y float64 }
	b.eval("$$('.stdout').at(-2).getBoundingClientRect().toJSON()", &at)
	b.run(chromedp.MouseClickXY(at.X+20, at.Y+9, chromedp.ClickCount(2)))
	b.waitFor("getSelection().toString()", "marker42")
}
