package engine_test

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"strconv"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/internal/kafka/partitioner"
	"kafka-playground/internal/target"
)

const (
	million = 1_000_000
	// rounds is how many runs a median is taken of.
	rounds = 3
)

// play runs a script on a new playground, which the caller closes.
func play(tb testing.TB, script, want string) *engine.Playground {
	tb.Helper()
	p := engine.New(engine.DefaultSeed)
	if r := p.Run("main", shorthand+script); r.Stdout != want || r.ExitCode != 0 {
		tb.Fatalf("got %+v, want %q", r, want)
	}
	return p
}

// timed does not charge a function for the garbage of the one before.
func timed(do func()) time.Duration {
	runtime.GC()
	start := time.Now()
	do()
	return time.Since(start)
}

func BenchmarkSevenIdleDays(b *testing.B) {
	for b.Loop() {
		play(b, `topic 3; for i in 1 2 3; do $consume & done; sleep 7d; sim get members g`, "3\n").Close()
	}
}

// roundTrip produces records, consumes them and audits the group.
func roundTrip(tb testing.TB, partitions, records int, flags string) *engine.Playground {
	tb.Helper()
	return play(tb, fmt.Sprintf(`topic %d; $produce --count %d %s; $consume --count %[2]d; sim audit --group g`, partitions, records, flags),
		fmt.Sprintf("processed=%d duplicated=0 skipped=0 reordered=0 pending=0\n", records))
}

// bareLoop is the least that stores the records of `sim produce`: it writes each
// key, hashes it, and packs key and value into its partition's chunks.
func bareLoop(records int) (logs [3][][]byte) {
	const chunkBytes = 64 << 10
	events := [...]string{" created", " paid", " shipped"}
	var key []byte
	for n := range records {
		key = strconv.AppendInt(append(key[:0], "order-"...), int64(n/15*5+n%5+1), 10)
		event := events[n/5%3]
		log := &logs[int(partitioner.SignedMurmur2(key)&0x7fffffff)%len(logs)]
		if len(*log) == 0 || len((*log)[len(*log)-1]) > chunkBytes-64 {
			*log = append(*log, make([]byte, 0, chunkBytes))
		}
		chunk := &(*log)[len(*log)-1]
		*chunk = append(binary.AppendUvarint(*chunk, uint64(len(key))), key...)
		*chunk = append(append(binary.AppendUvarint(*chunk, uint64(len(key)+len(event))), key...), event...)
	}
	return logs
}

func BenchmarkMillionRecords(b *testing.B) {
	var bare, whole []time.Duration
	for b.Loop() {
		for range rounds {
			bare = append(bare, timed(func() { runtime.KeepAlive(bareLoop(million)) }))
			whole = append(whole, timed(func() { roundTrip(b, 3, million, "").Close() }))
		}
	}
	target.AtMost("A million records against a bare loop, "+platform(), float64(target.Median(whole))/float64(target.Median(bare)), 5, "×",
		fmt.Sprintf("%d ms and %d ms", target.Median(whole).Milliseconds(), target.Median(bare).Milliseconds()))
}

// anHour is the records of an hour, at 100 a second.
const anHour = 360_000

// history has a group of three read six partitions, while a producer with these flags sends anHour.
func history(tb testing.TB, flags string) engine.Journal {
	tb.Helper()
	p := play(tb, fmt.Sprintf(`topic 6; for i in 1 2 3; do $consume & done; $produce --count %d %s; sleep 10`, anHour, flags), "")
	defer p.Close()
	return p.Journal()
}

// timedReplay also checks that the replay has processed every record.
func timedReplay(tb testing.TB, j engine.Journal) time.Duration {
	tb.Helper()
	var p *engine.Playground
	took := timed(func() { p = engine.Replay(j) })
	defer p.Close()
	want := fmt.Sprintf("processed=%d duplicated=0 skipped=0 reordered=0 pending=0\n", anHour)
	if r := p.Run("main", "sim audit --group g"); r.Stdout != want {
		tb.Fatalf("got %+v, want %q", r, want)
	}
	return took
}

func BenchmarkAnHourReplayed(b *testing.B) {
	stream, burst := history(b, "--rate 100"), history(b, "")
	var streamed, atOnce []time.Duration
	for b.Loop() {
		for range rounds {
			streamed, atOnce = append(streamed, timedReplay(b, stream)), append(atOnce, timedReplay(b, burst))
		}
	}
	target.AtMost("An hour replayed against its records at once, "+platform(), float64(target.Median(streamed))/float64(target.Median(atOnce)), 2, "×",
		fmt.Sprintf("%d ms and %d ms", target.Median(streamed).Milliseconds(), target.Median(atOnce).Milliseconds()))
}

func platform() string {
	if runtime.GOOS == "js" {
		return "in Chromium"
	}
	return "native"
}

// replicated sends records through a topic with some replicas of each partition.
func replicated(tb testing.TB, replicas, records int) *engine.Playground {
	tb.Helper()
	script := fmt.Sprintf(`topic 3 --replication-factor %d; $produce --count %d; $consume --count %[2]d; sim get acknowledged orders`, replicas, records)
	return play(tb, script, fmt.Sprintln(records))
}

func BenchmarkThreeReplicas(b *testing.B) {
	for b.Loop() {
		var one, three []time.Duration
		for range 3 * rounds {
			one = append(one, timed(func() { replicated(b, 1, million).Close() }))
			three = append(three, timed(func() { replicated(b, 3, million).Close() }))
		}
		target.AtMost("Three replicas against one: time, "+platform(), float64(target.Median(three))/float64(target.Median(one)), 1.2, "×",
			fmt.Sprintf("%d ms and %d ms for a million records", target.Median(three).Milliseconds(), target.Median(one).Milliseconds()))
		single, triple := heldByReplicas(b, 1, million), heldByReplicas(b, 3, million)
		target.AtMost("Three replicas against one: memory, "+platform(), triple/single, 1.2, "×", fmt.Sprintf("%.1f MB and %.1f MB", triple/1e6, single/1e6))
	}
}

func heldByReplicas(tb testing.TB, replicas, records int) float64 {
	return heldBy(func() *engine.Playground { return replicated(tb, replicas, records) })
}
