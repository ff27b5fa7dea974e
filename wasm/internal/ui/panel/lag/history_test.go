package lag

import (
	"slices"
	"testing"
	"time"

	"kafka-playground/engine"
)

func TestLagHistoryIsBoundedAndHasNoFuture(t *testing.T) {
	var history State
	record := func(second, lag int64) {
		places := []engine.GroupPartition{{Topic: "a", Lag: lag}, {Topic: "a", Lag: 1}, {Topic: "b", Lag: 7}}
		history.record(time.Duration(second)*time.Second, time.Hour*24, []engine.Group{{ID: "g", Places: places}})
	}
	for second := range int64(10_000) {
		record(second, second)
	}
	a := history.find("g", "a", 0)
	if n := len(a.samples); n > maxSamples || n < maxSamples/3 || a.samples[0].lag != 1 || a.samples[n-1].lag != 10_000 {
		t.Errorf("got %v", a.samples)
	}
	if b := history.find("g", "b", 0).samples; !slices.Equal(b, []sample{{lag: 7}}) {
		t.Errorf("a steady lag has the samples %v", b)
	}
	record(5000, 0)
	record(9000, 0)
	if last := a.samples[len(a.samples)-1]; last.at != 5000*time.Second || last.lag != 1 {
		t.Errorf("a new history ends with %v", last)
	}
}
