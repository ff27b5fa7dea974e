package e2e_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openPicture pauses the lab at its start, and runs a script.
func openPicture(t *testing.T, script string) *tab {
	b := open(t, "")
	b.eval("void (el.paused = true)", nil)
	b.eval("el.run("+literal("B='--bootstrap-server localhost:9092'\n"+script)+")", nil)
	return b
}

func slotAt(spot string) string { return `.slot[name="` + spot + `"]` }

func (b *tab) centreOf(selector string) (x, y float64) {
	b.Helper()
	var box struct{ X, Y, Width, Height float64 }
	b.waitFor("Boolean($("+literal(selector)+"))", "true")
	b.eval("$("+literal(selector)+").getBoundingClientRect().toJSON()", &box)
	return box.X + box.Width/2, box.Y + box.Height/2
}

func (b *tab) mouseAt(kind input.MouseType, selector string) {
	b.Helper()
	x, y := b.centreOf(selector)
	b.run(input.DispatchMouseEvent(kind, x, y).WithButton(input.Left).WithButtons(1).WithClickCount(1))
}

func (b *tab) drag(from, to string) {
	b.Helper()
	b.mouseAt(input.MousePressed, from)
	b.mouseAt(input.MouseMoved, to)
	b.mouseAt(input.MouseReleased, to)
}

func (b *tab) waitForFocusOn(name string) {
	b.Helper()
	b.waitFor("`[${el.shadowRoot.activeElement?.getAttribute('name')}]`", "["+name+"]")
}

const (
	firstMarker    = `[data-lane="orders 0"] .marker`
	firstCommitted = `[data-lane="orders 0"] .figure:last-child`
)

func TestPictureExplainsARecordByMouseAndByKeys(t *testing.T) {
	b := openPicture(t, "sim consume --topic orders --group g")
	b.click(slotAt("orders 1 1"))
	b.waitForText(".inspector", "murmur21221710326% 3 partitions1")
	b.waitForText(".inspector", "g: processed once, by c1.")
	b.waitFor("$$('.kin').map((e) => e.name).join()", "orders 1 0,orders 1 1,orders 1 2")
	b.click(".clients summary")
	b.waitFor("$('.clients').innerText", "librdkafka")

	b.keys(kb.Escape)
	b.waitForFocusOn("orders 1 1")
	b.keys(kb.ArrowUp + kb.ArrowLeft)
	b.waitForFocusOn("orders 0 0")
	b.keys("\r")
	b.waitForFocusOn("inspector")
	b.waitForText(".inspector h2", "Why is this record in P0?")
	b.keys("\t\t\r")
	b.waitForText(firstCommitted, "0lag 3")

	b.click("[name=view-processed]")
	b.waitForText(".story", "order-1: created P1 → paid P1 → shipped P1")
	b.click(`.event[name="orders 2 1"]`)
	b.waitForText(".inspector", "P2?×orders · offset 1keyorder-5")
}

func TestPictureRewindsADraggedMarker(t *testing.T) {
	b := openPicture(t, "sim consume --topic orders --group g")
	b.mouseAt(input.MousePressed, firstMarker)
	b.mouseAt(input.MouseMoved, slotAt("orders 0 0"))
	b.waitFor("$('[data-drop]')?.name", "orders 0 0")
	b.keys(kb.Escape)
	b.mouseAt(input.MouseReleased, slotAt("orders 0 0"))

	b.drag(firstMarker, slotAt("orders 0 1"))
	b.waitForText(firstCommitted, "1lag 2")
	b.waitFor("$('.rows').textContent.match(/--to-offset \\d/g).join() + '.'", "--to-offset 1.")
	b.waitFor("[$('.rows').textContent.includes('--to-offset 0'), $('.inspector')]", "false,")

	b.eval("el.run('sim consume --topic orders --group g & sleep 15')", nil)
	b.waitForText(".rail .fault", "duplicated|duplicated")
	b.drag(firstMarker, slotAt("orders 0 0"))
	b.waitForText(".refusal", "g still has members")
	b.waitForText(".rows", "the current state is Stable")
	b.waitForText(firstCommitted, "3lag 0")
}

func TestPictureScrollsALongLane(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --create --topic long --partitions 1
		sim produce --topic long --count 1000; sim consume --topic long --group g --count 500`)
	const first = "`[${$('.slot').dataset.offset}]`"
	b.click(".marker")
	b.waitFor(first, "[499]")
	x, y := b.centreOf(".slot")
	b.run(input.DispatchMouseEvent(input.MouseWheel, x, y).WithDeltaX(-120).WithDeltaY(0))
	b.waitFor(first, "[497]")

	b.mouseAt(input.MousePressed, ".marker")
	b.mouseAt(input.MouseMoved, ".lanes th.name")
	b.waitFor("$('.slot').dataset.offset < 495", "true")
	b.mouseAt(input.MouseReleased, ".lanes th.name")
	b.waitFor("$('.figure:last-child .offset').textContent < 495", "true")

	b.click(".earliest")
	b.waitFor(first, "[0]")
	b.eval("$('.slot').focus()", nil)
	b.keys(kb.End)
	b.waitForFocusOn("long 0 1000")
	b.eval("el.run('sim produce --topic long --count 20')", nil)
	b.waitForText(".slot.next", "1020")
}

func TestPictureFliesANewRecordUnlessMotionIsReduced(t *testing.T) {
	b := openPicture(t, "")
	b.eval(`window.flown = [], new MutationObserver((changes) => flown.push(...changes.flatMap((c) => [...c.addedNodes]).map((e) => e.textContent)))
		.observe(el.shadowRoot, {childList: true})`, nil)
	b.press("send")
	b.waitFor("`[${flown}]`", "[order-6")
	b.waitFor("$$('.flying').length", "0")
	b.run(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}))
	b.fill("key", "order-4")
	b.press("send")
	b.waitFor("$$('.record').length", "10")
	b.waitFor("`[${flown.length}]`", "[1]")
}

func TestPictureExploresPastedKeys(t *testing.T) {
	b := openPicture(t, "")
	b.click("[name=view-keys]")
	b.waitForText(".verdict", "Java: growth moves 3 of 5")
	b.click("[name=keys]")
	b.run(input.InsertText("\n<img src=x onerror=alert(1)>\nשלום\n"))
	b.waitForText(".verdict", "of 7")
	b.waitForText(".placed .chip", "<img src=x onerror=alert(1)>|שלום")
	b.fill("after", "3")
	b.click("[data-click=explore-client][data-arg='2']")
	b.waitForText(".verdict", "Sarama: growth moves 0 of 7")
}

func TestPictureFitsSixLanesWithTwoRailsEach(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --alter --topic orders --partitions 6; sim produce --topic orders --count 9 --key none
		for g in order-svc analytics; do sim consume --topic orders --group $g; done`)
	b.waitFor("`[${$$('.rail').length}]`", "[12]")
	b.waitFor("`[${$('.lanes').scrollHeight - $('.lanes').clientHeight} ${document.documentElement.scrollHeight}]`", "[0 768]")
}

func TestPictureOnAPhoneWithAwkwardText(t *testing.T) {
	b := openPicture(t, `kafka-topics.sh $B --create --topic odd --partitions 6
		printf '<img src=x onerror=alert(1)>:%01000000d\nשלום 😀:a\n' 7 | kcat -P -b x:1 -t odd -p 5 -K: -X message.max.bytes=1048576
		sim produce --topic odd --count 200 --entities 1
		sim consume --topic odd --group '<b>a group with a very, very long name</b> 😀'`)
	b.run(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
	const fits = "`[${document.documentElement.scrollWidth} ${$$('.lanes, .inspector, .processed, .explorer').filter((e) => e.scrollWidth > e.clientWidth).length} ${$$('img').length}]`"
	b.waitFor(`$$('[data-lane="odd 4"] .record').length`, "3")
	b.click(slotAt("odd 5 0"))
	b.waitForText(".inspector", "1000000 bytes")
	b.waitFor("$('.slot[aria-pressed=true]').getBoundingClientRect().bottom < $('.inspector').getBoundingClientRect().top", "true")
	b.waitFor(fits, "[390 0 0]")

	x, y := b.centreOf(slotAt("odd 4 197"))
	b.run(input.DispatchTouchEvent(input.TouchStart, []*input.TouchPoint{{X: x, Y: y}}),
		input.DispatchTouchEvent(input.TouchMove, []*input.TouchPoint{{X: x + 130, Y: y}}),
		input.DispatchTouchEvent(input.TouchEnd, []*input.TouchPoint{}))
	b.waitForText(".later", "2 more")

	b.press("deselect")
	for _, view := range []string{"processed", "keys"} {
		b.eval("scrollTo(0, 0)", nil)
		b.click("[name=view-" + view + "]")
		b.waitForFocusOn("view-" + view)
		b.waitFor(fits, "[390 0 0]")
	}
}
