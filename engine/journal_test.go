package engine

import (
	"fmt"
	"math"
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

func TestQueriesChangeNothing(t *testing.T) {
	const script = "seq 9 | kafka-console-producer.sh --topic t" + server + "\n%s\necho $RANDOM $EPOCHREALTIME; sim digest"
	var outputs [2]string
	for i, query := range []string{"", "sim digest > /dev/null"} {
		p := New(DefaultSeed)
		outputs[i] = p.Run("main", fmt.Sprintf(script, query)).Stdout
		p.Close()
	}
	if outputs[0] != outputs[1] {
		t.Errorf("without the query: %q, with it: %q", outputs[0], outputs[1])
	}
}
