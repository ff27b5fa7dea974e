package e2e_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// twentyBlocks serves host.html: a contents list, and twenty headings over blocks that are far shorter than their widgets.
func twentyBlocks(t *testing.T, css string, files handlers) *browser.Tab {
	var contents, body strings.Builder
	for n := 1; n <= 20; n++ {
		fmt.Fprintf(&contents, `<a href="#節%d">%[1]d</a> `, n)
		fmt.Fprintf(&body, `<h2 id="節%d">Part %[1]d</h2><p>Some words.</p>%s`, n,
			block("#!kafka\n"+topicsTool+"--create --partitions 3\n#: start"))
	}
	files["host.css"] = func(w http.ResponseWriter, _ *http.Request, _ func()) {
		w.Header().Set("Content-Type", "text/css")
		_, _ = io.WriteString(w, css)
	}
	b := newTab(t, hostPage("<nav>"+contents.String()+"</nav>"+body.String()+"<p>The end.</p>", files))
	b.Do(chromedp.EmulateViewport(1000, 700))
	return b
}

// waitAtRest waits until the page has not moved or grown for 30 frames, and a condition holds then.
// It counts frames, since a busy machine may draw none for seconds.
func waitAtRest(b *browser.Tab, condition string) {
	b.Helper()
	b.Retry(func() error {
		var holds bool
		b.Eval(`(async (state) => {
			const before = state();
			for (let n = 0; n < 30; n++) await new Promise(requestAnimationFrame);
			return before === state() && `+condition+`;
		})(() => [scrollY, document.documentElement.scrollHeight].join())`, &holds)
		if !holds {
			return fmt.Errorf("the page does not come to rest with %s", condition)
		}
		return nil
	})
}

// waitStill waits until every widget near the viewport has started, and the page is at rest.
func waitStill(b *browser.Tab) {
	b.Helper()
	waitAtRest(b, `[...document.querySelectorAll("kafka-playground")].every((widget) => {
		const { top, bottom } = widget.getBoundingClientRect();
		return bottom < -200 || top > innerHeight + 200 || widget.shadowRoot.querySelector(".frame") !== null;
	})`)
}

const toEnd = "Math.round(document.documentElement.scrollHeight - scrollY - innerHeight)"

// wantAtHeading accepts a heading further down only if the page cannot scroll any further.
func wantAtHeading(b *browser.Tab, n, top int) {
	b.Helper()
	waitStill(b)
	b.Want(fmt.Sprintf(`((top) => Math.abs(top - %d) <= 1 || top > 0 && top < innerHeight && %s <= 1 || top)(
		document.getElementById("節%d").getBoundingClientRect().top)`, top, toEnd, n), "true")
}

func TestEndAndLinksLandWhileWidgetsGrow(t *testing.T) {
	chromium.Parallel(t)
	for name, css := range map[string]string{
		"instant": "", "smooth": "html { scroll-behavior: smooth }",
		// Safari does not keep the reader's place when something above it grows.
		"smooth and unanchored": "html { scroll-behavior: smooth } * { overflow-anchor: none }",
	} {
		t.Run(name, func(t *testing.T) {
			b := twentyBlocks(t, css, handlers{})
			visit := func(fragment string) {
				b.Do(chromedp.Navigate("about:blank"))
				b.Visit("host.html" + fragment)
			}
			visit("")
			waitStill(b)
			b.Keys(kb.End)
			waitStill(b)
			b.Want(toEnd, "0")
			for _, n := range []int{11, 20} {
				visit(fmt.Sprint("#節", n))
				wantAtHeading(b, n, 0)
				visit("")
				waitStill(b)
				b.ClickInPage(fmt.Sprintf("nav a:nth-child(%d)", n))
				wantAtHeading(b, n, 0)
			}
			b.Eval("location.hash = '節7'", nil)
			wantAtHeading(b, 7, 0)
		})
	}
}

func TestALinkLandsBelowAThemesFixedBar(t *testing.T) {
	const bar = "nav { position: fixed; inset: 0 0 auto; height: 60px } "
	for css, top := range map[string]int{bar: 60, bar + "h2 { scroll-margin-top: 90px }": 90} {
		b := twentyBlocks(t, css, handlers{})
		b.Visit("host.html#節12")
		wantAtHeading(b, 12, top)
	}
}

// The engine is held back, so that the widgets grow only after the reader has moved on.
func TestTheReadersOwnScrollingIsNeverFought(t *testing.T) {
	chromium.Parallel(t)
	for name, move := range map[string]func(*browser.Tab){
		"wheel":    func(b *browser.Tab) { b.Do(input.DispatchMouseEvent(input.MouseWheel, 500, 300).WithDeltaY(-400)) },
		"key":      func(b *browser.Tab) { b.Keys(kb.PageUp) },
		"a script": func(b *browser.Tab) { b.Eval("scrollBy(0, -400)", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			release := make(chan struct{})
			b := twentyBlocks(t, "* { overflow-anchor: none }", handlers{
				".wasm": func(_ http.ResponseWriter, r *http.Request, serve func()) {
					select {
					case <-release:
						serve()
					case <-r.Context().Done():
					}
				},
			})
			b.Visit("host.html#節12")
			waitAtRest(b, "scrollY > 1000")
			landed := b.String("scrollY")
			move(b)
			waitAtRest(b, "scrollY < "+landed+" - 300")
			moved := b.String("scrollY")
			close(release)
			waitStill(b)
			b.Want("scrollY", moved)
		})
	}
}
