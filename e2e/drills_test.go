package e2e_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
	"kafka-playground/internal/target"
)

const needTwoReplicas = "kafka-configs.sh --bootstrap-server localhost:9092 --alter --topic orders " +
	"--add-config min.insync.replicas=2"

// nights has three stages: an answer, a goal, and twenty tries of two minutes of chaos.
func nights(t testing.TB) string {
	return string(readFile(t, "../wasm/internal/ui/testdata/nights.sh"))
}

func reachTheDrill(b *browser.Tab) {
	b.Helper()
	b.Fill("typed", "2")
	b.Keys(kb.Enter)
	b.WaitUntil("$('.passed .verdict')")
	b.Run(needTwoReplicas)
	b.WaitUntil("$('.tries')")
}

// photographViewport does nothing without -screenshots.
func photographViewport(b *browser.Tab, name, theme string) {
	if *screenshots == "" {
		return
	}
	var png []byte
	b.Eval("el.setAttribute('theme', '"+theme+"')", nil)
	b.Do(chromedp.CaptureScreenshot(&png))
	if err := os.WriteFile(filepath.Join(*screenshots, name+".png"), png, 0o644); err != nil {
		b.Fatal(err)
	}
}

func TestAFailedTryIsWatchedWithTheKeyboard(t *testing.T) {
	chromium.Parallel(t)
	for _, look := range sample.Last([]struct {
		name          string
		width, height int64
		lang, theme   string
		isPage        bool
	}{
		{"drill-wide", 860, 1000, "en", "light", false},
		{"drill-phone", 390, 844, "ja", "dark", false},
		{"drill-page", 1366, 768, "en", "light", true},
	}) {
		t.Run(look.name, func(t *testing.T) {
			b := newTab(t, hostPage(`<main lang="`+look.lang+`">`+block(nights(t))+"</main>", nil))
			b.Do(chromedp.EmulateViewport(look.width, look.height))
			if look.isPage {
				b.Open("#s=" + url.PathEscape(nights(t)))
			} else {
				b.Open("host.html")
			}
			check := func(state string) {
				audit(b, state)
				b.Want("$$('.guide, .watched, .copy-of').filter((e) => e.scrollWidth > e.clientWidth).length", "0")
				photographViewport(b, look.name+"-"+state, look.theme)
			}
			loadAxe(b)
			b.Fill("typed", "7")
			b.Press("type-answer")
			b.WaitTextContains(".typed-answer", "7")
			check("answer")
			reachTheDrill(b)
			recordEvents(b)
			b.Press("run-drills")
			b.WaitUntil("$('.trial .outcome.wrong')")
			b.WaitEqual("[$$('.try.survived, button.try.lost').length, el.shadowRoot.activeElement.dataset.click]", "20,run-drills")
			waitInView(b, ".trial .outcome")
			check("verdict")

			link := b.String("el.link()")
			b.Keys(kb.Tab + kb.Enter)
			b.WaitFocus("leave-try")
			b.WaitUntil("$('.broke:not(:empty)') && $('.watched .play')")
			waitInView(b, ".copy-of", ".broke")
			check("watched")
			b.Want("await el.link()", link)
			b.Keys(kb.Escape)
			b.WaitUntil("!$('.watched') && el.shadowRoot.activeElement.matches('.try')")
			b.Want("events", "")

			b.Run("echo all > acks.txt")
			b.WaitUntil("$('.tries.outdated')")
			b.Press("run-drills")
			b.WaitEqual("events", "kafka-goal nights,kafka-complete nights")
			check("solved")
		})
	}
}

func BenchmarkTwentyTriesOfADrill(b *testing.B) {
	for b.Loop() {
		page := openHost(b, block(nights(b)), nil)
		page.WaitReady()
		reachTheDrill(page)
		var ms float64
		cpu := scriptCPU(page, func() {
			page.Eval(`(async (start) => {
				$("[data-click=run-drills]").click();
				while (!$(".trial .verdict")) await new Promise((done) => setTimeout(done, 20));
				return performance.now() - start;
			})(performance.now())`, &ms)
		})
		page.WaitTextContains(".trial .verdict", "of 20 tries")
		target.AtMost("Twenty tries of a two-minute drill", ms/1000, 3, " s", fmt.Sprintf("%.0f ms of script time", cpu))
	}
}
