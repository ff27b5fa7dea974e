// Package tenfold measures what ten times as much of something costs, for the tests and benchmarks of any package.
package tenfold

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"kafka-playground/internal/target"
)

// MaxGrowth is the target, for time and for memory.
const MaxGrowth = 12

const rounds = 3

// Axis is something that grows.
type Axis struct {
	Name string
	// Size is the smaller of its two sizes.
	Size int
	// Run does a job of some size, and returns what the job leaves in memory. That is closed if it can be.
	Run func(tb testing.TB, size int) any
}

// Benchmark prints the growth of each axis beside its target.
func Benchmark(b *testing.B, axes ...Axis) {
	where := "native"
	if runtime.GOOS == "js" {
		where = "in Chromium"
	}
	for _, a := range axes {
		b.Run(a.Name, func(b *testing.B) {
			a.time(b, 1, a.Size) // fills the tables that all runs share
			var small, large []time.Duration
			for b.Loop() {
				for range rounds {
					small, large = append(small, a.time(b, 10, a.Size)/10), append(large, a.time(b, 1, 10*a.Size))
				}
			}
			took, what := target.Median(large), " for ten times the "+a.Name+", "+where
			target.AtMost("Time"+what, float64(took)/float64(target.Median(small)), MaxGrowth, "×",
				fmt.Sprintf("%d ms for %d", took.Milliseconds(), 10*a.Size))
			few, many := a.use(b, a.Size), a.use(b, 10*a.Size)
			target.AtMost("Memory"+what, many.held/few.held, MaxGrowth, "×", fmt.Sprintf("%.1f MB", many.held/1e6))
		})
	}
}

// Test fails if an axis holds too much memory, or allocates too much on the way. What is copied again and again
// shows in the second, which unlike time is the same on every machine. The test must not run in parallel.
func Test(t *testing.T, axes ...Axis) {
	for _, a := range axes {
		t.Run(a.Name, func(t *testing.T) {
			release(a.Run(t, a.Size)) // fills the tables that all runs share
			few, many := a.use(t, a.Size), a.use(t, 10*a.Size)
			if growth := many.held / few.held; growth > MaxGrowth {
				t.Errorf("it holds %.1f times the memory", growth)
			}
			// A slice grows in steps, so the sum of its sizes is less even than the last of them.
			if growth := many.allocated / few.allocated; growth > 1.25*MaxGrowth {
				t.Errorf("it allocates %.1f times the memory", growth)
			}
		})
	}
}

// time keeps all the runs in memory, so that the collector has as much to do in ten small runs as in a large one.
func (a Axis) time(tb testing.TB, runs, size int) time.Duration {
	runtime.GC()
	start := time.Now()
	func() {
		for range runs {
			defer release(a.Run(tb, size))
		}
	}()
	return time.Since(start)
}

// usage is in bytes.
type usage struct{ held, allocated float64 }

func (a Axis) use(tb testing.TB, size int) usage {
	before := usageSoFar()
	defer release(a.Run(tb, size))
	after := usageSoFar()
	return usage{after.held - before.held, after.allocated - before.allocated}
}

func usageSoFar() usage {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first leaves what pools and finalizers held
	runtime.ReadMemStats(&stats)
	return usage{float64(stats.HeapAlloc), float64(stats.TotalAlloc)}
}

func release(result any) {
	if closer, ok := result.(interface{ Close() }); ok {
		closer.Close()
	}
	runtime.KeepAlive(result)
}
