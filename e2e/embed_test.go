package e2e_test

import (
	"html"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func embedding(script string) string { return "embed.html#s=" + url.PathEscape(script) }

// The server sends no CORS header. The frame is out of the test's reach, so keys go in and messages come out.
func TestEmbedWorksInASandbox(t *testing.T) {
	script := "#!kafka name=framed view=terminal\n#: goal partitions t = 1 | Make a topic"
	b := openHost(t, `<iframe title="Kafka" sandbox="allow-scripts" width="600" height="400" src="`+html.EscapeString(embedding(script))+`"></iframe>`, nil)
	b.eval("(window.heard = [], addEventListener('message', ({ data }) => heard.push(data.type + ' ' + data.detail.name)))", nil)
	var heard string
	for range 100 {
		b.run(chromedp.MouseClickXY(300, 380), input.InsertText("sim produce --topic t --count 1"))
		b.keys("\r")
		if b.eval("new Promise((done) => setTimeout(() => done(String(heard)), 500))", &heard); heard != "" {
			break
		}
	}
	b.waitFor("heard", "kafka-goal framed,kafka-complete framed")
}

func TestEmbedFitsAnyHeight(t *testing.T) {
	b := open(t, embedding(oneOrder))
	for _, height := range []int64{150, 300, 500, 1200} {
		b.run(chromedp.EmulateViewport(390, height))
		b.waitFor(outOfView+"('.frame', '[name=next]') + [$('.frame').offsetHeight - innerHeight, document.documentElement.scrollHeight - innerHeight]", "[]0,0")
	}
	b.eval("location.hash = 'j=1.broken'", nil)
	b.waitFor("document.body.innerText", "This link is damaged")
}

func (b *tab) snippet(id string) (text string) {
	b.eval("document.getElementById("+literal(id)+").textContent", &text)
	return text
}

func TestWhatTheEmbedPageGivesRunsAsWritten(t *testing.T) {
	const awkward = "</pre><b>&amp; \"```\" 100% 注文"
	b := newTab(t, nil)
	b.visit("embedding.html?lang=ja")
	b.waitForText(".question", "どこに入るでしょう")
	b.loadAxe()
	b.audit("the Embed page")
	b.eval("document.getElementById('script').select()", nil)
	b.run(chromedp.Focus("#script"), input.InsertText("# Say it.\necho '"+awkward+"'"), chromedp.Click("input[value=log]"))
	b.waitForText(".caption", "Say it.")
	if got, want := b.snippet("markdown"), "````text\n#!kafka view=terminal\n# Say it.\necho '"+awkward+"'\n````\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	b.run(chromedp.Reload())
	b.waitForText(".caption", "Say it.")

	inline := openHost(t, b.snippet("html")[strings.Index(b.snippet("html"), "\n"):], nil)
	inline.press("next")
	inline.waitForText(".stdout", awkward)
	inline.waitFor("document.querySelector('noscript').textContent", "JavaScript が必要です")
	if !strings.Contains(b.snippet("iframe"), `src="`+b.snippet("address")+`"`) {
		t.Errorf("the iframe: %s", b.snippet("iframe"))
	}
	b.run(chromedp.Navigate(b.snippet("address")))
	b.press("next")
	b.waitForText(".stdout", awkward)
}

func TestTheEmbedPageTakesThePresentHistory(t *testing.T) {
	b := open(t, "")
	b.press("pause")
	b.next(6)
	b.waitForEnds("3 3 4 2 1 0")
	b.waitForPrompt()
	b.press("share")
	b.click("#share a[href*='#j=']")
	b.run(chromedp.WaitReady("#script"))
	b.waitForEnds("3 3 4 2 1 0")
	b.run(chromedp.Click("#example"))
	b.waitForEnds("0 0 0")
	b.run(chromedp.Click("#take"))
	b.waitForEnds("3 3 4 2 1 0")
	b.waitFor("document.getElementById('address').textContent", "embed.html#j=1.")
	exact := b.snippet("address")
	b.run(chromedp.Focus("#script"), chromedp.KeyEvent(kb.End+" "))
	b.waitFor("document.getElementById('address').textContent", "embed.html#s=")
	b.run(chromedp.Navigate(exact))
	b.waitForEnds("3 3 4 2 1 0")
}

func TestTheEmbedPageSaysWhenAScriptIsTooLongForAnAddress(t *testing.T) {
	b := newTab(t, nil)
	b.visit("embedding.html")
	b.waitForEnds("0 0 0")
	b.eval(`((editor) => (editor.value = "# Long.\ntrue\n#" + "注".repeat(240_000), editor.oninput()))(document.getElementById("script"))`, nil)
	b.waitForText(".caption", "Long.")
	b.waitFor("document.getElementById('notice').textContent", "too long for an address")
	b.waitFor("location.hash.length < 9999", "true")
}
