package ui

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/text"
)

// clicker is a driver that never uses the terminal's keyboard, and does not wait for the clock to rest.
type clicker struct{ driver }

// newClicker starts with the topic orders.
func newClicker(t *testing.T, partitions string) clicker {
	c := clicker{drive(t, Config{Paused: true})}
	c.click("create", "", "partitions", partitions)
	return c
}

// click also waits for what the button does, but not for a stream or a consumer to end.
func (c clicker) click(action Action, arg string, changes ...string) {
	c.Helper()
	c.post(action, arg, changes...)
	c.finishQueue()
}

func (c clicker) finishQueue() {
	c.Helper()
	for range 10_000 {
		c.m.Tick(Frame)
		if !c.m.session.Awaiting() && c.m.session.Waiting() == 0 {
			if delay, ok := c.m.Wake(); !ok || delay > 0 {
				return
			}
		}
	}
	c.Fatal("the queue never empties")
}

func (c clicker) wait(d time.Duration) {
	c.Helper()
	until := c.playground().Now() + d
	c.dispatch("skip", text.Int(d.Milliseconds()))
	for c.playground().Now() < until {
		c.finishQueue()
	}
}

// in clicks a button of a form, which it opens first if need be.
func (c clicker) in(f form.Name, action Action, changes ...string) {
	c.Helper()
	if c.m.form.Open != f {
		c.click("open-form", string(f))
	}
	c.click(action, "", changes...)
}

func (c clicker) inGroup(group string, action Action, changes ...string) {
	c.Helper()
	if c.m.form.Open != form.GroupMembers || c.m.form.Group != group {
		c.click("open-group", group)
	}
	c.click(action, "", changes...)
}

// consume starts a consumer of the group billing, and waits until it has joined.
func (c clicker) consume(changes ...string) {
	c.Helper()
	c.in(form.Consume, "consume", changes...)
	c.wait(5 * time.Second)
}

func (c clicker) stopBilling() {
	c.Helper()
	c.click("stop-consumer", "billing")
	c.wait(time.Second)
}

func (c clicker) sees(class, pattern string) {
	c.Helper()
	if got := strings.Join(c.texts(class), "\n"); !regexp.MustCompile(pattern).MatchString(got) {
		c.Errorf(".%s does not match %s:\n%s", class, pattern, got)
	}
}

// audits checks what the latest audit of billing says.
func (c clicker) audits(pattern string) {
	c.Helper()
	c.inGroup("billing", "audit-group")
	rows := strings.Join(c.texts("rows"), "")
	if last := rows[max(0, strings.LastIndex(rows, "sim audit --group billing")):]; !regexp.MustCompile(pattern).MatchString(last) {
		c.Errorf("the audit does not match %s:\n%s", pattern, last)
	}
}

func (c clicker) lanesInUse() (count int) {
	for _, end := range c.ends() {
		count += int(min(end, 1))
	}
	return count
}

func TestEachConfusionByClicking(t *testing.T) {
	for _, confusion := range []struct {
		name, partitions string
		walk             func(clicker)
	}{
		{"a new group sees nothing", "1", func(c clicker) {
			c.click("send", "")
			c.consume("start", "latest")
			c.sees("rows", `auto.offset.reset=latest`)
			c.audits(`processed=0 duplicated=0 skipped=1 `)
		}},
		{"from-beginning replays nothing", "1", func(c clicker) {
			c.click("send", "")
			c.consume()
			c.stopBilling()
			c.consume()
			c.sees("rows", `overrules --from-beginning`)
			c.audits(`processed=1 duplicated=0 `)
		}},
		{"the first record vanishes", "1", func(c clicker) {
			c.in(form.Consume, "consume-and-send", "start", "latest")
			c.wait(10 * time.Second)
			c.audits(`skipped=1 .*before its assignment`)
		}},
		{"a reset is refused or changes nothing", "1", func(c clicker) {
			c.click("send", "")
			c.consume()
			c.inGroup("billing", "reset-group")
			c.sees("rows", `can only be reset if the group 'billing' is inactive`)
			c.stopBilling()
			c.inGroup("billing", "preview-reset")
			c.sees("rows", `--execute option is missing`)
			c.sees("groups", `lag 0`)
			c.inGroup("billing", "reset-group")
			c.sees("groups", `lag 1`)
			c.inGroup("billing", "reset-group", "to", "latest")
			c.sees("groups", `lag 0`)
		}},
		{"keyless records stick", "3", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "keyed", "none")
			c.sees("producers", `^producer p1endedno key → P\d[1-9]\d\d / 16384 B$`)
			before := c.lanesInUse()
			c.in(form.MoreSending, "send-burst", "batch.size", "100", "burst", "200")
			if before != 1 || c.lanesInUse() != 3 {
				c.Errorf("%d lanes were in use, and then %d", before, c.lanesInUse())
			}
		}},
		{"a constant or empty key fills one partition", "3", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "keyed", "constant")
			c.in(form.MoreSending, "send-empty-key")
			c.in(form.MoreSending, "send-empty-key")
			c.wantEnds(2, 20, 0)
		}},
		{"one consumer works and the others idle", "1", func(c clicker) {
			c.consume()
			c.click("start-consumer", "billing")
			c.click("start-consumer", "billing")
			c.wait(10 * time.Second)
			if got := c.texts("idle"); len(got) != 2 {
				c.Errorf("idle: %q", got)
			}
		}},
		{"no key breaks the order", "3", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "keyed", "none", "batch.size", "1", "burst", "60")
			c.consume()
			c.audits(`reordered=[1-9].*had no key`)
		}},
		{"the event type as key breaks the order", "6", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "keyed", "type")
			c.consume("work", "100ms")
			c.audits(`reordered=[1-9].*had the wrong key`)
		}},
		{"growth breaks the order", "1", func(c clicker) {
			c.in(form.MoreSending, "send-burst")
			c.click("send", "", "key", "order-8", "value", "created")
			c.click("send", "", "key", "order-9", "value", "created")
			c.in(form.GrowTopic, "grow")
			c.click("send", "", "key", "order-8", "value", "paid")
			c.click("send", "", "key", "order-9", "value", "paid")
			c.post("open-form", string(form.Consume))
			c.post("consume", "", "work", "1s")
			c.consume("work", "1s")
			c.wait(time.Minute)
			c.audits(`reordered=[1-9].*growth moved the key`)
		}},
		{"two clients disagree about a key", "3", func(c clicker) {
			c.click("send", "", "key", "order-3")
			c.in(form.MoreSending, "send", "key", "order-3", "client", "kcat")
			c.wantEnds(1, 0, 1)
		}},
		{"records come again after a crash", "1", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "burst", "60")
			c.consume("work", "400ms", "max.poll.records", "1")
			c.wait(2 * time.Second)
			c.inGroup("billing", "crash-member")
			c.click("start-consumer", "billing")
			c.wait(2 * time.Minute)
			c.audits(`processed=60 duplicated=[1-9].*crashed`)
		}},
		{"the same batch is processed for ever", "1", func(c clicker) {
			c.in(form.MoreSending, "send-burst", "burst", "10")
			c.consume("work", "1s", "commit", "after", "max.poll.interval.ms", "5000")
			c.wait(6 * time.Second)
			c.sees("groups", `c1 out of the group`)
			c.wait(time.Minute)
			c.audits(`processed=10 duplicated=[2-9]\d .*longer than max.poll.interval.ms`)
		}},
		{"a restarted consumer hangs", "1", func(c clicker) {
			c.consume()
			c.inGroup("billing", "crash-member")
			c.click("start-consumer", "billing")
			c.wait(10 * time.Second)
			c.sees("groups", `Rebalancing · c1 P0 dead, dropped in 0:3\d · c2 waiting`)
			c.wait(40 * time.Second)
			c.sees("groups", `Stable · c2 P0`)
		}},
		{"lost by committing first", "1", func(c clicker) {
			c.in(form.MoreSending, "send-burst")
			c.consume("work", "1s", "commit", "before")
			c.inGroup("billing", "crash-member")
			c.sees("groups", `lag 0`)
			c.audits(`skipped=1\d .*before the work`)
		}},
		{"lost on a new partition", "1", func(c clicker) {
			c.consume("start", "latest")
			c.in(form.GrowTopic, "grow")
			c.in(form.MoreSending, "send-burst")
			c.wait(6 * time.Minute)
			c.sees("groups", `lag 0`)
			c.audits(`skipped=[1-9].*The partition was added`)
		}},
		{"lost by an out-of-range reset", "1", func(c clicker) {
			c.in(form.TopicSettings, "configure", "retention.ms", "60000", "segment.ms", "1000")
			c.in(form.MoreSending, "send-burst")
			c.consume("limit", "2")
			c.wait(10 * time.Minute)
			c.click("send", "")
			c.consume("start", "latest")
			c.audits(`processed=2 duplicated=0 skipped=19 .*out of range`)
		}},
		{"lag climbs", "3", func(c clicker) {
			c.consume("group", "stopped")
			c.click("stop-consumer", "stopped")
			c.consume("group", "billing", "work", "1s", "max.poll.records", "5")
			c.in(form.MoreSending, "stream", "rate", "5")
			c.wait(time.Minute)
			c.sees("groups", `stoppedEmpty · no consumerlag [23]\d\d.*billingStable · c1 P0–2lag 2\d\d`)
			c.audits(`The producer is faster than the group`)
			c.inGroup("stopped", "describe-group")
			c.sees("rows", `has no active members`)
		}},
		{"keys still go to the old partitions", "3", func(c clicker) {
			c.click("send", "", "key", "order-1")
			c.in(form.GrowTopic, "grow-and-keep")
			c.in(form.MoreSending, "send-burst", "keyed", "constant", "burst", "1")
			c.click("send", "", "key", "order-1")
			c.wantEnds(0, 2, 0, 0, 1, 0)
			c.sees("stale", `^still sees 3 partitions; refreshes in 4:5\d`)
			c.click("skip", "")
			c.click("send", "", "key", "order-1")
			c.wantEnds(0, 2, 0, 0, 2, 0)
		}},
		{"a group forgot its position", "1", func(c clicker) {
			c.in(form.TopicSettings, "configure", "retention.ms", "-1")
			c.click("send", "")
			c.consume()
			c.stopBilling()
			c.wait(8 * 24 * time.Hour)
			c.consume()
			c.audits(`duplicated=1 .*offsets expired`)
		}},
		{"retention deletes nothing", "1", func(c clicker) {
			start := func() int64 { return c.playground().Topics()[0].Partitions[0].Start }
			c.in(form.TopicSettings, "configure", "retention.ms", "1000")
			c.in(form.MoreSending, "stream", "rate", "5")
			c.wait(11 * time.Minute)
			before := start()
			c.in(form.TopicSettings, "configure", "segment.ms", "10000")
			c.wait(6 * time.Minute)
			if before != 0 || start() == 0 {
				c.Errorf("the log started at %d, and then at %d", before, start())
			}
		}},
		{"a compacted topic still shows old values", "1", func(c clicker) {
			first := func() int64 { return c.playground().Records("orders", 0, 0, 1)[0].Offset }
			c.in(form.TopicSettings, "configure", "cleanup.policy", "compact")
			c.click("send", "")
			c.in(form.MoreSending, "send-tombstone")
			c.wait(time.Hour)
			before := first()
			c.in(form.TopicSettings, "configure", "segment.ms", "1000")
			c.click("send", "", "key", "another")
			c.wait(time.Minute)
			if before != 0 || first() != 1 {
				c.Errorf("the first offset was %d, and then %d", before, first())
			}
		}},
	} {
		t.Run(confusion.name, func(t *testing.T) { confusion.walk(newClicker(t, confusion.partitions)) })
	}
}
