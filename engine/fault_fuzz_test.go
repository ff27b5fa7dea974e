package engine_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

// liveClients has a producer and a consumer of each kind at work.
const liveClients = `
topic 2 --replication-factor 3 --config min.insync.replicas=2
$produce --rate 0.5 &
$produce --rate 0.5 --transactional-id a --transaction-size 2 --abort-every 3 &
$consume &
sim consume --topic orders --group s --share &
sim consume --topic orders --group p --output out --transactional-id b -X group.protocol=consumer &
docker run -d --name reader apache/kafka kafka-console-consumer.sh $B --topic orders --group r > /dev/null
sleep 9; for group in g s p r; do sim get members $group; done`

// faultCommands have N where a number from 1 to 3 goes.
var faultCommands = []string{
	"sim broker stop N", "sim broker kill N", "sim broker powercut N", "sim broker start N", "sim broker freeze N", "sim broker thaw N",
	"sim broker isolate N", "sim broker reconnect N", "sim broker slow N 40s", "sim broker slow N 0",
	"sim net drop-ack --count N", "sim net delay N00ms", "sim net delay N0s", "sim net delay 0",
	"sim chaos --for N0s --seed N", "sim chaos --for Nm --faults consumer,powercut", "pkill -9 -f 'sim chaos'",
	"docker stop kafka-N", "docker kill kafka-N", "docker start kafka-N", "docker restart kafka-N", "docker pause kafka-N",
	"docker unpause kafka-N", "docker compose restart -t 0 kafka-N", "docker logs -f kafka-N",
	"docker restart reader", "docker pause reader", "docker rm -f reader",
}

// FuzzFaults runs fault commands amid live clients, each in the background so that they overlap. Then it heals all,
// and demands a cluster that works. A step is two bytes: a command, and its number with the pause after it.
// The commands past the end of the table are the typed line.
func FuzzFaults(f *testing.F) {
	typed := byte(len(faultCommands))
	for _, line := range []string{
		"sim broker slow 2 1h", "sim net delay 1h", "sim net drop-ack --count 1000000", "sim chaos --for 168h --seed 0 --faults stop,delay",
		"docker kill -s STOP kafka-1 reader", "docker compose stop -t 1 kafka-1 kafka-2 kafka-3", "docker ps -a --format {{.Names}}",
	} {
		f.Add([]byte{typed, 12, 1, 7}, line)
	}
	for i := range typed {
		f.Add([]byte{i, 9, (i + 1) % typed, 3, (i + 7) % typed, 13}, "")
	}
	f.Fuzz(func(t *testing.T, steps []byte, line string) {
		const mostSteps = 16
		words := strings.Fields(line)
		isFault := len(words) == 0 || words[0] == "docker" && !strings.Contains(line, "run") && !strings.Contains(line, "exec") ||
			len(words) > 1 && words[0] == "sim" && (words[1] == "broker" || words[1] == "net" || words[1] == "chaos")
		if !isFault || len(steps) > 2*mostSteps || strings.ContainsAny(line, "'\x00") {
			t.Skip()
		}
		l := newLearner(t, 1)
		l.gets(liveClients, "1\n1\n1\n1")
		pauses := []time.Duration{time.Millisecond, 50 * time.Millisecond, time.Second, 4 * time.Second, 12 * time.Second, time.Minute}
		for i := 0; i+1 < len(steps); i += 2 {
			command, choice := "'"+strings.Join(words, "' '")+"'", int(steps[i+1])
			if n := steps[i] % (typed + 4); n < typed {
				command = strings.ReplaceAll(faultCommands[n], "N", fmt.Sprint(1+choice%3))
			}
			t.Log(l.Now(), command)
			l.Input(engine.Input{Terminal: "faults", Text: command + " &"})
			for until := l.Now() + pauses[choice/3%len(pauses)]; l.Now() < until; {
				l.Advance(until, math.MaxInt64)
			}
			l.Brokers()
			l.Replication("orders")
			l.Groups()
			l.Producers()
		}
		l.recovers()
	})
}

// recovers ends every fault. Then each replica must be in sync, and a new record must reach a new consumer.
func (l learner) recovers() {
	l.t.Helper()
	l.Run("faults", `kill -9 $(jobs -p); wait`)
	l.does(`sim net delay 0; sim net drop-ack --count 0
		for i in 1 2 3; do sim broker thaw $i; sim broker reconnect $i; sim broker slow $i 0; done
		for i in 1 2 3; do sim broker start $i; done
		sleep 120`)
	for _, partition := range l.Replication("orders") {
		for _, replica := range partition.Replicas {
			if !replica.InSync {
				l.t.Errorf("a replica stays out of sync: %+v", partition)
			}
		}
	}
	l.sees(`echo last | send; console --group new --from-beginning --timeout-ms 20000 | grep -m 1 last`, "^last$")
	for _, group := range []string{"g", "s", "p", "r"} {
		l.sees("sim audit --group "+group, "^processed=")
	}
	l.sees("sim audit --topic orders", "acknowledged=")
	l.Digest()
}
