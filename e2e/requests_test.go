package e2e_test

import (
	"net/http"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// These tests follow what Go asks of the page: a click goes to Go first, and comes back as a ui.PageRequest.

// noteClicks defines withinClick, which is true only while a click is being dispatched. Safari asks for that much.
const noteClicks = `addEventListener("click", (click) => (window.withinClick = () => click.eventPhase !== Event.NONE), true), `

// recordOpen notes whether the page opens its tab within a click, and the address that it then gives the tab.
const recordOpen = noteClicks + `void (window.open = () => {
	const within = withinClick();
	return { location: { replace: (link) => (window.opened = [within, link]) } };
})`

// recordCopy does the same for the clipboard.
const recordCopy = noteClicks + `void (navigator.clipboard.write = async ([item]) => {
	window.copied = [withinClick(), await (await item.getType("text/plain")).text()];
})`

func TestShareCopiesWithinTheReadersClick(t *testing.T) {
	b := open(t, "")
	b.Eval(recordCopy, nil)
	b.Press("share")
	b.WaitTextContains("#share [role=status]", "Copied")
	b.Want("window.copied", "true,"+b.String("$('[name=link]').value"))
	b.WantContains("window.copied", "index.html#j=1.")
}

func TestOpenInThePlaygroundWaitsForTheEngine(t *testing.T) {
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	b := newTab(t, forWasm(func(_ http.ResponseWriter, _ *http.Request, serve func()) {
		<-held
		serve()
	}))
	b.Visit("lessons/en/01-log.html")
	b.WaitUntil("customElements.get('kafka-playground')")
	b.Eval(recordOpen, nil)
	b.Press("open-playground")
	release()
	b.WaitContains("window.opened", "index.html?lang=en#j=1.")
}

func TestOpenInThePlaygroundOutlivesAFailedWidget(t *testing.T) {
	b := openHost(t, block(oneOrder), nil)
	b.WaitReady()
	b.Eval(recordOpen, nil)
	b.Press("open-playground")
	b.WaitContains("window.opened", "true,"+b.Base+"index.html?lang=en#j=1.")

	// A host page that breaks the DOM makes drawing fail, which stops the widget for good.
	b.Eval(`void (document.createTextNode = () => { throw new Error("broken DOM") }, window.opened = null,
		el.run("sim produce --topic orders --count 1").catch(() => {}))`, nil)
	b.WaitTextContains(".boot", "broken DOM")
	b.Press("open-playground")
	b.WaitContains("window.opened", "true,"+b.Base+"index.html?lang=en#j=1.")
}

func TestOnlyTheReadersChoiceOfLanguageEntersTheAddress(t *testing.T) {
	b := open(t, "")
	b.Eval("el.lang = 'ja_JP'", nil)
	b.WaitTextContains("[data-click=next]", "次へ")
	b.Want("location.search", "")
	b.Eval("el.removeAttribute('lang')", nil)
	b.WaitTextContains("[data-click=next]", "Next")

	b.Pick("language", 1)
	b.WaitEqual("location.search", "?lang=ja")
	b.Pick("language", 1)
	b.WaitEqual("location.search", "?lang=ko")
}

// The page answers Reset at once, while Go is still in the turn that moved the scrubber.
func TestResetWhileThePastPlaysLeavesTheScrubberAtTheEnd(t *testing.T) {
	b := open(t, "")
	b.Run("sleep 10")
	b.Click("[name=moment]")
	b.Keys(kb.Home)
	b.WaitEqual("[$('[name=moment]').value, Boolean($('.past')), el.paused]", "0,true,true")
	b.Want(`(() => {
		el.paused = false;
		for (const end = performance.now() + 500; performance.now() < end; ); // Time passes, but no frame is drawn.
		$("[data-click=reset]").click();
		return $("[name=moment]").value;
	})()`, "200")
}
