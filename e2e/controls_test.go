package e2e_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pick moves a select down by some options, with the keyboard.
func (b *tab) pick(name string, down int) {
	b.Helper()
	for range down {
		b.eval("$('select[name=' + CSS.escape("+literal(name)+") + ']').focus()", nil)
		b.keys(kb.ArrowDown)
	}
}

func (b *tab) waitForFocus(name string) {
	b.Helper()
	b.waitFor("`[${el.shadowRoot.activeElement?.name}]`", "["+name)
}

func TestProducersByClicking(t *testing.T) {
	b := open(t, "")
	b.click("[name=more]")
	b.waitForFocus("keyed")
	b.pick("keyed", 3)
	b.fill(`"batch.size"`, "1000")
	b.press("send-burst")
	b.waitForText(".rows", "--count 20 --key none -X batch.size=1000")
	b.waitForText(".producers .ended", "/ 1000 B")
	b.waitFor("$('.producers meter').value > 0", "true")

	b.pick("client", 1)
	b.keys(kb.Escape)
	b.waitForFocus("more")
	b.waitForText("[data-click=send]", "kcat")
	b.press("send")
	b.waitForText(".rows", "| kcat -P")

	b.press("reset")
	b.waitForEnds("3 3 2")
	b.fill("key", "order-1")
	b.click("[name=more]")
	b.press("send-tombstone")
	b.waitForEnds("3 4 2")
	b.fill(`"linger.ms"`, "3600000")
	b.press("send")
	b.waitForText(".unsent", "1 unsent")
	b.press("stop-producer")
	b.waitForEnds("3 5 2")
	b.fill(`"linger.ms"`, "")
	b.press("stream")
	b.waitForText(".rows", "sim produce --topic orders --rate 1 --key entity")
	b.waitFor("$$('.record').length > 11", "true")
	b.press("stop-producer")
	b.waitFor("!$('[data-click=stop-producer]')", "true")
}

func TestGrowthAndStaleMetadataByClicking(t *testing.T) {
	b := open(t, "")
	b.fill("key", "order-1")
	b.press("send")
	b.waitForEnds("3 4 2")
	b.click("[name=grow]")
	b.waitForFocus("partitions")
	b.eval("void (window.previewOfSix = $('.form').textContent)", nil)
	b.keys("4")
	b.waitFor("$('.form').textContent !== previewOfSix", "true")
	b.keys(kb.Backspace + "6")
	b.waitFor("$('.form').textContent === previewOfSix", "true")
	b.press("grow-and-keep")
	b.waitForText(".stale", "still sees 3 partitions; refreshes in 4:")
	b.eval("void (window.countdown = $('.stale').textContent)", nil)
	b.waitFor("$('.stale').textContent !== countdown", "true")
	b.press("send")
	b.waitForEnds("3 5 2 0 0 0")
	b.click(".stale [data-click=skip]")
	b.waitFor("!$('.stale')", "true")
	b.press("send")
	b.waitForEnds("3 5 2 0 1 0")

	b.click("[name=grow]")
	b.press("grow-and-keep")
	b.press("restart-producer")
	b.waitForText(".producers", "producer p3")
	b.waitFor("!$('.stale')", "true")
}

func TestGroupsByClicking(t *testing.T) {
	b := open(t, "")
	b.click("[name=consume]")
	b.pick("work", 1)
	b.click(".form summary")
	b.pick("commit", 2)
	b.fill(`"max.poll.records"`, "2")
	b.keys("\r")
	b.waitForText(".rows", "sim consume --topic orders --group billing --work 100ms --commit after -X max.poll.records=2")
	b.waitForText(".rows", "orders-2@1")
	b.waitFor("$$('.rows .stdout').length", "8")
	b.waitForText(".groups li", "Stable · c1 P0–2lag 0")
	b.press("open-group")
	b.press("freeze-member")
	b.waitForText(".groups li", "c1 P0–2 frozen, dropped in 0:")
	b.press("thaw-member")
	b.press("crash-member")
	b.waitForText(".groups li", "c1 P0–2 dead, dropped in 0:")
	b.click(".roster [data-click=skip]")
	b.waitForText(".groups li", "Empty · no consumerlag 0")
	b.press("reset-group")
	b.waitForText(".history", "at most 8")
	b.waitFor("$('.history path:last-child').getBBox().height", "100")
	b.keys(kb.Escape)
	b.waitForFocus("group-")
}

func TestTopicSettingsByClicking(t *testing.T) {
	b := open(t, "")
	b.click("[name=settings]")
	b.waitForFocus("retention.ms")
	b.keys("1000")
	b.pick("cleanup.policy", 1)
	b.press("configure")
	b.waitForText(".rows", "--add-config retention.ms=1000,cleanup.policy=compactCompleted updating")
	b.click("[name=settings]")
	b.press("delete-topic")
	b.waitForText(".empty", "No topics yet")
}

// TestEveryPanelFits opens each form on a busy cluster, and photographs it if asked.
func TestEveryPanelFits(t *testing.T) {
	for _, look := range []struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {390, 844, "ja"}} {
		name := fmt.Sprintf("%d-%s", look.width, look.lang)
		t.Run(name, func(t *testing.T) {
			b := open(t, "?lang="+look.lang)
			b.run(chromedp.EmulateViewport(look.width, look.height))
			b.next(1)
			b.fill("key", "")
			b.press("send")
			b.waitFor("Boolean($('.sticky'))", "true")
			b.click("[name=grow]")
			b.press("grow-and-keep")
			b.waitFor("Boolean($('.stale'))", "true")
			b.click("[name=consume]")
			b.fill("group", "<img src=x onerror=alert(1)> שלום 😀 and a long tail")
			b.press("consume")
			b.waitForText(".groups li", "c1 P0–5")
			b.click(".groups .icon[data-click=start-consumer]")
			b.waitForText(".groups li", "c2 P")
			b.click(".groups li:last-child [data-click=open-group]")
			b.press("crash-member")
			b.waitFor("Boolean($('.ailing'))", "true")
			for _, panel := range []struct{ name, opener string }{
				{"members", ""}, {"closed", ".groups li:last-child [data-click=open-group]"}, {"grow", "[name=grow]"},
				{"settings", "[name=settings]"}, {"more", "[name=more]"}, {"consume", "[name=consume]"}, {"options", ".form summary"},
			} {
				if panel.opener != "" {
					b.click(panel.opener)
				}
				b.waitFor("`[${$$('.bar, .form, .line, .producers, .groups, .groups ul').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)}]`", "[]")
				if *screenshots != "" {
					b.photograph(name + "-" + panel.name)
				}
			}
		})
	}
}
