package engine_test

import (
	"testing"

	"kafka-playground/engine"
)

func benchmarkScript(b *testing.B, script, want string) {
	b.Helper()
	for b.Loop() {
		p := engine.New(engine.DefaultSeed)
		if r := p.Run("main", shorthand+script); r.Stdout != want {
			b.Fatalf("got %+v, want %q", r, want)
		}
		p.Close()
	}
}

func BenchmarkSevenIdleDays(b *testing.B) {
	benchmarkScript(b, `topic 3; for i in 1 2 3; do $consume & done; sleep 7d; sim get members g`, "3\n")
}

func BenchmarkMillionRecords(b *testing.B) {
	benchmarkScript(b, `topic 3; $produce --count 1000000; $consume --count 1000000; sim audit --group g`,
		"processed=1000000 duplicated=0 skipped=0 reordered=0 pending=0\n")
}
