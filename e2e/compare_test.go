package e2e_test

import (
	"maps"
	"net/url"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

const sticksOutOfSides = "$$('.sides, .side, .stage, .team, .outcomes, .rerun, .foot').filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.className)"

const sidesInView = "$$('.side').map((side) => side.checkVisibility({visibilityProperty: true}))"

func readVaried(t testing.TB, name string) string {
	return string(readFile(t, "../wasm/internal/ui/testdata/vary", name+".sh"))
}

func lookAtSides(b *browser.Tab, name string, wide int64) {
	b.Helper()
	for _, look := range []struct {
		name, inView string
		width        int64
	}{{"phone", "true,false", 390}, {"wide", "true,true", wide}} {
		b.Do(chromedp.EmulateViewport(look.width, 768))
		b.WaitEqual(sidesInView, look.inView)
		b.Want("$$(':is(.side-head, .side-switch) .side-label').filter((e) => e.checkVisibility()).length", "2")
		b.WaitEqual(sticksOutOfSides, "")
		if *screenshots != "" {
			photograph(b, name+"-"+look.name)
		}
	}
}

func TestLessonsSideBySide(t *testing.T) {
	chromium.Parallel(t)
	worse := map[string][]string{"keys": {"4"}, "rebalance": {"3"}, "commit": {"3", "3"}, "acks": {"4"}}
	for _, name := range sample.Last(slices.Sorted(maps.Keys(worse))) {
		t.Run(name, func(t *testing.T) {
			b := openHost(t, "<kafka-playground>"+block(readVaried(t, name))+"</kafka-playground>", nil)
			b.WaitReady()
			loadAxe(b)
			b.Next(1)
			if name == "keys" {
				b.Click(".option[data-arg='2']")
			} else {
				b.Next(1)
			}
			b.WaitIdle()
			b.WaitTexts(".outcomes .worse", worse[name]...)
			lookAtSides(b, "vary-"+name, 876)
			audit(b, "at the end")
		})
	}
}

func TestAPhoneKeepsTheChosenSideInView(t *testing.T) {
	b := openHost(t, "<kafka-playground>"+block(readVaried(t, "commit"))+"</kafka-playground>", nil)
	b.Do(chromedp.EmulateViewport(390, 844))
	b.WaitReady()
	b.Click(".side-switch label:last-child")
	b.Next(2)
	b.WaitTexts(".outcomes .worse", "3", "3")
	b.Want(sidesInView, "false,true")
}

func TestSidesOutlastDetachingAndReachTheMainPage(t *testing.T) {
	b := openHost(t, "<kafka-playground>"+block(readVaried(t, "commit"))+"</kafka-playground>", nil)
	b.WaitReady()
	b.Next(2)
	b.Click(".side:last-child .cell.stored")
	b.WaitEqual("$$('.side').map((side) => side.querySelectorAll('.inspector').length)", "0,1")
	b.Eval("(async (gone) => { gone.remove(); await new Promise((r) => setTimeout(r, 200)); document.body.append(gone); })(el)", nil)
	b.WaitEqual("$$('.inspector').length", "0")
	b.WaitTexts(".outcomes .worse", "3", "3")

	page := open(t, b.String("new URL(await el.link()).hash"))
	page.WaitTexts(".outcomes .worse", "3", "3")
	lookAtSides(page, "vary-page", 1366)

	framed := open(t, "embed.html#s="+url.PathEscape(readVaried(t, "commit")))
	framed.Next(2)
	framed.WaitTexts(".outcomes .worse", "3", "3")
	lookAtSides(framed, "vary-frame", 860)
}

func TestComparingAHistoryOnTheMainPage(t *testing.T) {
	b := open(t, "?lang=ja")
	loadAxe(b)
	b.Want("$$('[popovertarget=compare]').length", "0")
	b.Press("pause")
	b.Run("sim produce --topic orders --count 12\n" +
		"sim consume --topic orders --group billing --work 1s --commit after & sleep 7.5; kill -9 $!\n" +
		"sim consume --topic orders --group billing --commit after & sleep 50")
	digest := b.Run("sim digest").Stdout
	b.Click("[name=compare]")
	audit(b, "with the menu")
	b.Click("[data-arg='--commit before']")
	b.WaitFocus("end-compare")
	b.WaitEqual("$$('.outcomes .worse').length", "2")
	lookAtSides(b, "compare", 1366)
	audit(b, "with both sides")
	b.Eval("$('[name=moment]').focus()", nil)
	b.Keys(kb.Home)
	b.WaitEqual("$$('.outcomes table').length", "0")
	b.Click("[name=end-compare]")
	b.WaitFocus("compare")
	b.WaitEqual("$$('.side').length + ' ' + $('[name=moment]').value", "0 200")
	if got := b.Run("sim digest").Stdout; got != digest {
		t.Errorf("the digest was %s, and is %s", digest, got)
	}
}
