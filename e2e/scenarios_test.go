package e2e_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/engine/script"
	"kafka-playground/internal/sample"
)

// finishScenario predicts and steps to the end, and returns what the reader was told after each step.
func finishScenario(b *browser.Tab) (told []string) {
	b.Helper()
	const option, next = "button.option:not([aria-disabled])", "[name=next]:not([aria-disabled])"
	for {
		b.WaitUntil("!$('.busy')")
		b.Want("$$('.setback').length", "0")
		if then := b.String("$('.guide .then')?.textContent ?? ''"); then != "" && !slices.Contains(told, then) {
			told = append(told, then)
		}
		control := b.String("[" + browser.Quote(option) + ", " + browser.Quote(next) + "].find($) ?? ''")
		if control == "" {
			return told
		}
		b.Click(control)
	}
}

func TestAReaderCompletesEveryScenarioOnAPhone(t *testing.T) {
	b := newTab(t, nil)
	b.Do(chromedp.EmulateViewport(390, 844))
	b.Emulate("prefers-reduced-motion", "reduce")
	b.Visit("scenarios/en/index.html")
	var stories []struct{ Name, Hash string }
	b.Eval(`[...document.querySelectorAll(".story")].map((a) => ({name: a.parentNode.id, hash: a.hash}))`, &stories)
	if files, _ := filepath.Glob("../site/scenarios/en/*.sh"); len(stories) != len(files) {
		t.Fatalf("the shelf has %d of %d scenarios", len(stories), len(files))
	}
	b.ClickInPage(".story")
	b.WaitReady()
	for i, story := range stories {
		if !sample.Has(i, 5) {
			continue
		}
		source := string(readFile(t, "../site/scenarios/en", story.Name+".sh"))
		parsed, err := script.Parse(source)
		must(t, err)
		if i > 0 { // The page follows its address, so the engine loads only once.
			b.Eval("void (location.hash = "+browser.Quote(story.Hash)+")", nil)
		}
		b.WaitTextContains(".guide .caption", withoutTicks(parsed.Steps[0].Caption))
		b.WaitEqual("[el.paused, document.documentElement.scrollWidth]", "true,390")
		told := finishScenario(b)
		b.WaitText(".guide .progress", "Done")
		for _, step := range parsed.Steps {
			if !slices.Contains(told, withoutTicks(step.Then)) {
				t.Errorf("%s never said %q, only %q", story.Name, step.Then, told)
			}
		}
	}
}

func withoutTicks(prose string) string { return strings.ReplaceAll(prose, "`", "") }

func TestAScenarioIsPresentedOrEmbeddedWithOneClick(t *testing.T) {
	b := newTab(t, nil)
	b.Visit("scenarios/?lang=ko")
	b.WaitUntil("document.querySelector('html[lang=ko] .shelf') && document.readyState === 'complete'")
	loadAxe(b)
	audit(b, "the shelf")

	b.ClickInPage("#idle-members .uses a:first-child")
	b.WaitReady()
	b.WaitUntil("$('.presenting')")
	b.WaitTextContains(".guide .caption", "billing이 주문을 따라가지 못합니다")
	b.WantClockStopped()
	b.Reload()
	b.WaitEqual("[el.paused, $$('.presenting').length]", "true,0")

	b.Visit("scenarios/ko/index.html")
	b.ClickInPage("#idle-members .uses a:last-child")
	b.WaitEqual("document.querySelector('#script')?.value", string(readFile(t, "../site/scenarios/ko/idle-members.sh")))
	follow(b, "[data-text='frame.scenarios']")
	b.Want("document.documentElement.lang", "ko")
}

func TestTheGuideAndTheCourseLeadToTheShelf(t *testing.T) {
	b := open(t, "?lang=ja")
	b.Click(".guide .contents")
	b.Click(".step-list a")
	b.WaitEqual("document.querySelector('.shelf h1')?.textContent", "シナリオ")
	b.Do(chromedp.EmulateViewport(390, 844))
	b.WaitEqual("document.documentElement.scrollWidth", "390")
	b.Visit("lessons/ja/index.html")
	follow(b, "main a[href*=scenarios]")
	b.WaitEqual("document.querySelector('.shelf h1')?.textContent", "シナリオ")
}
