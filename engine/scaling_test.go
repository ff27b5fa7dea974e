package engine_test

import (
	"fmt"
	"math"
	"strconv"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/tenfold"
)

var axes = []tenfold.Axis{
	{Name: "records", Size: 100_000, Run: func(tb testing.TB, n int) any { return roundTrip(tb, 3, n, "") }},
	{Name: "partitions", Size: 1000, Run: func(tb testing.TB, n int) any { return roundTrip(tb, n, 10*n, "") }},
	scripted("partitions, streaming", 1000, `topic $n; for i in 1 2 3; do $consume & done
		$produce --rate 100 --count 6000; sleep 10; is 0 lag g`),
	scripted("partitions, with replicas and faults", 200, `topic $n --replication-factor 3; $consume & $produce --count $((5 * n))
		sim broker kill 2; sleep 15; sim broker stop 3; $produce --count $((5 * n))
		sim broker start 2; sim broker start 3; sleep 10m; is $((10 * n)) processed g`),
	{Name: "members, range", Size: 19, Run: members("")},
	{Name: "members, cooperative", Size: 19, Run: members("-X partition.assignment.strategy=org.apache.kafka.clients.consumer.CooperativeStickyAssignor")},
	{Name: "members, uniform", Size: 19, Run: members("-X group.protocol=consumer")},
	scripted("members, in a share group", 19, `topic $n; for i in $(seq $n); do $consume --share & done; sleep 30
		kill $!; sleep 30; $consume --share & sleep 30; $produce --count $((50 * n)); sleep 10; is $((50 * n)) processed g`),
	scripted("records, in a share group", 20_000, `topic 3; $consume --share & $consume --share & sleep 12
		$produce --count $n; sleep 5; is $n processed g`),
	scripted("records, released in a share group", 1500, `topic 3; $consume --share --fail paid --on-error retry 2> /dev/null & sleep 12
		$produce --count $n; sleep $((n / 10)); is $((n / 3)) archived g; sim audit --group g > /dev/null`),
	scripted("transactions", 5000, `topic 3; $produce --count $((2 * n)) --transactional-id a --transaction-size 2 --abort-every 2
		$consume --output out --transactional-id b --count $n -X max.poll.records=5; is $n output g out; is 0 skipped g`),
	scripted("transactional ids", 90, `topic 3; for i in $(seq $n); do $produce --count 2 --transactional-id a$i; done
		$consume --count $((2 * n)); is $((2 * n)) processed g`),
	scripted("dead letters", 5000, `topic 3; $produce --count $((3 * n))
		$consume --fail paid --on-error dead-letter=dead 2> /dev/null; is $n dead-lettered g`),
	scripted("keys, compacted", 15_000, `topic 1 --config cleanup.policy=compact --config max.compaction.lag.ms=10000
		$produce --count $((3 * n)) --rate 150; is $n keys orders`),
	scripted("transactions, compacted", 2000, `topic 1 --config cleanup.policy=compact --config max.compaction.lag.ms=10000
		$produce --count $((3 * n)) --rate 30 --transactional-id t --transaction-size 3; is $n keys orders`),
	scripted("segments", 1000, `topic 1 --config segment.ms=500 --config retention.bytes=1000000000; $consume &
		$produce --count $n --rate 1; sleep 1; is $n processed g`),
	scripted("faults", 20, `topic 3 --replication-factor 3; $consume & $consume & $produce --rate 2 &
		sim chaos --for $((20 * n))s > /dev/null; sleep 60; is 0 lost orders; is 0 skipped g`),
	scripted("elections", 20, `topic 1 --replication-factor 3; $consume & $produce --rate 50 -X acks=1 &
		for i in $(seq $n); do sim broker powercut $((1 + i % 3)); sim broker start $((1 + i % 3)); sleep 3; done
		sleep 10; is 1 members g; sim audit --group g > /dev/null; sim audit --topic orders > /dev/null`),
	scripted("lost records, of two producers", 2000, `topic 1 --replication-factor 3
		for i in 1 2; do $produce --count $n --rate $((n / 100)) -X acks=1 -X linger.ms=0 2> /dev/null & done
		sleep 2; sim broker isolate $(sim get leader orders 0); sleep 110; [ $(sim get lost orders) -gt $n ]`),
	scripted("batches, waiting for a broker", 120, `topic 1 --replication-factor 1
		$produce --count $((50 * n)) --rate 50 -X batch.size=100 -X delivery.timeout.ms=2000000000 2> /dev/null & sleep 3
		leader=$(sim get leader orders 0); sim broker kill $leader; sleep $n; sim broker start $leader; wait; is $((50 * n)) end orders`),
	scripted("retries of a batch", 100, `topic 1; sim net drop-ack --count $n
		$produce --count 1 -X enable.idempotence=false -X request.timeout.ms=100 -X delivery.timeout.ms=2000000000 2> /dev/null
		is $n copies orders`),
	scripted("records, in overlapping aborts", 4000, `topic 1; for id in a b; do
			$produce --count $n --rate 1000 --transactional-id $id --transaction-size $n --abort-every 1 -X linger.ms=0 &
		done; wait; is $((2 * n)) aborted orders`),
	scripted("skips, made up after a reset", 6000, `topic 1; $produce --count $((3 * n)) --entities 1
		$consume --fail paid --on-error skip 2> /dev/null; is $n skipped g
		groups --reset-offsets --group g --topic orders --to-earliest --execute > /dev/null; $consume; is 0 skipped g`),
	scripted("producers named in a fact", 1000, `topic 1; $produce --count $((10 * n))
		is $((10 * n)) sent-by orders $(seq -s , -f p%g $n -1 1)`),
	scripted("events", 100, `topic 3; $consume & for i in $(seq $n); do $consume & sleep 9; kill $!; done; sleep 9; is 1 members g`),
	scripted("topics", 45, `for i in $(seq $n); do sim produce --topic t$i --count 3 2> /dev/null; done
		sim consume --topic $(seq -s , -f t%g $n) --group g --count $((3 * n)); is $((3 * n)) processed g`),
	scripted("topics, under a pattern", 45, `for i in 1 2 3; do
			kafka-console-consumer.sh $B --include 't.*' --group g --from-beginning --command-property metadata.max.age.ms=5000 > /dev/null &
		done
		for i in $(seq $n); do echo a | kcat -P -b b:1 -t t$i & ((i % (n / 9))) || sleep 10; done; sleep 20; is $n processed g`),
	scripted("groups", 19, `topic 3; for i in $(seq $n); do sim consume --topic orders --group g$i & done
		$produce --count 300 --rate 10; sleep 10; groups --describe --all-groups > /dev/null; is 300 processed g$n`),
	scripted("appends to a variable", 5000, `for ((i = 0; i < n; i++)); do s+="order-$i:created "; all+=($i); done; [ ${#all[@]} = $n ]`),
	{Name: "rows of a pasted table", Size: 5000, Run: pastedRows},
	{Name: "journal", Size: 500, Run: replayLines},
	{Name: "terminals", Size: 19, Run: busyTerminals},
}

func BenchmarkTenfold(b *testing.B) {
	tenfold.Benchmark(b, axes...)
	// Each new leader copies the list of its log's markers. That is quick, but allocates more than the test allows.
	tenfold.Benchmark(b, scripted("elections, under transactions", 20, `topic 1 --replication-factor 3
		$produce --rate 20 --transactional-id t --transaction-size 2 --abort-every 2 2> /dev/null &
		for i in $(seq $n); do sim broker stop $((1 + i % 3)); sim broker start $((1 + i % 3)); sleep 5; done
		is 1 producers orders; is 0 lost orders`))
}

func TestTenTimesAsMuchTakesAtMostTwelveTimesTheMemory(t *testing.T) { tenfold.Test(t, axes...) }

// scripted is a script that has its size in $n. It shows that the job was done with `is VALUE FACT`.
func scripted(name string, size int, script string) tenfold.Axis {
	const is = `is() { local got=$(sim get "${@:2}"); [ "$got" = $1 ] || echo "${*:2} is $got, not $1"; }`
	return tenfold.Axis{Name: name, Size: size, Run: func(tb testing.TB, n int) any {
		return play(tb, fmt.Sprintf("%s; n=%d; %s", is, n, script), "")
	}}
}

// pastedRows diagnoses two tables of one group, in which every tenth partition is stuck.
func pastedRows(tb testing.TB, rows int) any {
	text := stuckTables(rows / 2)
	diagnoses, refusal := engine.Diagnose(text)
	if refusal != nil || diagnoses[0].Findings == nil {
		tb.Fatal(refusal)
	}
	return []any{text, diagnoses}
}

// members has a group form, lose one member, gain one, and read five partitions each.
func members(flags string) func(testing.TB, int) any {
	return func(tb testing.TB, n int) any {
		return play(tb, fmt.Sprintf(`topic %d; for i in {1..%d}; do $consume %s & done; sleep 30
			kill $!; sleep 30; $consume %[3]s & sleep 30; $produce --count %[1]d; sleep 10
			sim get members g; sim get state g; sim get processed g`, 5*n, n, flags), fmt.Sprintf("%d\nStable\n%d\n", n, 5*n))
	}
}

// replayLines replays a journal in which each line sends a record.
func replayLines(tb testing.TB, lines int) any {
	journal := engine.Journal{Seed: engine.DefaultSeed}
	for range lines {
		journal.Entries = append(journal.Entries, engine.Entry{
			At: journal.Now, Input: engine.Input{Terminal: "main", Text: "sim produce --topic orders --count 1"},
		})
		journal.Now += 5 * time.Second
	}
	p := engine.Replay(journal)
	if end := p.Topics()[0].Partitions[0].End; end != int64(lines) {
		tb.Fatalf("%d lines sent %d records", lines, end)
	}
	return p
}

// busyTerminals has a consumer in each terminal, and advances frame by frame as the page does.
func busyTerminals(tb testing.TB, n int) any {
	p := play(tb, `topic 3; $produce --count 30`, "")
	for i := range n {
		p.Input(engine.Input{Terminal: strconv.Itoa(i), Text: fmt.Sprint("sim consume --topic orders --group g", i)})
	}
	for p.Now() < 30*time.Second {
		p.Advance(p.Now()+16*time.Millisecond, math.MaxInt64)
	}
	if r := p.Run("main", fmt.Sprint("sim get processed g", n-1)); r.Stdout != "30\n" {
		tb.Fatalf("got %+v", r)
	}
	return p
}
