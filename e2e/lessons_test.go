package e2e_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// finishWidget predicts, steps and, if there is an exercise, takes its hints and its solution.
func (b *tab) finishWidget() {
	b.Helper()
	b.eval("(el.scrollIntoView(), el.ready)", nil)
	for {
		b.waitFor("!$('.busy')", "true")
		var control string
		b.eval(`["button.option:not([aria-disabled])", "[name=next]:not([aria-disabled])", "[data-arg=solution]", "[data-click=help]"].find($) ?? ""`, &control)
		if control == "" {
			return
		}
		if b.click(control); control == "[data-arg=solution]" {
			b.waitFor("Boolean($('.exercise .outcome.right'))", "true")
			return
		}
	}
}

// follow clicks a link of the page, and waits for the page that it leads to.
func (b *tab) follow(selector string) {
	b.Helper()
	var path string
	b.eval("document.querySelector("+literal(selector)+").pathname", &path)
	b.eval("void document.querySelector("+literal(selector)+").click()", nil)
	b.run(chromedp.WaitReady(`.languages [aria-current][href*="` + path[len(subPath+"lessons"):] + `"]`))
	b.waitFor("document.readyState", "complete")
}

const marks = "[...document.querySelectorAll('.mark')].map((mark) => mark.textContent)"

func TestALearnerCompletesEveryLessonOnAPhone(t *testing.T) {
	b := newTab(t, nil)
	b.run(chromedp.EmulateViewport(390, 844))
	b.visit("lessons/en/index.html")
	var lessons int
	b.eval("document.querySelectorAll('.contents li').length", &lessons)
	b.follow(".contents li a")
	for lesson := range lessons {
		b.waitFor("document.querySelector('.place').textContent", fmt.Sprintf("Lesson %d of 9", lesson+1))
		var widgets int
		b.eval("document.querySelectorAll('kafka-playground').length", &widgets)
		for i := range widgets {
			b.use(i)
			b.finishWidget()
		}
		b.waitFor("`[${document.documentElement.scrollWidth}]`", "[390]")
		b.follow(".neighbours a:last-child")
	}
	b.follow(".languages [lang=ja]")
	b.waitFor(marks+".filter((mark) => mark === '✓ 完了').length", "9")
}

func TestALessonIsPrerenderedAndAccessible(t *testing.T) {
	b := newTab(t, nil)
	for _, lang := range []string{"en", "ja", "ko"} {
		b.visit("lessons/" + lang + "/04-groups.html")
		b.use(2) // which is too far down to have started
		b.waitFor("[$('.app').lang, $('.app').usage, $$('.record').length]", lang+",,8")
		b.use(0)
		b.finishWidget()
	}
	b.loadAxe()
	b.audit("a lesson")
	b.visit("lessons/?lang=ko")
	b.run(chromedp.WaitReady("html[lang=ko] .contents"))
	b.loadAxe()
	b.audit("the index")
}

func TestTheLanguageSwitchKeepsThePlace(t *testing.T) {
	b := newTab(t, nil)
	b.visit("lessons/en/09-on-call.html")
	b.use(4)
	b.eval("el.scrollIntoView()", nil)
	b.waitFor("document.querySelector('.languages [lang=ko]').hash === '#' + el.id", "true")
	b.follow(".languages [lang=ko]")
	b.waitFor("[el.lang, Math.abs(el.getBoundingClientRect().top) < 100]", "ko,true")
}

// These are stored in readers' browsers, and must go on counting.
func TestFrozenProgress(t *testing.T) {
	b := newTab(t, nil)
	b.visit("lessons/en/index.html")
	b.eval("Object.assign(localStorage, "+string(readFile(t, "testdata/frozen/progress.json"))+") && 0", nil)
	b.visit("lessons/en/index.html")
	b.waitFor(marks+".join('') + '.'", "✓ Done✓ Done✓ Done✓ Done✓ Done✓ Done✓ Done✓ Done✓ Done.")
	b.eval("localStorage.removeItem('kafka-playground:solved:missing')", nil)
	b.visit("lessons/en/index.html")
	b.waitFor(marks+".at(-1)", "6 / 7")
}
