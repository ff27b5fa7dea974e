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

func TestClickingThroughTheLab(t *testing.T) {
	b := open(t, "")
	b.WaitTexts(".stored b", "order-2", "order-3", "order-2", "order-1", "order-1", "order-1", "order-4", "order-5")
	b.Next(2)
	b.WaitTextContains(".rows", "CURRENT-OFFSET")
	b.WaitTexts(".progress-rail", "committed 3 lag 0 ", "committed 3 lag 0 ", "committed 2 lag 0 ")
	b.Next(2)
	b.WaitText(".team", "analyticslag 5+⋯no consumer")
	b.Next(2)
	b.WaitEnds("3 3 4 2 1 0")
	b.Press("back")
	b.WaitEnds("3 3 2 0 0 0")
	b.Next(4)
	b.WaitText(".stdout", "orders:2:4")
	b.WaitTextContains(".rows", "Partition:4\torder-1\tdelivered")
	b.WaitTextContains(".rows", "InvalidPartitionsException")
	b.WaitText(".progress", "Done")
	b.WaitEqual("[$('.stage').scrollHeight - $('.stage').clientHeight, document.documentElement.scrollHeight]", "0,768")
	b.Press("reset")
	b.WaitEnds("3 3 2")
}

func TestEachControl(t *testing.T) {
	b := openStored(t, "")
	b.Fill("key", "order-1")
	b.Press("send")
	b.WaitEnds("3 4 2")
	b.WaitTextContains(".rows", "kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders --timeout 0 ")

	b.Click("[name=grow]")
	b.Keys("6\r")
	b.WaitTextContains(".notice", "restarted")
	b.Click("[name=value]")
	b.Keys("\r")
	b.WaitEnds("3 4 2 0 1 0")

	const markup = `<img src=x onerror=alert(1)> '$(x)`
	b.Click("[name=consume]")
	b.Fill("group", markup)
	b.Press("consume")
	b.WaitTextContains(".groups li", markup+"Stable · c1 P0–5")
	b.WaitTextContains(".rows", "Partition:4\torder-1\tcreated")
	b.Press("stop-consumer")
	b.WaitText(".groups li", markup+"Empty · no consumerlag 0Start⋯")
	b.Press("send")
	b.WaitText(".groups li", markup+"Empty · no consumerlag 1Start⋯")

	b.Click("[name=create]")
	b.Fill("topic", "no good")
	b.Press("create")
	b.WaitTextContains(".problem", "A topic's name")
	b.Fill("topic", "payments")
	b.Fill("partitions", "1")
	b.Press("create")
	b.WaitEnds("0")
	b.Fill("key", "")
	b.Fill("value", markup)
	b.Press("send")
	b.WaitText(".record", "null0"+markup)

	b.Eval("$('[name=shown]').focus()", nil)
	b.Keys(kb.ArrowUp)
	b.WaitEnds("3 4 2 0 2 0")
}

func TestTypingInTheTerminal(t *testing.T) {
	b := open(t, "")
	b.Click(".screen")
	b.Keys("echo $((6*7))\r")
	b.WaitText(".stdout", "42")
	b.Keys("draft" + kb.ArrowUp)
	b.WaitEqual("$('textarea').value", "echo $((6*7))")
	b.Keys(kb.ArrowDown)
	b.WaitEqual("$('textarea').value", "draft")
	b.Control('c')

	b.Enter("kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders \\\n --reader-property parse.key=true --reader-property key.separator=:")
	b.WaitTextContains(".tabs", "Ctrl-D")
	b.Keys("order-1:")
	b.Do(input.ImeSetComposition("はっそう", 4, 4))
	b.Do(input.DispatchKeyEvent(input.KeyRawDown).WithKey("Enter").WithWindowsVirtualKeyCode(229), input.InsertText("発送"))
	b.WaitEqual("$('textarea').value", "order-1:発送")
	b.Keys("\r")
	b.WaitText(".stored", "order-1発送3")
	b.Control('d')
	b.WaitPrompt()

	b.Press("new-tab")
	b.Keys("while true; do :; done\r")
	b.WaitText(".tab.running", "shell 2×")
	b.Control('c')
	b.WaitPrompt()
	b.Press("close-tab")
	b.WaitTextContains(".rows", "order-1:発送")
}

func TestThePictureComesFirstAndEarlyInputIsKept(t *testing.T) {
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	b := newTab(t, forWasm(func(w http.ResponseWriter, _ *http.Request, serve func()) {
		<-held
		w.Header().Set("Content-Type", "application/octet-stream") // A careless host sends this type.
		serve()
	}))
	b.Visit("")
	b.WaitTextContains(".boot", "Starting")
	b.WaitEnds("3 3 2")
	b.Eval("void (window.firstRecord = $('.stored'))", nil)
	b.Press("next")
	b.Enter("echo $((6*7))")
	b.Keys("half a li")
	release()
	b.WaitText(".stdout", "42")
	b.WaitTextContains(".team", "order-svc")
	b.WaitEqual("[$('textarea').value, $('.stored') === firstRecord, $('.boot')]", "half a li,true,")
}

func TestALoadFailureSaysWhy(t *testing.T) {
	b := newTab(t, forWasm(func(w http.ResponseWriter, _ *http.Request, _ func()) { w.WriteHeader(http.StatusNotFound) }))
	b.Visit("")
	b.WaitTextContains(".boot[role=alert]", ".wasm: HTTP 404")
	b.WantContains("el.run('true').catch(String)", "HTTP 404")
	if complaints := b.TakeComplaints(); len(complaints) != 1 || !strings.Contains(complaints[0], "404") {
		t.Errorf("want only the browser's own 404, got %q", complaints)
	}
}

func TestAnIdlePageDrawsNoFrames(t *testing.T) {
	b := open(t, "")
	b.Next(1)
	b.WaitIdle()
}

func TestLanguages(t *testing.T) {
	b := open(t, "?lang=ja")
	b.WaitTextContains(".caption", "グループ order-svc として読みます")
	b.Eval("$('[name=language]').focus()", nil)
	b.Keys(kb.ArrowDown)
	b.WaitText("[data-click=next]", "다음")
	b.WaitEqual("[location.search, document.documentElement.lang]", "?lang=ko,ko")
	b.Eval("el.lang = 'en'", nil)
	b.WaitText("[data-click=next]", "Next")

	b.Do(emulation.SetUserAgentOverride("test").WithAcceptLanguage("fr,ja-JP"))
	b.Visit("")
	b.WaitText("[data-click=next]", "次へ")
}

func TestAPhoneShowsThreeRecordsOfALaneAndScrollsOnlyDown(t *testing.T) {
	b := openStored(t, "")
	b.Do(chromedp.EmulateViewport(390, 844))
	b.Next(6)
	b.WaitEnds("3 3 4 2 1 0")
	b.WaitEqual("$$('tbody tr').map((lane) => lane.querySelectorAll('.record').length)", "3,3,3,2,1,0")
	b.WaitEqual("[document.documentElement.scrollWidth, $$('.slot').every((e) => e.getBoundingClientRect().right < 390)]", "390,true")
	b.Press("earlier")
	b.WaitText(".later", "1 more ›")
}
