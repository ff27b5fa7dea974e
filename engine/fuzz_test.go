package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/kafka/config"
)

// survives runs a script for a bounded time and work, and then asks for all that a front end shows.
func (l learner) survives(script string) {
	const work = 500_000
	l.Input(engine.Input{Terminal: "fuzz", Kind: engine.Script, Text: shorthand + script})
	until := l.Now() + 10*time.Minute
	for range 20 { // Advance also returns when a pace changes
		l.Advance(until, work/20)
	}
	l.Topics()
	l.Groups()
	l.Producers()
	l.Digest()
}

func FuzzFlags(f *testing.F) {
	for _, seed := range []string{
		"kafka-topics --create --topic t --replica-assignment 1:2,,3", "kafka-configs --alter --topic orders --add-config a=[,retention.ms=1",
		"kafka-consumer-groups --reset-offsets --group g --topic orders:0 --to-datetime 1-1-1T1:1:1.1+99 --execute",
		"kafka-get-offsets --topic-partitions :-,a:1-", "kafka-console-consumer --include ) --offset 1", "kcat -Ce -torders -f% -o-1",
		"kafka-producer-perf-test --topic t --num 3 --throughput 0 --payload-m", "sim consume --topic orders --group g -X heartbeat.interval.ms=-1",
		"kafka-topics --alter --topic orders --partitions 3", "kafka-topics --describe --topic o.*", "kafka-get-offsets --topic orders --time -1",
		"kafka-consumer-groups --reset-offsets --group g --all-topics --shift-by -9223372036854775808 --execute",
		"kafka-consumer-groups --reset-offsets --group g --topic orders --by-duration P1DT1S --dry-run",
		"kafka-consumer-groups --describe --group g --members --verbose", "kafka-consumer-groups --delete-offsets --group g --topic orders:1",
		"kafka-console-consumer --topic orders --partition 1 --offset 2 --max-messages 1 --timeout-ms 9 --formatter-property print.key=true",
		"kafka-console-producer --topic orders --reader-property parse.key=true --reader-property key.separator=: --batch-size 1 --timeout 0 --sync",
		"kafka-producer-perf-test --topic orders --num-records 9 --record-size 9 --throughput 1e-9", "kafka-delete-records --offset-json-file /dev/stdin",
		"kcat -P -t orders -K: -p 1 -H a=b -D : -c 1", "kcat -G g orders -o s@1 -J", "kcat -Q -t orders:0:-1", "kcat -L -t orders",
		"sim produce --topic orders --count 9 --rate 0.5 --entities 2 --events a,b --key type --size 9",
		"sim consume --topic orders --group g --count 9 --work 1s --slow 1=2h --commit after",
		"sim hash --partitions 3 --to 2147483647 a", "sim why orders 1 0", "sim get committed g orders 1", "sim audit --group g",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		tool, flags, _ := strings.Cut(line, " ")
		if !strings.HasPrefix(tool, "k") && tool != "sim" || strings.ContainsAny(line, "'\x00") {
			t.Skip()
		}
		if tool == "kcat" {
			flags = "-b b:1 " + flags
		} else if tool != "sim" {
			flags = "--bootstrap-server b:1 " + flags
		}
		l := newLearner(t, 1)
		l.does(`topic 2; $produce --count 6; $consume --count 2`)
		l.Complete(line)
		l.survives(`echo k:v | timeout -s KILL 20 '` + strings.Join(strings.Fields(tool+" "+flags), "' '") + `'`)
	})
}

// FuzzConfig gives two settings to the topic and to each client that has them, and then uses the cluster.
func FuzzConfig(f *testing.F) {
	var settings config.Table
	for _, s := range slices.Concat(config.Topic(), config.Producer(), config.Consumer()) {
		if _, seen := settings.Find(s.Name); !seen {
			settings = append(settings, s)
		}
	}
	for i, s := range settings {
		if s.Simulated {
			f.Add(uint8(i), s.Default, uint8(i+1), "0")
			f.Add(uint8(i), "0", uint8(i+1), "2147483647")
			f.Add(uint8(i), "9223372036854775807", uint8(i+1), "-1")
		}
	}
	protocol := slices.Index(settings.Names(), "group.protocol")
	f.Add(uint8(protocol), "consumer", uint8(protocol+1), "range")
	f.Fuzz(func(t *testing.T, key1 uint8, value1 string, key2 uint8, value2 string) {
		if strings.ContainsAny(value1+value2, "'\x00") {
			t.Skip()
		}
		given := func(flag string, table config.Table) (flags string) {
			for i, key := range []uint8{key1, key2} {
				if s, ok := table.Find(settings[int(key)%len(settings)].Name); ok {
					flags += " " + flag + " '" + s.Name + "=" + []string{value1, value2}[i] + "'"
				}
			}
			return flags
		}
		newLearner(t, 1).survives(strings.Join([]string{
			"topic 2" + given("--config", config.Topic()),
			"$consume --work 1s" + given("-X", config.Consumer()) + " &",
			"$produce --count 9 --rate 1" + given("-X", config.Producer()),
			"echo k:v | keyed" + given("--command-property", config.Producer()),
			"echo k:v | kcat -P -b b:1 -t orders -K:" + given("-X", config.Producer()),
			"console --group g --max-messages 1 --timeout-ms 9000" + given("--command-property", config.Consumer()),
			"kill %1; kafka-configs.sh $B --describe --topic orders --all; sim audit --group g",
		}, "\n"))
	})
}
