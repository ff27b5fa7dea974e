package amount

import (
	"math"
	"testing"
	"time"
)

func TestNumbers(t *testing.T) {
	for typed, want := range map[string]float64{
		"0.5": 0.5, ".5": 0.5, " 2,000 ": 2000, "1,234,567.5": 1234567.5, "-1": -1, "2K": 2000, "1.1k": 1100,
		"４": 4, "２，０００": 2000, "０。５": 0.5, "ー１": -1, "１万": 10000, "2천": 2000, "\u30007": 7,
	} {
		if got, ok := Number(typed); !ok || got != want {
			t.Errorf("%q is %v, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "abc", "k", "1,5", "0,500", ",000", "1.000,5", "1 2", "1e3", "0x10", "NaN", "inf", "1-"} {
		if got, ok := Number(typed); ok {
			t.Errorf("%q is %v", typed, got)
		}
	}
}

func TestWholeNumbers(t *testing.T) {
	for typed, want := range map[string]int64{"3.0": 3, "1.5k": 1500, "9,223,372,036,854,775,807": math.MaxInt64} {
		if got, ok := Whole(typed); !ok || got != want {
			t.Errorf("%q is %v, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "1.5", "3s", "9223372036854775808"} {
		if got, ok := Whole(typed); ok {
			t.Errorf("%q is %v", typed, got)
		}
	}
}

func TestDurations(t *testing.T) {
	for typed, want := range map[string]string{
		"10s": "10s", "1.5 s": "1.5s", "15ms": "15ms", "2 min": "2m", "7d": "168h", "0.5": "500us", "2,000": "2s",
		"0": "0s", "1h 30m": "90m", "1 Hour": "1h", "0.07s": "70ms",
		"１０秒": "10s", "１５ｍｓ": "15ms", "1時間30分": "90m", "200ミリ秒": "200ms", "10초": "10s", "1분 30초": "90s", "7일": "168h",
	} {
		wanted, _ := time.ParseDuration(want)
		if got, ok := Duration(typed, time.Millisecond); !ok || got != wanted {
			t.Errorf("%q is %v, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "s", "soon", "-1", "-1s", "1m-1s", "1m30", "1,5s", "3 months", "1 2 s", "999999d"} {
		if got, ok := Duration(typed, time.Millisecond); ok {
			t.Errorf("%q is %v", typed, got)
		}
	}
}
