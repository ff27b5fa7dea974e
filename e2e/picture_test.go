package e2e_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// openPicture pauses the lab at its start, and runs a script.
func openPicture(t *testing.T, script string) *browser.Tab {
	b := openStored(t, "")
	b.Eval("void (el.paused = true)", nil)
	b.Run("B='--bootstrap-server localhost:9092'\n" + script)
	return b
}

func slotAt(spot string) string { return `.slot[name="` + spot + `"]` }

const (
	firstMarker    = `[data-lane="orders 0"] .marker`
	firstCommitted = `[data-lane="orders 0"] .figure:last-child`
)

func TestPictureExplainsARecordByMouseAndByKeys(t *testing.T) {
	b := openPicture(t, "sim consume --topic orders --group g")
	b.Click(slotAt("orders 1 1"))
	b.WaitTextContains(".inspector", "murmur21221710326% 3 partitions1Who")
	b.WaitTextContains(".inspector", "g: processed once, by c1.")
	b.WaitEqual("$$('.kin').map((e) => e.name).join()", "orders 1 0,orders 1 1,orders 1 2")
	b.Click(".clients summary")
	b.WaitContains("$('.clients').innerText", "librdkafka")

	b.Keys(kb.Escape)
	b.WaitFocus("orders 1 1")
	b.Keys(kb.ArrowUp + kb.ArrowLeft)
	b.WaitFocus("orders 0 0")
	b.Keys("\r")
	b.WaitFocus("inspector")
	b.WaitText(".inspector h2", "Why is this record in P0?")
	b.Keys("\t\t\r")
	b.WaitText(firstCommitted, "g0lag 3")

	b.Click("[name=view-processed]")
	b.WaitText(".story", "order-1: created P1 → paid P1 → shipped P1")
	b.Click(`.event[name="orders 2 1"]`)
	b.WaitTextContains(".inspector", "P2?×orders · offset 1keyorder-5")
}

func TestPictureRewindsADraggedMarker(t *testing.T) {
	b := openPicture(t, "sim consume --topic orders --group g")
	b.MouseAt(input.MousePressed, firstMarker)
	b.MouseAt(input.MouseMoved, slotAt("orders 0 0"))
	b.WaitEqual("$('[data-drop]')?.name", "orders 0 0")
	b.Keys(kb.Escape)
	b.MouseAt(input.MouseReleased, slotAt("orders 0 0"))

	b.Drag(firstMarker, slotAt("orders 0 1"))
	b.WaitText(firstCommitted, "g1lag 2")
	b.WaitEqual("$('.rows').textContent.match(/--to-offset \\d/g)", "--to-offset 1")
	b.WaitEqual("[$('.rows').textContent.includes('--to-offset 0'), $('.inspector')]", "false,")

	b.Run("sim consume --topic orders --group g & sleep 15")
	b.WaitTexts(".rail .fault", "duplicated", "duplicated")
	b.Drag(firstMarker, slotAt("orders 0 0"))
	b.WaitTextContains(".refusal", "g still has members")
	b.WaitTextContains(".rows", "the current state is Stable")
	b.WaitText(firstCommitted, "g3lag 0")
}

func TestPictureScrollsALongLane(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --create --topic long --partitions 1
		sim produce --topic long --count 1000; sim consume --topic long --group g --count 500`)
	const first = "$('.slot').dataset.offset"
	b.Click(".marker")
	b.WaitEqual(first, "499")
	at := b.CentreOf(".slot")
	b.Do(input.DispatchMouseEvent(input.MouseWheel, at.X, at.Y).WithDeltaX(-120).WithDeltaY(0))
	b.WaitEqual(first, "497")

	b.MouseAt(input.MousePressed, ".marker")
	b.MouseAt(input.MouseMoved, ".lanes th.name")
	b.WaitUntil("$('.slot').dataset.offset < 495")
	b.MouseAt(input.MouseReleased, ".lanes th.name")
	b.WaitUntil("$('.figure:last-child .offset').textContent < 495")

	b.Click(".earliest")
	b.WaitEqual(first, "0")
	b.Eval("$('.slot').focus()", nil)
	b.Keys(kb.End)
	b.WaitFocus("long 0 1000")
	b.Run("sim produce --topic long --count 20")
	b.WaitText(".slot.next", "1020")
}

func TestPictureFliesANewRecordUnlessMotionIsReduced(t *testing.T) {
	b := openPicture(t, "")
	b.Eval(`window.flown = [], new MutationObserver((changes) => flown.push(...changes.flatMap((c) => [...c.addedNodes]).map((e) => e.textContent)))
		.observe(el.shadowRoot, {childList: true})`, nil)
	b.Press("send")
	b.WaitEqual("flown.map((text) => text.slice(0, 7))", "order-6")
	b.WaitEqual("$$('.flying').length", "0")
	b.Emulate("prefers-reduced-motion", "reduce")
	b.Fill("key", "order-4")
	b.Press("send")
	b.WaitEqual("$$('.record').length", "10")
	b.WaitIdle()
	b.Want("flown.length", "1")
}

func TestPictureExploresPastedKeys(t *testing.T) {
	b := openPicture(t, "")
	b.Click("[name=view-keys]")
	b.WaitText(".verdict", "Java: growth moves 3 of 5 (60%)")
	b.Click("[name=keys]")
	b.Paste("\n<img src=x onerror=alert(1)>\nשלום\n")
	b.WaitText(".verdict", "Java: growth moves 3 of 7 (43%)")
	b.WaitText(".placed .chip", "<img src=x onerror=alert(1)>")
	b.WaitText(".placed .chip", "שלום")
	b.Fill("after", "3")
	b.Click("[data-click=explore-client][data-arg='2']")
	b.WaitText(".verdict", "Sarama: growth moves 0 of 7 (0%)")
}

func TestPictureFitsSixLanesWithTwoRailsEach(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --alter --topic orders --partitions 6; sim produce --topic orders --count 9 --key none
		for g in order-svc analytics; do sim consume --topic orders --group $g; done`)
	b.WaitEqual("$$('.rail').length", "12")
	b.WaitEqual("[$('.lanes').scrollHeight - $('.lanes').clientHeight, document.documentElement.scrollHeight]", "0,768")
}

func TestPictureOnAPhoneWithAwkwardText(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --create --topic odd --partitions 6
		printf '<img src=x onerror=alert(1)>:%01000000d\nשלום 😀:a\n' 7 | kcat -P -b x:1 -t odd -p 5 -K: -X message.max.bytes=1048576
		sim produce --topic odd --count 200 --entities 1
		sim consume --topic odd --group '<b>a group with a very, very long name</b> 😀'`)
	b.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
	const fits = "[document.documentElement.scrollWidth, $$('.lanes, .inspector, .processed, .explorer').filter((e) => e.scrollWidth > e.clientWidth).length, $$('img').length]"
	b.WaitEqual(`$$('[data-lane="odd 4"] .record').length`, "3")
	b.Click(slotAt("odd 5 0"))
	b.WaitTextContains(".inspector", "1000000 bytes")
	b.WaitUntil("$('.slot[aria-pressed=true]').getBoundingClientRect().bottom < $('.inspector').getBoundingClientRect().top")
	b.WaitEqual(fits, "390,0,0")

	at := b.CentreOf(slotAt("odd 4 197"))
	b.Do(input.DispatchTouchEvent(input.TouchStart, []*input.TouchPoint{{X: at.X, Y: at.Y}}),
		input.DispatchTouchEvent(input.TouchMove, []*input.TouchPoint{{X: at.X + 130, Y: at.Y}}),
		input.DispatchTouchEvent(input.TouchEnd, []*input.TouchPoint{}))
	b.WaitText(".later", "2 more ›")

	b.Press("deselect")
	for _, view := range []string{"processed", "keys"} {
		b.Eval("scrollTo(0, 0)", nil)
		b.Click("[name=view-" + view + "]")
		b.WaitFocus("view-" + view)
		b.WaitEqual(fits, "390,0,0")
	}
}
