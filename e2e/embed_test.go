package e2e_test

import (
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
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
	b.WantContains("document.getElementById('script').value", "#: show topic=orders")
}

// wasm/internal/ui has the same test for many more histories.
func TestEverySnippetShowsTheAuthorsState(t *testing.T) {
	for seed := range sample.Seeds(2) {
		random := rand.New(rand.NewPCG(seed, 0))
		b := open(t, "")
		b.Run("kafka-topics.sh --bootstrap-server localhost:9092 --create --topic newer")
		b.Click("[data-click=topic][data-arg=orders]")
		b.Fill("key", "")
		clicks := []string{"send", "send", "send", "next", "next", "start-consumer", "send"}
		for i, action := range clicks {
			if i > 3 {
				action = clicks[random.IntN(3)+2]
			}
			b.Press(action)
		}
		b.Run("sim produce --topic orders --rate 7 & sim consume --topic orders --group slow --work 1s & sleep 9")
		b.Eval("document.querySelector('kafka-playground').paused = true", nil)
		want := b.Run("sim digest").Stdout
		b.Press("share")
		b.Click("#share a[href*='#j=']")
		b.WaitUntil("document.getElementById('script')?.value")
		b.ClickInPage("input[value=groups]")
		waitCheckPasses(b)
		markdown := strings.TrimSuffix(strings.TrimPrefix(snippet(b, "markdown"), "```text\n"), "```\n")
		_, element, _ := strings.Cut(snippet(b, "html"), "\n")
		address := snippet(b, "address")
		b.Do(chromedp.Navigate(address))
		for _, reader := range []*browser.Tab{b, openHost(t, block(markdown), nil), openHost(t, element, nil)} {
			reader.Do(page.BringToFront())
			reader.WaitReady()
			opened := reader.Run("sim digest").Stdout
			reader.WaitTextContains(".masthead", "orders")
			reader.Run("sim produce --topic orders --count 5")
			reader.Press("reset")
			if again := reader.Run("sim digest").Stdout; opened != want || again != want {
				t.Errorf("got %q, and after Reset %q; want %q from\n%s", opened, again, want, markdown)
			}
			reader.Want("$('[name=next]')", "null")
		}
	}
}

func waitCheckPasses(b *browser.Tab) {
	b.Helper()
	b.WaitContains("document.getElementById('verdict').textContent", "passes")
}

// typeOver replaces the text of one of the Embed page's editors.
func typeOver(b *browser.Tab, id, text string) {
	b.Helper()
	b.Eval("((editor) => (editor.focus(), editor.select()))(document.getElementById("+browser.Quote(id)+"))", nil)
	b.Paste(text)
}

func TestTheEmbedPageShowsWhatTheCheckSays(t *testing.T) {
	const create = topicsTool + "--create\n"
	b := newTab(t, nil)
	b.Visit("embedding.html")
	waitCheckPasses(b)
	for _, c := range []struct{ script, line, message string }{
		{"#!kafka\n" + topicsTool + "--create --partitons 3\ntrue\n#: start", "2", "partitons is not a recognized option"},
		{"#!kafka\n# A\necho a\n#> b", "4", "output"},
		{"#!Kafka\n# A\ntrue", "1", "#!kafka"},
		{"#!kafka\n" + create + "sim consume --topic orders --group billing\n#: start\n#: goal lag biling = 0", "5", "billing"},
		{"#!kafka view=log\n#: goal partitions orders = 1\n#: solution\n" + create, "1", "terminal"},
		{growth, "1", "no script on this page has name=first"},
	} {
		typeOver(b, "script", c.script)
		b.WaitEqual("document.getElementById('check').ariaBusy", "false")
		b.WantContains("document.getElementById('findings').textContent", c.message)
		b.Want("document.querySelector('#marks b').textContent", c.line)
		b.Want("document.getElementById('numbers').textContent.split('\\n').length", fmt.Sprint(strings.Count(c.script, "\n")+1))
	}
	loadAxe(b)
	audit(b, "the Embed page with a mistake")

	typeOver(b, "earlier", "Some words.\n\n```text\n"+oneOrder+"```\n")
	waitCheckPasses(b)
	b.Do(chromedp.Reload())
	b.WaitEnds("0 3 0")
	if got := snippet(b, "markdown"); got != "```text\n"+growth+"```\n" {
		t.Errorf("the Markdown: %s", got)
	}
	b.WaitContains("document.getElementById('address').textContent", "--create")
	b.Do(chromedp.Navigate(snippet(b, "address")))
	b.WaitEnds("0 3 0")
}

func TestAnEndlessScriptDoesNotHoldTheEmbedPageUp(t *testing.T) {
	b := newTab(t, nil)
	b.Visit("embedding.html")
	waitCheckPasses(b)
	typeOver(b, "script", "#!kafka\nwhile :; do :; done\n#: start")
	b.WaitTextContains(".frame", "Simulating")
	typeOver(b, "script", "#!kafka\n# Mended.\nfalse")
	b.WaitText(".caption", "Mended.")
	b.WaitContains("document.getElementById('findings').textContent", "failed with status 1")
	b.ClickInPage("#findings button")
	b.Want("[document.activeElement.id, document.activeElement.selectionStart]", "script,18")
}

func TestCtrlZTakesBackATickedPart(t *testing.T) {
	const text = "document.getElementById('script').value"
	b := newTab(t, nil)
	b.Visit("embedding.html")
	b.WaitEnds("0 0 0")
	before := b.String(text)
	typeOver(b, "script", "# Mine.\ntrue")
	b.ClickInPage("input[value=groups]")
	b.Want(text, "#!kafka view=log,groups,terminal\n# Mine.\ntrue")
	b.ClickInPage("input[value=log]")
	b.Want("document.activeElement.value", "log")
	for _, want := range []string{"#!kafka view=log,groups,terminal\n# Mine.\ntrue", "# Mine.\ntrue", before} {
		b.Control('z')
		b.WaitEqual(text, want)
	}
	b.Want("[...document.querySelectorAll('#views :checked')].map((box) => box.value)", "log,terminal")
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
