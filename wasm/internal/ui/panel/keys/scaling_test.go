package keys

import (
	"fmt"
	"strings"
	"testing"

	"kafka-playground/internal/tenfold"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/panel/keys/traffic"
)

// pastedKeys reads keys whose counts all differ, and places them for each client.
var pastedKeys = tenfold.Axis{Name: "pasted keys", Size: 20_000, Run: func(tb testing.TB, keys int) any {
	var list strings.Builder
	for i := range keys {
		fmt.Fprintf(&list, "%d customer-%d\n", 1+i*7919%keys, i)
	}
	s := &State{}
	s.Explore(action.Message{Fields: map[string]string{
		"keys": list.String(), "layout": string(traffic.CountFirst), "before": "12", "after": "24",
	}})
	if len(s.reading.Keys) != keys || s.result.problem.ID != "" {
		tb.Fatal(len(s.reading.Keys), s.result.problem)
	}
	return s
}}

func BenchmarkTenfold(b *testing.B) { tenfold.Benchmark(b, pastedKeys) }

func TestTenTimesAsMuchTakesAtMostTwelveTimesTheMemory(t *testing.T) { tenfold.Test(t, pastedKeys) }
