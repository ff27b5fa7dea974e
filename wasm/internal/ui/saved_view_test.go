package ui

import (
	"strings"
	"testing"

	"kafka-playground/wasm/internal/ui/panel/form"
)

// reloaded opens a page's saved work in a new page.
func (d driver) reloaded(view string) clicker {
	other := clicker{driveLab(d.T)}
	changes := other.m.Status().Changes
	other.dispatch("open", "saved", "text", d.m.Text(true), "paused", "true", "view", view)
	if got := other.m.SavedView(); view != "" && got != view {
		d.Errorf("a save during the replay would store the view\n%s", got)
	}
	other.finishQueue()
	if other.m.Status().Changes != changes {
		d.Error("opening counts as a change")
	}
	return other
}

func TestTheViewAndTheFormsSurviveAReload(t *testing.T) {
	c := clicker{driveLab(t)}
	c.consume("group", "a/b \"c\"", "work", "１５", "commit", "after")
	c.consume("group", "newest", "work", "")
	c.in(form.MoreSending, "send", "linger.ms", "1.5 s", "key", "mine")
	c.in(form.CreateTopic, "create")
	c.click("topic", "", "shown", "orders")
	c.click("switch-view", "processed")
	c.click("audited", "", "audited", "a/b \"c\"")

	after := c.reloaded(c.m.SavedView())
	if got := after.m.topic; got.Name != "orders" || got.View != "processed" || got.Group != "a/b \"c\"" {
		t.Errorf("the picture is about %+v", got)
	}
	after.click("send", "")
	if got := after.typed("--timeout "); got != 1 || after.typed("mine\t") != 2 {
		t.Errorf("Send's producer was started %d times, and got the key %d times", got, after.typed("mine\t"))
	}
	after.consume()
	after.inGroup("a/b \"c\"", "open-consume")
	after.click("consume", "")
	if newest, other := after.typed("--group newest"), after.typed("--work 15ms --commit after"); newest != 2 || other != 2 {
		t.Errorf("the groups got %d and %d consumers like their first", newest, other)
	}
}

func TestAStrangeSavedViewDoesNoHarm(t *testing.T) {
	c := clicker{driveLab(t)}
	for _, view := range []string{"", "{\n\"\n\"topic\" 7\n", `"topic" "gone"` + "\n" + `"later/release" "x"`} {
		after := c.reloaded(view)
		after.wantEnds(3, 3, 2)
		if strings.Contains(after.m.SavedView(), "later") {
			t.Errorf("%q was not restored", view)
		}
	}
}

func TestAChangeOfViewIsSavedUnlessItIsInALink(t *testing.T) {
	d := driveLab(t)
	saves := func(view string) bool {
		before := d.m.Status().Changes
		d.do("switch-view", view)
		return d.m.Status().Changes > before
	}
	if !saves("keys") || saves("keys") {
		t.Error("only a change of view should be saved")
	}
	d.host("open", "link", "text", d.m.Text(false), "paused", "true")
	if saves("processed") {
		t.Error("a look at a link is saved")
	}
	d.enter("true")
	if !saves("keys") {
		t.Error("the view of the reader's own work is not saved")
	}
}

func TestWhatWasPutAwayStaysAwayAfterAReload(t *testing.T) {
	c := clicker{drivePage(t)}
	c.click("dock", "")
	c.click("hide-steps", "")
	after := c.reloaded(c.m.SavedView())
	after.wantCount("terminal", 0)
	after.wantCount("guide", 0)

	c = clicker{drivePage(t)}
	c.click("present", "")
	c.reloaded(c.m.SavedView()).wantCount("terminal", 1)
}
