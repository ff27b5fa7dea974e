package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/vdom"
)

func TestSingleRecordsArriveAsTypedThroughEitherClient(t *testing.T) {
	for _, client := range []string{"java", "kcat"} {
		c := newClicker(t, "1")
		const key, value = `-k '$(x)' %s\n 注文`, `<img src=x> "–" \t`
		c.in(moreForm, "send", "client", client, "key", key, "value", value)
		c.in(moreForm, "send", "key", "", "value", "NULL")
		c.in(moreForm, "send-empty-key", "value", value)
		c.in(moreForm, "send-tombstone", "key", "NULL")
		c.in(moreForm, "send-tombstone", "key", "")
		c.sees("notice", "a tombstone deletes a key")
		var got []string
		for _, r := range c.m.playground.Records("orders", 0, 0, 9) {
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
			c.in(moreForm, "send-burst", "client", client, "keyed", keyed, "burst", "7")
			c.wantEnds(7)
			c.in(moreForm, "stream", "rate", "5")
			c.wait(10 * time.Second)
			c.click("stop-producer", "")
			c.wait(10 * time.Second)
			first := c.m.playground.Records("orders", 0, 7, 1)
			if end := c.ends()[0]; end < 7+44 || end > 7+53 || string(first[0].Key) != key || !isFree(c.m.terminal("stream #1")) {
				t.Errorf("%s, %s: the log ends at %d, and the stream began with %+v", client, keyed, end, first)
			}
		}
	}
}

func TestALingeringBatchShowsAsUnsent(t *testing.T) {
	c := newClicker(t, "3")
	c.click("send", "", "key", "order-1")
	c.in(moreForm, "send", "key", "order-1", "linger.ms", "60000")
	c.click("open-form", string(moreForm))
	c.click("send", "", "key", "order-2")
	c.sees("unsent", `^2 unsent \(\d+ B\) for P0–1$`)
	c.wait(61 * time.Second)
	c.sees("unsent", `^nothing unsent$`)
	c.wantEnds(1, 2, 0)
}

func TestAStaleStreamRestarts(t *testing.T) {
	c := newClicker(t, "3")
	c.in(moreForm, "stream", "keyed", "constant")
	c.wait(3 * time.Second)
	c.in(growForm, "grow")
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
	if c.inGroup("billing", "tab"); c.m.tab != "billing #1" {
		c.Errorf("Output shows the terminal %s", c.m.tab)
	}
	c.inGroup("billing", "stop-member")
	c.inGroup("billing", "delete-group")
	c.sees("rows", `Deletion of requested consumer groups \('billing'\) was successful`)
}

func TestACountdownTicksOnAnIdlePage(t *testing.T) {
	c := newClicker(t, "1")
	c.click("send", "")
	c.in(growForm, "grow-and-keep")
	c.post("paused", "false")
	for range 3 {
		before := c.texts("stale")
		delay, _ := c.m.Wake()
		if c.m.Tick(max(delay, time.Second)); delay > time.Second || slices.Equal(before, c.texts("stale")) {
			t.Errorf("after %v, %q is %q", delay, before, c.texts("stale"))
		}
	}
}

func TestEveryAssignorSharesOutThePartitions(t *testing.T) {
	c := newClicker(t, "2")
	c.click("open-form", string(consumeForm))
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
	c.in(topicForm, "configure", "retention.ms", "5000", "cleanup.policy", "compact,delete")
	c.in(topicForm, "configure", "retention.ms", "", "segment.ms", "1000")
	c.in(topicForm, "configure", "retention.ms", "soon")
	c.sees("rows", `Invalid value soon`)
	want := map[string]string{"segment.ms": "1000", "cleanup.policy": "compact,delete"}
	if got := c.m.playground.Topics()[0].Overrides; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	c.in(topicForm, "describe-topic")
	c.in(topicForm, "count-records")
	c.sees("rows", `PartitionCount: 1.*orders:0:0`)
	c.in(topicForm, "delete-topic")
	c.sees("topic", "No topics yet")
}

func TestTheGrowthPreviewFollowsTheNumber(t *testing.T) {
	c := clicker{driveLab(t)}
	c.click("open-form", string(growForm))
	topic, _ := c.m.shownTopic()
	shows := func(count int) bool {
		return strings.Contains(vdom.HTML(c.m.View()), vdom.HTML(c.m.viewGrowthPreview(topic, count)))
	}
	if !shows(6) || shows(4) {
		t.Error("the form does not open with a preview of 6 partitions")
	}
	if c.post("preview-growth", "", "partitions", "4"); !shows(4) {
		t.Error("the preview did not follow")
	}
	if c.post("preview-growth", "", "partitions", ""); shows(4) || shows(6) {
		t.Error("an empty field has a preview")
	}
}

func TestLagHistoryIsBoundedAndHasNoFuture(t *testing.T) {
	var history lagHistory
	record := func(second, lag int64) {
		places := []engine.Place{{Topic: "a", Lag: lag}, {Topic: "a", Lag: 1}, {Topic: "b", Lag: 7}}
		history.record(time.Duration(second)*time.Second, []engine.Group{{ID: "g", Places: places}})
	}
	for second := range int64(10_000) {
		record(second, second)
	}
	a := history.find("g", "a", 0)
	if n := len(a.samples); n > lagSamples || n < lagSamples/3 || a.samples[0].lag != 1 || a.samples[n-1].lag != 10_000 {
		t.Errorf("got %v", a.samples)
	}
	if b := history.find("g", "b", 0).samples; !slices.Equal(b, []lagSample{{0, 0, 7}}) {
		t.Errorf("a steady lag has the samples %v", b)
	}
	record(5000, 0)
	record(9000, 0)
	if last := a.samples[len(a.samples)-1]; last.at != 5000*time.Second || last.lag != 1 {
		t.Errorf("a new history ends with %v", last)
	}
}

func TestTheLagChartForgetsWhatWasUndone(t *testing.T) {
	c := clicker{driveLab(t)}
	c.click("next", "")
	c.click("next", "")
	c.in(moreForm, "send-burst")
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
	c.in(moreForm, "send-burst")
	c.inGroup("billing", "reset-group", "to", "latest")
	scrub := func(notch int) { c.do("scrub", "", scrubberField, itoa(notch)) }
	scrub(notches / 2)
	c.sees("history", `at most 0$`)
	scrub(notches)
	c.sees("history", `at most 20$`)
	scrub(notches / 2)
	c.do("run", "1", "script", "sleep 600")
	c.sees("history", `at most 0$`)
}

func TestTheLagChartIsSampledWhileTheClockRuns(t *testing.T) {
	c := newClicker(t, "1")
	c.consume()
	c.in(moreForm, "stream", "rate", "20")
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
			c.in(moreForm, "send-burst", "client", client, "burst", count)
		}
		c.in(moreForm, "send", "batch.size", "big; echo $((6*7))", "key", "", "value", "echo $((6*7))")
		c.sees("stderr", `big; echo|Invalid value for configuration property "batch.size"`)
		if c.wantEnds(0); slices.Contains(c.texts("stdout"), "42") {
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
	c.in(growForm, "grow")
	for order := range 5 {
		c.click("send", "", "key", "order-"+itoa(order+1))
	}
	c.wantEnds(3, 3, 4, 2, 1, 0)
	c.consume("group", "", "limit", "13")
	c.sees("rows", `Partition:4\torder-1`)
	c.in(growForm, "grow", "partitions", "3")
	c.sees("rows", `InvalidPartitionsException`)
}

func TestPartitionList(t *testing.T) {
	for want, partitions := range map[string][]int{"P3": {3}, "P0–2, P5": {0, 1, 2, 5}, "P0, P2, P4, P6, …": {0, 2, 4, 6, 8}} {
		if got := partitionList(partitions); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
