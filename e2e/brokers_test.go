package e2e_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// laggingFollowers has an acks=1 stream, whose latest records in P0 are only on broker 1.
const laggingFollowers = "#!kafka view=brokers,controls\n" + topicsTool + `--create --replica-assignment 1:2:3,2:3:1,3:1:2
sim produce --topic orders --rate 3 -X acks=1 &
for i in 1 2; do sim consume --topic orders --group billing & done
sleep 10; sim broker slow 2 1m; sim broker slow 3 1m; sleep 4
#: start
`

// strayPorts lists the wires that miss the middle of their leader's row or, among columns of rows, of its box.
const strayPorts = `$$(".wire").filter((wire) => {
	const path = wire.firstElementChild, isIn = wire.parentElement.dataset.key === "in";
	const { y } = path.getPointAtLength(isIn ? path.getTotalLength() : 0).matrixTransform(path.getScreenCTM());
	const row = $$(".replica[data-key$='-" + wire.dataset.key.split(" ").at(-1) + "']").find((each) => each.querySelector(".leads"));
	const { top, bottom } = (row.closest(".by1") ? row : row.closest(".broker")).getBoundingClientRect();
	return Math.abs((top + bottom) / 2 - y) > 2;
}).map((wire) => wire.dataset.key)`

const sticksOutOfBrokers = "$$('.flow, .stage, .broker, .replica, .top-line, .health li').filter((e) => e.scrollWidth > e.clientWidth + 5).map((e) => e.className)"

func openBrokers(t testing.TB) *browser.Tab {
	b := openHost(t, "<kafka-playground paused>"+block(laggingFollowers)+"</kafka-playground>", nil)
	b.WaitReady()
	b.WaitEqual("$$('.replica').length", "9")
	return b
}

func TestLosingAcknowledgedRecordsByClicking(t *testing.T) {
	b := openBrokers(t)
	loadAxe(b)
	b.WaitUntil("$$('button.copy.unsafe').length > 0")
	b.WaitEqual(strayPorts, "")
	audit(b, "with lagging followers")

	b.Click("[data-arg='1 kill']")
	b.WaitTextContains(".broker.down", "fenced in 0:0")
	b.WaitIdle()
	b.Click("[data-key=held1] [data-click=skip]")
	b.WaitTextContains(".tally.bad", "lost")
	b.WaitEqual(strayPorts, "")
	b.Click("button.copy.diverged")
	b.WaitTextContains(".inspector", "This record will be cut off")
	audit(b, "after the loss")
	b.Click("[name=deliveries]")
	b.WaitTextContains(".causes", "acks=1")
	audit(b, "with the causes")
	b.Keys(kb.Escape)
	b.WaitFocus("deliveries")

	for _, width := range []int64{850, 700, 390} {
		b.Do(chromedp.EmulateViewport(width, 844))
		b.WaitEqual(sticksOutOfBrokers, "")
		b.WaitUntil("document.documentElement.scrollWidth <= innerWidth")
	}
	audit(b, "on a phone")
	b.Click("[data-arg='1 start']")
	b.WaitEqual("$$('.broker.down, button.copy.diverged, .inspector').length", "0")
}

func TestTheBrokersByKeyboard(t *testing.T) {
	b := openBrokers(t)
	loadAxe(b)
	const focused = "el.shadowRoot.activeElement"
	b.Eval("$('[popovertarget=faults-1]').focus()", nil)
	b.Keys("\t" + kb.ArrowDown + kb.Home)
	b.WaitUntil(focused + " === $$('.replica')[1].querySelector('button')")
	record := b.String(focused + ".name")
	b.Keys("\r")
	b.WaitTextContains(".inspector", "Why is this record in P1?")
	b.Keys(kb.Escape)
	b.WaitFocus(record)

	b.Eval("$('[popovertarget=faults-1]').focus()", nil)
	b.Keys("\r")
	b.WaitUntil("$('#faults-1').matches(':popover-open')")
	audit(b, "with a broker's menu")
	b.Keys("\t\t\t\t\r")
	b.WaitTextContains(".broker.down", "frozen")
	b.WaitFocus("broker-1")
	b.Keys("\t\r")
	b.WaitEqual("$$('.broker.down').length", "0")
}

func TestTheLabsTopicGetsThreeReplicasAndTwelvePartitionsFit(t *testing.T) {
	const fits = "$('.stage').scrollHeight <= $('.stage').clientHeight"
	b := open(t, "")
	b.Do(chromedp.EmulateViewport(1366, 768))
	b.Click("[name=view-brokers]")
	b.Press("replicate-topic")
	b.WaitTextContains(".health", "All replicas are in sync.")
	b.WaitEqual("$$('.replica').length", "9")
	b.WaitIdle()

	b.Press("pause")
	b.Run(topicsTool + "--alter --partitions 12; sim produce --topic orders --count 200; sim consume --topic orders --group g & sleep 10")
	b.WaitEqual("$$('.replica').length", "36")
	b.WaitUntil(fits)
	b.WaitEqual(strayPorts, "")
	b.WaitEqual(sticksOutOfBrokers, "")
	loadAxe(b)
	audit(b, "with twelve partitions")

	b.Press("present")
	b.WaitUntil("$('.presenting') && $('.picture').scrollHeight <= $('.picture').clientHeight")
	b.WaitEqual(sticksOutOfBrokers, "")
}
