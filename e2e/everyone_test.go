package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// outOfView lists the selectors whose element is missing or not wholly in the window.
const outOfView = `((...selectors) => "[" + selectors.filter((s) => {
	const box = $(s)?.getBoundingClientRect();
	return !box?.height || box.top < 0 || box.bottom > innerHeight || box.left < 0 || box.right > innerWidth;
}) + "]")`

func (b *tab) emulate(feature, value string) {
	b.run(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: feature, Value: value}}))
}

// audit runs axe-core's WCAG A and AA rules in both themes.
func (b *tab) audit(state string) {
	b.Helper()
	for _, theme := range []string{"light", "dark"} {
		var violations []string
		b.eval(`(el?.setAttribute("theme", document.documentElement.dataset.theme = "`+theme+`"), await axe.run({
			runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false,
		})).violations.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + ": " + n.html.slice(0, 150) + "\n" + n.failureSummary))`, &violations)
		if len(violations) > 0 {
			b.Errorf("%s, %s:\n%s", state, theme, strings.Join(violations, "\n"))
		}
	}
}

func (b *tab) loadAxe() {
	b.emulate("prefers-reduced-motion", "reduce") // contrast is that of things at rest
	b.run(chromedp.Evaluate(string(readFile(b.TB, "testdata/axe/axe.min.js")), nil))
}

func TestAxeFindsNoViolation(t *testing.T) {
	b := open(t, "")
	b.loadAxe()
	b.audit("at the start")

	b.press("pause")
	b.next(6)
	b.stdout("sim consume --topic orders --group order-svc --work 1s & sleep 8; kill -9 $!\n" +
		"sim consume --topic orders --group order-svc & sleep 50; sim produce --topic orders --key none --rate 1 -X linger.ms=5000 & sleep 7")
	b.click(".record")
	b.eval("$$('details').forEach((d) => d.open = true)", nil)
	b.click("textarea")
	b.keys("kafka-con\t")
	b.audit("in full use")
	for _, opener := range []string{
		"[name=grow]", "[name=settings]", "[name=more]", "[name=consume]", "[data-click=open-group]",
		"[name=view-processed]", "[name=view-keys]", "[data-click=switch-view]", "[name=moment]",
	} {
		b.click(opener)
		b.eval("$$('details').forEach((d) => d.open = true)", nil)
		b.audit("after " + opener)
	}
	b.press("latest")
	for _, popover := range []string{"share", "options", "skips"} {
		b.click("[popovertarget=" + popover + "]")
		b.audit("with " + popover)
		b.keys(kb.Escape)
	}
	b.run(chromedp.EmulateViewport(390, 844))
	b.audit("on a phone")
	b.run(chromedp.EmulateViewport(1366, 768))
	b.press("reset")
	b.audit("with an announcement")
	b.press("options")
	b.press("present")
	b.audit("presenting")
}

func TestTheThemeSwitchIsRemembered(t *testing.T) {
	const colours = "[$('.picture'), document.documentElement].map((e) => getComputedStyle(e).backgroundColor)"
	b := open(t, "")
	b.press("options")
	b.pick("theme", 2)
	b.reload()
	b.waitFor(colours, "rgb(27, 32, 43),rgb(17, 20, 27)")
	b.press("options")
	b.eval("$('[name=theme]').focus()", nil)
	b.keys(kb.Home)
	b.waitFor(colours, "rgb(255, 255, 255),rgb(245, 244, 240)")
}

func TestALaptopShowsEverythingWithoutScrolling(t *testing.T) {
	for _, lang := range []string{"en", "ja"} {
		b := open(t, "?lang="+lang)
		b.next(6)
		b.press("send")
		b.waitForEnds("3 3 4 3 1 0")
		b.click(".record")
		b.waitFor(outOfView+"('.lanes', '[data-click=send]', '.lab .now', '[name=next]', '.timeline', 'textarea')", "[]")
		b.waitFor("`[${$('.lanes').scrollHeight - $('.lanes').clientHeight},${document.documentElement.scrollHeight}]`", "[0,768]")
	}
}

func TestOnAPhoneTheCaptionAndNextStayInView(t *testing.T) {
	b := open(t, "?lang=ko")
	b.run(chromedp.EmulateViewport(390, 664))
	b.next(6)
	b.click("textarea")
	b.waitFor("scrollY > 300", "true")
	b.waitFor(outOfView+"('.lab .now', '[name=next]', 'textarea')", "[]")
	for _, popover := range []string{"skips", "share", "options"} {
		b.click("[popovertarget=" + popover + "]")
		b.waitFor(outOfView+"('#"+popover+"') + document.documentElement.scrollWidth", "[]390")
		b.keys(kb.Escape)
	}
}

func TestPresenting(t *testing.T) {
	b := open(t, "")
	b.press("options")
	b.press("present")
	b.keys(kb.PageDown + kb.ArrowRight + kb.PageDown)
	b.waitForText(".progress", "6 of 11")
	b.keys(kb.PageUp + kb.ArrowLeft)
	b.waitForText(".progress", "4 of 11")
	b.waitFor(outOfView+"('.lanes', '.lab .now', '[name=next]', 'textarea')", "[]")
	b.waitFor(`"[" + $$(".app *").filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()) &&
		parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom < 20).map((e) => e.outerHTML) + "]"`, "[]")

	b.click("textarea")
	b.keys("ab" + kb.ArrowLeft + "c" + kb.PageDown)
	b.waitFor("[$('textarea').value, $('.progress').textContent]", "acb,5 of 11")
	b.click(".leave")
	b.waitFor("!$('.presenting')", "true")
}

func TestAPresentationLeavesTheLanesTheirKeysAndTheirRoom(t *testing.T) {
	b := open(t, "")
	b.press("options")
	b.press("present")
	b.click(".record")
	b.waitFor(outOfView+"('.inspector', '.record[aria-pressed=true]')", "[]")
	b.waitFor("$('.lanes').getBoundingClientRect().right < $('.inspector').getBoundingClientRect().left", "true")
	b.keys(kb.Escape + kb.ArrowRight)
	b.waitFor("[!$('.inspector'), !!$('.presenting'), $(':focus').dataset.offset, $('.progress').textContent]", "true,true,1,3 of 11")
	b.keys(kb.Escape)
	b.waitFor("!$('.presenting')", "true")
}

func TestTheFocusOutlivesItsControl(t *testing.T) {
	b := open(t, "")
	b.press("pause")
	b.next(1)
	b.press("back")
	b.waitFor("[!$('[data-click=back]'), $('.lab').matches(':focus-within')]", "true,true")

	b.eval("$('.record').focus()", nil)
	b.stdout("sim produce --topic orders --count 200")
	b.waitFor("$(':focus')?.matches('.record') && $(':focus').dataset.offset > 0", "true")
}

func TestAFormInAShortWindowLeavesTheLanesInView(t *testing.T) {
	b := open(t, "?lang=ja")
	b.run(chromedp.EmulateViewport(1024, 560))
	b.click("[name=consume]")
	b.click(".form summary")
	b.waitFor("[$('.lanes').clientHeight > 150, $('.form details').getBoundingClientRect().bottom <= $('.picture').getBoundingClientRect().bottom]", "true,true")
	b.press("consume-and-send")
	b.waitForEnds("3 4 2")
}
