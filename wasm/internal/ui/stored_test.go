package ui

import (
	"testing"
	"time"

	"kafka-playground/engine"
)

func TestALaneFoldsToKeepItsDuplicatesInView(t *testing.T) {
	d := drivePicture(t, `topic 1; seq 8 | sed 's/^/k:/' | keyed
		$consume --count 2; groups --group g --topic orders --reset-offsets --to-earliest --execute; $consume --count 8`)
	d.host("slots", "5")
	d.wantAll("slot", "k01|k12|+5|k78|8")
	d.wantAll("faulty", "k01|k12")
	d.wantRail("duplicated. duplicated. . . ▲ g.")
	d.do("reveal", "orders 0 2")
	d.wantAll("record", "k12|k23|k34|k45")
	d.do("reveal", "orders 0 8")
	d.wantAll("between", "+5")
	d.host("nudge", "orders 0 1")
	d.wantAll("record", "k45|k56|k67|k78")
}

func TestALaneShowsTheRecordInHandAndItsEnd(t *testing.T) {
	d := drivePicture(t, `topic 1; seq 8 | sed 's/^/k:/' | keyed; $consume --count 1
		$consume --work 1m --commit after -X max.poll.records=5 & sleep 130`)
	d.wantAll("in-hand", "k34")
	d.wantRail("▲ g= = c2~ ~ ~ △ c2- - .")
	d.host("slots", "4")
	d.wantAll("slot", "k34|+3|k78|8")
}

func TestTheLogAndTheGroupsShowWhatAnEagerMemberHasGivenUp(t *testing.T) {
	for assignor, givesUp := range map[string]bool{"Range": true, "CooperativeSticky": false} {
		d := drive(t, Config{Paused: true, View: "log,groups"})
		d.host("run", "setup", "script", pictureShorthand+`
			topic 2; echo x | kcat -P -b localhost -t orders -p 0
			consume="$consume --work 1m -X partition.assignment.strategy=org.apache.kafka.clients.consumer.`+assignor+`Assignor"
			$consume & $consume & sleep 10; $consume & sleep 10`)
		d.wantText("working", "@0")
		if tiles, rails := d.texts("released"), d.texts("let-go"); (len(tiles) == 1) != givesUp || (len(rails) == 1) != givesUp {
			t.Errorf("%s: the tiles say %q, and the rails %q", assignor, tiles, rails)
		}
		if unowned := d.texts("vacant"); (len(unowned) == 1) != givesUp {
			t.Errorf("%s: without an owner: %q", assignor, unowned)
		}
	}
}

func TestThePictureSaysWhatCleanupWaitsFor(t *testing.T) {
	const (
		retained  = "topic 1 --config retention.ms=10000; "
		compacted = "topic 1 --config cleanup.policy=compact --config segment.ms=60000; printf 'a:1\\na:2\\n' | keyed; "
	)
	for script, want := range map[string]string{
		"topic 1; $produce --count 3; sleep 120":                                            "",
		retained + "sleep 30; $produce --count 3; sleep 120":                                "retention deletes in 2:5",
		retained + "$produce --count 3; sleep 600":                                          "",
		retained + "$produce & sleep 120":                                                   "retention waits: segment closes in 6d 23:58",
		"topic 1 --config retention.ms=3600000; $produce --rate 0.01 --count 9; sleep 3000": "retention deletes in 12:0",

		compacted:              "compaction waits: segment closes in 1:00",
		compacted + "sleep 90": "compaction waits for the next record",

		compacted + "sleep 90; echo b:1 | keyed":                                                "compaction runs in 0:1",
		compacted + "seq -f %g:x 99 | keyed; for i in 1 2; do sleep 90; echo b:1 | keyed; done": "compaction waits for more",
	} {
		d := drivePicture(t, script)
		if got := d.texts("cleanup"); (want == "") != (got == nil) {
			t.Errorf("%s: %q", script, got)
		}
		d.wantText("cleanup", want)
		d.do("switch-view", "flow")
		d.wantText("head-note", want)
	}
}

func TestSkippingToTheSweepDeletes(t *testing.T) {
	d := drivePicture(t, "topic 1 --config retention.ms=10000; sleep 30; $produce --count 3; sleep 120")
	left := d.playground().Cleanup("orders").At - d.playground().Now()
	d.do("skip", "") // the first such button is the note's
	d.wantAll("gap", "0–2deleted")
	if got := d.playground().Cleanup("orders"); got != (engine.Cleanup{}) || left < time.Minute {
		t.Errorf("after %v the topic still waits: %+v", left, got)
	}
}

func TestATopicThatAProducerBringsBackIsExplained(t *testing.T) {
	for name, send := range map[string]func(clicker){
		"a stream": func(c clicker) { c.in("more", "stream") },
		"Send":     func(c clicker) { c.click("send", "") },
	} {
		c := clicker{driveLab(t)}
		send(c)
		c.wait(3 * time.Second)
		c.in("settings", "delete-topic")
		if name == "Send" {
			c.dispatch("send", "", "key", "k", "value", "v")
		}
		c.wait(5 * time.Second)
		c.sees("event-line", "Kafka made it by itself")
	}
}

func TestALongOffsetLeavesRoomForTheEvent(t *testing.T) {
	d := drivePicture(t, `topic 1; $produce --count 20001`)
	d.host("slots", "2")
	d.wantAll("record", "order-666720000shipped")
	d.wantText("wide", "order-6667")
}
