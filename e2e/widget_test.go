package e2e_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
)

func TestBlocksBecomeWidgetsThatChainAndReport(t *testing.T) {
	b := openHost(t, block(oneOrder)+block("#!kafka\n#: gaol lag g = 0")+block(growth)+block("echo '#!kafka'"), nil)
	recordEvents(b)
	b.Click("[data-click=answer]")
	b.WaitTextContains(".outcome", "The key decides.")
	b.WaitEnds("0 3 0")
	b.Use(1)
	b.Eval("el.scrollIntoView()", nil)
	b.WaitTextContains("[role=alert]", `line 2: unknown directive "gaol"`)
	b.Use(2)
	b.Eval("el.scrollIntoView()", nil)
	b.Enter(topicsTool + "--alter --partitions 6")
	b.WaitEnds("0 3 0 0 0 0")
	b.WaitEqual("events", "kafka-step first,kafka-complete first,kafka-goal grow,kafka-complete grow")
	b.Use(0)
	b.WaitEnds("0 3 0")
	b.WaitEqual("[...document.querySelectorAll('pre')].map((pre) => pre.checkVisibility())", "false,true,false,true")
	b.WaitIdle()
	b.Want("[localStorage.length, sessionStorage.length, document.cookie, history.state]", "0,0,,")

	b.Do(chromedp.Navigate(b.String("el.link()")))
	b.WaitTextContains(".lab", "The key decides.")
}

func TestTwentyWidgetsMakeOneRequestOnceOneIsNear(t *testing.T) {
	b := openHost(t, `<p class="far"></p>`+strings.Repeat(block(oneOrder), 20), nil)
	b.WaitEqual("document.querySelectorAll('kafka-playground').length", "20")
	b.WaitIdle()
	wantWasmRequests(b, 0)
	for i := range 20 {
		b.Use(i)
		b.Eval("el.scrollIntoView()", nil)
		b.WaitEnds("0 0 0")
	}
	wantWasmRequests(b, 1)
}

func TestTwoHundredRemovedWidgetsLeaveNothing(t *testing.T) {
	b := openHost(t, block(oneOrder), nil)
	type usage struct{ Goroutines, HeapBytes int }
	cycle := func(times string) (after usage) {
		b.Eval(`(async () => {
			for (let i = 0; i < `+times+`; i++) {
				const guest = document.body.appendChild(document.createElement("kafka-playground"));
				await guest.run("sim produce --topic t --rate 99 & sim consume --topic t --group g & sleep 5");
				guest.remove();
				await new Promise((done) => setTimeout(done)); // This runs after the timer that frees a removed element.
			}
			return $(".app").usage();
		})()`, &after)
		return after
	}
	b.WaitReady()
	before := cycle("5")
	cycle("100")
	// One widget that stayed would hold 100 kB and several goroutines.
	after := cycle("100")
	if after.Goroutines != before.Goroutines || after.HeapBytes > before.HeapBytes+100_000 {
		t.Errorf("from %+v to %+v", before, after)
	}
}

func TestAWidgetRestsOffScreenAndOutlivesAMove(t *testing.T) {
	b := openHost(t, block("#!kafka view=log\nsim produce --topic t --rate 50 &\n#: start")+`<p class="far">end</p>`, nil)
	const end = "Number($('.end .offset').textContent)"
	b.WaitTextContains(".record", "order-")
	b.WaitUntil(end + " > 100 + " + b.String(end))
	b.Eval("scrollTo(0, 9999)", nil)
	b.WaitIdle()
	atRest := b.String(end)

	b.Eval("void (window.kept = el, el.remove())", nil)
	b.WaitIdle()
	b.Eval("(document.body.prepend(kept), kept.ready)", nil)
	b.WaitIdle()
	b.Want(end+" >= "+atRest, "true") // A widget that had started afresh would have fewer.
	b.Eval("scrollTo(0, 0)", nil)
	b.WaitUntil(end + " > " + atRest)
}

func TestAWidgetIsAGoodGuest(t *testing.T) {
	b := openHost(t, `<input autofocus aria-label="search">`+block(oneOrder), nil)
	b.WaitReady()
	b.WaitIdle()
	b.Want("[document.activeElement.localName, scrollY, document.adoptedStyleSheets.length, document.styleSheets.length]", "input,0,0,1")
	const looks = `$$(".app, .app *").map((e) => ((s) => [s.font, s.color, s.backgroundColor, s.letterSpacing, s.textTransform])(getComputedStyle(e))).join()`
	b.Want("(window.plain = "+looks+", document.body.className = 'loud', "+looks+" === plain)", "true")

	const light, dark, card = "rgb(255, 255, 255)", "rgb(27, 32, 43)", "getComputedStyle($('.frame')).backgroundColor"
	for _, theme := range []struct{ class, want string }{{"dark", dark}, {"", light}, {"bright", dark}, {"", light}, {"dark", dark}} {
		b.Eval("document.body.className = "+browser.Quote(theme.class), nil)
		b.WaitEqual(card, theme.want)
	}
	b.Do(emulation.SetEmulatedMedia().WithMedia("print"))
	b.WaitEqual("["+card+", $('.lanes').checkVisibility(), $('.option').checkVisibility(), $('[name=next]').checkVisibility()]", light+",true,true,false")
	b.Do(emulation.SetEmulatedMedia())

	b.Eval("document.documentElement.lang = 'ko-KR'", nil)
	b.WaitText("[name=next]", "다음")
	b.Eval("(window.keys = 'heard:', addEventListener('keydown', (e) => keys += e.key))", nil)
	b.Click("textarea")
	b.Keys("/s")
	b.WaitEqual("[keys, $('textarea').value]", "heard:,/s")
}

func TestEveryViewPassesAxe(t *testing.T) {
	b := openHost(t, block("#!kafka view=log,groups,producers,processed,lag,keys,queue,controls,timeline,terminal\n"+
		"sim produce --topic t --rate 2 & sim consume --topic t --group g & sleep 9\n"+strings.SplitN(oneOrder, "\n", 2)[1]+
		"#: goal lag g = 99 | Lag\n#: hint Wait\n#: solution\ntrue"), nil)
	loadAxe(b)
	b.Click("[data-click=answer]")
	b.WaitTextContains(".outcome", "The key decides.")
	audit(b, "a question")
	b.Press("next")
	b.Press("help")
	b.Press("help")
	audit(b, "an exercise")
}

func TestABlockStaysReadableAndSaysWhy(t *testing.T) {
	var repaired atomic.Bool
	b := openHost(t, block(oneOrder), handlers{".wasm": func(w http.ResponseWriter, _ *http.Request, serve func()) {
		if !repaired.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			serve()
		}
	}})
	const shown = "document.querySelector('pre').checkVisibility()"
	b.WaitTextContains("[role=alert]", ".wasm: HTTP 503")
	b.WaitUntil(shown)
	b.Forgive("503")
	repaired.Store(true)
	b.Click(".boot button")
	b.WaitEnds("0 0 0")
	b.WaitEqual(shown, "false")

	b.OnEachPage("delete window.WebAssembly")
	b.Visit("host.html")
	b.WaitTextContains("[role=alert]", "WebAssembly is not available")
	b.WaitUntil(shown)
}

func TestALoaderFromTheLastDeploymentFindsTheNewWasm(t *testing.T) {
	loader := readFile(t, siteFolder, "kafka-playground.js")
	stale := regexp.MustCompile(`playground\.\w+\.wasm`).ReplaceAll(loader, []byte("playground.gone.wasm"))
	b := openHost(t, block(oneOrder), handlers{"kafka-playground.js": func(w http.ResponseWriter, r *http.Request, serve func()) {
		if r.Header.Get("Cache-Control") == "no-cache" {
			serve()
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(stale)
	}})
	b.WaitEnds("0 0 0")
	b.Forgive("404", "packed.style.gone.js")
	wantWasmRequests(b, 2)
}

func TestAWidgetLoadsFromAnotherOrigin(t *testing.T) {
	files := http.FileServer(http.Dir(siteFolder))
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(other.Close)
	b := newTab(t, func(w http.ResponseWriter, _ *http.Request, _ func()) {
		w.Header().Set("Content-Security-Policy", "script-src 'nonce-abc' 'wasm-unsafe-eval'; style-src 'none'")
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="icon"><script nonce="abc" src="` + other.URL + `/kafka-playground.js" defer></script>` + block(oneOrder)))
	})
	b.Allow(other.URL)
	b.Visit("")
	b.WaitEnds("0 0 0")
	b.Want("el.shadowRoot.adoptedStyleSheets[0].cssRules.length > 100", "true")
	b.WantContains("el.link()", other.URL+"/index.html#j=1.")
}

func textFile(text string) middleware {
	return func(w http.ResponseWriter, _ *http.Request, _ func()) { _, _ = w.Write([]byte(text)) }
}

func TestAnElementFindsItsScriptOrSaysWhyNot(t *testing.T) {
	b := openHost(t, `<kafka-playground src="grow.sh"></kafka-playground><kafka-playground src="first.sh"></kafka-playground>
		<kafka-playground>
			#!kafka
			# Bare text.
			true
		</kafka-playground><kafka-playground>Loading…</kafka-playground><kafka-playground src="gone.sh"></kafka-playground>`,
		handlers{"grow.sh": textFile("\n" + growth), "first.sh": textFile("\n" + oneOrder), "gone.sh": textFile("<!DOCTYPE html><p>Home")})
	for i, want := range [][2]string{{".goal", "Six partitions"}, {".caption", "Send one order."}, {".caption", "Bare text."}, {".empty", "Create"}, {"[role=alert]", "gone.sh: text/html"}} {
		b.Use(i)
		b.Eval("el.scrollIntoView()", nil)
		b.WaitTextContains(want[0], want[1])
	}
}

func TestNothingOfABlockShowsBesideItsWidget(t *testing.T) {
	b := openHost(t, `<pre class="forced">#!kafka</pre>
		<div class="code-toolbar"><pre>#!kafka</pre><div class="toolbar"><button>Copy</button></div></div>`, nil)
	b.Eval("scrollTo(0, 300)", nil)
	b.WaitEqual("[...document.querySelectorAll('pre, button')].map((e) => e.checkVisibility())", "false,false,false")
}

func TestPrintingStartsTheWidgetsNeverScrolledTo(t *testing.T) {
	b := openHost(t, block(oneOrder)+`<p class="far"></p>`+block(growth), nil)
	b.WaitEnds("0 0 0")
	b.Use(1)
	b.Eval(`addEventListener("beforeprint", () => (window.printed = [$(".goal")?.textContent, document.querySelectorAll("pre")[1].checkVisibility()]))`, nil)
	b.Do(chromedp.ActionFunc(func(ctx context.Context) error {
		_, _, err := page.PrintToPDF().Do(ctx)
		return err
	}))
	b.WaitEqual("printed", "Six partitions (not met),false")
}

func TestThePlaygroundOpensInTheWidgetsLanguage(t *testing.T) {
	b := openHost(t, `<div lang="ja"><p></p>`+block(oneOrder)+`</div>`, nil)
	b.Eval("(window.open = () => null, el.ready)", nil)
	b.Press("open-playground")
	b.WaitContains("$('.boot input')?.value", "/index.html?lang=ja#j=1.")
}

func TestAWidgetHasAWidthWhereItsParentShrinksToFit(t *testing.T) {
	const element = `<kafka-playground view="terminal"></kafka-playground>`
	b := openHost(t, `<div class="row"><div>`+element+`</div></div><table><tr><td>`+element+`</table>`, nil)
	const all = "[...document.querySelectorAll('kafka-playground')]"
	b.Eval("Promise.all("+all+".map((e) => e.ready))", nil)
	b.WaitEqual(all+".map((e) => e.offsetWidth)", "360,360")
	b.Do(chromedp.EmulateViewport(390, 800))
	b.WaitEqual(all+".map((e) => e.offsetWidth)", "273,273")
}
