package ui

import (
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/terminal"
)

// watch lets real time pass as a browser would, and returns the simulated time that has passed with it.
func (d driver) watch(elapsed time.Duration) time.Duration {
	before := d.playground().Now()
	for range elapsed / Frame {
		d.m.Tick(Frame)
	}
	return d.playground().Now() - before
}

func (d driver) wantRealTime(what string) {
	d.Helper()
	if got := d.watch(8 * time.Second); got < 7900*time.Millisecond || got > 9*time.Second {
		d.Errorf("%s: eight seconds took the clock %v ahead", what, got)
	}
}

func TestARebalanceAmongOlderMembersIsSeenAtTheChosenSpeed(t *testing.T) {
	for _, clock := range []string{"true", "false"} {
		c := newClicker(t, "3")
		c.in(form.MoreSending, "send-burst", "burst", "600")
		c.consume("work", "1s")
		c.dispatch("paused", clock)
		c.post("start-consumer", "billing")
		c.wantRealTime("paused=" + clock)
		if g := c.m.cluster().Group("billing"); g.State != "PreparingRebalance" || !g.Members[0].Awaited {
			t.Errorf("the group is %+v", g)
		}
	}
}

func TestADullWaitIsHurriedOnlyWhileNothingElseHappens(t *testing.T) {
	for name, other := range map[string]func(clicker){
		"a stream": func(c clicker) { c.in(form.MoreSending, "stream") },
		"a job":    func(c clicker) { c.click("line", "", terminal.LineField, "sim produce --topic orders &") },
		"a consumer at work": func(c clicker) {
			c.click("send", "")
			c.consume("work", "1min")
			c.wait(15 * time.Second)
		},
		"": func(c clicker) { // an idle consumer, and Send's producer
			c.click("send", "")
			c.consume()
			c.wait(15 * time.Second)
		},
	} {
		c := newClicker(t, "1")
		other(c)
		c.wait(2 * time.Second)
		c.dispatch("paused", "false")
		c.post("tab", "shell")
		c.post("line", "", terminal.LineField, "sleep 600")
		if name == "" {
			if got := c.watch(4 * time.Second); got < 600*time.Second {
				t.Errorf("a lone sleep took the clock %v ahead", got)
			}
			continue
		}
		c.wantRealTime(name)
		c.post("open-form", string(form.TopicSettings))
		c.post("describe-topic", "")
		if c.typed("--describe") != 1 {
			t.Errorf("%s: a button waits for the sleep", name)
		}
	}
}

func TestAStepIsHurriedWhateverElseRuns(t *testing.T) {
	d := drive(t, Config{Page: true, Script: "#!kafka\nsim produce --topic t &\n#: start\n# Wait.\nsleep 600"})
	d.post("next", "")
	if got := d.watch(4 * time.Second); got < 600*time.Second {
		t.Errorf("the step took the clock %v ahead", got)
	}
}

func TestABusyLoopDoesNotHoldClicksUp(t *testing.T) {
	d := drive(t, Config{Page: true})
	d.play(time.Second)
	d.post("line", "", "line", "while true; do :; done")
	d.post("skip", "60000")
	for range 4 {
		d.m.Tick(500 * time.Millisecond)
	}
	if d.m.session.Waiting() > 0 {
		t.Error("Skip still waits for the loop")
	}
}
