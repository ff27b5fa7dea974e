package e2e_test

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

type handlers = map[string]func(w http.ResponseWriter, r *http.Request, serve func())

func TestBlocksBecomeWidgetsThatChainAndReport(t *testing.T) {
	b := openHost(t, block(oneOrder)+block("#!kafka\n#: gaol lag g = 0")+block(growth)+block("echo '#!kafka'"), nil)
	b.recordEvents()
	b.click("[data-click=answer]")
	b.waitForText(".outcome", "The key decides.")
	b.waitForEnds("0 3 0")
	b.use(1)
	b.eval("el.scrollIntoView()", nil)
	b.waitForText("[role=alert]", `line 2: unknown directive "gaol"`)
	b.use(2)
	b.eval("el.scrollIntoView()", nil)
	b.enter(topicsTool + "--alter --partitions 6")
	b.waitForEnds("0 3 0 0 0 0")
	b.waitFor("events", "kafka-step first,kafka-complete first,kafka-goal grow,kafka-complete grow")
	b.use(0)
	b.waitForEnds("0 3 0")
	b.waitFor("[...document.querySelectorAll('pre')].map((pre) => pre.checkVisibility())", "false,true,false,true")
	b.waitFor("[localStorage.length, sessionStorage.length, document.cookie, history.state, 'end']", "0,0,,,end")

	var link string
	b.eval("el.link()", &link)
	b.run(chromedp.Navigate(link))
	b.waitForText(".lab", "The key decides.")
}

func TestTwentyWidgetsMakeOneRequestOnceOneIsNear(t *testing.T) {
	b := openHost(t, `<p class="far"></p>`+strings.Repeat(block(oneOrder), 20), nil)
	b.eval("new Promise((done) => setTimeout(done, 500))", nil)
	if n := b.wasmRequests.Load(); n != 0 {
		t.Fatalf("%d requests with no widget near", n)
	}
	for i := range 20 {
		b.use(i)
		b.eval("el.scrollIntoView()", nil)
		b.waitForEnds("0 0 0")
	}
	if n := b.wasmRequests.Load(); n != 1 {
		t.Errorf("%d requests", n)
	}
}

func TestTwoHundredRemovedWidgetsLeaveNothing(t *testing.T) {
	b := openHost(t, block(oneOrder), nil)
	type usage struct{ Goroutines, HeapBytes int }
	cycle := func(times string) (after usage) {
		b.eval(`(async () => {
			for (let i = 0; i < `+times+`; i++) {
				const guest = document.body.appendChild(document.createElement("kafka-playground"));
				await guest.run("sim produce --topic t --rate 99 & sim consume --topic t --group g & sleep 5");
				guest.remove();
				await new Promise((done) => setTimeout(done));
			}
			return $(".app").usage();
		})()`, &after)
		return after
	}
	b.eval("el.ready", nil)
	before := cycle("5")
	cycle("100")
	// One widget that stayed would hold 100 kB and several goroutines.
	after := cycle("100")
	if t.Log(before, after); after.Goroutines != before.Goroutines || after.HeapBytes > before.HeapBytes+100_000 {
		t.Errorf("from %+v to %+v", before, after)
	}
}

func TestAWidgetRestsOffScreenAndOutlivesAMove(t *testing.T) {
	b := openHost(t, block("#!kafka view=log\nsim produce --topic t --rate 50 &\n#: start")+`<p class="far">end</p>`, nil)
	const grows = "(async (was) => (await new Promise((done) => setTimeout(done, 600)), $('.end').textContent !== was))($('.end')?.textContent)"
	b.waitForText(".record", "order-")
	b.waitFor("await "+grows, "true")
	b.eval("scrollTo(0, 9999)", nil)
	b.waitFor("await "+grows, "false")
	b.eval("(window.kept = el, window.was = +$('.end .offset').textContent, el.remove(), new Promise((done) => setTimeout(done, 50)))", nil)
	b.eval("(document.body.prepend(kept), scrollTo(0, 0), kept.ready)", nil)
	b.waitFor("await "+grows, "true")
	b.waitFor("+$('.end .offset').textContent > was", "true")
}

func TestAWidgetIsAGoodGuest(t *testing.T) {
	b := openHost(t, `<input autofocus aria-label="search">`+block(oneOrder), nil)
	b.eval("el.ready", nil)
	b.waitFor("[document.activeElement.localName, scrollY, document.adoptedStyleSheets.length, document.styleSheets.length]", "input,0,0,1")
	const looks = `$$(".app, .app *").map((e) => ((s) => [s.font, s.color, s.backgroundColor, s.letterSpacing, s.textTransform])(getComputedStyle(e))).join()`
	b.waitFor("(window.plain = "+looks+", document.body.className = 'loud', "+looks+" === plain)", "true")

	const light, dark, card = "rgb(255, 255, 255)", "rgb(27, 32, 43)", "getComputedStyle($('.frame')).backgroundColor"
	for _, theme := range []struct{ class, want string }{{"dark", dark}, {"", light}, {"bright", dark}, {"", light}, {"dark", dark}} {
		b.eval("document.body.className = "+literal(theme.class), nil)
		b.waitFor(card, theme.want)
	}
	b.run(emulation.SetEmulatedMedia().WithMedia("print"))
	b.waitFor("["+card+", $('.lanes').checkVisibility(), $('.option').checkVisibility(), $('[name=next]').checkVisibility()]", light+",true,true,false")
	b.run(emulation.SetEmulatedMedia())

	b.eval("document.documentElement.lang = 'ko-KR'", nil)
	b.waitForText("[name=next]", "다음")
	b.eval("(window.keys = 'heard:', addEventListener('keydown', (e) => keys += e.key))", nil)
	b.click("textarea")
	b.keys("/s")
	b.waitFor("[keys, $('textarea').value]", "heard:,/s")
}

func TestEveryViewPassesAxe(t *testing.T) {
	b := openHost(t, block("#!kafka view=log,groups,producers,processed,lag,keys,queue,controls,timeline,terminal\n"+
		"sim produce --topic t --rate 2 & sim consume --topic t --group g & sleep 9\n"+strings.SplitN(oneOrder, "\n", 2)[1]+
		"#: goal lag g = 99 | Lag\n#: hint Wait\n#: solution\ntrue"), nil)
	b.loadAxe()
	b.click("[data-click=answer]")
	b.waitForText(".outcome", "The key decides.")
	b.audit("a question")
	b.press("next")
	b.press("help")
	b.press("help")
	b.audit("an exercise")
}

func TestABlockStaysReadableAndSaysWhy(t *testing.T) {
	failing := true
	b := openHost(t, block(oneOrder), handlers{".wasm": func(w http.ResponseWriter, _ *http.Request, serve func()) {
		if failing {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			serve()
		}
	}})
	const shown = "document.querySelector('pre').checkVisibility()"
	b.waitForText("[role=alert]", ".wasm: HTTP 503")
	b.waitFor(shown, "true")
	b.forgive("503")
	failing = false
	b.click(".boot button")
	b.waitForEnds("0 0 0")
	b.waitFor(shown, "false")

	b.run(chromedp.ActionFunc(func(ctx context.Context) error {
		_, err := page.AddScriptToEvaluateOnNewDocument("delete window.WebAssembly").Do(ctx)
		return err
	}))
	b.visit("host.html")
	b.waitForText("[role=alert]", "WebAssembly is not available")
	b.waitFor(shown, "true")
}

func TestALoaderFromTheLastDeploymentFindsTheNewWasm(t *testing.T) {
	loader := readFile(t, siteFolder, "kafka-playground.js")
	stale := regexp.MustCompile(`\.\w+\.wasm`).ReplaceAll(loader, []byte(".0123456789abcdef.wasm"))
	b := openHost(t, block(oneOrder), handlers{"kafka-playground.js": func(w http.ResponseWriter, r *http.Request, serve func()) {
		if r.Header.Get("Cache-Control") == "no-cache" {
			serve()
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(stale)
	}})
	b.waitForEnds("0 0 0")
	if b.forgive("404"); bytes.Equal(stale, loader) || b.wasmRequests.Load() != 2 {
		t.Errorf("%d requests for a wasm", b.wasmRequests.Load())
	}
}

func TestAWidgetLoadsFromAnotherOrigin(t *testing.T) {
	files := http.FileServer(http.Dir(siteFolder))
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(other.Close)
	b := newTabBehind(t, func(w http.ResponseWriter, _ *http.Request, _ func()) {
		w.Header().Del("Content-Security-Policy")
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="icon"><script src="` + other.URL + `/kafka-playground.js" defer></script>` + block(oneOrder)))
	})
	b.friend = other.URL
	b.visit("")
	b.waitForEnds("0 0 0")
	b.waitFor("await el.link()", other.URL+"/index.html#j=1.")
}

func textFile(text string) func(http.ResponseWriter, *http.Request, func()) {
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
		b.use(i)
		b.eval("el.scrollIntoView()", nil)
		b.waitForText(want[0], want[1])
	}
}

func TestNothingOfABlockShowsBesideItsWidget(t *testing.T) {
	b := openHost(t, `<pre class="forced">#!kafka</pre>
		<div class="code-toolbar"><pre>#!kafka</pre><div class="toolbar"><button>Copy</button></div></div>`, nil)
	b.eval("scrollTo(0, 300)", nil)
	b.waitFor("[...document.querySelectorAll('pre, button')].map((e) => e.checkVisibility())", "false,false,false")
}

func TestPrintingStartsTheWidgetsNeverScrolledTo(t *testing.T) {
	b := openHost(t, block(oneOrder)+`<p class="far"></p>`+block(growth), nil)
	b.waitForEnds("0 0 0")
	b.use(1)
	b.eval(`addEventListener("beforeprint", () => (window.printed = [$(".goal")?.textContent, document.querySelectorAll("pre")[1].checkVisibility()]))`, nil)
	b.run(chromedp.ActionFunc(func(ctx context.Context) error {
		_, _, err := page.PrintToPDF().Do(ctx)
		return err
	}))
	b.waitFor("printed", "Six partitions (not met),false")
}

func TestThePlaygroundOpensInTheWidgetsLanguage(t *testing.T) {
	b := openHost(t, `<div lang="ja"><p></p>`+block(oneOrder)+`</div>`, nil)
	b.eval("(window.open = () => null, el.ready)", nil)
	b.press("open-playground")
	b.waitFor("$('.boot input')?.value", "/index.html?lang=ja#j=1.")
}

func TestAWidgetHasAWidthWhereItsParentShrinksToFit(t *testing.T) {
	const element = `<kafka-playground view="terminal"></kafka-playground>`
	b := openHost(t, `<div class="row"><div>`+element+`</div></div><table><tr><td>`+element+`</table>`, nil)
	const all = "[...document.querySelectorAll('kafka-playground')]"
	b.eval("Promise.all("+all+".map((e) => e.ready))", nil)
	b.waitFor(all+".map((e) => e.offsetWidth)", "360,360")
	b.run(chromedp.EmulateViewport(390, 800))
	b.waitFor(all+".map((e) => e.offsetWidth)", "273,273")
}
