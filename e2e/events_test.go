package e2e_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheEventLineTellsOfACrash(t *testing.T) {
	const headline = ".event-line [role=status] b"
	b := open(t, "")
	loadAxe(b)
	b.Press("pause")
	b.Run("sim consume --topic orders --group billing --work 1s & sleep 8; kill -9 $!")
	b.WaitTexts(headline, "c1 of billing crashed.")
	b.Press("next-event")
	b.WaitTexts(headline, "billing dropped c1.")
	waitInView(b, ".event-line", ".timeline", "[name=next]")
	audit(b, "with trouble")

	b.Click("[popovertarget=events]")
	b.WaitTexts(".event-list b", "billing dropped c1.", "c1 of billing crashed.", "billing has rebalanced.", "c1 joined billing.", "The topic orders was created.")
	audit(b, "with the list")
	b.Click(".event-list li:nth-child(3) button")
	b.WaitTexts(headline, "billing has rebalanced.")
	b.WaitTextContains(".whereabouts", "This is the past")

	b.Press("pause-at-events")
	b.Keys(kb.Escape)
	b.Press("play")
	b.WaitTexts(headline, "c1 of billing crashed.")
	b.WaitUntil("el.paused")

	b.Do(chromedp.EmulateViewport(390, 844))
	b.Click("[popovertarget=events]")
	waitInView(b, ".popover.event-list")
	audit(b, "on a phone")
}
