package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/panel/form"
)

// These reach transactions, failing handlers and share groups by clicks alone. The engine is asked only for the result.

// startShop has a topic t1 of one partition, and the Stored tab in view.
func startShop(t *testing.T) operator {
	o := operate(t)
	o.create()
	o.click("switch-view", "log")
	return o
}

func (o operator) burst(count string, changes ...string) {
	o.Helper()
	o.fill(form.MoreSending, "send-burst", append([]string{"burst", count}, changes...)...)
}

// consume gives the consumer time to join.
func (o operator) consume(changes ...string) {
	o.Helper()
	o.fill(form.Consume, "consume", changes...)
	o.pass(8 * time.Second)
}

func (o operator) inGroup(group string, action Action) {
	o.Helper()
	if o.m.form.Open != form.GroupMembers {
		o.click("open-group", group)
	}
	o.click(action, "")
	o.pass(2 * time.Second)
}

// outcomes counts a topic's records by what has become of their transactions.
func (o operator) outcomes(topic string) map[engine.Outcome]int {
	counts := map[engine.Outcome]int{}
	for _, r := range o.playground().Records(topic, 0, 0, 1000) {
		if !r.Marker {
			counts[r.Outcome]++
		}
	}
	return counts
}

func (o operator) processed(group string) int { return len(o.playground().Processings(group, 1000)) }

func (o operator) wantCount(what string, got, want int) {
	o.Helper()
	if got != want {
		o.Errorf("%s: %d, want %d; the terminal shows\n%s", what, got, want, o.texts("rows"))
	}
}

func (o operator) wantTyped(times int, text string) {
	o.Helper()
	if got := o.typed(text); got != times {
		o.Errorf("%q was typed %d times, want %d: %v", text, got, times, o.playground().Journal().Entries)
	}
}

func TestOnlyReadCommittedHidesAbortedRecords(t *testing.T) {
	o := startShop(t)
	o.burst("12", "transactional.id", "it's $mine", "transaction-size", "４", "abort-every", "2")
	o.wantTyped(1, `--transactional-id 'it'\''s $mine' --transaction-size 4 --abort-every 2`)
	o.consume("group", "all")
	o.consume("group", "careful", "isolation.level", "read_committed")
	o.wantCount("by default", o.processed("all"), 12)
	o.wantCount("under read_committed", o.processed("careful"), 8)
	o.click("start-consumer", "careful")
	o.wantTyped(2, "--isolation-level read_committed")
}

func TestACrashedProducerHoldsReadersBackUntilItRestarts(t *testing.T) {
	o := startShop(t)
	o.stream("transactional.id", "shop", "transaction-size", "20")
	o.click("crash-member", "")
	o.send("order-9", "plain")
	o.consume("isolation.level", "read_committed")
	o.wantCount("behind the open transaction", o.processed("billing"), 0)
	o.wantText("producers", "shop: transaction left open")

	o.click("twin-producer", "shop")
	o.pass(3 * time.Second)
	o.wantTyped(2, "--rate 2 --key entity --transactional-id shop --transaction-size 20")
	o.wantCount("after the restart", o.processed("billing"), 1)
}

func (o operator) send(key, value string) {
	o.Helper()
	o.post("send", "", "key", key, "value", value)
	o.pass(3 * time.Second)
}

func TestAProducerThatWakesAfterItsTwinIsFenced(t *testing.T) {
	o := startShop(t)
	o.click("switch-view", "flow")
	o.stream("transactional.id", "shop")
	o.click(form.Open, "more")
	o.click("freeze-member", "")
	o.click("twin-producer", "shop")
	o.pass(3 * time.Second)
	o.click("thaw-member", "")
	o.pass(3 * time.Second)
	o.wantText("failed", "epoch")
	if all := o.playground().Producers()[1:]; len(all) != 2 || all[0].PID != 0 || all[1].PID == 0 || o.m.form.Open != form.None {
		t.Errorf("the form %q is open, and the producers are %+v", o.m.form.Open, all)
	}
}

func TestOnlyATransactionKeepsACrashFromDuplicatingOutput(t *testing.T) {
	for name, changes := range map[string][]string{"plain": {"commit", "after"}, "transactional": {"transactional.id", "etl"}} {
		o := startShop(t)
		o.burst("10")
		o.consume(append(changes, "work", "1s", "output", "invoices")...)
		o.inGroup("billing", "crash-member")
		o.click("start-consumer", "billing")
		o.pass(70 * time.Second)
		o.wantTyped(2, "--output invoices")
		written := o.outcomes("invoices")
		isRight := written[""] > 10
		if name == "transactional" {
			o.wantTyped(2, "--transactional-id etl")
			isRight = written[engine.TransactionCommitted] == 10 && written[engine.TransactionAborted] > 0
		}
		if !isRight || o.m.topic.Name != "t1" {
			t.Errorf("%s wrote %v, and the picture is on %s", name, written, o.m.topic.Name)
		}
	}
}

func (o operator) wantIDs(want ...string) {
	o.Helper()
	var ids []string
	for _, c := range o.playground().Consumers() {
		ids = append(ids, c.Transactional.ID)
	}
	slices.Sort(ids)
	if !slices.Equal(ids, want) {
		o.Errorf("the members have the ids %v, want %v", ids, want)
	}
}

func TestAnotherMemberOfAPipelineFencesOnlyWhenAsked(t *testing.T) {
	o := startShop(t)
	o.consume("output", "invoices", "transactional.id", "etl")
	o.post("start-consumer", "billing")
	o.click("start-consumer", "billing")
	o.pass(5 * time.Second)
	o.wantIDs("etl", "etl-2", "etl-3")
	o.consume() // as the form opens
	o.wantIDs("etl", "etl-2", "etl-3", "etl-4")

	o.click("open-group", "billing")
	o.click("fence-member", "etl-2")
	o.pass(5 * time.Second)
	o.wantIDs("etl", "etl-2", "etl-2", "etl-3", "etl-4")
}

func TestAnotherMemberOfAScriptsPipelineDoesTheSameWork(t *testing.T) {
	d := drive(t, Config{Paused: true, Script: "#!kafka view=controls,log,terminal\n" + codeTopic +
		"\nsim consume --topic orders --group g --output out -X transactional.id=etl-1 &\nsleep 6\n#: start"})
	d.settle()
	d.do("start-consumer", "g")
	operator{d}.wantIDs("etl-1", "etl-2")
	operator{d}.wantTyped(1, "--output out --transactional-id etl-2")
}

func TestAConsumersProducerHasNoButtonsOfItsOwn(t *testing.T) {
	o := startShop(t)
	o.burst("3")
	o.consume("output", "invoices", "transactional.id", "etl")
	o.post("topic", "", "shown", "invoices")
	o.wantText("producers", "the producer in billing c1")
	for _, action := range []Action{"stop-producer", "restart-producer", "twin-producer"} {
		if control, _ := findControl(o.view(), nil, action, ""); control != nil {
			t.Errorf("it has %s", action)
		}
	}
}

func TestEachWayOfMeetingAPoisonRecord(t *testing.T) {
	const poison = `--it's "bad"`
	for onError, want := range map[string]struct{ processed, committed, deadLetters int }{
		"": {3, 3, 0}, "retry": {3, 3, 0}, "skip": {6, 7, 0}, "dead-letter": {6, 7, 1},
	} {
		o := startShop(t)
		o.burst("3")
		o.send("order-9", poison)
		o.burst("3")
		o.consume("fail", poison, "on-error", onError)
		if onError == "" {
			o.wantText("failed", "Cannot process t1-0@3")
			o.click("start-consumer", "billing")
			o.pass(8 * time.Second)
			o.wantText("failed", "Cannot process t1-0@3")
		}
		o.pass(6 * time.Second)
		o.wantCount(onError+" processed", o.processed("billing"), want.processed)
		o.wantCount(onError+" committed", int(o.m.cluster().Group("billing").Places[0].Committed), want.committed)
		o.wantCount(onError+" dead letters", o.outcomes("t1-dead")[""], want.deadLetters)
	}
}

func TestAShareGroupGivesUpOnAPoisonRecord(t *testing.T) {
	for onError, deliveries := range map[string]int{"retry": 3, "skip": 1} {
		o := startShop(t)
		o.burst("6")
		o.consume("group", "workers", "kind", "share", "fail", "order-2 paid", "on-error", onError,
			"share.delivery.count.limit", "3", "errors.deadletterqueue.topic.name", "dlq.t1")
		o.pass(10 * time.Second)
		o.wantCount("processed", o.processed("workers"), 5)
		letters, poison := o.playground().Records("dlq.t1", 0, 0, 10), o.playground().ShareRecords("workers", "t1", 0, 3, 1)[0]
		if len(letters) != 1 || string(letters[0].Value) != "order-2 paid" || poison.State != engine.ShareArchived {
			t.Errorf("%s: the dead letters are %v, and the record is %+v", onError, letters, poison)
		}
		o.wantCount(onError+" deliveries", poison.DeliveryCount, deliveries)
		o.wantText("groups", "workers share group Stable · c1 P0")
	}
}

func TestAFrozenShareMemberLosesItsRecordsWithTheLock(t *testing.T) {
	o := startShop(t)
	o.burst("6")
	o.consume("group", "workers", "kind", "share", "work", "4s", "max.poll.records", "3",
		"share.record.lock.duration.ms", "15s")
	o.inGroup("workers", "freeze-member")
	o.click("start-consumer", "workers")
	o.pass(45 * time.Second)
	first := o.playground().ShareRecords("workers", "t1", 0, 0, 1)[0]
	if first.DeliveryCount != 2 || first.State != engine.ShareAcknowledged {
		t.Errorf("the first record is %+v", first)
	}
	o.wantTyped(1, "kafka-configs.sh")
	o.wantTyped(2, "--share --work 4s -X max.poll.records=3 -X share.acquire.mode=record_limit")
}

func TestAShareGroupIsResetAndDeletedByItsOwnTool(t *testing.T) {
	o := startShop(t)
	o.burst("4")
	o.consume("group", "workers", "kind", "share", "start", "latest")
	o.wantTyped(0, "kafka-configs.sh")
	o.send("order-9", "new")
	o.wantCount("from latest", o.processed("workers"), 1)
	o.inGroup("workers", "reset-group")
	o.wantText("problem", "workers still has members")
	o.inGroup("workers", "delete-group")
	o.wantText("problem", "still has members")

	o.inGroup("workers", "stop-member")
	o.inGroup("workers", "preview-reset")
	o.wantText("rows", "NEW-OFFSET")
	o.inGroup("workers", "reset-group")
	o.inGroup("workers", "describe-group")
	o.wantText("rows", "START-OFFSET")
	o.click("start-consumer", "workers")
	o.pass(10 * time.Second)
	o.wantCount("after the reset", o.processed("workers"), 6)

	o.inGroup("workers", "stop-member")
	o.inGroup("workers", "delete-group")
	o.wantCount("share groups", len(o.playground().ShareGroups()), 0)
}

func TestTheFormChangesOnlyTheShareSettingsThatItHasGiven(t *testing.T) {
	o := startShop(t)
	o.post("line", "", "line", "kafka-configs.sh --bootstrap-server b:1 --alter --group w --add-config share.delivery.count.limit=2")
	o.pass(3 * time.Second)
	o.consume("group", "w", "kind", "share", "share.record.lock.duration.ms", "20s", "isolation.level", "read_committed")
	o.consume("share.record.lock.duration.ms", "", "start", "latest")
	want := map[string]string{"share.delivery.count.limit": "2", "share.isolation.level": "read_committed"}
	if got := o.playground().GroupOverrides("w"); !maps.Equal(got, want) {
		t.Errorf("the settings are %v, want %v", got, want)
	}
}

func TestChoicesThatDoNotGoTogetherAreRefusedBesideTheirField(t *testing.T) {
	o := startShop(t)
	o.consume("group", "old")
	o.consume("group", "workers", "kind", "share")
	o.consume("group", "billing", "kind", "")
	refuses := func(name form.Name, action Action, field, says string, changes ...string) {
		t.Helper()
		before := len(o.playground().Journal().Entries)
		o.post(form.Open, string(name))
		o.m.TakeEffects()
		o.post(action, "", changes...)
		o.wantText("problem", says)
		effects := o.m.TakeEffects()
		if effects[0] != (Focus{Name: field}) || len(o.playground().Journal().Entries) != before {
			t.Errorf("%v: the effects are %v, or a command ran", changes, effects)
		}
		o.post(form.Open, string(name))
	}
	const dlq, lock = "errors.deadletterqueue.topic.name", "share.record.lock.duration.ms"
	for _, c := range [][]string{
		{"fail", "Enter the text", "on-error", "skip"},
		{"output", "only English letters", "output", "請求"},
		{"output", "would come back", "output", "t1"},
		{"dead-letters", "would come back", "fail", "x", "on-error", "dead-letter", "dead-letters", "t1"},
		{"output", "Name a topic", "transactional.id", "etl"},
		{"commit", "commit the offsets", "transactional.id", "etl", "output", "out", "commit", "after"},
		{"group", "neither fails nor writes", "group", "", "fail", "x"},
		{"group", "Name the share group", "group", "", "kind", "share"},
		{"group", "old is a consumer group", "group", "old", "kind", "share"},
		{"kind", "workers is a share group", "group", "workers"},
		{dlq, "starts with “dlq.”", "group", "w", "kind", "share", dlq, "dead"},
		{lock, "15000 to 60000", "group", "w", "kind", "share", lock, "5s"},
	} {
		refuses(form.Consume, "consume", c[0], c[1], c[2:]...)
	}
	for _, c := range [][]string{
		{"transactional.id", "Enter a transactional.id", "abort-every", "2"},
		{"abort-every", "above 0", "transactional.id", "shop", "abort-every", "0"},
		{"acks", "need idempotence", "abort-every", "", "acks", "1"},
		{"client", "Choose Java", "acks", "", "client", "kcat"},
		{"batch.size", "kcat needs", "transactional.id", "", "batch.size", "0"},
		{"linger.ms", "kcat needs", "batch.size", "", "linger.ms", "5m"},
	} {
		refuses(form.MoreSending, "stream", c[0], c[1], c[2:]...)
	}
}

func TestTheDownloadAndALinkKeepAShareGroup(t *testing.T) {
	o := startShop(t)
	o.burst("6", "transactional.id", "shop")
	o.consume("group", "workers", "kind", "share", "errors.deadletterqueue.topic.name", "dlq.t1")
	o.inGroup("workers", "crash-member")
	o.post("pause", "")
	o.settle()
	again := drivePage(t)
	again.host("open", "link", "text", o.m.Text(false), "paused", "true")
	if got, want := again.playground().Digest(), o.playground().Digest(); got != want {
		t.Errorf("the link's digest is %s, want %s", got, want)
	}
	o.m.TakeEffects()
	o.do("download", "")
	var bash string
	for _, e := range o.m.TakeEffects() {
		if download, ok := e.(Download); ok {
			bash = download.Text
		}
	}
	for _, want := range []string{
		"playground_only sim produce", "\nkafka-topics.sh --bootstrap-server localhost:9092 --create --topic dlq.t1",
		"\nkafka-configs.sh", "print.delivery=true </dev/null &\njob1=$!", `kill -9 -- "-$job1"`,
	} {
		if !strings.Contains(bash, want) {
			t.Errorf("the script lacks %q:\n%s", want, bash)
		}
	}
}
