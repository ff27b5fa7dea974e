package ui

import (
	"strings"
	"testing"
)

// shareShorthand has members take one record at a time.
const shareShorthand = `share='sim consume --share --topic orders --group jobs -X max.poll.records=1 -X share.acquire.mode=record_limit'
configure() { kafka-configs.sh $B --alter --group jobs --add-config "$1"; }
topic 1
`

// driveShares starts members, waits until they have joined, and then sends four orders.
func driveShares(t *testing.T, members, wait string) driver {
	d := driveFlow(t, shareShorthand+members+" sleep 12; $produce --entities 4 --count 4; sleep "+wait)
	d.host("slots", "24")
	return d
}

func TestAShareGroupHasAStateForEachRecord(t *testing.T) {
	d := driveShares(t, "$consume --work 2s --commit after -X max.poll.records=1 & $share --work 20s & $share --work 1s &", "1.5")
	d.wantWords("share-state", "c1 0:29|✓ acked|c2 0:30|available")
	d.wantWords("words", "no commit|start 0 window 4 of 2000")
	d.wantWords("behind-by", "4 unprocessed|lag 3")
	d.wantWords("sharers", "c1 c2")
	d.wantWords("team-state", "Stable · 1 consumer|share group Stable · 2 consumers")
	d.wantWires("held", "g c1 orders-0", "jobs c1 orders-0", "jobs c2 orders-0")
	d.wantText("stored", "jobs: acquired by c1, whose lock ends in 0:29 · delivery 1 of 5")
	d.wantText("remarks", "Record states that jobs keeps: 4.")

	d.do("select", "orders 0 1")
	d.wantText("inspector", "jobs: accepted")
	d.wantWords("rewinds", "Make a group read from hereg")

	d.host("view", "log,lag,processed,controls")
	d.host("slots", "12")
	d.wantWords("share-state", "c1 0:29|✓ acked|c2 0:30|available")
	d.wantAttrs("marker", "data-group", "g")
	d.wantText("graphs", "jobs share group")
	d.wantText("counts", "processed 1")
}

func TestAShareMemberCanBeFrozenAndCrashed(t *testing.T) {
	d := driveShares(t, "$share --work 20s &", "1")
	d.do("freeze-member", "")
	d.wantWords("doing", "frozen at P0@0")
	d.wantWires("silent", "jobs c1 orders-0")
	d.runMore("sleep 31")
	d.wantWords("share-state", "available ×1|available|available|available")

	d.runMore("kill -9 $!; $share --work 20s & sleep 20")
	d.wantText("last-line", "delivery 2 of 5")
	d.wantText("acquired", "×2")

	d.do("crash-member", "")
	d.wantWords("doing", "crashed")
	d.wantWires("silent", "jobs c2 orders-0")
	d.wantWords("share-state", "available ×2|available|available|available")
}

func TestWhyAShareGroupArchivedARecord(t *testing.T) {
	const withLetters = `kafka-topics.sh $B --create --topic dlq.jobs --config errors.deadletterqueue.group.enable=true
configure errors.deadletterqueue.topic.name=dlq.jobs; `
	for members, want := range map[string]struct{ state, finding string }{
		"$share --fail order-2 --on-error skip &":               {"✕ rejected", "rejected 1 record"},
		"$share --fail order-2 --on-error retry &":              {"✕ limit ×5", "archived 1 record"},
		withLetters + "$share --fail order-2 --on-error skip &": {"✕ to DLQ", "dead-lettered 1 record"},
	} {
		d := driveShares(t, members, "5")
		d.wantWords("share-state", "✓ acked|"+want.state+"|✓ acked|✓ acked")
		d.wantWords("faulty", "")
		d.host("view", "processed")
		d.host("topic", "orders")
		d.wantText("findings", want.finding)
	}
}

func TestANewShareGroupPromisesNothingOfOldRecords(t *testing.T) {
	d := driveFlow(t, shareShorthand+"$produce --count 2; $share & sleep 1")
	d.wantWords("share-state", "|")
	d.wantWords("words", "no start yet")
	d.runMore("sleep 10")
	d.wantWords("share-state", "passed over|passed over")
}

func TestAFullWindowIsNamed(t *testing.T) {
	d := driveFlow(t, shareShorthand+`configure share.partition.max.record.locks=100
$share --work 25s & sleep 12; $produce --count 1; sleep 1; $share & $produce --count 150 -X batch.size=1; sleep 12`)
	d.wantText("words", "window 100 of 100 its window is full")
	d.wantText("remarks", "The window of jobs in P0 is full. It cannot move until offset 0 is finished")
}

func TestAShareGroupHasNoStateForWhatItCannotRead(t *testing.T) {
	d := driveFlow(t, strings.Replace(shareShorthand, "topic 1", "", 1)+abortedThenOpen+
		"configure share.auto.offset.reset=earliest,share.isolation.level=read_committed; $share & sleep 12")
	d.host("slots", "24")
	d.wantWords("share-state", "✓ acked|✓ acked||||||")
	d.wantWords("cause", "waits for a transaction")
}
