package script_test

import (
	"testing"
	"time"

	"kafka-playground/internal/target"
)

// The reader has let the shop run for five minutes, and each try replays those too.
const nights = `#!kafka
kafka-topics.sh --bootstrap-server b:9092 --create --topic orders --partitions 3 --replication-factor 3
for i in 1 2; do sim consume --topic orders --group billing & done
sim produce --topic orders --rate 10 -X acks=all &
sleep 5m
#: start
#: drill tries=20 A night of faults
sim chaos --for 2m --seed $TRY
#: goal lost orders = 0
`

func BenchmarkTwentyTries(b *testing.B) {
	s := mustParse(b, nights)
	history := historyOf(s)
	for b.Loop() {
		start := time.Now()
		if run := runDrills(s, history); !run.Passed() {
			b.Fatalf("%d tries ran, and this one failed: %+v", len(run.Tries), run.FirstFailure())
		}
		target.AtMost("20 tries of a two-minute drill", time.Since(start).Seconds(), 3, " s", "10 records a second")
	}
}
