package e2e_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
)

// waitRefused waits until a field has the focus, keeps its text, and is described by a reason that is in view.
func waitRefused(b *browser.Tab, field, typed, reason string) {
	b.Helper()
	b.WaitTextContains(".problem", reason)
	b.WaitFocus(field)
	b.Want("el.shadowRoot.activeElement.value", typed)
	b.WantContains("$('#' + el.shadowRoot.activeElement.getAttribute('aria-describedby')).textContent", reason)
	waitInView(b, ".problem")
}

func TestAReasonStandsByItsFieldOnAPhone(t *testing.T) {
	b := open(t, "?lang=ja")
	b.Do(chromedp.EmulateViewport(390, 844))
	loadAxe(b)
	b.Click("[name=create]")
	b.Fill("topic", "支払い")
	b.Fill("partitions", "４")
	b.Press("create")
	waitRefused(b, "topic", "支払い", "トピック名に使えるのは")
	audit(b, "a refused name")
	b.Keys("payments")
	b.WaitUntil("!$('.problem, [aria-invalid]')")
	b.Keys("\r")
	b.WaitUntil("$('[name=shown]')?.value === 'payments'")
	b.Want("(await el.run('kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic payments | wc -l')).stdout", "4\n")
}

func TestARefusedFieldIsUnfolded(t *testing.T) {
	b := open(t, "")
	b.Click("[name=consume]")
	b.Click(".form summary")
	b.Fill("max.poll.records", "0")
	b.Click(".form summary")
	b.Press("consume")
	waitRefused(b, "max.poll.records", "0", "Value must be at least 1")
}

func TestADoubleClickRunsAFormsCommandOnce(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Click("[name=more]")
	b.Fill("burst", "1,000")
	at := b.CentreOf("button[data-click=send-burst]")
	for count := range int64(2) {
		for _, kind := range []input.MouseType{input.MousePressed, input.MouseReleased} {
			b.Do(input.DispatchMouseEvent(kind, at.X, at.Y).WithButton(input.Left).WithClickCount(count + 1))
		}
	}
	const total = "kcat -C -b localhost -t orders -e -q | wc -l"
	b.WaitTextContains(".rows", "Sent 1000 records")
	if got := b.Run(total).Stdout; got != "1008\n" { // the call queues behind any second burst
		t.Errorf("the topic has %q records", got)
	}
}

func TestSkipTakesATypedTime(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Click("[popovertarget=skips]:not([data-click])")
	b.Fill("skip-time", "soon")
	b.Keys("\r")
	waitRefused(b, "skip-time", "soon", "Enter a time")
	b.Keys("2 hours\r")
	b.WaitTextContains(".clock", "2:00:")
	b.WaitUntil("!$('#skips:popover-open')")
}

func TestTheViewAndSendsSettingsSurviveAReload(t *testing.T) {
	b := open(t, "")
	b.Run("kafka-topics.sh --bootstrap-server localhost:9092 --create --topic payments")
	b.WaitUntil("$('[name=shown]')?.value === 'payments'")
	b.Eval("$('[name=shown]').focus()", nil)
	b.Keys(kb.ArrowUp)
	b.Click("[name=more]")
	b.Fill("linger.ms", "0.25 s")
	b.Keys(kb.Tab + kb.Escape)
	b.Press("send")
	b.WaitText(".tab", "producer p2×")

	b.Reload()
	b.WaitEqual("$('[name=shown]')?.value", "orders")
	b.Fill("value", "again")
	b.Press("send")
	b.WaitTextContains(".rows", "again")
	b.WaitText(".tab", "producer p2×")
	b.Click("[name=more]")
	b.WaitEqual(`$('[name="linger.ms"]').value`, "0.25 s")
}

func TestRecordsStayLegibleAfterManyOrders(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	b.Click("[name=view-log]")
	for _, count := range []string{"400", "20000"} {
		b.Run("sim produce --topic orders --count " + count)
		for _, width := range []int64{1366, 390} {
			b.Do(chromedp.EmulateViewport(width, 844))
			b.WaitUntil("$$('.record').length > 3 && $$('.cells').every((e) => e.scrollWidth <= e.clientWidth)")
			b.WaitEqual("$$('.record > *').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)", "")
		}
	}
}
