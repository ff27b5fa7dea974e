package engine_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/target"
)

// liveBytes is the heap after a collection. The tests that use it do not run in parallel.
func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first leaves what pools and finalizers held
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func heldBy(build func() *engine.Playground) (bytes float64) {
	before := liveBytes()
	p := build()
	defer p.Close()
	return liveBytes() - before
}

const (
	maxOverhead = 48
	// dearestCount is where the audit's table of entities has just doubled.
	dearestCount = 57_400
)

// recordKinds are flags of `sim produce`.
var recordKinds = []struct{ name, flags string }{
	{"orders", ""},
	{"ten keys", "--entities 10"},
	{"every key new", "--events created"},
	{"--size 10000", "--size 10000"},
}

// overhead is what each record adds to the memory, beyond its key and the text of
// its value, once a group has read them all.
func overhead(tb testing.TB, records int, flags string) float64 {
	beyondPayload := func(records int) float64 {
		var payload int
		held := heldBy(func() *engine.Playground {
			p := roundTrip(tb, 3, records, flags)
			payload = p.PayloadBytes()
			return p
		})
		return held - float64(payload)
	}
	const few = 1000
	return (beyondPayload(records) - beyondPayload(few)) / float64(records-few)
}

func BenchmarkRecordMemory(b *testing.B) {
	for b.Loop() {
		for _, kind := range recordKinds {
			target.AtMost("Memory for a record beyond key and value: "+kind.name, overhead(b, million, kind.flags), maxOverhead, " B",
				fmt.Sprintf("of a million; %.1f B of %d", overhead(b, dearestCount, kind.flags), dearestCount))
		}
	}
}

func TestARecordCostsAtMost48BytesBeyondItsKeyAndValue(t *testing.T) {
	for _, kind := range recordKinds {
		for _, records := range []int{dearestCount, 101_000} {
			if bytes := overhead(t, records, kind.flags); bytes > maxOverhead {
				t.Errorf("%s, %d records: %.1f bytes each", kind.name, records, bytes)
			}
		}
	}
}

func TestADayOfStreamingKeepsMemoryFlat(t *testing.T) {
	p := play(t, `topic 3 --config segment.ms=60000 --config retention.ms=120000`, "")
	defer p.Close()
	// At this rate the audit lets go of its older entities every four hours, so the two looks find it alike.
	p.Input(engine.Input{Terminal: "producer", Text: "sim produce --topic orders --rate 6.9444 --events created"})
	p.Input(engine.Input{Terminal: "consumer", Text: "sim consume --topic orders --group g"})
	liveAt := func(at time.Duration) float64 {
		for p.Now() < at {
			p.Advance(at, math.MaxInt64)
		}
		return liveBytes()
	}
	early, late := liveAt(5*time.Hour), liveAt(25*time.Hour)
	// A byte that each record left behind would add 500 kB.
	t.Logf("%.0f bytes more", late-early)
	if late > early+100_000 {
		t.Errorf("the heap rose from %.0f to %.0f bytes", early, late)
	}
	if r := p.Run("main", "sim audit --group g"); !strings.HasPrefix(r.Stdout, "processed=6249") {
		t.Errorf("the stream did not last: %+v", r)
	}
}

func TestADayUnderChaosKeepsMemoryFlat(t *testing.T) {
	p := play(t, `topic 2 --replication-factor 3 --config segment.ms=60000 --config retention.ms=120000`, "")
	defer p.Close()
	for i, line := range []string{
		"sim produce --topic orders --rate 0.1 --entities 50", "sim produce --topic orders --rate 0.1 --entities 50 -X acks=1",
		"sim consume --topic orders --group g", "sim consume --topic orders --group s --share", "sim chaos --for 25h",
	} {
		p.Input(engine.Input{Terminal: fmt.Sprint(i), Text: line + " &> /dev/null"})
	}
	// The brokers' own logs and __consumer_offsets fill and are cut again, so the least of several looks counts.
	var duplicated int64
	leastFrom := func(hour int) float64 {
		least := math.Inf(1)
		for at := time.Duration(hour) * time.Hour; at <= time.Duration(hour+4)*time.Hour; at += 20 * time.Minute {
			for p.Now() < at {
				p.Advance(at, math.MaxInt64)
			}
			least = min(least, liveBytes())
			before := duplicated
			duplicated = p.TopicAudit("orders").Duplicated
			if duplicated < before {
				t.Errorf("the audit has forgotten duplicates: %d after %d", duplicated, before)
			}
		}
		return least
	}
	early, late := leastFrom(8), leastFrom(20)
	t.Logf("%.0f bytes more", late-early)
	// Some 2,400 faults come meanwhile.
	if late > early+120_000 {
		t.Errorf("the heap rose from %.0f to %.0f bytes", early, late)
	}
	r := p.Run("main", "sim get services g; sim get services s")
	if audit := p.TopicAudit("orders"); audit.Sent < 17_000 || audit.Lost == 0 || duplicated == 0 || r.Stdout != "1\n1\n" {
		t.Errorf("the stream or the faults did not last: %+v, %q", audit.Deliveries, r.Stdout)
	}
}

func TestThreeHealthyReplicasTakeAtMostAFifthMoreMemoryThanOne(t *testing.T) {
	manyPartitions := func(replicas int) float64 {
		return heldBy(func() *engine.Playground {
			return play(t, fmt.Sprint("topic 10000 --replication-factor ", replicas), "")
		})
	}
	if one, three := heldByReplicas(t, 1, 100_000), heldByReplicas(t, 3, 100_000); three > 1.2*one {
		t.Errorf("records: %.0f bytes against %.0f", three, one)
	}
	if one, three := manyPartitions(1), manyPartitions(3); three > 1.2*one {
		t.Errorf("partitions: %.0f bytes against %.0f", three, one)
	}
}

func TestAPipelineUnderRetentionKeepsMemoryFlat(t *testing.T) {
	const retention = " --config segment.ms=60000 --config retention.ms=120000"
	p := play(t, "topic 1"+retention+"; kafka-topics.sh --bootstrap-server localhost:9092 --create --topic out"+retention, "Created topic out.\n")
	defer p.Close()
	p.Input(engine.Input{Terminal: "producer", Text: "sim produce --topic orders --rate 10 --entities 50 --transactional-id a --transaction-size 2"})
	p.Input(engine.Input{Terminal: "consumer", Text: "sim consume --topic orders --group g --output out --transactional-id b"})
	liveAt := func(at time.Duration) float64 {
		for p.Now() < at {
			p.Advance(at, math.MaxInt64)
		}
		return liveBytes()
	}
	early, late := liveAt(time.Hour), liveAt(2*time.Hour)
	// Each of the three logs gets 18,000 more markers meanwhile, which would take 860 kB as offsets alone.
	if late > early+200_000 {
		t.Errorf("the heap rose from %.0f to %.0f bytes", early, late)
	}
	if r := p.Run("main", "sim audit --group g"); !strings.HasPrefix(r.Stdout, "processed=719") || !strings.Contains(r.Stdout, "skipped=0") {
		t.Errorf("the stream did not last: %+v", r)
	}
}

func TestAShareGroupUnderRetentionKeepsMemoryFlat(t *testing.T) {
	p := play(t, "topic 1 --config segment.ms=60000 --config retention.ms=120000", "")
	defer p.Close()
	p.Run("main", "kafka-configs.sh --bootstrap-server localhost:9092 --alter --group g "+
		"--add-config share.auto.offset.reset=earliest,share.isolation.level=read_committed")
	p.Input(engine.Input{Terminal: "consumer", Text: "sim consume --share --topic orders --group g"})
	p.Input(engine.Input{
		Terminal: "producer",
		Text:     "sim produce --topic orders --rate 10 --entities 50 --transactional-id a --transaction-size 2 --abort-every 10",
	})
	liveAt := func(at time.Duration) float64 {
		for p.Now() < at {
			p.Advance(at, math.MaxInt64)
		}
		return liveBytes()
	}
	early, late := liveAt(time.Hour), liveAt(2*time.Hour)
	// 18,000 more markers come meanwhile, which would take 780 kB in the audit's three sets.
	if late > early+200_000 {
		t.Errorf("the heap rose from %.0f to %.0f bytes", early, late)
	}
	r := p.Run("main", "sim audit --group g")
	if !strings.HasPrefix(r.Stdout, "processed=647") || !strings.Contains(r.Stdout, "duplicated=0 skipped=0") {
		t.Errorf("the stream did not last: %+v", r)
	}
}
