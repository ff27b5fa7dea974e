package engine

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const server = " --bootstrap-server localhost:9092"

// everything describes all that a front end can see of a playground.
func everything(p *Playground) string {
	text := fmt.Sprint(p.Now(), " ", p.Digest(), " ", p.Terminals())
	for _, t := range p.Terminals() {
		text += "\n" + screenOf(p, t.Name)
	}
	return text
}

func randomEntries(t *rapid.T) (entries []Entry) {
	texts := []string{
		"kafka-topics.sh --create --topic t --partitions 3" + server,
		"seq 300 | kafka-console-producer.sh --topic t" + server,
		"kafka-console-producer.sh --topic t" + server,
		"kafka-console-consumer.sh --topic t --group g --from-beginning" + server + " | tail -2",
		"kafka-console-consumer.sh --topic t --group g" + server + " &",
		"kafka-consumer-groups.sh --describe --group g" + server,
		"for i in {1..40}; do echo $RANDOM $(date +%s%N); done | sort -n | head -3",
		"seq 50 & seq 50 | cat -n & wait",
		"while sleep 3; do echo $EPOCHREALTIME >> f; done &",
		"timeout 0.0003 yes | wc -l",
		"kill %1", "kill -9 $!", "kill -STOP $!", "kill -CONT $!", "cat f", "cat", "sleep 12", "echo 'a", "sim digest",
	}
	at := time.Duration(0)
	for range rapid.IntRange(1, 12).Draw(t, "entries") {
		at += rapid.SampledFrom([]time.Duration{0, time.Microsecond, 70 * time.Microsecond, time.Second, 11 * time.Second}).Draw(t, "gap")
		entries = append(entries, Entry{at, Input{
			Terminal: rapid.SampledFrom([]string{"a", "b"}).Draw(t, "terminal"),
			Kind:     rapid.SampledFrom([]InputKind{Line, Line, Line, Script, Script, Interrupt, EndOfFile, Hangup}).Draw(t, "kind"),
			Text:     rapid.SampledFrom(texts).Draw(t, "text"),
		}})
	}
	return entries
}

func TestSlicingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		j := Journal{Seed: rapid.Uint64().Draw(t, "seed"), Entries: randomEntries(t)}
		j.Now = j.Entries[len(j.Entries)-1].At + 20*time.Second
		steps := rapid.SliceOfN(rapid.SampledFrom([]time.Duration{time.Microsecond, 16 * time.Millisecond, time.Hour}), 0, 3).Draw(t, "steps")
		steps = append(steps, 333*time.Millisecond)
		works := rapid.SliceOfN(rapid.SampledFrom([]int64{1, 50, 5000, math.MaxInt64}), 1, 3).Draw(t, "works")

		sliced := New(j.Seed)
		defer sliced.Close()
		slice := 0
		advance := func(to time.Duration) {
			for ; sliced.Now() < to; slice++ {
				sliced.Advance(min(to, sliced.Now()+steps[slice%len(steps)]), works[slice%len(works)])
			}
		}
		for _, entry := range j.Entries {
			advance(entry.At)
			sliced.Input(entry.Input)
		}
		advance(j.Now)

		replayed := Replay(sliced.Journal())
		defer replayed.Close()
		if got, want := everything(sliced), everything(replayed); got != want {
			t.Fatalf("in slices:\n%s\n\nreplayed:\n%s", got, want)
		}
	})
}

func TestRunsReplay(t *testing.T) {
	p := New(7)
	defer p.Close()
	p.Run("main", "seq 9 | kafka-console-producer.sh --topic t"+server+"; echo $RANDOM")
	p.Run("main", "sleep infinity")
	r := p.Start("main", "while :; do ((n++)); done", nil)
	r.workLeft = 100_000
	for !r.Continue(777) {
	}
	p.Run("main", "echo $n")
	replayed := Replay(p.Journal())
	defer replayed.Close()
	if got, want := everything(replayed), everything(p); got != want {
		t.Errorf("replayed:\n%s\n\nrun:\n%s", got, want)
	}
	if entries := p.Journal().Entries; len(entries) != 6 || entries[2].Kind != Stuck || entries[4].Kind != OverLimit {
		t.Errorf("the stops are not in the journal: %v", entries)
	}
}

// busyCluster keeps producers and consumers at work, and every query supplied with something to say.
const busyCluster = "kafka-topics.sh --create --topic t --replica-assignment 1:2,2:1 --config retention.ms=1000" + server + `
sim produce --topic t --count 12
sim consume --topic t --group g --count 6
echo '{"version":1,"partitions":[{"topic":"t","partition":0,"offset":2}]}' > d.json
kafka-delete-records.sh --offset-json-file d.json` + server + `
sim produce --topic t --rate 2 --key none -X batch.size=1 &
sim consume --topic t --group g --work 1s -X max.poll.records=2 &
sim produce --topic t --rate 1 --transactional-id tx --transaction-size 12 &
sim consume --topic t --group pipe --output u --fail paid --on-error skip &
kafka-configs.sh --alter --group s --add-config share.auto.offset.reset=earliest` + server + `
sim consume --share --topic t --group s --work 1s &
sim consume --topic t --group stuck --fail paid --on-error retry &
sim produce --topic w --count 1
for run in 1 2; do sim consume --topic w --group twice --output v --count 1 -X enable.auto.commit=false; done
sleep 6
sim broker slow 2 700ms; sim net delay 1ms
`

// carryOn shows any draw, event or process number that has been taken since busyCluster.
// A member's id comes from the group's stream or, under the consumer protocol, from the consumer's.
const carryOn = `sim consume --topic t --group g &
sim produce --topic t --count 20 --key none -X batch.size=1
sleep 20; kcat -C -b localhost:9092 -t t -c 30 -f '%p %o %T %s\n'
kafka-consumer-groups.sh --describe --group g` + server + `
pkill -f consume; sleep 10
sim consume --topic t --group g -X group.protocol=consumer &
sleep 10; sim audit --group g; sim digest; echo $RANDOM $EPOCHREALTIME $!`

// queries holds arguments for each method of Playground that only looks.
var queries = map[string][]any{
	"Audit": {"g"}, "Complete": {"sim consume --topic "}, "Digest": {}, "Fact": {[]string{"lag", "g"}},
	"Gap": {"t", 0, int64(0)}, "Groups": {}, "Processings": {"g", 10}, "Journal": {}, "LastConsumer": {"g", "t"},
	"NextEvent": {}, "Now": {}, "Work": {}, "Producers": {}, "Records": {"t", 0, int64(0), 10}, "Revision": {}, "Rules": {},
	"Scrollback": {"main", 10}, "Status": {"g", "t", 0, int64(2)}, "Terminals": {}, "Topics": {},
	"Cleanup": {"t"}, "Consumers": {}, "Events": {10}, "Rates": {"g", "t"}, "Handlings": {"g", 10}, "RecordStatus": {"g", "t", 0, int64(2)},
	"Capacity": {"g"}, "Unread": {"t", 0, 10}, "Why": {"t", 0, int64(2)},
	"IsTable": {"$ ls\ng t 0 1 9 8 - - -"}, "Transactions": {}, "WhyUnstable": {"t", 0},
	"Settings": {}, "ShareGroups": {}, "ShareRecords": {"s", "t", 0, int64(0), 10},
	"ConsumerProgram": {"g", "c1"}, "ProducerProgram": {"p1"}, "LastProducer": {"tx"}, "GroupOverrides": {"s"},
	"Unreadable": {"g", "t", 0, int64(0), int64(1000)}, "Poisons": {"t", 0}, "RepeatedOutputs": {"v", 0},
	"Brokers": {}, "Network": {}, "Replication": {"t"}, "ReplicaRecords": {"t", 0, 1, int64(0), 10}, "TopicAudit": {"t"},
	"BriefAudit": {"g"},
	"Deliveries": {"t"},
}

// notQueries are the other methods. PayloadBytes exists only in tests.
var notQueries = []string{
	"AddTwin", "Twin",
	"Advance", "AdvanceToEvent", "Apply", "Close", "Input", "Limit", "PayloadBytes", "Run", "Start", "StartWatched", "StopRunawayScript",
}

// ask calls a query, and reports whether any of its results says anything.
func ask(p *Playground, query string) (answered bool) {
	var args []reflect.Value
	for _, arg := range queries[query] {
		args = append(args, reflect.ValueOf(arg))
	}
	results := reflect.ValueOf(p).MethodByName(query).Call(args)
	return slices.ContainsFunc(results, func(result reflect.Value) bool {
		_, failed := result.Interface().(error)
		return !failed && !result.IsZero()
	})
}

// aftermath lets a busy cluster run for ten seconds, with a call of look in each, and returns all that follows.
func aftermath(t *testing.T, look func(*Playground)) string {
	t.Helper()
	p := New(DefaultSeed)
	defer p.Close()
	p.Run("main", busyCluster)
	for range 10 {
		look(p)
		p.advanceTo(p.Now() + time.Second)
	}
	if result := p.Run("main", carryOn); result.ExitCode != 0 || strings.Count(result.Stdout, "\n") < 35 {
		t.Fatalf("the script has failed: %+v", result)
	}
	return fmt.Sprint(everything(p), p.Groups(), p.Producers(), p.Journal())
}

func TestQueriesChangeNothing(t *testing.T) {
	want := aftermath(t, func(*Playground) {})
	for method := range reflect.TypeFor[*Playground]().Methods() {
		if slices.Contains(notQueries, method.Name) {
			continue
		}
		if queries[method.Name] == nil {
			t.Errorf("add the method %s to queries or to notQueries", method.Name)
			continue
		}
		answered := false
		got := aftermath(t, func(p *Playground) { answered = ask(p, method.Name) || answered })
		if !answered {
			t.Errorf("%s never had anything to say", method.Name)
		}
		if got != want {
			t.Errorf("after %s:\n%s\n\nwithout it:\n%s", method.Name, got, want)
		}
	}
}

func TestSimsQuestionsChangeNothing(t *testing.T) {
	// Each question is a process, so the run to compare with starts one too.
	run := func(question string) (answer, rest string) {
		p := New(DefaultSeed)
		defer p.Close()
		p.Run("main", busyCluster)
		return p.Run("main", question).Stdout, p.Run("main", carryOn).Stdout
	}
	_, want := run("sim --help")
	for _, question := range []string{"sim digest", "sim get lag g", "sim audit --group g", "sim why t 0 2", "sim hash a"} {
		if answer, got := run(question); answer == "" || got == "" || got != want {
			t.Errorf("%s printed %q, and then came\n%s\nwant\n%s", question, answer, got, want)
		}
	}
}
