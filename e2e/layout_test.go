package e2e_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

const sixBusyPartitions = topicsTool + `--alter --partitions 6
sim produce --topic orders --rate 4 &
for i in 1 2 3; do sim consume --topic orders --group billing --work 1s -X max.poll.records=5 & done; sleep 20`

const theWholeSystem = ".lane, .actor, .caption, [name=next], [data-click=send], .toggle, .event-line"

// waitUncovered waits until every element of a selector is wholly in the window, with nothing over its middle or ends.
func waitUncovered(b *browser.Tab, selector string) {
	b.Helper()
	b.WaitUntil("$(" + browser.Quote(selector) + ")")
	b.WaitEqual("$$("+browser.Quote(selector)+`).filter((e) => {
		const box = e.getBoundingClientRect(), x = box.x + box.width / 2;
		return [box.top + 3, box.y + box.height / 2, box.bottom - 3].some((y) => !e.contains(el.shadowRoot.elementFromPoint(x, y)));
	}).map((e) => e.className + " " + e.textContent.slice(0, 20))`, "")
}

// waitUnscrolled waits until neither the page nor the picture has anything to scroll to.
func waitUnscrolled(b *browser.Tab) {
	b.Helper()
	b.WaitEqual(`[document.documentElement, ...$$(".picture, .stage, .lanes")]
		.filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1).map((e) => e.localName + "." + e.className)`, "")
}

// textUnder lists the text that is drawn smaller than some pixels.
func textUnder(pixels int) string {
	return `$$(".app *").filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()) &&
		parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom < ` + strconv.Itoa(pixels) + `).map((e) => e.outerHTML)`
}

func TestSixLanesAndThreeMembersFitALaptopAndAPresentation(t *testing.T) {
	for _, lang := range sample.Last([]string{"en", "ja", "ko"}) {
		b := open(t, "?lang="+lang)
		b.Press("pause")
		b.Run(sixBusyPartitions)
		b.WaitEqual("[innerWidth, innerHeight, $$('.lane').length, $$('.team .actor').length, $$('.source').length]", "1366,768,6,3,1")
		waitUncovered(b, theWholeSystem+", textarea")
		waitUnscrolled(b)

		b.Press("present")
		b.WaitUntil("$('.presenting') && !$('.terminal')")
		waitUncovered(b, theWholeSystem)
		waitUnscrolled(b)
		b.WaitEqual(textUnder(17), "")
		b.WaitEqual(strayWires, "")

		b.Press("crash-member")
		b.Press("dock")
		b.WaitUntil("$('.down') && $('.terminal')")
		waitUncovered(b, theWholeSystem+", textarea")
		waitUnscrolled(b)
	}
}

func TestTheLabFitsALaptop(t *testing.T) {
	b := open(t, "?lang=ja")
	for range 9 {
		b.Next(1)
		waitUncovered(b, theWholeSystem+", textarea")
		waitUnscrolled(b)
	}
}

func TestAPresentationFitsWhateverItShows(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Run(topicsTool + "--alter --partitions 12; for g in a a b b c c; do sim consume --topic orders --group $g & done; sleep 20")
	b.Press("present")
	b.Click("[popovertarget=steps]")
	b.Press("hide-steps")
	b.WaitFocus("show-steps")
	for _, view := range []string{"log", "lag", "flow"} {
		b.Click("[name=view-" + view + "]")
		waitUncovered(b, ".lane, .team, .lanes tbody tr, .graph")
		waitUnscrolled(b)
	}
	b.Keys(kb.PageDown)
	b.WaitUntil("$('.caption')")
}

func TestPresenting(t *testing.T) {
	b := open(t, "")
	b.Press("present")
	b.WaitEqual(textUnder(18), "")
	b.WaitEqual("$$('.cell b, .cell .value, .cell i').filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent)", "")
	b.Keys(kb.PageDown + kb.ArrowRight + kb.PageDown)
	b.WaitText(".progress", "4 of 9")
	b.Keys(kb.PageUp + kb.ArrowLeft)
	b.WaitText(".progress", "2 of 9")
	b.Press("dock")
	waitUncovered(b, theWholeSystem+", textarea")

	b.Click("textarea")
	b.Keys("ab" + kb.ArrowLeft + "c" + kb.PageDown)
	b.WaitEqual("[$('textarea').value, $('.progress').textContent]", "acb,3 of 9")
	b.Click(".leave")
	b.WaitUntil("!$('.presenting')")
}

func TestAPresentationLeavesTheLanesTheirKeysAndTheirRoom(t *testing.T) {
	b := open(t, "")
	b.Press("present")
	b.Click(".stored")
	b.WaitFocus("inspector")
	waitUncovered(b, ".inspector, .lane")
	b.Keys(kb.Escape + kb.ArrowRight)
	b.WaitEqual("[!$('.inspector'), !!$('.presenting'), $(':focus').name, $('.progress').textContent]", "true,true,orders 0 1,1 of 9")
	b.Keys(kb.Escape)
	b.WaitUntil("!$('.presenting')")
}

func TestAFormOpensBesideItsButtonAndMovesNothing(t *testing.T) {
	const places = "$$('.lane, .timeline').map((e) => Math.round(e.getBoundingClientRect().top + scrollY))"
	const distance = `((form, button) => Math.max(form.top - button.bottom, button.top - form.bottom, form.left - button.right, button.left - form.right))(
		$('.form').getBoundingClientRect(), $('.picture [aria-expanded=true]').getBoundingClientRect())`
	for _, size := range sample.Last([][2]int64{{1366, 768}, {1024, 560}, {390, 664}}) {
		b := open(t, "?lang=ja")
		b.Do(chromedp.EmulateViewport(size[0], size[1]))
		b.Press("pause")
		b.Next(1)
		before := b.String(places)
		for _, opener := range []string{"[name=create]", "[name=grow]", "[name=settings]", "[name=more]", "[name=consume]", "[data-click=open-group]"} {
			b.Click(opener)
			b.Eval("$$('.form details').forEach((d) => d.open = true)", nil)
			waitUncovered(b, ".form")
			waitInView(b, ".form")
			b.WaitUntil(distance + " > 0 && " + distance + " < 12")
			b.Want(places, before)
			b.Keys(kb.Escape)
			b.WaitUntil("!$('.form')")
		}
	}
}

func TestTheSecondClickOfADoubleClickPressesNothingNew(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Run(sixBusyPartitions)
	at := b.CentreOf("[data-click=stop-member]")
	b.ClickAt(at, 1)
	b.WaitEqual("$$('.team .actor').length", "2")
	if next := b.CentreOf("[data-click=stop-member]"); next != at {
		t.Fatalf("the next member's Stop is at %v, not under the pointer at %v", next, at)
	}
	b.ClickAt(at, 2)
	b.ClickAt(b.CentreOf("[name=moment]"), 2)
	b.WaitIdle()
	b.Want("[$$('.team .actor').length, !!$('.past')]", "2,false")

	at = b.CentreOf("[data-click=start-consumer]") // Both clicks on one button count.
	b.ClickAt(at, 1)
	b.ClickAt(at, 2)
	b.WaitEqual("$$('.team .actor').length", "4")
}

func TestAPhoneByTouch(t *testing.T) {
	b := open(t, "")
	b.Do(chromedp.EmulateViewport(390, 664, chromedp.EmulateTouch, chromedp.EmulateMobile))
	waitInView(b, ".tagline", ".tagline a", "[name=next]", ".lane")
	b.WaitEqual("$$('.send input').map((e) => e.scrollWidth - e.clientWidth)", "0,0")

	step := func(progress, changed string) {
		t.Helper()
		b.Tap("[name=next]")
		b.WaitText(".progress", progress)
		waitUncovered(b, changed+", .caption, [name=next]")
	}
	step("2 of 9", ".lane")
	step("3 of 9", "textarea") // This step only prints.
	step("4 of 9", ".lane")
	step("5 of 9", "textarea")
	step("6 of 9", ".lane:nth-child(n+4)")

	b.Tap("[data-click=start-consumer]")
	b.WaitUntil("$('.wire.held')")
	b.Tap("[data-click=crash-member]")
	b.WaitTextContains(".actor.down", "crashed")
	b.Tap(".stored")
	b.WaitTextContains(".inspector", "Why is this record in P0?")
	waitUncovered(b, ".stored[aria-pressed=true], .inspector")
}

func TestTwelveLanesSixMembersAndThreeGroupsFitALaptop(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Run(topicsTool + `--alter --partitions 12; sim produce --topic orders --rate 12 &
for g in a a b b c c; do sim consume --topic orders --group $g --work 400ms & done; sleep 20`)
	b.WaitEqual("[$$('.lane').length, $$('.team .actor').length, $$('.lane p > .badge').length]", "12,6,36")
	waitUncovered(b, theWholeSystem)
	waitUnscrolled(b)
	b.WaitEqual(strayWires, "")
	loadAxe(b)
	audit(b, "twelve lanes")
	b.Press("present")
	waitUnscrolled(b)
	b.WaitEqual(textUnder(16), "")
}

func TestEscapeClosesTheCodeBeforeThePresentation(t *testing.T) {
	b := open(t, "")
	b.Press("present")
	b.Press("select-client")
	b.WaitUntil("$('.code')")
	b.Keys(kb.Escape)
	b.WaitEqual("[!$('.code'), !!$('.presenting')]", "true,true")
}

func TestAVerdictIsInViewThoughThePictureHasGrown(t *testing.T) {
	for _, width := range []int64{1366, 390} {
		b := newTab(t, nil)
		b.Do(chromedp.EmulateViewport(width, 768))
		b.Visit("lessons/en/05-sharing.html")
		b.Use(1)
		b.Eval("(el.scrollIntoView(), el.ready)", nil)
		b.Click("button.option")
		waitUncovered(b, ".verdict")
	}
}
