package e2e_test

import (
	"encoding/hex"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestProducersByClicking(t *testing.T) {
	b := openStored(t, "")
	b.Click("[name=more]")
	b.WaitFocus("keyed")
	b.Pick("keyed", 3)
	b.Fill("batch.size", "1000")
	b.Press("send-burst")
	b.WaitTextContains(".rows", "--count 20 --key none -X batch.size=1000")
	b.WaitTextContains(".producers .ended", "/ 1000 B")
	b.WaitUntil("$('.producers meter').value > 0")

	b.Click("[name=more]")
	b.Pick("client", 1)
	b.Keys(kb.Escape)
	b.WaitFocus("more")
	b.WaitText("[data-click=send]", "Send by kcat")
	b.Press("send")
	b.WaitTextContains(".rows", "| kcat -P")

	b.Press("reset")
	b.Click("[name=view-log]")
	b.WaitEnds("3 3 2")
	b.Fill("key", "order-1")
	b.Click("[name=more]")
	b.Press("send-tombstone")
	b.WaitEnds("3 4 2")
	b.Fill("linger.ms", "3600000")
	b.Press("send")
	b.WaitText(".unsent", "1 unsent (82 B) for P1")
	b.Press("stop-producer")
	b.WaitEnds("3 5 2")
	b.Fill("linger.ms", "")
	b.Press("stream")
	b.WaitTextContains(".rows", "sim produce --topic orders --rate 1 --key entity")
	b.WaitUntil("$$('.record').length > 11")
	b.Press("stop-producer")
	b.WaitUntil("!$('[data-click=stop-producer]')")
}

func TestGrowthAndStaleMetadataByClicking(t *testing.T) {
	b := openStored(t, "")
	b.Fill("key", "order-1")
	b.Press("send")
	b.WaitEnds("3 4 2")
	b.Click("[name=grow]")
	b.WaitFocus("partitions")
	b.Eval("void (window.previewOfSix = $('.form').textContent)", nil)
	b.Keys("4")
	b.WaitUntil("$('.form').textContent !== previewOfSix")
	b.Keys(kb.Backspace + "6")
	b.WaitUntil("$('.form').textContent === previewOfSix")
	b.Press("grow-and-keep")
	b.WaitTextContains(".stale", "still sees 3 partitions; refreshes in 4:")
	b.Eval("void (window.countdown = $('.stale').textContent)", nil)
	b.WaitUntil("$('.stale').textContent !== countdown")
	b.Press("send")
	b.WaitEnds("3 5 2 0 0 0")
	b.Click(".stale [data-click=skip]")
	b.WaitUntil("!$('.stale')")
	b.Press("send")
	b.WaitEnds("3 5 2 0 1 0")

	b.Click("[name=grow]")
	b.Press("grow-and-keep")
	b.Press("restart-producer")
	b.WaitEqual("$$('[data-producer]').map((e) => e.dataset.producer)", "p3")
	b.WaitUntil("!$('.stale')")
}

func TestGroupsByClicking(t *testing.T) {
	b := openStored(t, "")
	b.Click("[name=consume]")
	b.Fill("work", "100")
	b.Click(".form summary")
	b.Pick("commit", 2)
	b.Fill("max.poll.records", "2")
	b.Keys("\r")
	b.WaitTextContains(".rows", "sim consume --topic orders --group billing --work 100ms --commit after -X max.poll.records=2")
	b.WaitTextContains(".stdout", "orders-2@1 ")
	b.WaitEqual("$$('.rows .stdout').length", "8")
	b.WaitText(".groups li", "billingStable · c1 P0–2lag 0+Stop⋯")
	b.Press("open-group")
	b.Press("freeze-member")
	b.WaitTextContains(".groups li", "c1 P0–2 frozen, dropped in 0:")
	b.Press("thaw-member")
	b.Press("crash-member")
	b.WaitTextContains(".groups li", "c1 P0–2 dead, dropped in 0:")
	b.Click(".roster [data-click=skip]")
	b.WaitText(".groups li", "billingEmpty · no consumerlag 0Start⋯")
	b.Press("reset-group")
	b.WaitEqual("/at most (\\d+)/.exec($('.history').textContent)[1]", "8")
	b.WaitEqual("$('.history .area').getBBox().height", "100")
	b.Keys(kb.Escape)
	b.WaitFocus("group-" + hex.EncodeToString([]byte("billing")))
}

func TestTopicSettingsByClicking(t *testing.T) {
	b := openStored(t, "")
	b.Click("[name=settings]")
	b.WaitFocus("retention.ms")
	b.Keys("1000")
	b.Pick("cleanup.policy", 1)
	b.Press("configure")
	b.WaitTextContains(".rows", "--add-config retention.ms=1000,cleanup.policy=compactCompleted updating")
	b.Click("[name=settings]")
	b.Press("delete-topic")
	b.WaitTextContains(".empty", "No topics yet")
}

// TestEveryPanelFits opens each form on a busy cluster, and photographs it if asked.
func TestEveryPanelFits(t *testing.T) {
	chromium.Parallel(t)
	for _, look := range []struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {390, 844, "ja"}} {
		name := fmt.Sprintf("%d-%s", look.width, look.lang)
		t.Run(name, func(t *testing.T) {
			b := openStored(t, "?lang="+look.lang)
			b.Do(chromedp.EmulateViewport(look.width, look.height))
			b.Next(1)
			b.Fill("key", "")
			b.Press("send")
			b.WaitUntil("$('.sticky')")
			b.Click("[name=grow]")
			b.Press("grow-and-keep")
			b.WaitUntil("$('.stale')")
			b.Click("[name=consume]")
			b.Fill("group", "<img src=x onerror=alert(1)> שלום 😀 and a long tail")
			b.Press("consume")
			b.WaitTextContains(".groups li", "c1 P0–5")
			b.Click(".groups .icon[data-click=start-consumer]")
			b.WaitTextContains(".groups li", "c2 P")
			b.Click(".groups li:last-child [data-click=open-group]")
			b.Press("crash-member")
			b.WaitUntil("$('.ailing')")
			for _, panel := range []struct{ name, opener string }{
				{"members", ""}, {"closed", ""}, {"grow", "[name=grow]"},
				{"settings", "[name=settings]"}, {"more", "[name=more]"}, {"consume", "[name=consume]"}, {"options", ".form summary"},
			} {
				if panel.name != "members" && panel.name != "options" && b.String("!!$('.form')") == "true" {
					b.Click(".picture [aria-expanded=true]") // The open form may lie over the next opener.
				}
				if panel.opener != "" {
					b.Click(panel.opener)
				}
				b.WaitEqual("$$('.bar, .form, .line, .producers, .groups, .groups ul').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)", "")
				if *screenshots != "" {
					photograph(b, name+"-"+panel.name)
				}
			}
		})
	}
}

func TestTheKeysGoToTheTerminalWhoseTabWasClicked(t *testing.T) {
	b := openStored(t, "")
	b.Press("pause")
	b.Run("echo elsewhere")
	b.Click(".tabs [data-arg=shell]")
	b.WaitFocus("line")
	b.Keys("echo $((6 * 7))\r")
	b.WaitTextContains(".terminal", "42")
}
