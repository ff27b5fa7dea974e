package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
)

func TestFaultCommandsRefuseBadInput(t *testing.T) {
	l := newLearner(t, 1)
	before := l.Digest()
	for command, want := range map[string]string{
		"sim broker stop":                      "give one broker's id",
		"sim broker kill 4":                    "there is no broker '4'; the brokers are 1, 2 and 3",
		"sim broker kill kafka-1":              "there is no broker 'kafka-1'",
		"sim broker crash 1":                   "there is no command 'crash'",
		"sim broker slow 1":                    "give a broker's id and a duration",
		"sim broker slow 1 5":                  "a duration with a unit from 1ms to 1h.* not '5'",
		"sim net delay 2h":                     "from 1ms to 1h",
		"sim net drop-ack --count many":        "--count takes a whole number",
		"sim chaos":                            "--for is required",
		"sim chaos --for 1000h":                "--for takes at most 168h",
		"sim chaos --for 1m --faults kill,fog": "--faults takes some of .* not 'fog'",
		"sim audit --topic nothing":            "there is no topic 'nothing'",
		"sim audit --topic t --group g":        "give either --group or --topic",
	} {
		l.sees(command+"; echo status $?", want, `^status 1$`)
	}
	if l.Digest() != before || l.Network() != (engine.Network{}) {
		t.Error("a refused command has changed something")
	}
}

func TestAskingForWhatIsSoAlreadySaysSo(t *testing.T) {
	l := newLearner(t, 1)
	l.sees(`sim broker start 1 && sim broker thaw 1 && sim broker reconnect 1 && echo fine`, `running already`, `not frozen`, `not isolated`, `^fine$`)
	l.sees(`sim broker kill 1; sim broker stop 1 && ! sim broker freeze 1 && echo fine`, `down already`, `cannot be frozen`, `^fine$`)
	l.sees(`sim broker freeze 2; sim broker start 2 || echo refused`, `sim broker thaw 2`, `^refused$`)
	l.sees(`sim broker isolate 1; sim broker start 1 || echo refused`, `cannot reach the controller`, `^refused$`)
	l.does(`sim broker reconnect 1; sim broker stop 2; sleep 12`)
	if b := l.Brokers(); b[0].State != engine.BrokerRunning || b[0].Fenced || b[1].State != engine.BrokerStopped || !b[1].Fenced {
		t.Errorf("got %+v", b)
	}
}

func TestACrashedBrokerIsFencedAfterSevenToTenSeconds(t *testing.T) {
	var waits []time.Duration
	for tenths := range 180 {
		l := newLearner(t, 1)
		l.Advance(time.Duration(tenths)*100*time.Millisecond+time.Second, math.MaxInt64)
		l.does(`sim broker kill 2`)
		waits = append(waits, l.Brokers()[1].FencedAt-l.Now())
	}
	if least, most := slices.Min(waits), slices.Max(waits); least.Round(time.Second) != 7*time.Second || most.Round(time.Second) != 10*time.Second {
		t.Errorf("from %v to %v", least, most)
	}
}

func TestFaultsDoNotExistUnderRulesLevel1(t *testing.T) {
	p := engine.NewWithRules(1, 1)
	defer p.Close()
	p.Apply(engine.Input{Terminal: "main", Text: "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic t >/dev/null; " +
		"for c in 'broker kill 1' 'net delay 1s' 'chaos --for 1m' 'audit --topic t' 'get leader t 0'; do sim $c 2>/dev/null; echo -n $?; done; " +
		"echo a | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic t --max-memory-bytes 1000; sim get end t"})
	for p.Now() < time.Minute {
		p.Advance(time.Minute, math.MaxInt64)
	}
	if !slices.ContainsFunc(p.Scrollback("main", 10), func(row engine.Row) bool { return row.Text == "111111" }) {
		t.Errorf("got %+v", p.Scrollback("main", 10))
	}
}

const underChaos = `B='--bootstrap-server localhost:9092,localhost:9093,localhost:9094'
topic 3 --replication-factor 3 --config min.insync.replicas=2
$consume --commit after --work 10ms 2>/dev/null & $produce --rate 5 --count 3000 2>/dev/null & sleep 5
`

func TestChaosLosesNothingOfACarefulShopAndHealsAll(t *testing.T) {
	underSeeds(t, 4, func(l learner) {
		l.does(underChaos)
		faults := l.Run("main", "sim chaos --for 10m --seed $RANDOM").Stdout
		if count := strings.Count(faults, "\n"); count < 20 {
			l.t.Errorf("only %d faults:\n%s", count, faults)
		}
		for _, b := range l.Brokers() {
			if b.State != engine.BrokerRunning || b.Isolated || b.Slow > 0 || l.Network() != (engine.Network{}) {
				l.t.Errorf("not healed: %+v, %+v", b, l.Network())
			}
		}
		l.sees(`sleep 3m; sim audit --topic orders; sim audit --group g; sim get members g`,
			`^sent=3000 acknowledged=3000 failed=0 lost=0 duplicated=0$`, `^processed=3000 .* skipped=0 reordered=0 pending=0$`, `^1$`)
		again := engine.Replay(l.Journal())
		defer again.Close()
		if again.Digest() != l.Digest() {
			l.t.Error("the replay has another digest")
		}
	})
}

func TestChaosDependsOnItsOwnSeed(t *testing.T) {
	faults := func(playground uint64, flags string) string {
		return newLearner(t, playground).does("sim chaos --for 2m --faults kill,freeze,slow " + flags)
	}
	if a := faults(1, "--seed 7"); a != faults(2, "--seed 7") || a == faults(1, "--seed 8") || strings.Contains(a, "isolate") {
		t.Errorf("got %s", a)
	}
}

func TestChaosHealsWhenItIsCutShort(t *testing.T) {
	for _, signal := range []string{"TERM", "KILL"} {
		l := newLearner(t, 1)
		l.sees(`sim chaos --for 1h --faults freeze >faults & until [ -s faults ]; do sleep 1; done; sim chaos --for 1m`, `running already`)
		l.does(`kill -` + signal + ` $!; wait`)
		if isIll := func(b engine.Broker) bool { return b.State != engine.BrokerRunning }; slices.ContainsFunc(l.Brokers(), isIll) || l.Network().ChaosEnds != 0 {
			t.Errorf("after %s: %+v", signal, l.Brokers())
		}
	}
}

func TestADeposedLeadersRecordsCountTowardTheLimitUntilTheyAreCutOff(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`kafka-topics.sh $B --create --topic orders --replica-assignment 1:2; sim broker isolate 1; sleep 12
		big() { yes "$(head -c 900000 /dev/zero | tr '\0' x)" | head -$1 | kcat -b localhost:9092 -P -t orders -X acks=1; }`)
	l.sees(`big 310`, `holds at most 256 MiB`)
	l.sees(`sim broker reconnect 1; big 2; sim get end orders`, `^2$`, `!at most`)
}

func TestAScriptsConsumerOutlastsAFailoverButNotAnOutage(t *testing.T) {
	l := newLearner(t, 1)
	l.does(failureShorthand + `on 1:2; echo one | send; sim broker freeze 1; sim broker freeze 2; (sleep 25; sim broker thaw 2; sim broker thaw 1) &`)
	l.gets(`console --partition 0 --offset earliest --max-messages 1`, "one")
	l.sees(`for id in 1 2 3; do sim broker kill $id; done; began=$SECONDS; console --max-messages 1; echo $? $((SECONDS - began))`,
		`^130 61$`, `No broker is running`, `waited 60 seconds for a broker`)
}

func TestAGroupWithoutEpochsSkipsOffsetsThatAreUsedAgain(t *testing.T) {
	l := newLearner(t, 1)
	l.does(failureShorthand + `read_all() { kcat -b localhost:9094 -G g -X auto.offset.reset=earliest -e -q orders; }
		on 1:2; seq 2 | send; sim broker stop 2; seq 3 4 | send; read_all
		sim broker stop 1; sim broker start 2; elect unclean; printf 'x\ny\nz\n' | send`)
	l.gets(`read_all`, "z")
	l.sees(`sim audit --group g`, `^processed=5 duplicated=0 skipped=2 `, `offsets 2 to 3. The log was cut back to offset 2 .*no leader epoch`)
}

func TestKeylessRecordsAvoidAnOfflinePartition(t *testing.T) {
	underSeeds(t, 5, func(l learner) {
		l.does(failureShorthand + `on 1,2,3; sim broker stop 3`)
		l.gets(`$produce --count 3000 --key none -X batch.size=200; sim get acknowledged orders; sim get end orders 2`, "3000\n0")
		l.gets(`$produce --count 30 -X partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner; sim get acknowledged orders`, "3030")
	})
}
