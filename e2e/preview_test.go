package e2e_test

import (
	"fmt"
	"math"
	"net/http"
	"path"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

// withoutEngine opens the main page, and holds the wasm back until release is called.
func withoutEngine(t *testing.T, address string, width int64) (b *browser.Tab, release func()) {
	held := make(chan struct{})
	b = newTab(t, forWasm(func(_ http.ResponseWriter, r *http.Request, serve func()) {
		select {
		case <-held:
			serve()
		case <-r.Context().Done():
		}
	}))
	b.Do(chromedp.EmulateViewport(width, 768))
	b.Visit(address)
	b.WaitUntil("$('.boot.loading')")
	return b, func() {
		close(held)
		b.WaitReady()
	}
}

// word is a visible piece of text in its place.
type word struct {
	Text string
	X, Y float64
}

// wordsInView leaves out the clock, which runs.
func wordsInView(b *browser.Tab) (words []word) {
	b.Eval(`$$(".app *:not(:has(*), .clock, .clock *)").filter((e) => e.textContent && e.checkVisibility())
		.map((e) => ({ text: e.textContent, x: e.getBoundingClientRect().x, y: e.getBoundingClientRect().y }))`, &words)
	return words
}

// hasStayed allows for a commit's label, which is indented by a whole percentage of its lane.
func hasStayed(before, after word) bool {
	return before.Text == after.Text && before.Y == after.Y && math.Abs(before.X-after.X) < 3
}

func TestTheEngineTakesOverAtAPrerenderedStep(t *testing.T) {
	chromium.Parallel(t)
	for _, c := range sample.Last([]struct {
		lang, progress string
		width          int64
		steps          int
	}{
		{"en", "2 of 9", 1366, 1},
		{"ja", "7 / 9", 390, 6},
		{"ko", "5 / 9", 1200, 4},
		{"en", "Done", 1920, 9},
	}) {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			b, release := withoutEngine(t, "index.html?lang="+c.lang, c.width)
			b.Emulate("prefers-reduced-motion", "reduce")
			b.WaitEqual("$('.app').lang", c.lang)
			for range c.steps {
				b.Press("next")
			}
			b.WaitText(".progress", c.progress)
			before := wordsInView(b)
			release()
			b.WaitIdle()
			if after := wordsInView(b); len(after) == 0 || !slices.EqualFunc(before, after, hasStayed) {
				t.Errorf("the prerendered step showed\n%v\nand the engine shows\n%v", before, after)
			}
			b.Reload()
			b.WaitText(".progress", c.progress)
		})
	}
}

func TestBackWorksWithoutTheEngineAndTheRestIsKept(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	b.Enter("echo $((6*7))")
	b.WaitTextContains(".boot", "What you pressed will follow.")
	b.Keys("half a li")
	for range 6 {
		b.Press("next")
	}
	b.WaitEnds("3 3 4 2 1 0")
	b.Press("back")
	b.WaitEnds("3 3 2 0 0 0")
	release()
	b.WaitText(".stdout", "42")
	b.Want("$('textarea').value", "half a li")
	b.Next(1)
	b.WaitEnds("3 3 4 2 1 0")
}

func TestResetAndTheLanguageWorkWithoutTheEngine(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	b.Press("next")
	b.Press("next")
	b.Press("reset")
	b.WaitText(".progress", "1 of 9")
	b.Press("next")
	b.Pick("language", 1)
	b.WaitText(".progress", "2 / 9")
	b.Want("$('.boot').lang", "ja")
	release()
	b.WaitIdle()
	b.Want("$('.app').lang + ' ' + $('.progress').textContent", "ja 2 / 9")
}

func TestEarlyPressesDoWhatThePictureOffered(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	b.Press("next")
	b.Press("send")
	b.Enter("echo $((6*7))") // The prompt is still the shell's, and not that of the producer which Send will start.
	b.Press("share")
	release()
	b.WaitContains("$('[name=link]').value", "#j=1.")
	b.WaitContains("Object.values(localStorage)", `line \"shell\" \"echo $((6*7))`)
}

func TestStepsWithoutTheEngineStayThisTabsOwn(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	b.Press("next")
	b.Eval("localStorage.setItem('kafka-playground:work:other-tab', "+browser.Quote(savedWork(1, "echo other"))+")", nil)
	release()
	b.WaitIdle()
	b.Want("$('.progress')?.textContent", "2 of 9")
}

func TestALinkThatComesBeforeTheEngineIsNotStepped(t *testing.T) {
	b, release := withoutEngine(t, "index.html", 1366)
	b.Press("next")
	b.Eval("void (location.hash = '#s=%23%20One.%0Aecho%201%0A%23%20Two.%0Aecho%202')", nil)
	release()
	b.WaitIdle()
	b.Want("$('.progress').textContent", "1 of 2")
}

func TestTheBrowserAsksBeforeAnEarlyLineIsLeft(t *testing.T) {
	b, _ := withoutEngine(t, "index.html", 1366)
	b.Press("options")
	b.Keys(kb.Escape)
	b.Visit("index.html")
	wantAskedToStay(b, 0)
	b.WaitUntil("$('.boot.loading')")
	b.Enter("echo early")
	b.Visit("index.html")
	wantAskedToStay(b, 1)
}

func TestTheLabIsNotSteppedOnTheWayToALink(t *testing.T) {
	b, release := withoutEngine(t, "index.html#s=%23%20Greet.%0Aecho%20hello", 1366)
	b.Press("next")
	b.Want("$('.progress').textContent", "1 of 9")
	release()
	b.WaitText(".stdout", "hello")
}

func TestAStalledDownloadShowsItsProgressAndCanStartAgain(t *testing.T) {
	var requests atomic.Int32
	b := newTab(t, forWasm(func(w http.ResponseWriter, r *http.Request, serve func()) {
		if requests.Add(1) > 1 {
			serve()
			return
		}
		wasm := readFile(t, siteFolder, path.Base(r.URL.Path))
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)*405/1000])
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}))
	b.Visit("index.html")
	b.WaitText(".boot b", "40%")
	b.Press("next")
	b.WaitUntil("$('.boot button')")
	if *screenshots != "" {
		photograph(b, "stalled")
	}
	b.Click(".boot button")
	b.WaitReady()
	b.WaitText(".progress", "2 of 9")
}
