package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

// shareShorthand adds to failureShorthand. Its group starts at the beginning.
const shareShorthand = `
configure() { kafka-configs.sh $B --alter --group "${2:-g}" --add-config "$1" >/dev/null; }
take() { kafka-console-share-consumer.sh $B --topic orders --formatter-property print.delivery=true --group "$@"; }
fresh() { pkill -9 -f consum; wait; sleep 50; kafka-share-groups.sh $B --delete --group g >/dev/null; again "$@"; }
produce="$produce --entities 999"
share='sim consume --share --topic orders --group g'
one='-X max.poll.records=1 -X share.acquire.mode=record_limit'
report() { sim audit --group g; }
configure share.auto.offset.reset=earliest
`

func TestAnExpiredLockIsExplainedByTheDurationThatItHad(t *testing.T) {
	sharing(t, 1, func(l learner) {
		l.sees(`on 1:2:3; $produce --count 1; $share --work 50s & sleep 15
			configure share.record.lock.duration.ms=60000; sleep 50; report`, `lock.duration.ms \(30000\)`, `!60000`)
	})
}

func sharing(t *testing.T, seeds uint64, test func(learner)) {
	t.Helper()
	underSeeds(t, seeds, func(l learner) {
		l.does(failureShorthand + shareShorthand)
		test(l)
	})
}

// Each test is something that surprises a share group's users: its symptom, the cause that the playground names, and the remedy.
func TestShareGroups(t *testing.T) {
	for name, surprise := range map[string]func(learner){
		"a poison record":                        poisonInAShareGroup,
		"a poison record that crashes":           poisonThatCrashesAShareGroup,
		"a new group starts at the end":          shareGroupStartsAtTheEnd,
		"the work outlasts the lock":             workOutlastsTheLock,
		"a frozen member, and a crashed one":     frozenAndCrashedMembers,
		"one record stalls the window":           oneRecordStallsTheWindow,
		"there is no order":                      sharesHaveNoOrder,
		"one member takes the whole batch":       oneMemberTakesAll,
		"no dead letter is written":              noDeadLetter,
		"the leader changes":                     shareLeaderChanges,
		"the share coordinator cannot write":     shareCoordinatorCannotWrite,
		"the group's coordinator is down":        shareGroupLosesItsCoordinator,
		"offsets are used again":                 shareOffsetsUsedAgain,
		"retention overtakes the group":          retentionOvertakesShares,
		"aborted records are delivered":          sharesOfAbortedRecords,
		"a consumer group has taken the name":    shareNameIsTaken,
		"chaos crashes the members, and no more": chaosCrashesShares,
	} {
		t.Run(name, func(t *testing.T) { sharing(t, 3, surprise) })
	}
}

func poisonInAShareGroup(l learner) {
	l.sees(`on 1:2:3; $produce --count 6; $share --fail order-3 --on-error retry; report; sim why orders 0 2`,
		`^processed=5 duplicated=0 skipped=1 reordered=0 pending=0`, `^redelivered: 1 record, orders-0 offset 2. c1 acknowledged with release`,
		`^archived: 1 record, orders-0 offset 2. .*share.delivery.count.limit`, `^g: archived at the delivery limit. Deliveries: 5`, `!^skipped`)
	l.gets(`sim get deliveries g orders 0 2; sim get deliveries g orders 0 3; sim get archived g; sim get lag g`, "5\n1\n1\n0")
	l.hasToldOnce(`g gave up on offset 2 of orders-0`)

	l.does(`fresh 1:2:3; kafka-topics.sh $B --create --topic dlq.orders --config errors.deadletterqueue.group.enable=true
		configure errors.deadletterqueue.topic.name=dlq.orders,errors.deadletterqueue.copy.record.enable=true`)
	l.sees(`$produce --count 6; $share --fail order-3 --on-error skip; report; kcat -b localhost:9092 -C -t dlq.orders -e -f '%h %s\n'`,
		`^rejected: 1 record, orders-0 offset 2`, `^dead-lettered: 1 record, orders-0 offset 2. The broker wrote a dead letter to dlq.orders`,
		`offset=2,.*delivery.count=1,.*rejected by client. order-3 created$`)
	l.gets(`sim get deliveries g orders 0 2; sim get dead-lettered g; sim get skipped g`, "1\n1\n1") // the first topic's
	if got, want := l.RecordStatus("g", "orders", 0, 2), (engine.RecordStatus{Failed: true, DeadLettered: true}); got != want {
		l.t.Errorf("got %+v, want %+v", got, want)
	}
	l.sees(`configure share.auto.offset.reset=earliest own; sim consume --share --topic orders --group own --fail order-3 --on-error dead-letter=dead
		sim audit --group own; sim get dead-lettered own`, `^processed=5 duplicated=0 skipped=0 `, `^dead-lettered: 1 record, .* sent a copy to dead`, `^1$`)
}

// The records behind the poison lose deliveries too, but the shrinking pieces save them.
func poisonThatCrashesAShareGroup(l learner) {
	l.sees(`on 1:2:3; $produce --count 5; for i in 1 2 3 4 5; do $share --fail order-2; echo "exit $?"; done; take g --timeout-ms 3000; report`,
		`\A(exit 1\n){5}Delivery:5\torder-3 created\nDelivery:4\torder-4 created\nDelivery:4\torder-5 created\n`,
		`^processed=4 duplicated=0 skipped=1 `, `^redelivered: .* c1 closed`, `^archived: 1 record, orders-0 offset 1`)
	l.sees(`fresh 1:2:3; $produce --count 5; $share --fail order-2 --on-error skip --count 4; echo "exit $?"; sim get deliveries g orders 0 2`,
		`\Aexit 0\n1\n`)
}

func shareGroupStartsAtTheEnd(l learner) {
	l.sees(`on 1:2:3; $produce --count 3; take new --from-beginning`, `^note: A share consumer has no --from-beginning.* --group new --add-config`)
	l.sees(`take new; sim audit --group new`, `!^Delivery`, `^note: A new share group starts at the end.* --group new --add-config share.auto.offset.reset=earliest$`,
		`^processed=0 duplicated=0 `, `^note: .* nothing to read for 10 seconds`,
		`^pending: 3 .* share.auto.offset.reset=latest will choose one for its next member`)
	l.sees(`sim why orders 0 0`, `^new: not processed yet.\n.*will choose one`)
	l.sees(`take new & sleep 9; $produce --count 1; sleep 1; sim audit --group new`,
		`^processed=1 duplicated=0 skipped=3 `, `^skipped: 3 records, orders-0 offsets 0 to 2. .*share.auto.offset.reset=latest`)
	l.sees(`pkill -f console-share; sleep 1; kafka-share-groups.sh $B --group new --reset-offsets --topic orders --to-earliest --execute; take new; sim audit --group new`,
		`^processed=4 duplicated=1 skipped=0 `, `^duplicated: 1 record, orders-0 offset 3. .*started again from offset 0`)
	l.sees(`take g; report`, `^processed=4 duplicated=0 skipped=0 `)
}

func workOutlastsTheLock(l learner) {
	l.sees(`on 1:2:3; $produce --count 10; $share --work 4s 2>&1 & sleep 87; report`,
		`InvalidRecordStateException`, `^note: c1 no longer held`, `^processed=10 duplicated=10 `, `^duplicated: 10 records, .* c1 did not acknowledge within share.record.lock.duration.ms \(30000\)`)
	l.hasTold(`g can get offset 0 of orders-0 again. c1 did not acknowledge`)
	l.does(`fresh 1:2:3; $produce --count 10; $share --work 4s $one & sleep 50`)
	l.gets(`sim get lag g; sim get deliveries g orders 0 9`, "0\n1")
}

func frozenAndCrashedMembers(l learner) {
	l.does(`on 1:2:3; $produce --count 4; $share --work 5s & first=$!; sleep 7; $share & sleep 2; kill -STOP $first`)
	l.sees(`sleep 20; sim get acquired g; report; sim why orders 0 0`, `\A4\nprocessed=0 `,
		`^pending: 4 in orders-0. c1 is frozen, and holds records until their lock expires at 00:3`, `^g: acquired by c1`)
	l.sees(`sleep 10; report`, `^processed=4 duplicated=0 `, `^redelivered: 4 records, .* its lock expired`)
	l.sees(`kill -CONT $first; sleep 30; report`, `^processed=4 duplicated=4 `)

	l.does(`fresh 1:2:3; $produce --count 4; $share --work 5s & first=$!; sleep 7; $share & sleep 2`)
	l.gets(`sim get acquired g; kill -9 $first; sleep 0.1; sim get lag g; sim get members g`, "4\n0\n2")
	l.sees(`report`, `^redelivered: 4 records, .* The connection of c3 closed`)
	l.hasTold(`c3 of g crashed. Its connections have closed`)
}

func oneRecordStallsTheWindow(l learner) {
	l.does(`on 1:2:3; configure share.partition.max.record.locks=100,share.record.lock.duration.ms=60000
		$produce --count 1; $share --work 1h & stuck=$!; sleep 7; $share & sleep 2; $produce --count 300 --rate 100`)
	l.sees(`report`, `^processed=99 .* pending=202`, `^pending: 202 in orders-0. Offset 0 is unfinished, and the window spans about .* \(100\)`)
	l.hasToldOnce(`The window of g in orders-0 is full`)
	want := engine.SharePartition{Topic: "orders", End: 100, WindowEnd: 100, Lag: 202, Acquired: 1, Acknowledged: 99, Stalled: true}
	if got := l.ShareGroups()[0].Partitions[0]; got != want {
		l.t.Errorf("got %+v, want %+v", got, want)
	}
	l.gets(`configure share.partition.max.record.locks=200; sleep 1; sim get processed g`, "199")
	l.gets(`sleep 60; sim get processed g`, "301")
}

func sharesHaveNoOrder(l learner) {
	l.sees(`on 1:2:3; $share --work 3s $one & $share --work 10ms $one & sleep 15; sim produce --topic orders --count 9 --entities 1; sleep 30; report`,
		`^processed=9 duplicated=0 skipped=0 reordered=[1-9]`, `^reordered: .* A share group keeps no order`)
	l.sees(`for work in 3s 10ms; do sim consume --topic orders --group ordered --work $work & done; sleep 60; sim audit --group ordered`,
		`^processed=9 duplicated=0 skipped=0 reordered=0 `)
}

func oneMemberTakesAll(l learner) {
	const three = `for i in 1 2 3; do $share --work 1s -X max.poll.records=1 %s & done; sleep 15; $produce --count 12; sleep 4.5; sim get lag g`
	l.gets("on 1:2:3; "+fmt.Sprintf(three, ""), "12")
	l.sees(`sim get acquired g; report`, `\A12\nprocessed=4 `)
	l.gets("fresh 1:2:3; "+fmt.Sprintf(three, "-X share.acquire.mode=record_limit"), "0")
}

func noDeadLetter(l learner) {
	const reject = `$produce --count 1; take g --reject --max-messages 1; report`
	l.sees(`on 1:2:3; configure errors.deadletterqueue.topic.name=dead;`+reject, `^no-letter: .* does not start with "dlq."`)
	l.sees(`configure errors.deadletterqueue.topic.name=dlq.t;`+reject, `^no-letter: 1 record, orders-0 offset 1. .* does not exist`)
	l.sees(`kafka-topics.sh $B --create --topic dlq.t --replica-assignment 3;`+reject, `^no-letter: .* offset 2. .* lacks errors.deadletterqueue.group.enable`)
	l.sees(`kafka-configs.sh $B --alter --topic dlq.t --add-config errors.deadletterqueue.group.enable=true;`+reject, `offset 3. The broker wrote`, `!^note: Accepted, but`)
	l.does(`sim broker stop 3;` + reject)
	if r := l.ShareRecords("g", "orders", 0, 4, 1); r[0].State != engine.ShareArchiving || r[0].Reason != engine.ShareRejected {
		l.t.Errorf("while the topic is offline: %+v", r)
	}
	l.sees(`sleep 20; report; sim get lag g`, `offset 4. No dead letter was written to dlq.t`, `^0$`)
}

func shareLeaderChanges(l learner) {
	l.does(`on 1:2:3; $produce --count 2; take g --max-messages 2; $produce --count 3; $share --work 8s & sleep 10`)
	l.sees(`sim broker kill 1; sleep 70; report; sim why orders 0 2`, `^processed=5 duplicated=3 skipped=0 reordered=0 pending=0`,
		`^duplicated: 3 records, orders-0 offsets 2 to 4. The partition's leader changed`, `^g: accepted. Deliveries: 2`)
	// What was stored counts on, and what was under way does not.
	l.gets(`fresh 1:2:3; $produce --count 1; take g --release --max-messages 2 >/dev/null; $share --work 1h & sleep 5
		sim broker stop 1; kill -9 $!; take g --max-messages 1; sim get deliveries g orders 0 0`, "Delivery:3\torder-1 created\n4")
}

func shareCoordinatorCannotWrite(l learner) {
	l.does(`on 1; $share $one & sleep 10; $produce --count 1; sim broker stop 2; sim broker stop 3; $produce --count 3; sleep 10`)
	l.sees(`report`, `^processed=2 `, `^pending: 2 in orders-0. The share coordinator.* cannot store`)
	l.sees(`sim broker start 2; sleep 10; report; sim get lag g`, `^processed=4 duplicated=0 `, `^0$`)
}

func shareGroupLosesItsCoordinator(l learner) {
	l.does(`on 1; take g --timeout-ms 100`)
	coordinator := l.ShareGroups()[0].Coordinator
	l.does(fmt.Sprint("again ", coordinator%3+1, "; $share & sleep 10; $produce --count 1; sim broker kill ", coordinator))
	l.gets(`sleep 120; $produce --count 1; $produce --count 1; sleep 1; sim get processed g; sim get members g; sim get lag g`, "3\n1\n0")
	l.hasToldOnce(`c2 joined g`)
	l.hasTold(`g has no coordinator`)
}

func shareOffsetsUsedAgain(l learner) {
	l.does(`on 1:2 --config unclean.leader.election.enable=true; $share & sleep 8; sim broker stop 2; $produce --count 3; sleep 1
		sim broker kill 1; sim broker start 2; sleep 15; $produce --count 5; sleep 40`)
	l.sees(`report`, `^processed=5 duplicated=0 skipped=3 `, `^skipped: 3 records, orders-0 offsets 0 to 2. .*keeps its states by offset`)
}

func retentionOvertakesShares(l learner) {
	l.does(`on 1:2:3 --config retention.ms=60000; $produce --count 5; $share --count 2; sleep 700; $produce --count 1`)
	l.sees(`sim get lag g; take g; report`, `\A1\nDelivery:1\t`, `^processed=3 duplicated=0 skipped=3 `, `^skipped: 3 records, .* Retention by time`)
}

func sharesOfAbortedRecords(l learner) {
	l.does(`on 1:2:3; $produce --count 4 --transactional-id t --transaction-size 2 --abort-every 2`)
	l.sees(`take g; report; sim get lag g`, `\A(Delivery:1\torder-. created\n){4}processed=4 duplicated=0 skipped=0 reordered=0 pending=0\naborted: 2 .*\n0\n`,
		`^note: orders-0 offset 3 is from an aborted .* share.isolation.level=read_committed`)
	l.sees(`configure share.auto.offset.reset=earliest,share.isolation.level=read_committed c; take c; sim audit --group c; sim get lag c`,
		`\A(Delivery:1\torder-[12] created\n){2}processed=2 duplicated=0 skipped=0 reordered=0 pending=0\n0\n`)
	l.sees(`$produce --rate 0.01 --transactional-id t & take c & sleep 15; sim audit --group c`, `^pending: 1 in orders-0. .* waits at offset 6`)
}

func shareNameIsTaken(l learner) {
	l.sees(`on 1:2:3; $produce --count 2; $consume --count 1; $share 2>&1`, `Group g is not a share group`)
	l.sees(`groups --delete --group g; $share; report`, `^processed=2 duplicated=0 `)
	l.sees(`$consume -X group.protocol=consumer 2>&1; sim get committed g orders 0 2>&1`, `Group g is not a consumer group`, `'g' is a share group`)
	l.sees(`kafka-share-groups.sh $B --delete --group g; $consume --count 1; report`, `^processed=1 duplicated=0 skipped=0 reordered=0 pending=1`)
}

func chaosCrashesShares(l learner) {
	l.does(`on 1:2:3; $share --work 400ms $one & $produce --rate 2 --count 200 & sleep 2`)
	l.sees(`sim chaos --for 90s --faults consumer; sleep 120; report`, `kill -9 \d+  # c1`, `^processed=200 duplicated=\d+ skipped=0 .* pending=0`)
}

func TestEachPartitionHasAsFewMembersAsLeaveNoneIdle(t *testing.T) {
	sharing(t, 1, func(l learner) {
		l.does(`topic 3`)
		for members, want := range []string{"[3]", "[1 2]", "[1 1 1]", "[1 1 2 2]", "[1 1 1 1 2]", "[1 1 1 1 1 1]", "[1 1 1 1 1 2 2]"} {
			l.does(`$share & sleep 12`)
			var counts []int
			holders := map[engine.SharePlace]int{}
			for _, m := range l.ShareGroups()[0].Members {
				counts = append(counts, len(m.Assignment))
				for _, place := range m.Assignment {
					holders[place]++
				}
			}
			slices.Sort(counts)
			if fmt.Sprint(counts) != want || len(holders) != 3 {
				t.Errorf("%d members have %v partitions, want %s; the partitions have %v", members+1, counts, want, holders)
			}
		}
		l.gets(`grow 9 >/dev/null; sim produce --topic other --count 1; $share --topic other & sleep 20; $produce --count 50; sleep 1
			sim get processed g; sim get idle g`, "51\n0")
	})
}

func TestTheQueriesShowEachRecordsState(t *testing.T) {
	sharing(t, 1, func(l learner) {
		l.does(`on 1:2:3; configure share.delivery.count.limit=2; $produce --count 7
			kafka-share-groups.sh $B --group g --reset-offsets --topic orders --to-offset 1 --execute
			only='--command-property max.poll.records=1 --command-property share.acquire.mode=record_limit'
			take g $only --max-messages 1; take g $only --reject --max-messages 1
			take g $only --release --max-messages 1; take g $only --release --max-messages 1`)
		before := l.Revision()
		l.does(`$share --work 10s -X max.poll.records=2 -X share.acquire.mode=record_limit & sleep 2`)
		var states []string
		for _, r := range l.ShareRecords("g", "orders", 0, -5, 100) {
			states = append(states, fmt.Sprintf("%d %s %s %s %d", r.Offset, r.State, r.Reason, r.Holder, r.DeliveryCount))
		}
		want := "0 archived passed-over  0|1 acknowledged   1|2 archived rejected  1|3 archived exhausted  2|4 acquired  c5 1|5 acquired  c5 1|6 available   0"
		if got := strings.Join(states, "|"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		g, held := l.ShareGroups()[0], l.ShareRecords("g", "orders", 0, 4, 1)
		m := g.Members[0]
		if len(held) != 1 || m.Name != "c5" || m.PID == 0 || m.BatchSize != 2 || m.InHand.Record.Offset != 4 || m.DeliveryCount != 1 ||
			held[0].LockEnds.Round(time.Second) != (m.InHand.Began+g.Settings.LockDuration).Round(time.Second) || g.Settings.DeliveryLimit != 2 {
			t.Errorf("the group is %+v, and holds %+v", g, held)
		}
		rejecting, _ := l.ConsumerProgram("g", "c2")
		running, _ := l.ConsumerProgram("g", "c5")
		if s := running.Settings; !s.Share || !s.RecordLimit || s.Acknowledge != "accept" || rejecting.Settings.Acknowledge != "reject" {
			t.Errorf("the programs are %+v and %+v", rejecting, running)
		}
		if len(l.Groups())+len(l.Consumers()) > 0 || l.Revision() == before {
			t.Errorf("it shows among the consumer groups, or the revision has not risen")
		}
		digest := l.Digest()
		l.does(`sleep 60`)
		before = l.Revision()
		l.does(`sleep 60`)
		if l.Revision() != before || l.Digest() == digest {
			t.Errorf("heartbeats have raised the revision, or acknowledgements have left the digest alone")
		}
	})
}

func TestAShareGroupFollowsItsTopic(t *testing.T) {
	sharing(t, 2, func(l learner) {
		l.does(`on 1,2; $produce --count 6; $share --work 1s -X allow.auto.create.topics=false & sleep 9`)
		l.sees(`kafka-topics.sh $B --delete --topic orders; sleep 30; sim get lag g; report`, `\A0\nprocessed=6 duplicated=0 skipped=0 `)
		l.sees(`on 3,1,2; $produce --count 9; sleep 40; sim get lag g; report`, `\A0\nprocessed=15 duplicated=0 skipped=0 reordered=0 pending=0`)
	})
}

func TestAShareGroupPassesWhatCompactionHasRemoved(t *testing.T) {
	sharing(t, 1, func(l learner) {
		l.does(`on 1 --config cleanup.policy=compact --config segment.ms=1000; configure share.partition.max.record.locks=100
			echo first:1 | keyed; sim produce --topic orders --count 5000 --entities 2; sleep 5; echo last:1 | keyed; sleep 60`)
		l.sees(`take g; report; sim get lag g`, `\A(Delivery:1.*\n){4}processed=4 duplicated=0 skipped=0 reordered=0 pending=0\n0\n`)
	})
}

func TestSimRefusesWhatAShareConsumerCannotDo(t *testing.T) {
	sharing(t, 1, func(l learner) {
		for flags, complaint := range map[string]string{
			"--commit after": "goes with neither", "--transactional-id t": "goes with neither",
			"-X share.acknowledgement.mode=implicit": "always explicit", "-X auto.offset.reset=earliest": "cannot be set when using a share group",
		} {
			l.sees(`$share 2>&1 `+flags+`; echo "exit $?"`, complaint, `^exit 1`)
		}
		l.sees(`sim get acquired nobody 2>&1`, `there is no share group 'nobody'`)
	})
}

func TestRelease1HasNoShareGroups(t *testing.T) {
	p := engine.NewWithRules(1, 1)
	defer p.Close()
	for line, want := range map[string]string{
		"kafka-console-share-consumer.sh --topic t": "command not found", "kafka-share-groups.sh --list": "command not found",
		"kafka-groups.sh --list": "command not found", "sim consume --topic t --group g --share": "share is not a recognized option",
		"sim get acquired g": "there is no fact 'acquired'", "sim get rate t": "there is no fact 'rate'", "kafka-configs.sh --bootstrap-server a:1 --describe --group g": "--group is not simulated",
		"kafka-configs.sh --bootstrap-server a:1 --describe --entity-type groups": "--entity-type groups is not simulated",
	} {
		terminal := line[:min(len(line), 12)]
		p.Apply(engine.Input{Terminal: terminal, Text: line})
		for until := p.Now() + 5*time.Second; p.Now() < until; {
			p.Advance(until, 1<<40)
		}
		var text string
		for _, row := range p.Scrollback(terminal, 4) {
			text += row.Text + row.Note.Text("en")
		}
		if !strings.Contains(text, want) || p.Rules() != 1 {
			t.Errorf("$ %s\n%s", line, text)
		}
	}
}

func TestAShareGroupsFindingsTellOnlyWhatHasHappened(t *testing.T) {
	sharing(t, 1, func(l learner) {
		l.sees(`on 1:2:3; $produce --count 1; $share --fail order-1; report`,
			`!^redelivered`, `^pending: 1 .* Offset 0 is a poison record: .*deliveries so far: 1`)
		l.sees(`$share --fail order-1; report`, `^redelivered: .* c1 closed`, `!c2 closed`)
		l.sees(`for i in 3 4 5; do $share --fail order-1; done; report`, `^archived: 1 record, .* The handler has failed on it`)
		// The console tool processes a record each time that it gets it.
		l.sees(`fresh 1:2:3; $produce --count 2; take g --release --timeout-ms 9000; report`,
			`duplicated=8 `, `^duplicated: 2 records, orders-0 offsets 0 to 1. 8 repeats in all`,
			`^archived: 1 record, .* before the topic was created again`)
	})
}
