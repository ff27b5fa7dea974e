package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

func TestSingleRecordsArriveAsTypedThroughEitherClient(t *testing.T) {
	for _, client := range []string{"java", "kcat"} {
		c := newClicker(t, "1")
		const key, value = `-k '$(x)' %s\n 注文`, `<img src=x> "–" \t`
		c.in(form.MoreSending, "send", "client", client, "key", key, "value", value)
		c.in(form.MoreSending, "send", "key", "", "value", "NULL")
		c.in(form.MoreSending, "send-empty-key", "value", value)
		c.in(form.MoreSending, "send-tombstone", "key", "NULL")
		c.in(form.MoreSending, "send-tombstone", "key", "")
		c.sees("problem", "a tombstone deletes a key")
		var got []string
		for _, r := range c.playground().Records("orders", 0, 0, 9) {
			for _, field := range [][]byte{r.Key, r.Value} {
				if field == nil {
					field = []byte("(null)")
				}
				got = append(got, string(field))
			}
		}
		if want := []string{key, value, "(null)", "NULL", "", value, "NULL", "(null)"}; !slices.Equal(got, want) {
			t.Errorf("%s stored %q, want %q", client, got, want)
		}
	}
}

func TestStreamsKeepTheirRateAndStop(t *testing.T) {
	for _, client := range []string{"java", "kcat"} {
		for keyed, key := range map[string]string{"entity": "order-1", "type": "created", "constant": "order-1", "none": ""} {
			c := newClicker(t, "1")
			c.in(form.MoreSending, "send-burst", "client", client, "keyed", keyed, "burst", "7")
			c.wantEnds(7)
			c.in(form.MoreSending, "stream", "rate", "5")
			c.wait(10 * time.Second)
			c.click("stop-producer", "")
			c.wait(10 * time.Second)
			first := c.playground().Records("orders", 0, 7, 1)
			if end := c.ends()[0]; end < 7+44 || end > 7+53 || string(first[0].Key) != key || !cluster.IsFree(c.m.cluster().Terminal("stream #1")) {
				t.Errorf("%s, %s: the log ends at %d, and the stream began with %+v", client, keyed, end, first)
			}
		}
	}
}

func TestALingeringBatchShowsAsUnsent(t *testing.T) {
	c := newClicker(t, "3")
	c.click("send", "", "key", "order-1")
	c.in(form.MoreSending, "send", "key", "order-1", "linger.ms", "60000")
	c.click("open-form", string(form.MoreSending))
	c.click("send", "", "key", "order-2")
	c.sees("unsent", `^2 unsent \(\d+ B\) for P0–1$`)
	c.wait(61 * time.Second)
	c.sees("unsent", `^nothing unsent$`)
	c.wantEnds(1, 2, 0)
}

func TestAStaleStreamRestarts(t *testing.T) {
	c := newClicker(t, "3")
	c.in(form.MoreSending, "stream", "keyed", "constant")
	c.wait(3 * time.Second)
	c.in(form.GrowTopic, "grow")
	c.click("restart-producer", "p1")
	c.wait(3 * time.Second)
	if c.ends()[4] == 0 || len(c.texts("stale")) > 0 {
		t.Errorf("end offsets are %v; %q", c.ends(), c.texts("producers"))
	}
}

func TestAFrozenMemberIsDroppedAndComesBack(t *testing.T) {
	c := newClicker(t, "2")
	c.consume()
	c.inGroup("billing", "freeze-member")
	c.sees("groups", `c1 P0–1 frozen, dropped in 0:4\d`)
	c.click("skip", "")
	c.sees("groups", `Empty · c1 frozen, dropped`)
	c.inGroup("billing", "thaw-member")
	c.wait(10 * time.Second)
	c.sees("groups", `Stable · c1 P0–1lag`)
	c.inGroup("billing", "tab")
	if c.m.terminal.Tab != "billing #1" {
		c.Errorf("Output shows the terminal %s", c.m.terminal.Tab)
	}
	c.inGroup("billing", "stop-member")
	c.inGroup("billing", "delete-group")
	c.sees("rows", `Deletion of requested consumer groups \('billing'\) was successful`)
}

func TestACountdownTicksOnAnIdlePage(t *testing.T) {
	c := newClicker(t, "1")
	c.click("send", "")
	c.in(form.GrowTopic, "grow-and-keep")
	c.dispatch("paused", "false")
	for range 3 {
		before := c.texts("stale")
		delay, _ := c.m.Wake()
		c.m.Tick(max(delay, time.Second))
		if delay > time.Second || slices.Equal(before, c.texts("stale")) {
			t.Errorf("after %v, %q is %q", delay, before, c.texts("stale"))
		}
	}
}

func TestEveryAssignorSharesOutThePartitions(t *testing.T) {
	c := newClicker(t, "2")
	c.click("open-form", string(form.Consume))
	fields, choices := map[string]string{}, map[string][]string{}
	readFields(c.m.View(), "", fields, choices)
	for _, assignor := range choices["assignor"] {
		for _, work := range []string{"", "1s"} {
			c := newClicker(t, "2")
			c.consume("assignor", assignor, "work", work)
			c.click("start-consumer", "billing")
			c.wait(20 * time.Second)
			c.sees("groups", `Stable · c\d P\d · c\d P\dlag`)
			if name := strings.TrimPrefix(assignor, "consumer/"); name != "" && c.typed(name) != 2 {
				t.Errorf("%s is not in both commands", assignor)
			}
		}
	}
}

func TestAConsumerWithoutAGroupReadsEverything(t *testing.T) {
	c := newClicker(t, "1")
	c.click("send", "")
	c.consume("group", "", "limit", "1")
	c.sees("rows", `order-6\tcreated.*total of 1 messages`)
}

func TestTopicSettingsAreSetAndPutBack(t *testing.T) {
	c := newClicker(t, "1")
	c.in(form.TopicSettings, "configure", "retention.ms", "5000", "cleanup.policy", "compact,delete")
	c.in(form.TopicSettings, "configure", "retention.ms", "", "segment.ms", "1000")
	c.in(form.TopicSettings, "configure", "retention.ms", "soon")
	c.sees("problem", `Enter a time`)
	want := map[string]string{"segment.ms": "1000", "cleanup.policy": "compact,delete"}
	if got := c.playground().Topics()[0].Overrides; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	c.in(form.TopicSettings, "describe-topic")
	c.in(form.TopicSettings, "count-records")
	c.sees("rows", `PartitionCount: 1.*orders:0:0`)
	c.in(form.TopicSettings, "delete-topic")
	c.sees("topic", "No topics yet")
}

func TestTheGrowthPreviewFollowsTheNumber(t *testing.T) {
	c := clicker{driveLab(t)}
	c.click("open-form", string(form.GrowTopic))
	previews := map[int]string{
		6: "Recent keys that will move: 3 of 5order-1 P1 → P4order-2 P0 → P3order-3 P0 → P3",
		4: "Recent keys that will move: 3 of 5order-1 P1 → P2order-2 P0 → P3order-3 P0 → P3",
	}
	shows := func(count int) bool { return slices.Equal(c.texts("growth"), []string{previews[count]}) }
	if !shows(6) || shows(4) {
		t.Error("the form does not open with a preview of 6 partitions")
	}
	c.post("preview-growth", "", "partitions", "4")
	if !shows(4) {
		t.Errorf("the preview did not follow: %q", c.texts("growth"))
	}
	c.post("preview-growth", "", "partitions", "")
	if c.texts("growth") != nil {
		t.Error("an empty field has a preview")
	}
}

func TestTheLagChartForgetsWhatWasUndone(t *testing.T) {
	c := clicker{driveLab(t)}
	c.click("next", "")
	c.click("next", "")
	c.in(form.MoreSending, "send-burst")
	c.inGroup("order-svc", "reset-group", "to", "latest")
	c.sees("history", `at most 20$`)
	c.click("undo", "")
	c.click("undo", "")
	c.wait(time.Minute)
	c.sees("history", `at most 0$`)
}

func TestTheLagChartFollowsTheScrubber(t *testing.T) {
	c := newClicker(t, "1")
	c.consume()
	c.stopBilling()
	c.wait(time.Minute)
	c.in(form.MoreSending, "send-burst")
	c.inGroup("billing", "reset-group", "to", "latest")
	scrub := func(step int) { c.do("scrub", "", timeline.ScrubberField, text.Int(step)) }
	scrub(session.ScrubberSteps / 2)
	c.sees("history", `at most 0$`)
	scrub(session.ScrubberSteps)
	c.sees("history", `at most 20$`)
	scrub(session.ScrubberSteps / 2)
	c.host("run", "1", "script", "sleep 600")
	c.sees("history", `at most 0$`)
}

func TestTheLagChartIsSampledWhileTheClockRuns(t *testing.T) {
	c := newClicker(t, "1")
	c.consume()
	c.in(form.MoreSending, "stream", "rate", "20")
	c.post("play", "")
	for range 200 {
		c.m.Tick(100 * time.Millisecond)
	}
	c.click("stop-producer", "")
	c.wait(10 * time.Second)
	c.click("open-group", "billing")
	c.sees("groups", `lag 0`)
	c.sees("history", `at most (9\d|10\d)$`) // five seconds' worth, between commits
}

func TestABadSettingIsRefusedAndSendsNothing(t *testing.T) {
	for _, client := range []string{"java", "kcat"} {
		c := newClicker(t, "1")
		for _, count := range []string{"0", "many", "-5"} {
			c.in(form.MoreSending, "send-burst", "client", client, "burst", count)
		}
		c.in(form.MoreSending, "send", "batch.size", "big; echo $((6*7))", "key", "", "value", "echo $((6*7))")
		c.sees("problem", `Enter a whole number`)
		c.wantEnds(0)
		if slices.Contains(c.texts("stdout"), "42") {
			t.Errorf("%s: the text ran as a command", client)
		}
	}
}

func TestTheLabByClicking(t *testing.T) {
	c := clicker{driveLab(t)}
	c.consume("group", "order-svc", "limit", "8")
	c.consume("group", "analytics", "limit", "3")
	c.sees("groups", `order-svcEmpty · no consumerlag 0.*analyticsEmpty · no consumerlag \d`)
	c.inGroup("analytics", "describe-group")
	c.sees("rows", `CURRENT-OFFSET`)
	c.in(form.GrowTopic, "grow")
	for order := range 5 {
		c.click("send", "", "key", "order-"+text.Int(order+1))
	}
	c.wantEnds(3, 3, 4, 2, 1, 0)
	c.consume("group", "", "limit", "13")
	c.sees("rows", `Partition:4\torder-1`)
	c.in(form.GrowTopic, "grow", "partitions", "3")
	c.sees("problem", `can only grow`)
}
