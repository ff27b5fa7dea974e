package e2e_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

const isSolved = "$('.exercise > .outcome.right')"

// finishWidget predicts, steps and, if there is an exercise, takes the hints and the solution of each stage.
func finishWidget(b *browser.Tab) {
	b.Helper()
	b.Eval("(el.scrollIntoView(), el.ready)", nil)
	for {
		b.WaitUntil("!$('.busy')")
		var control string
		b.Eval(`["button.option:not([aria-disabled])", "[name=next]:not([aria-disabled])", "[data-arg=solution]", "[data-click=help]"].find($) ?? ""`, &control)
		if control == "" {
			return
		}
		stage := b.String("$('.guide .progress').textContent")
		b.Click(control)
		if control != "[data-arg=solution]" {
			continue
		}
		// The earlier stages are played again on the way to the next.
		b.WaitUntil(isSolved + " || $('.guide .progress').textContent > " + browser.Quote(stage))
		if b.String("String(!!"+isSolved+")") == "true" {
			return
		}
	}
}

func finishLesson(b *browser.Tab) {
	b.Helper()
	var widgets int
	b.Eval("document.querySelectorAll('kafka-playground').length", &widgets)
	for i := range widgets {
		b.Use(i)
		finishWidget(b)
	}
}

// follow clicks a link of the page, and waits for the page that it leads to.
func follow(b *browser.Tab, selector string) {
	b.Helper()
	path := b.String("document.querySelector(" + browser.Quote(selector) + ").pathname")
	b.Eval("void document.querySelector("+browser.Quote(selector)+").click()", nil)
	b.WaitEqual("location.pathname", strings.TrimSuffix(path, "index.html")) // The server redirects to the folder.
	b.WaitEqual("document.readyState", "complete")
}

const marks = "[...document.querySelectorAll('.mark')].map((mark) => mark.textContent)"

func TestALearnerCompletesEveryLessonOnAPhone(t *testing.T) {
	b := newTab(t, nil)
	b.Do(chromedp.EmulateViewport(390, 844))
	b.Visit("lessons/en/index.html")
	var lessons, finished int
	b.Eval("document.querySelectorAll('.contents li').length", &lessons)
	follow(b, ".contents li a")
	for lesson := range lessons {
		b.WaitEqual("document.querySelector('.place').textContent", fmt.Sprintf("Lesson %d of %d", lesson+1, lessons))
		if sample.Has(lesson, 10) {
			finishLesson(b)
			finished++
		}
		b.WaitEqual("document.documentElement.scrollWidth", "390")
		follow(b, ".neighbours a:last-child")
	}
	follow(b, ".languages [lang=ja]")
	b.WaitEqual(marks+".filter((mark) => mark === '✓ 完了').length", fmt.Sprint(finished))
}

func TestALessonIsPrerenderedAndAccessible(t *testing.T) {
	b := newTab(t, nil)
	for _, lang := range sample.Last([]string{"en", "ja", "ko"}) {
		b.Visit("lessons/" + lang + "/04-groups.html")
		b.Use(3) // This widget is too far down to have started.
		b.WaitEqual("[$('.app').lang, $('.app').usage, $$('.stored').length]", lang+",,8")
		b.Use(0)
		finishWidget(b)
	}
	loadAxe(b)
	audit(b, "a lesson")
	b.Visit("lessons/?lang=ko")
	b.WaitUntil("document.querySelector('html[lang=ko] .contents') && document.readyState === 'complete'")
	loadAxe(b)
	audit(b, "the index")
}

func TestATermLeadsToItsPlaceInTheGlossary(t *testing.T) {
	b := newTab(t, nil)
	b.Do(chromedp.EmulateViewport(390, 844))
	b.Visit("lessons/ko/01-log.html")
	follow(b, "a[href='glossary.html#commit']")
	b.WaitEqual("document.querySelector(':target').textContent", "커밋 Commit コミット")
	b.Want("document.documentElement.scrollWidth", "390")
	loadAxe(b)
	audit(b, "the glossary")
}

func TestTheLanguageSwitchKeepsThePlace(t *testing.T) {
	b := newTab(t, nil)
	b.Visit("lessons/en/09-on-call.html")
	b.Use(4)
	b.Eval("el.scrollIntoView()", nil)
	b.WaitUntil("document.querySelector('.languages [lang=ko]').hash === '#' + el.id")
	follow(b, ".languages [lang=ko]")
	b.WaitEqual("[el.lang, Math.abs(el.getBoundingClientRect().top) < 100]", "ko,true")
}

// These are stored in readers' browsers, and must go on counting.
func TestFrozenProgress(t *testing.T) {
	b := newTab(t, nil)
	b.Visit("lessons/en/index.html")
	b.Eval("Object.assign(localStorage, "+string(readFile(t, "testdata/frozen/progress.json"))+") && 0", nil)
	b.Visit("lessons/en/index.html")
	b.WaitEqual(marks+".join('')", strings.Repeat("✓ Done", 9))
	b.Eval("localStorage.removeItem('kafka-playground:solved:missing')", nil)
	b.Visit("lessons/en/index.html")
	b.WaitEqual(marks+"[8]", "6 / 7")
}

func TestNoJapaneseLessonIsWiderThanAPhone(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(siteFolder, "lessons", "ja", "*.html")) // The pattern is valid.
	if len(pages) == 0 {
		t.Fatal("found no lesson")
	}
	b := newTab(t, nil)
	b.Do(chromedp.EmulateViewport(390, 844))
	for i, page := range pages {
		if !sample.Has(i, 4) {
			continue
		}
		b.Visit("lessons/ja/" + filepath.Base(page))
		if width := b.String("String(document.documentElement.scrollWidth)"); width != "390" {
			t.Errorf("%s is %s px wide", filepath.Base(page), width)
		}
	}
}
