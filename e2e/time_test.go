package e2e_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

func skip(b *browser.Tab, milliseconds string) {
	b.Helper()
	b.Click("[popovertarget=skips]")
	b.Click(`#skips [data-arg="` + milliseconds + `"]`)
}

func TestPauseStepSpeedAndSkip(t *testing.T) {
	b := open(t, "")
	b.Enter("sim produce --topic clock --rate 0.1")
	b.WaitEnds("1 3 3 2")
	b.Press("pause")
	b.WaitUntil("el.paused")
	b.WantClockStopped()
	end := func() (n int) {
		b.Eval("Number($('.log-end i').textContent)", &n)
		return n
	}
	before := end()
	b.Press("step")
	b.Press("step")
	if got := end() - before; got != 1 {
		t.Errorf("two steps sent %d records, want one batched and landed", got)
	}
	skip(b, "60000")
	b.WaitUntil("!$('.travelling')")
	if end()-before != 7 {
		t.Errorf("a minute more makes %d records, want 7", end()-before)
	}
	b.Pick("speed", 3)
	b.Press("play")
	b.WaitUntil("Number($('.log-end i').textContent) > 25") // That would take longer than the wait allows at 1×.
}

func TestUndoAndTheScrubber(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Fill("key", "order-1")
	for _, ends := range []string{"3 4 2", "3 5 2", "3 6 2"} {
		b.Press("send")
		b.WaitEnds(ends)
	}
	b.Press("undo")
	b.WaitEnds("3 5 2")
	b.WaitEqual("$$('#ticks option').length", "2")

	b.Click("[name=moment]")
	b.WaitTextContains(".whereabouts", "This is the past")
	b.Keys(kb.Home)
	b.WaitEnds("3 3 2")
	b.Press("latest")
	b.WaitEnds("3 5 2")
	b.Keys(kb.Home)
	b.WaitEnds("3 3 2")
	b.Fill("key", "order-2")
	b.Press("send")
	b.WaitEnds("4 3 2")
	b.WaitEqual("[$('[name=moment]').value, $('.past')]", "200,")
}

func TestALongSkipCanBeStopped(t *testing.T) {
	b := open(t, "")
	b.Enter("while true; do :; done")
	skip(b, "604800000")
	b.WaitUntil("$('.travelling')?.checkVisibility({visibilityProperty: true})")
	b.Press("stop-travel")
	b.WantClockStopped()
	b.Press("interrupt")
	b.WaitPrompt()
}

func TestAHiddenTabDoesNotRunOn(t *testing.T) {
	b := open(t, "")
	// A frame never runs far past the next event, so only a slow producer leaves the clock room to catch up.
	b.Enter("sim produce --topic clock --rate 0.01")
	b.WaitEnds("1 3 3 2")
	// A headless tab is never hidden, so the test pretends.
	const setHidden = `((value) => (Object.defineProperty(document, "hidden", {value, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange")), $(".clock").textContent))`
	before := b.String(setHidden + "(true)")
	b.WantClockStopped()
	b.Eval("probe.skipTime(60_000)", nil)
	b.Want(setHidden+"(false)", before)
	b.WaitUntil("$('.clock').textContent > " + browser.Quote(before))
}

func TestTabCompletesAndLetsTheFocusGo(t *testing.T) {
	const inPrompt = "el.shadowRoot.activeElement === $('textarea')"
	b := open(t, "")
	b.Click(".screen")
	b.Keys("kafka-console-\t")
	b.WaitTextContains(".suggestions", "kafka-console-consumer.sh kafka-console-producer.sh")
	b.Keys("c\t--topic o\t--max-m 1" + kb.ArrowLeft + kb.ArrowLeft + "\t")
	b.WaitEqual("$('textarea').value", "kafka-console-consumer.sh --topic orders --max-messages  1")
	b.Keys(kb.Escape + "\t")
	b.WaitEqual(inPrompt, "false")
	b.Click("textarea")
	b.Control('c')
	b.Keys("\t")
	b.WaitEqual(inPrompt, "false")
}

func TestPastingSelectingAndTouchKeys(t *testing.T) {
	b := open(t, "")
	b.Enter("x=6\necho marker$((x*7))\ncat | wc -l")
	b.WaitText(".stdout", "marker42")
	b.Keys("one\r")
	b.Press("end-of-file")
	b.WaitEqual("$$('.stdout').slice(-2).map((e) => e.textContent)", "marker42,1")
	b.WaitPrompt()
	b.WaitIdle()

	var at browser.Point
	b.Eval("$$('.stdout').at(-2).getBoundingClientRect().toJSON()", &at)
	b.Do(chromedp.MouseClickXY(at.X+20, at.Y+9, chromedp.ClickCount(2)))
	b.WaitEqual("getSelection().toString()", "marker42")
}
