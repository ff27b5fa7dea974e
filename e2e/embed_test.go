package e2e_test

import (
	"fmt"
	"html"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

func embedding(script string) string { return "embed.html#s=" + url.PathEscape(script) }

// The server sends no CORS header, which a frame without an origin would need to fetch the wasm.
func TestEmbedWorksInASandbox(t *testing.T) {
	script := "#!kafka name=framed view=terminal\n#: goal partitions t = 1 | Make a topic"
	b := openHost(t, `<iframe title="Kafka" sandbox="allow-scripts" width="600" height="400" src="`+html.EscapeString(embedding(script))+`"></iframe>`, nil)
	b.Eval("(window.heard = [], addEventListener('message', ({ data }) => heard.push(data.type + ' ' + data.detail.name)))", nil)
	frame := b.SandboxedFrame()
	frame.WaitReady()
	frame.Want("origin", "null")
	frame.Enter("sim produce --topic t --count 1")
	b.WaitEqual("heard", "kafka-goal framed,kafka-complete framed")
}

func TestEmbedFitsAnyHeight(t *testing.T) {
	b := open(t, embedding(oneOrder))
	for _, height := range []int64{150, 300, 500, 1200} {
		b.Do(chromedp.EmulateViewport(390, height))
		b.WaitEqual("[innerHeight, $('.frame').offsetHeight, document.documentElement.scrollHeight]", fmt.Sprintf("%d,%[1]d,%[1]d", height))
		waitInView(b, ".frame", "[name=next]")
	}
	b.Eval("location.hash = 'j=1.broken'", nil)
	b.WaitContains("document.body.innerText", "This link is damaged")
}

func snippet(b *browser.Tab, id string) string {
	b.Helper()
	return b.String("document.getElementById(" + browser.Quote(id) + ").textContent")
}

func TestWhatTheEmbedPageGivesRunsAsWritten(t *testing.T) {
	const awkward = "</pre><b>&amp; \"```\" 100% 注文"
	b := newTab(t, nil)
	b.Visit("embedding.html?lang=ja")
	b.WaitTextContains(".question", "どこに入るでしょう")
	loadAxe(b)
	audit(b, "the Embed page")
	b.Eval("document.getElementById('script').select()", nil)
	b.Do(chromedp.Focus("#script"))
	b.Paste("# Say it.\necho '" + awkward + "'")
	b.ClickInPage("input[value=log]")
	b.WaitText(".caption", "Say it.")
	if got, want := snippet(b, "markdown"), "````text\n#!kafka view=terminal\n# Say it.\necho '"+awkward+"'\n````\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	b.Do(chromedp.Reload())
	b.WaitText(".caption", "Say it.")

	inline := openHost(t, snippet(b, "html")[strings.Index(snippet(b, "html"), "\n"):], nil)
	inline.Press("next")
	inline.WaitText(".stdout", awkward)
	inline.WaitContains("document.querySelector('noscript').textContent", "JavaScript が必要です")
	if !strings.Contains(snippet(b, "iframe"), `src="`+snippet(b, "address")+`"`) {
		t.Errorf("the iframe: %s", snippet(b, "iframe"))
	}
	b.Do(chromedp.Navigate(snippet(b, "address")))
	b.Press("next")
	b.WaitText(".stdout", awkward)
}

func TestTheEmbedPageTakesThePresentHistory(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Next(6)
	b.WaitEnds("3 3 4 2 1 0")
	b.WaitPrompt()
	b.Press("share")
	b.Click("#share a[href*='#j=']")
	b.WaitUntil("document.getElementById('script')")
	b.WaitEnds("3 3 4 2 1 0")
	b.ClickInPage("#example")
	b.WaitEnds("0 0 0")
	b.ClickInPage("#take")
	b.WaitEnds("3 3 4 2 1 0")
	b.WaitContains("document.getElementById('address').textContent", "embed.html#j=1.")
	exact := snippet(b, "address")
	b.Do(chromedp.Focus("#script"), chromedp.KeyEvent(kb.End+" "))
	b.WaitContains("document.getElementById('address').textContent", "embed.html#s=")
	b.Do(chromedp.Navigate(exact))
	b.WaitEnds("3 3 4 2 1 0")
}

func TestTheEmbedPageSaysWhenAScriptIsTooLongForAnAddress(t *testing.T) {
	b := newTab(t, nil)
	b.Visit("embedding.html")
	b.WaitEnds("0 0 0")
	b.Eval(`((editor) => (editor.value = "# Long.\ntrue\n#" + "注".repeat(240_000), editor.oninput()))(document.getElementById("script"))`, nil)
	b.WaitText(".caption", "Long.")
	b.WaitContains("document.getElementById('notice').textContent", "too long for an address")
	b.Want("location.hash.length < 9999", "true")
}
