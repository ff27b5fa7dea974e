package log

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// layout is all that can be seen of a log. Where its chunks end cannot.
func layout(l *Log) (lines []string) {
	for _, s := range l.segments {
		lines = append(lines, fmt.Sprint(s.base, s.size, s.held, s.firstTimestamp, s.newestTimestamp))
		for r := range eachStored(s.chunks) {
			lines = append(lines, fmt.Sprint(r.Offset, string(r.Key), len(r.Value), r.Timestamp, r.size, r.sequence))
		}
	}
	return append(lines, fmt.Sprint(l.compacted, *l.held, l.markerHorizons))
}

func TestPassingOverChunksChangesNothing(t *testing.T) {
	var examined [2]int64
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 0))
		config := defaultConfig()
		config.Compact, config.Delete, config.MaxCompactionLagMs = true, seed%3 == 0, 1
		config.SegmentBytes, config.RetentionMs, config.DeleteRetentionMs = 400_000, 700, 300
		// The second forgets its keys, and so reads every chunk.
		logs := [2]*Log{New(config, &Usage{}), New(config, &Usage{})}
		var fork *Log
		var forked []string
		for now := int64(0); now < 1200; now += 10 {
			batch, step := randomBatch(random, now, []int{1, 0, 10, 7}[seed%4]), random.IntN(40)
			for i, l := range logs {
				l.Append(batch, NoSequence, CreateTime)
				if origin := *batch.Records[0].Origin; origin.TransactionalID != "" && step%3 > 0 {
					origin.Marks = []Outcome{Committed, Aborted}[step%2]
					var marker Batch
					marker.Add(&Record{Key: []byte{0}, Value: []byte{0}, Timestamp: now, Origin: &origin})
					l.Append(&marker, MarkerSequence(0), CreateTime)
				}
				switch step {
				case 0:
					l.DeleteBefore((3*l.Start()+l.End())/4, now)
				case 1:
					logs[i] = l.Fork(l.End())
					logs[i].CountIn(&Usage{})
				}
				logs[1].newest = nil
				logs[i].DeleteOldSegments(now)
				examined[i] += logs[i].Compact(now)
			}
			if now == 600 {
				fork = logs[0].Fork(logs[0].End())
				forked = layout(fork)
			}
			if got, want := layout(logs[0]), layout(logs[1]); !slices.Equal(got, want) {
				t.Fatalf("seed %d at %d:\n%q\nwant\n%q", seed, now, got, want)
			}
		}
		if !slices.Equal(layout(fork), forked) {
			t.Fatalf("seed %d: cleaning a log has changed its fork", seed)
		}
	}
	if 3*examined[0] > 2*examined[1] {
		t.Errorf("it read %d of %d records", examined[0], examined[1])
	}
}

// randomBatch has records so large that a few fill a chunk. Of ten batches, about so many are in transactions.
func randomBatch(random *rand.Rand, now int64, inTransactions int) *Batch {
	b, origin := &Batch{}, &Origin{}
	if random.IntN(10) < inTransactions {
		origin = &Origin{ProducerID: random.Int64N(2), TransactionalID: "a"}
	}
	for range 1 + random.IntN(4) {
		r := &Record{Key: fmt.Append(nil, random.IntN(300)), Timestamp: now, Origin: origin}
		if random.IntN(8) > 0 {
			r.Value = []byte(strings.Repeat("x", random.IntN(9000)))
		}
		b.Add(r)
	}
	return b
}
