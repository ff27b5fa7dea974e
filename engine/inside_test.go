package engine_test

import (
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

// newInsider has a topic on brokers 1 and 2, and names for its first segment.
func newInsider(t *testing.T, topicFlags string) learner {
	l := newLearner(t, 1)
	l.does(`kafka-topics.sh $B --create --topic orders --replica-assignment 1:2 ` + topicFlags + `
		K=/var/lib/kafka Z=00000000000000000000; F=$K/1/orders-0/$Z.log
		dump() { kafka-dump-log.sh --files "$@"; }
		values() { dump $K/$1/orders-0/$Z.log --print-data-log | grep -o 'payload: .*' | cut -c10- | xargs; }`)
	return l
}

func TestABrokersFilesCannotBeChanged(t *testing.T) {
	l := newInsider(t, "")
	l.does(`echo a | send; echo x > mine`)
	for _, script := range []string{
		`echo x >> $F`, `touch $K/1/new`, `rm $F`, `rm -rf /tmp/kafka-logs/*`, `mkdir -p $K/2/a/b`, `cp mine $F`,
		`mv $F moved`, `sed -i s/a/b/ $K/1/meta.properties`, `chmod 600 $F`, `rm -r /var/lib`,
	} {
		l.sees(script+`; echo "exit $?"`, `Read-only file system`, `^exit 1$`)
	}
	l.sees(`mkdir /tmp/kafka-logs && rm -rf /tmp/kafka-logs /tmp/kraft-combined-logs; echo "exit $?"`, `^exit 0$`, `read-only here`)
	l.sees(`cd $K/1/nothing; cp $K/1/nothing x`, `cd: .*No such file`, `cannot stat`, `!note:`)
	l.gets(`values 1; [ -s $F ] && [ ! -w $F ] && echo fixed`, "a\nfixed")
	l.gets(`echo b > $K/beside; ls $K | xargs; ls /tmp`, "1 2 3 beside")
}

func TestTheTutorialsFoldersFollowDockerExec(t *testing.T) {
	l := newInsider(t, "")
	l.gets(`grep -h node.id /tmp/kraft-combined-logs/meta.properties
		docker exec kafka-2 grep node.id /var/lib/kafka/data/meta.properties
		docker compose exec broker3 sh -c 'cd /tmp/kafka-logs; grep node.id meta*'
		docker exec -it kafka-2 bash
		grep node.id /tmp/kafka-logs/meta.properties
		exit
		grep node.id /tmp/kafka-logs/meta.properties`, "node.id=1\nnode.id=2\nnode.id=3\nnode.id=2\nnode.id=1")
	l.gets(`cd $K; echo */orders-*/*.log; ls 1/orders-00 1/orders 1/orders-0/0.log 1/-0 2>&1 | wc -l`,
		"1/orders-0/00000000000000000000.log 2/orders-0/00000000000000000000.log\n4")
}

func TestEachBrokerShowsItsOwnCopy(t *testing.T) {
	l := newInsider(t, "")
	l.gets(`echo a | send; sim broker slow 2 20s; echo b | send --command-property acks=1; values 1; values 2
		ls -l $K/[12]/orders-0/*.log | tr -s ' ' | cut -d' ' -f5`, "a b\na\n138\n69")
	l.gets(`sim broker slow 2 0; docker stop kafka-2 >/dev/null; echo c | send; values 1; values 2
		tail -qn 1 $K/[12]/replication-offset-checkpoint`, "a b c\na b\norders 0 3\norders 0 2")
	l.gets(`kafka-topics.sh $B --delete --topic orders; topic 1; echo new | send; values 2`, "a b")
	l.gets(`docker start kafka-2 >/dev/null; cat $K/2/orders-0/*.log 2>/dev/null | wc -c`, "0")
}

func TestASegmentHasTheSizeThatItIsListedWith(t *testing.T) {
	for _, flags := range []string{"", "--config message.timestamp.type=LogAppendTime", "--config cleanup.policy=compact"} {
		l := newInsider(t, "--config segment.ms=5000 "+flags)
		l.does(`$produce --count 400 --entities 7 --rate 200 -X linger.ms=900; sleep 6; $produce --count 1; sleep 60`)
		sizes := strings.Fields(l.Run("main", `ls -l $F | tr -s ' ' | cut -d' ' -f5; cat $F | wc -c
			sum=0; for n in $(dump $F | grep -o ' size: [0-9]*' | cut -c8-); do sum=$((sum+n)); done; echo $sum`).Stdout)
		if len(sizes) != 3 || sizes[0] == "0" || sizes[0] != sizes[1] || sizes[0] != sizes[2] {
			t.Errorf("%s: ls, wc and the batches give %v", flags, sizes)
		}
		l.sees(`dump $F --print-data-log`, `offset: 399 .* sequence: 399 .* key: order-`, `!isvalid: false`)
	}
}

func TestFilesStayWholeThroughFaultsAndAgreeAfterThem(t *testing.T) {
	underSeeds(t, 6, func(l learner) {
		l.does(`topic 2 --replication-factor 3 --config segment.ms=20000; cd /var/lib/kafka
			$produce --rate 20 --count 3000 -X acks=1 & $consume >/dev/null & sim chaos --for 150s --seed $RANDOM >/dev/null &`)
		l.gets(`for i in {1..25}; do
				sleep 7; cat */*checkpoint */orders*/leader-epoch-checkpoint >/dev/null || echo unreadable
				for f in */orders*/*.log */__consumer_offsets-3/*.log; do
					[ -f $f ] && listed=$(ls -l $f) && cp $f copy && [ "$listed" = "$(ls -l $f)" ] || continue
					grep -q " $(wc -c < copy) Jan" <<<$listed || echo "$f has another size"
					compared=yes
				done
			done; echo $compared`, "yes")
		l.gets(`sleep 200; for id in 1 2 3; do cat $id/orders-*/*.log | base64 -w0; echo; done | uniq | wc -l`, "1")
	})
}

// Kafka's own kafka-dump-log.sh prints this checksum for these bytes.
func TestABatchHasKafkasBytes(t *testing.T) {
	l := newInsider(t, "")
	l.gets(`echo k:v | kcat -P -b localhost:9092 -t orders -K:; base64 -w0 $F; echo; dump $F | grep -o 'crc.*'`,
		"AAAAAAAAAAAAAAA6AAAAAALWBOlRAAAAAAAAAAABm3bar9AAAAGbdtqv0P//////////////////AAAAARAAAAACawJ2AA==\ncrc: 3590646097 isvalid: true")
}

func TestDumpingADamagedFileSaysSo(t *testing.T) {
	l := newInsider(t, "")
	l.does(`printf 'a:first\nabc:second\n' | keyed --sync`)
	l.sees(`head -c 100 $F > 0.log; dump 0.log`, `^baseOffset: 0 `, `^Found 26 invalid bytes at the end of 0.log$`)
	l.sees(`sed s/first/fir5t/ $F > 0.log; dump 0.log`, `baseOffset: 0 .*isvalid: false`, `baseOffset: 1 .*isvalid: true`)
	l.sees(`{ head -c 61 $F; yes | head -c 13; } > 0.log; dump 0.log --deep-iteration`, `isvalid: false`)
	l.sees(`{ head -c 61 $F; printf '\377%.0s' {1..13}; } > 0.log; dump 0.log --deep-iteration`, `no readable batch at position 0`)
	l.sees(`head -c 200 /dev/zero > 0.log; dump 0.log`, `no readable batch at position 0`)
	l.sees(`tail -c +75 $F > 1.log; dump 1.log --deep-iteration`, `^Non-consecutive offsets in /home/learner/1.log\n  -1 is followed by 1$`)
	l.sees(`dump $F --offsets-decoder`, `Error at offset 0, skipping`, `Unknown record type 24930 at offset 1`)
	l.sees(`dump abc.log`, `NumberFormatException: For input string: "abc"`)
	l.sees(`mkdir 2.log; dump 2.log`, `Is a directory`)
	l.sees(`dump $Z.snapshot; dump $F --verify-index-only`, `snapshot is not simulated`, `--verify-index-only is not simulated`)
	l.gets(`for i in {1..50}; do { head -c 57 $F; head -c 30 /dev/urandom; } > 0.log; dump 0.log --offsets-decoder; done 2>&1 | grep -c ^Dumping`, "50")
}

func TestDumpingAMillionRecordsYieldsToThePage(t *testing.T) {
	l := newInsider(t, "")
	l.does(`kafka-producer-perf-test.sh $B --topic orders --num-records 1000000 --record-size 10 --throughput -1`)
	l.Input(engine.Input{Terminal: "main", Text: `dump $F --print-data-log > /dev/null; echo finished`})
	until := l.Now() + time.Minute
	for range 10 {
		l.Advance(until, 100_000)
	}
	l.Input(engine.Input{Terminal: "main", Kind: engine.Interrupt})
	if l.Now() == until {
		t.Fatal("the whole dump fitted in a few slices of work")
	}
	l.Advance(until, 1<<40)
	l.gets(`echo $?; dump $F | tail -n 1 | grep -o 'lastOffset: [0-9]*'`, "130\nlastOffset: 999999")
}

func TestACommitIsOneIntegerInARecord(t *testing.T) {
	l := newInsider(t, "")
	l.does(`commits() { kafka-console-consumer.sh $B --topic __consumer_offsets --timeout-ms 6000 "$@"; }
		O='--formatter org.apache.kafka.tools.consumer.OffsetsMessageFormatter'; $produce --count 1500`)
	l.sees(`commits $O & sleep 1; $consume --count 3 --commit after; wait`, `"group":"g","topic":"orders","partition":0}},"value":.*"offset":3,`,
		`keeps its latest 500 records`, `!Kafka created it`)
	l.sees(`commits --from-beginning`, `add: --formatter org.*OffsetsMessageFormatter`)
	l.sees(`commits --formatter 'kafka.coordinator.group.GroupMetadataManager$OffsetsMessageFormatter'`, `Try: --formatter org`)
	l.gets(`kcat -C -b localhost:9092 -t __consumer_offsets -p 3 -e -q -f '%o '`, "0 1 2")
	l.sees(`commits $O --from-beginning --group reader --max-messages 2; sim audit --group reader`, `processed=2 `)
	for _, script := range []string{
		`echo x | kcat -P -b localhost:9092 -t __consumer_offsets`, `echo x | kafka-console-producer.sh $B --topic __consumer_offsets`,
	} {
		l.sees(script, `cannot be changed or written|Invalid topic|InvalidTopicException`)
	}
	l.does(`$consume --count 1497 --commit after -X max.poll.records=1`)
	l.gets(`commits $O --partition 3 --offset earliest | grep -o '"offset":[0-9]*' > all; n=$(wc -l < all); echo $((n >= 499 && n < 1497)); tail -n 1 all`,
		"1\n\"offset\":1500")
}

func TestTheVerifiableProducerReportsAsItGoes(t *testing.T) {
	l := newInsider(t, "")
	l.does(`verify() { kafka-verifiable-producer.sh $B --topic orders "$@"; }`)
	l.gets(`kafka-verifiable-producer.sh $B --topic orders --throughput 1 > out & sleep 3.5; grep -c success out
		kill $!; wait $!; echo $?; tail -n 1 out | cut -d, -f3,4`, "4\n143\n\"sent\":4,\"acked\":4")
	l.sees(`sim net drop-ack; verify --max-messages 1`, `"exception":"class org.apache.kafka.common.errors.NetworkException"`, `"sent":1,"acked":0`)
	l.sees(`echo retries=5 > p; sim net drop-ack; verify --max-messages 1 --command-config p`, `"offset":5,`, `"acked":1`)
	l.sees(`timeout 60 kafka-verifiable-producer.sh $B --topic orders --throughput 0`, `"sent":2,"acked":2`)
	l.sees(`verify --command-config none`, `none`, `!startup_complete`)
}

func TestTheConsumersPerformanceTestCounts(t *testing.T) {
	l := newInsider(t, "")
	l.does(`perf() { kafka-consumer-perf-test.sh $B --topic orders "$@"; }; $produce --count 1200`)
	l.sees(`perf --num-records 10`, `, 500, `, `timings are simulated`)
	l.sees(`perf --num-records 1 --from-latest --timeout 5000`, `timeout \(5000 ms\)`, `, 0.0000, 0, 0.0000, 3\d{3}, `)
	l.sees(`$produce --rate 10 --count 200 & perf --num-records 1400 --show-detailed-stats`, `^time, threadId`, `, 0, .*, 13\d\d, 10.0000, 0, 5000, `)
	l.sees(`perf --num-records 1 --command-property group.id=x`, `overrules the property group.id`)
	l.sees(`perf --num-records x`, `Cannot parse argument 'x'`)
	l.sees(`perf --num-records 1 --reporting-interval 0`, `must be greater than 0`)
}

func TestAnOldLinkCannotLookInside(t *testing.T) {
	_, shown := underRelease1(t, `{ ls /var/lib/kafka/1; echo $?; mkdir -p /tmp/kafka-logs; echo kept > /tmp/kafka-logs/a; ls /tmp/kafka-logs; `+
		`kafka-dump-log.sh; echo $?; kafka-verifiable-producer.sh; echo $?; kafka-consumer-perf-test.sh; echo $?; `+
		`kcat -C -b localhost:9092 -t __consumer_offsets; echo $?; `+
		`kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic __consumer_offsets; echo $?; } 2>/dev/null`)
	if want := "2\na\n127\n127\n127\n1\n1"; shown != want {
		t.Errorf("got %q, want %q", shown, want)
	}
}
