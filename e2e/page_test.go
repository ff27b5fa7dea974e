package e2e_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) next(steps int) {
	b.Helper()
	for range steps {
		b.press("next")
		b.waitForPrompt()
	}
}

func TestClickingThroughTheLab(t *testing.T) {
	b := open(t, "")
	b.waitForText(".record b", "order-2|order-3|order-2|order-1|order-1|order-1|order-4|order-5")
	b.next(2)
	b.waitForText(".rows", "CURRENT-OFFSET")
	b.waitForText("td.figure:nth-child(4)", "order-svc3lag 0|order-svc3lag 0|order-svc2lag 0")
	b.next(2)
	b.waitForText(".groups li", "analyticsEmpty · no consumerlag 5")
	b.next(2)
	b.waitForEnds("3 3 4 2 1 0")
	b.press("back")
	b.waitForEnds("3 3 2 0 0 0")
	b.next(4)
	b.waitForText(".rows", "orders:2:4")
	b.waitForText(".rows", "Partition:4\torder-1\tdelivered")
	b.waitForText(".rows", "InvalidPartitionsException")
	b.waitForText(".progress", "Done")
	b.waitFor("[$('.lanes').scrollHeight - $('.lanes').clientHeight, document.documentElement.scrollHeight]", "0,768")
	b.press("reset")
	b.waitForEnds("3 3 2")
}

func TestEachControl(t *testing.T) {
	b := open(t, "")
	b.fill("key", "order-1")
	b.press("send")
	b.waitForEnds("3 4 2")
	b.waitForText(".rows", "kafka-console-producer.sh")

	b.click("[name=grow]")
	b.keys("6\r")
	b.waitForText(".notice", "restarted")
	b.click("[name=value]")
	b.keys("\r")
	b.waitForEnds("3 4 2 0 1 0")

	const markup = `<img src=x onerror=alert(1)> '$(x)`
	b.click("[name=consume]")
	b.fill("group", markup)
	b.press("consume")
	b.waitForText(".groups li", markup+"Stable · c1 P0–5")
	b.waitForText(".rows", "Partition:4\torder-1\tcreated")
	b.press("stop-consumer")
	b.waitForText(".groups li", "Empty · no consumerlag 0")
	b.press("send")
	b.waitForText(".groups li", "lag 1")

	b.click("[name=create]")
	b.fill("topic", "no good")
	b.press("create")
	b.waitForText(".rows", "InvalidTopicException")
	b.click("[name=create]")
	b.fill("partitions", "1")
	b.press("create")
	b.waitForEnds("0")
	b.fill("key", "")
	b.fill("value", markup)
	b.press("send")
	b.waitForText(".record", "null0"+markup)

	b.eval("$('[name=shown]').focus()", nil)
	b.keys(kb.ArrowUp)
	b.waitForEnds("3 4 2 0 2 0")
}

func TestTypingInTheTerminal(t *testing.T) {
	b := open(t, "")
	b.click(".screen")
	b.keys("echo $((6*7))\r")
	b.waitForText(".stdout", "|42")
	b.keys("draft" + kb.ArrowUp)
	b.waitFor("$('textarea').value", "echo $((6*7))")
	b.keys(kb.ArrowDown)
	b.waitFor("$('textarea').value", "draft")
	b.control('c')

	b.enter("kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \\\n --reader-property parse.key=true --reader-property key.separator=:")
	b.waitForText(".tabs", "Ctrl-D")
	b.keys("order-1:")
	b.run(input.ImeSetComposition("はっそう", 4, 4))
	b.run(input.DispatchKeyEvent(input.KeyRawDown).WithKey("Enter").WithWindowsVirtualKeyCode(229), input.InsertText("発送"))
	b.waitFor("`[${$('textarea').value}]`", "[order-1:発送]")
	b.keys("\r")
	b.waitForText(".record", "order-13発送")
	b.control('d')
	b.waitForPrompt()

	b.press("new-tab")
	b.keys("while true; do :; done\r")
	b.waitForText(".tab.running", "shell 2")
	b.control('c')
	b.waitForPrompt()
	b.press("close-tab")
	b.waitForText(".rows", "order-1:発送")
}

func TestThePictureComesFirstAndEarlyInputIsKept(t *testing.T) {
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	b := newTab(t, func(w http.ResponseWriter, serve func()) {
		<-held
		w.Header().Set("Content-Type", "application/octet-stream") // as a careless host would
		serve()
	})
	b.visit("")
	b.waitForText(".boot", "Starting")
	b.waitForEnds("3 3 2")
	b.eval("void (window.firstRecord = $('.record'))", nil)
	b.press("next")
	b.enter("echo $((6*7))")
	b.keys("half a li")
	release()
	b.waitForText(".stdout", "|42")
	b.waitForText(".groups li", "order-svc")
	b.waitFor("[$('textarea').value, $('.record') === firstRecord, $('.boot')]", "half a li,true,")
}

func TestALoadFailureSaysWhy(t *testing.T) {
	b := newTab(t, func(w http.ResponseWriter, _ func()) { w.WriteHeader(http.StatusNotFound) })
	b.visit("")
	b.waitForText(".boot[role=alert]", ".wasm: HTTP 404")
	b.waitFor("await el.run('true').catch(String)", "HTTP 404")
	if complaints := b.takeComplaints(); len(complaints) != 1 || !strings.Contains(complaints[0], "404") {
		t.Errorf("want only the browser's own 404, got %q", complaints)
	}
}

func TestAnIdlePageDrawsNoFrames(t *testing.T) {
	b := open(t, "")
	b.next(1)
	b.waitFor(`await new Promise((resolve) => {
		const original = requestAnimationFrame;
		let frames = 0;
		window.requestAnimationFrame = (callback) => (frames++, original(callback));
		setTimeout(() => resolve("[" + frames + "]"), 500);
	})`, "[0]")
}

func TestLanguages(t *testing.T) {
	b := open(t, "?lang=ja")
	b.waitForText(".lab .now", "グループ order-svc として読みます")
	b.eval("$('[name=language]').focus()", nil)
	b.keys(kb.ArrowDown)
	b.waitForText("[data-click=next]", "다음")
	b.waitFor("[location.search, document.documentElement.lang]", "?lang=ko,ko")
	b.eval("el.lang = 'en'", nil)
	b.waitForText("[data-click=next]", "Next")

	b.run(emulation.SetUserAgentOverride("test").WithAcceptLanguage("fr,ja-JP"))
	b.visit("")
	b.waitForText("[data-click=next]", "次へ")
}

func TestAPhoneShowsThreeRecordsOfALaneAndScrollsOnlyDown(t *testing.T) {
	b := open(t, "")
	b.run(chromedp.EmulateViewport(390, 844))
	b.next(6)
	b.waitForEnds("3 3 4 2 1 0")
	b.waitFor("$$('tbody tr').map((lane) => lane.querySelectorAll('.record').length)", "3,3,3,2,1,0")
	b.waitFor("[document.documentElement.scrollWidth, $$('.slot').every((e) => e.getBoundingClientRect().right < 390)]", "390,true")
	b.press("earlier")
	b.waitForText(".later", "1 more")
}
