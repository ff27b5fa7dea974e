package e2e_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
	"kafka-playground/wasm/render"
)

const codeScript = "#!kafka view=code\n" + topicsTool + `--create --partitions 3
sim produce --topic orders --rate 4 -X linger.ms=2000 &
sim consume --topic orders --group billing --commit after --work 900ms -X max.poll.records=5 &
echo $! >c1.pid
sim consume --topic orders --group billing --work 900ms -X max.poll.records=5 &
sleep 62.4
#: start
`

func openCode(t *testing.T, lang string) *browser.Tab {
	b := openHost(t, `<kafka-playground paused lang="`+lang+`">`+block(codeScript)+"</kafka-playground><textarea aria-label=Paste></textarea>", nil)
	b.WaitReady()
	b.WaitTextContains(".loop .lit", "handle(record);")
	return b
}

func TestReadingAndCopyingAMembersCode(t *testing.T) {
	b := openCode(t, "en")
	loadAxe(b)
	b.WaitTextContains(".loop li", "consumer.commitSync();will commit P")
	audit(b, "in Java")

	b.Click(".languages [data-arg=python]")
	b.WaitTextContains(".loop li", "consumer.commit(asynchronous=False)")
	b.Click(".differences summary")
	b.Click("[data-key=program] summary")
	b.Press("copy-code")
	b.WaitText("[data-click=copy-code]", "Copied")
	b.WaitEqual("$$('.folds details[open]').length", "2")
	audit(b, "unfolded")

	// What the reader pastes elsewhere is the whole program.
	b.ClickInPage("textarea")
	b.Do(pasteClipboard())
	b.WaitEqual("document.querySelector('textarea').value", b.String("$('.folds pre').textContent"))
	b.WantContains("document.querySelector('textarea').value", `"group.id": "billing"`)

	b.Pick("code-client", 2)
	b.WaitTexts(".code .badge", "p1")
	b.WaitTextContains(".loop .lit", "time.sleep(0.25)")
	b.WaitText("[data-click=copy-code]", "Copy")
	b.WaitIdle()
}

func TestTheCodeSaysWhenCopyingIsRefused(t *testing.T) {
	b := openCode(t, "en")
	b.Eval(`void (document.execCommand = () => false, navigator.clipboard.writeText = () => Promise.reject(new Error("no")))`, nil)
	b.Press("copy-code")
	b.WaitTextContains(".code [role=alert]", "did not allow copying")
}

func TestTheCodeIsPrerendered(t *testing.T) {
	html, err := render.Widget(codeScript, nil, "en")
	must(t, err)
	held := make(chan struct{})
	b := openHost(t, `<kafka-playground paused><template shadowrootmode="open">`+html+"</template>"+block(codeScript)+"</kafka-playground>",
		handlers{".wasm": func(_ http.ResponseWriter, _ *http.Request, serve func()) { <-held; serve() }})
	b.WaitTextContains(".loop .lit", "handle(record);2 of 5")
	b.Eval("void (window.before = $$('.code *'))", nil)
	close(held)
	b.WaitReady()
	b.Want("window.before.filter((e) => !e.isConnected).length", "0")
}

func TestTheTemplatesAreFetchedOnlyForTheCode(t *testing.T) {
	if strings.Contains(string(wasmOf(t, siteFolder)), "consumer.commitSync") {
		t.Error("the wasm holds a template")
	}
	if slices.ContainsFunc(open(t, "").Requests(), isTemplates) {
		t.Error("the main page fetched the templates")
	}
}

func isTemplates(url string) bool { return strings.HasPrefix(path.Base(url), "code.") }

func TestTheCodeSaysWhyItIsMissingAndCanBeTriedAgain(t *testing.T) {
	var repaired atomic.Bool
	released := make(chan struct{})
	host := hostPage(`<kafka-playground paused>`+block(codeScript)+"</kafka-playground>", nil)
	b := newTab(t, func(w http.ResponseWriter, r *http.Request, serve func()) {
		if isTemplates(r.URL.Path) && !repaired.Load() {
			heldUntil(released)(w, r, func() { w.WriteHeader(http.StatusServiceUnavailable) })
		} else {
			host(w, r, serve)
		}
	})
	b.Visit("host.html")
	b.WaitText(".code .blank", "Loading the code…")
	close(released)
	b.WaitTextContains(".code [role=alert]", "HTTP 503")
	b.Forgive("503")
	if *screenshots != "" {
		photograph(b, "code-missing")
	}
	repaired.Store(true)
	b.Press("fetch-code-again")
	b.WaitTextContains(".loop .lit", "handle(record);")
}

// TestTheCodeFits also takes screenshots, if asked.
func TestTheCodeFits(t *testing.T) {
	for _, look := range sample.Last([]struct {
		width int64
		lang  string
	}{{600, "en"}, {600, "ja"}, {390, "en"}, {390, "ko"}}) {
		b := openCode(t, look.lang)
		b.Do(chromedp.EmulateViewport(look.width, 400))
		check := func(stage string) {
			b.WaitEqual("$$('.code, .code-head, .loop, .folds').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)", "")
			if *screenshots != "" {
				b.Eval(`void (document.documentElement.style.colorScheme = "light dark")`, nil)
				photograph(b, fmt.Sprintf("code-%d-%s-%s", look.width, look.lang, stage))
			}
		}
		check("member")
		b.Run("kill -9 $(cat c1.pid)")
		b.WaitUntil("$('.loop .halted')")
		check("crashed")
		b.Pick("code-client", 1)
		b.Click(".languages [data-arg=javascript]")
		b.Click(".differences summary")
		b.WaitUntil("$('.differences[open]')")
		check("differences")
		b.Click(".differences summary")
		b.Pick("code-client", 1)
		b.Click(".languages [data-arg=go]")
		b.WaitTextContains(".loop", "client.Produce")
		check("producer")
	}
}

// pasteClipboard does what Ctrl-V does.
func pasteClipboard() chromedp.Action {
	return input.DispatchKeyEvent(input.KeyDown).WithCommands([]string{"paste"})
}
