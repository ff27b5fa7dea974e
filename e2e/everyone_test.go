package e2e_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// waitInView waits until each selector has an element that is wholly in the window.
func waitInView(b *browser.Tab, selectors ...string) {
	b.Helper()
	list, _ := json.Marshal(selectors) // Strings cannot fail.
	b.WaitEqual(string(list)+`.filter((selector) => {
		const box = $(selector)?.getBoundingClientRect();
		return !box?.height || box.top < 0 || box.bottom > innerHeight || box.left < 0 || box.right > innerWidth;
	})`, "")
}

// audit runs axe-core's WCAG A and AA rules in both themes.
func audit(b *browser.Tab, state string) {
	b.Helper()
	for _, theme := range []string{"light", "dark"} {
		var violations []string
		b.Eval(`(el?.setAttribute("theme", document.documentElement.dataset.theme = "`+theme+`"), await axe.run({
			runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false,
		})).violations.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + ": " + n.html.slice(0, 150) + "\n" + n.failureSummary))`, &violations)
		if len(violations) > 0 {
			b.Errorf("%s, %s:\n%s", state, theme, strings.Join(violations, "\n"))
		}
	}
}

func loadAxe(b *browser.Tab) {
	b.Emulate("prefers-reduced-motion", "reduce") // Contrast is measured without animations.
	b.Do(chromedp.Evaluate(string(readFile(b.TB, "testdata/axe/axe.min.js")), nil))
}

func TestAxeFindsNoViolation(t *testing.T) {
	b := open(t, "")
	loadAxe(b)
	audit(b, "at the start")

	b.Press("pause")
	b.Next(6)
	b.Run("sim consume --topic orders --group order-svc --work 1s & sleep 8; kill -9 $!\n" +
		"sim consume --topic orders --group order-svc & sleep 50; sim produce --topic orders --key none --rate 1 -X linger.ms=5000 & sleep 7")
	b.Click(".stored")
	b.Eval("$$('details').forEach((d) => d.open = true)", nil)
	b.Click("textarea")
	b.Keys("kafka-con\t")
	audit(b, "in full use")
	for _, opener := range []string{
		"[name=grow]", "[name=settings]", "[name=more]", "[name=consume]", "[data-click=open-group]",
		"[data-click=select-client]", "[name=view-log]", "[name=view-processed]", "[name=view-lag]", "[name=view-keys]",
		"[name=view-flow]", "[name=moment]",
	} {
		b.Click(opener)
		b.Eval("$$('details').forEach((d) => d.open = true)", nil)
		audit(b, "after "+opener)
		if b.String("!!$('.form')") == "true" { // It may lie over the next opener.
			b.Click(opener)
		}
	}
	b.Press("latest")
	for _, popover := range []string{"share", "options", "skips", "steps", "events"} {
		b.Click("[popovertarget=" + popover + "]")
		audit(b, "with "+popover)
		b.Keys(kb.Escape)
	}
	b.Do(chromedp.EmulateViewport(390, 844))
	audit(b, "on a phone")
	b.Do(chromedp.EmulateViewport(1366, 768))
	b.Press("reset")
	audit(b, "with an announcement")
	b.Press("present")
	audit(b, "presenting")
}

func TestTheThemeSwitchIsRemembered(t *testing.T) {
	const colours = "[$('.work'), document.documentElement].map((e) => getComputedStyle(e).backgroundColor)"
	b := open(t, "")
	b.Press("options")
	b.Pick("theme", 2)
	b.Reload()
	b.WaitEqual(colours, "rgb(27, 32, 43),rgb(17, 20, 27)")
	b.Press("options")
	b.Eval("$('[name=theme]').focus()", nil)
	b.Keys(kb.Home)
	b.WaitEqual(colours, "rgb(255, 255, 255),rgb(245, 244, 240)")
}

func TestOnAPhoneTheCaptionAndNextStayInView(t *testing.T) {
	b := open(t, "?lang=ko")
	b.Do(chromedp.EmulateViewport(390, 664))
	b.Next(6)
	b.Click("textarea")
	b.WaitUntil("scrollY > 300")
	waitInView(b, ".caption", "[name=next]", "textarea")
	for _, popover := range []string{"skips", "share", "options"} {
		b.Click("[popovertarget=" + popover + "]")
		waitInView(b, "#"+popover)
		b.WaitEqual("document.documentElement.scrollWidth", "390")
		b.Keys(kb.Escape)
	}
}

func TestTheFocusOutlivesItsControl(t *testing.T) {
	b := openStored(t, "")
	b.Press("pause")
	b.Next(1)
	b.Press("back")
	b.WaitEqual("[!$('[data-click=back]'), $('.lab').matches(':focus-within')]", "true,true")

	b.Eval("$('.record').focus()", nil)
	b.Run("sim produce --topic orders --count 200")
	b.WaitUntil("$(':focus')?.matches('.record') && $(':focus').dataset.offset > 0")
}
