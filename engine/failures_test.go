package engine_test

import "testing"

// failureShorthand adds to shorthand. Its clients know all three brokers.
const failureShorthand = `
B='--bootstrap-server localhost:9092,localhost:9093,localhost:9094'
on() { kafka-topics.sh $B --create --topic orders --replica-assignment "$@" >/dev/null; }
again() { wait; for id in 1 2 3; do sim broker start $id 2>/dev/null; done; kafka-topics.sh $B --delete --topic orders; on "$@"; }
audit() { sim audit --topic orders; }
elect() { kafka-leader-election.sh $B --topic orders --partition 0 --election-type "$1"; }
exec 2>/dev/null
`

// Each test is a way in which brokers fail: its symptom, the cause that the playground names, and the remedy.
func TestFailures(t *testing.T) {
	for name, failure := range map[string]func(learner){
		"the only replica dies":                      onlyReplicaDies,
		"the leader is stopped cleanly":              leaderStoppedCleanly,
		"the leader is killed under acks=all":        leaderKilledUnderAcksAll,
		"a follower is killed under acks=all":        followerKilledUnderAcksAll,
		"a follower hangs, and still heartbeats":     followerHangs,
		"the leader is killed under acks=0":          leaderKilledUnderAcks0,
		"the leader is killed before followers copy": leaderKilledUnderAcks1,
		"the leader is isolated under acks=1":        leaderIsolated,
		"the last in-sync replica loses power":       powerLoss,
		"two brokers are down with a minimum of two": twoBrokersDown,
		"one restart with a minimum of three":        minimumOfThree,
		"only stale replicas are alive":              onlyStaleReplicas,
		"an acknowledgement is lost":                 acknowledgementLost,
		"a retry overtakes":                          retryReorders,
		"a broker returns, and leads nothing":        leadersSkewed,
		"the coordinator dies":                       coordinatorDies,
		"offsets are used again under a group":       offsetsUsedAgain,
		"the only bootstrap address is down":         bootstrapDown,
	} {
		t.Run(name, func(t *testing.T) {
			underSeeds(t, 3, func(l learner) {
				l.does(failureShorthand)
				failure(l)
			})
		})
	}
}

func TestABrokerElectedAfterItsPowerCutLosesNothing(t *testing.T) {
	underSeeds(t, 3, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1:2:3 --config min.insync.replicas=2; sim broker stop 1; sim broker start 1; $produce --count 5`)
		l.gets(`sim broker powercut 1; elect preferred >/dev/null; sim get leader orders 0`, "1")
		l.gets(`sleep 12; sim get leader orders 0; sim get end orders`, "2\n5")
		l.sees(`audit`, `^sent=5 acknowledged=5 failed=0 lost=0 `)
	})
}

func TestAConsumerReadsOnWhenTheSameBrokerLeadsAgain(t *testing.T) {
	underSeeds(t, 3, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1; sim consume --topic orders --group g >/dev/null & sleep 10; $produce --count 3`)
		l.sees(`sim broker freeze 1; sleep 12; sim broker thaw 1; sleep 5; $produce --count 3; sleep 9; sim audit --group g`, `^processed=6 `)
		l.sees(`sim broker isolate 1; sleep 12; sim broker reconnect 1; sleep 5; $produce --count 3; sleep 9; sim audit --group g`, `^processed=9 `)
	})
}

func TestTheAuditTellsOfRecordsThatWentWithTheirProducer(t *testing.T) {
	underSeeds(t, 1, func(l learner) {
		l.does(failureShorthand)
		l.sees(`on 1; sim broker kill 1; sleep 12; $produce --count 3 & sleep 5; kill -9 $!; sleep 1; audit`,
			`^sent=3 acknowledged=0 failed=0 `, `^abandoned: 3 whose producer ended`)
	})
}

func TestWhyNamesNoCopyThatRetentionHasDeleted(t *testing.T) {
	underSeeds(t, 1, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1:2 --config retention.ms=10000; sim broker stop 2; $produce --count 10; sleep 400`)
		l.sees(`sim broker stop 1; sim broker start 2; elect unclean; sim why orders 0 2`, `Successfully`, `!Broker 1 has a record`)
	})
}

func TestAReturningBrokerLogsThatItFollows(t *testing.T) {
	underSeeds(t, 1, func(l learner) {
		l.does(failureShorthand)
		l.sees(`on 1:2:3; sim broker kill 1; sleep 12; sim broker start 1; docker logs kafka-1`, `Follower orders-0 starts at leader epoch 1. Current leader is 2`)
		l.sees(`sim broker isolate 2; sleep 12; sim broker reconnect 2; docker logs kafka-2`, `Follower orders-0 starts at leader epoch 2. Current leader is 1`)
	})
}

func TestANewConnectionDoesNotWaitForAnOldOnesMessages(t *testing.T) {
	underSeeds(t, 3, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1:2:3; sim consume --topic orders --group g >/dev/null & $produce --rate 1 --count 100 & sleep 10`)
		l.sees(`sim net delay 10m; sleep 5; sim net delay 0; sleep 120; audit`, `^sent=100 acknowledged=100 failed=0 `)
		l.gets(`sim get lag g`, "0")
		l.sees(`sleep 700; audit; sim audit --group g`, `^sent=100 .* lost=0 duplicated=0$`, `^processed=100 `)
	})
}

func TestTheGroupsAuditUnderFaults(t *testing.T) {
	underSeeds(t, 1, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1:2:3; $produce --count 4; sim consume --topic orders --group g --count 2`)
		l.sees(`sim broker freeze 1; sim broker freeze 2; sim broker freeze 3; sim consume --topic orders --group g >/dev/null &
			sleep 20; sim audit --group g`, `^pending: .*g has no coordinator`)
		l.does(`for id in 1 2 3; do sim broker thaw $id; done; sleep 400`)
		l.sees(`sim broker kill 1; kafka-topics.sh $B --delete --topic orders; $produce --count 8; sleep 30; sim audit --group g`,
			`^skipped: 4 .*went on from the group's position in the old one, 4`)
	})
}

func TestAnEventSaysThatOtherPartitionsWentOfflineToo(t *testing.T) {
	underSeeds(t, 1, func(l learner) {
		l.does(failureShorthand)
		l.does(`on 1,2,1; sim broker stop 1; sim broker stop 2`)
		l.hasTold(`orders-0 is offline.* The same goes for other partitions of the topic.$`)
		l.hasTold(`orders-1 is offline.*only replica of orders-1[^.]*.$`)
	})
}

func onlyReplicaDies(l learner) {
	l.gets(`on 3; sim broker kill 3; began=$SECONDS; $produce --count 3; echo $((SECONDS - began)) $(sim get leader orders 0)`, "121 -")
	l.sees(`audit`, `^sent=3 acknowledged=0 failed=3 lost=0 duplicated=0$`,
		`^failed: 3 .*delivery.timeout.ms \(120000\).*Broker 3 crashed at 00:01.*only replica of orders-0`)
	l.sees(`again 3:1:2; sim broker kill 3; $produce --count 3; audit`, `^sent=3 acknowledged=3 failed=0 lost=0 `)
}

func leaderStoppedCleanly(l learner) {
	l.sees(`on 1:2:3; $produce --rate 10 --count 100 & sleep 3; sim broker stop 1; sim get leader orders 0; audit`, `^2$`, `!waiting`)
	l.hasTold(`Broker 2 now leads orders-0. Broker 1 was stopped at 00:04`)
	l.gets(`sim broker stop 2; sim broker stop 3; sim get leader orders 0`, "-")
	l.sees(`sim broker start 3; again 1:2:3; $produce --rate 10 --count 400 &
		for id in 1 2 3; do sim broker stop $id; sim broker start $id; done; wait; audit`, `^sent=400 acknowledged=400 failed=0 lost=0 duplicated=0$`)
}

func leaderKilledUnderAcksAll(l learner) {
	l.sees(`on 1:2:3; $produce --rate 10 --count 200 & sleep 5; sim broker kill 1; sleep 6; audit`,
		`^waiting: 6. in orders-0. Broker 1 crashed at 00:06. It still counts as the leader of orders-0 until it is fenced at 00:15`)
	l.sees(`sleep 5; audit`, `!waiting`)
	l.sees(`wait; audit`, `^sent=200 acknowledged=200 failed=0 lost=0 duplicated=0$`)
	const inFlight = `again 1:2:3; sim net delay 100ms; $produce --rate 10 --count 100 "$@" & sleep 5; sim broker kill 1; wait; sim net delay 0; audit`
	l.sees(`set -- -X retries=0; `+inFlight, `failed=[1-9]`, `NETWORK_EXCEPTION, and retries=0 allows no more`)
	l.sees(`set --; `+inFlight, `^sent=100 acknowledged=100 failed=0 lost=0 duplicated=0$`)
}

func followerKilledUnderAcksAll(l learner) {
	l.sees(`on 1:2:3; sleep 1; sim broker kill 3; echo one | send; audit`, `^sent=1 acknowledged=0 failed=1 `,
		`REQUEST_TIMED_OUT, and retries=3 .*Broker 3 crashed at 00:02. It stays in the ISR of orders-0 until it is fenced`,
		`^failed: 1 in the log all the same`)
	l.gets(`sim get end orders; sleep 5; sim get end orders`, "0\n1")
	l.sees(`again 1:2:3; sim broker kill 3; echo one | send --request-timeout-ms 15000; audit`, `^sent=1 acknowledged=1 failed=0 `)
}

func followerHangs(l learner) {
	l.sees(`on 1:2:3; sim broker slow 3 10m; $produce --rate 1 --count 60 & sleep 30; audit`,
		`acknowledged=0 `, `^waiting: .*Broker 3 is in the ISR of orders-0 and takes 10m for each fetch`)
	l.gets(`kafka-topics.sh $B --describe --under-replicated-partitions | wc -l; sleep 15; sim get isr orders 0`, "0\n2")
	l.hasTold(`Broker 3 was dropped from the ISR of orders-0. It had not caught up for over 30 seconds`)
	l.sees(`wait; audit; kafka-topics.sh $B --describe --under-replicated-partitions`, `acknowledged=60 failed=0 `, `Isr: 1,2\t`)
	l.gets(`sim broker slow 3 0; sim get isr orders 0`, "3")
}

// Only what is on its way is lost. Once the connection has closed, the producer waits for the next leader.
func leaderKilledUnderAcks0(l learner) {
	const crash = `sim net delay 100ms; $produce --rate 10 --count 100 -X acks=$acks & sleep 5; sim broker kill 1; wait; sim net delay 0; audit`
	l.sees(`on 1:2:3; acks=0; `+crash, `^sent=100 acknowledged=100 failed=0 lost=[12] `,
		`^lost: .*acks=0, which waits for no answer. Broker 1 crashed at 00:06. The connection ended before broker 1 had read the request`)
	l.sees(`again 1:2:3; acks=all; `+crash, `^sent=100 acknowledged=100 failed=0 lost=0 duplicated=0$`)
}

func leaderKilledUnderAcks1(l learner) {
	const crash = `sim broker slow 2 20s; sim broker slow 3 20s; $produce --count 3 -X acks=$acks & sleep 5; sim broker kill 1; sleep 12
		sim broker slow 2 0; sim broker slow 3 0; wait; audit`
	l.sees(`on 1:2:3; acks=1; `+crash, `^sent=3 acknowledged=3 failed=0 lost=3 duplicated=0$`, `^lost: 3 records, orders-0 offsets 0 to 2. `+
		`Sent by p1 at 00:02, and acknowledged by broker 1 alone under acks=1. Broker 1 crashed at 00:06. Broker 2 took over at 00:15 without a copy. `+
		`It was still in the ISR, though each of its fetches took 20s`)
	l.sees(`sim why orders 0 1`, `A record that had offset 1 before is lost.*alone under acks=1`, `Broker 1 has a record at offset 1 that the leader lacks`)
	l.sees(`sim broker start 1; sim why orders 0 1`, `is lost`, `!leader lacks`)
	l.hasTold(`Broker 1 cut its copy of orders-0 back to offset 0`)
	l.sees(`again 1:2:3; acks=all; `+crash, `^sent=3 acknowledged=3 failed=0 lost=0 duplicated=0$`)
}

func leaderIsolated(l learner) {
	const cut = `$produce --rate 1 --count 60 -X acks=$acks & sleep 5.5; sim broker isolate 1; sleep 40; sim broker reconnect 1; wait; audit`
	l.sees(`on 1:2:3; acks=1; `+cut, `^sent=60 acknowledged=60 failed=0 lost=40 `,
		`Broker 1 was cut off from the cluster at 00:06. Broker 2 took over`, `It had not heard that broker 2 had taken over`)
	l.gets(`sim get end orders`, "20")
	l.sees(`again 1:2:3; acks=all; `+cut, `^sent=60 acknowledged=60 failed=0 lost=0 duplicated=0$`)
}

func powerLoss(l learner) {
	const cut = `sim broker stop 2; sim broker stop 3; $produce --count 5 & sleep 3; sim broker powercut 1
		for id in 1 2 3; do sim broker start $id; done; wait; audit`
	l.sees(`on 1:2:3; `+cut, `^sent=5 acknowledged=5 failed=0 lost=5 `,
		`under acks=all, with an ISR of 1. Broker 1 lost power at 00:06. It had the last copy, which had not reached the disk`)
	l.sees(`again 1:2:3 --config min.insync.replicas=2; `+cut, `^sent=5 acknowledged=5 failed=0 lost=0 `)
	l.sees(`again 1:2:3 --config flush.messages=1; `+cut, `^sent=5 acknowledged=5 failed=0 lost=0 `)
	l.sees(`again 1; $produce --count 5; sleep 40; $produce --count 2; sim broker powercut 1; audit`, `^sent=7 acknowledged=7 failed=0 lost=2 `)
}

func twoBrokersDown(l learner) {
	l.sees(`on 1:2:3 --config min.insync.replicas=2; sim broker stop 2; sim broker stop 3; echo refused | send; audit`,
		`^sent=1 acknowledged=0 failed=1 `, `NOT_ENOUGH_REPLICAS.*The ISR of orders-0 has 1, and min.insync.replicas asks for 2`)
	l.gets(`echo hidden | send --command-property acks=1; sim get acknowledged orders; console --from-beginning`, "1")
	l.sees(`sim why orders 0 0`, `not below the high watermark, 0, .*min.insync.replicas asks for 2`)
	l.gets(`sim broker start 2; echo taken | send; console --from-beginning`, "hidden\ntaken")
}

func minimumOfThree(l learner) {
	l.sees(`on 1:2:3 --config min.insync.replicas=3; sim broker stop 3; $produce --count 2 & sleep 20; audit`,
		`acknowledged=0 `, `^waiting: 2 .*The ISR of orders-0 has 2, and min.insync.replicas asks for 3`)
	l.sees(`kafka-configs.sh $B --alter --topic orders --add-config min.insync.replicas=2; wait; audit; sim get config orders min.insync.replicas`,
		`^sent=2 acknowledged=2 `, `^2$`)
}

func onlyStaleReplicas(l learner) {
	const outage = `seq 2 | send; sim broker stop 2; seq 3 4 | send; sim broker stop 1; sim broker start 2`
	l.gets(`on 1:2; `+outage+`; sim get leader orders 0`, "-")
	l.sees(`$produce --count 1 & sleep 2; audit`, `^waiting: 1 .*that still run are out of sync. Only an unclean election`)
	l.sees(`elect unclean; wait; audit`, `^sent=5 acknowledged=5 failed=0 lost=2 `, `offsets 2 to 3. .*an unclean election chose broker 2`)
	l.gets(`console --from-beginning --formatter-property print.offset=true | tail -1`, "Offset:2\torder-1 created")
	l.sees(`again 1:2; `+outage+`; sim broker start 1; audit; sim get end orders`, `lost=0 `, `^4$`)
}

func acknowledgementLost(l learner) {
	l.sees(`on 1:2:3; sim net drop-ack; echo paid | send --command-property enable.idempotence=false; audit; sim get copies orders`,
		`^sent=1 acknowledged=1 failed=0 lost=0 duplicated=1$`, `closed before an answer came. p1 sent the batch again, and without idempotence`, `^1$`)
	l.sees(`sim why orders 0 0`, `The same record was also written at offset 1`)
	l.gets(`again 1:2:3; sim net drop-ack --count 2; echo paid | send; sim get copies orders; console --from-beginning`, "0\npaid")
}

// The batches that were in flight behind the first are written too, and then all come again.
func retryReorders(l learner) {
	const burst = `sim net delay 50ms; $produce --rate 50 --count 100 --entities 1 -X linger.ms=0 "$@" & sleep 2; sim net drop-ack; wait
		sim net delay 0; $consume --count $(sim get end orders); sim audit --group $group`
	l.sees(`on 1:2:3; group=g; set -- -X enable.idempotence=false; `+burst,
		`reordered=[1-9]`, `p1 sent a batch again, and it reached partition 0 after a later one. Idempotence prevents that`)
	l.sees(`again 1:2:3; group=g2; consume=${consume}2; set --; `+burst, `^processed=100 duplicated=0 skipped=0 reordered=0 `)
}

func leadersSkewed(l learner) {
	l.gets(`on 1:2:3; sim broker stop 1; sim broker start 1; sleep $((298 - SECONDS)); sim get leader orders 0`, "2")
	l.hasTold(`Broker 1 is running again. .*Preferred leaders return at a check every 300 seconds`)
	l.gets(`sleep 3; sim get leader orders 0`, "1")
	l.gets(`sim broker stop 1; sim broker start 1; sim get leader orders 0; elect preferred >/dev/null; sim get leader orders 0`, "2\n1")
}

func coordinatorDies(l learner) {
	l.does(`on 1:2:3; $consume -X auto.commit.interval.ms=1000 & $produce --rate 5 -X acks=1 & sleep 10`)
	coordinator := string(rune('0' + l.Groups()[0].Coordinator))
	l.gets(`sim broker kill `+coordinator+`; before=$(sim get committed g orders 0); sleep 6; echo $(($(sim get committed g orders 0) - before))`, "0")
	l.hasTold(`g has no coordinator. The leader of its partition of __consumer_offsets is down`)
	l.gets(`sleep 10; (($(sim get lag g) <= 10)) && sim get members g; sim get duplicated g`, "1\n0")
	l.hasTold(`Broker [^` + coordinator + `] now coordinates g`)
	l.hasToldOnce(`g has rebalanced`)
}

func offsetsUsedAgain(l learner) {
	l.does(`on 1:2; seq 2 | send; sim broker stop 2; seq 3 4 | send; console --group g --from-beginning
		groups --reset-offsets --group h --topic orders --to-latest --execute
		sim broker stop 1; sim broker start 2; elect unclean; printf 'x\ny\nz\n' | send`)
	l.sees(`sim audit --group g`, `^processed=4 duplicated=0 skipped=0 reordered=0 pending=3$`)
	l.gets(`console --group g`, "x\ny\nz")
	l.sees(`sim audit --group g`, `^processed=7 duplicated=0 skipped=0 reordered=0 pending=0$`)
	l.gets(`console --group h`, "z") // a reset stores no leader epoch
}

func bootstrapDown(l learner) {
	l.sees(`on 2:3; sim broker stop 1; echo a | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders; audit`,
		`^note: localhost:9092 is broker 1, which is down.*localhost:9092,localhost:9093,localhost:9094`, `failed=1 `, `max.block.ms \(60000\)`)
	l.sees(`echo a | send; echo b | kafka-console-producer.sh --bootstrap-server kafka:9092 --topic orders; audit`, `acknowledged=2 `, `!note:`)
}
