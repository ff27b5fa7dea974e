package homework

import (
	"runtime"
	"runtime/metrics"
)

// The limits of one link. Work is in the units of engine.Playground.Advance.
const (
	// maxReplayWork is for all that follows the setup, and maxDrillWork for all tries of all drills.
	maxReplayWork, maxDrillWork = 20_000_000, 200_000_000
	// sliceWork is the work between two looks at the limits.
	sliceWork = 20_000
	// maxMemory is needed too: the engine limits records, files and variables one by one, but not their sum.
	maxMemory = 256 << 20
)

// checkMemory looks at the whole heap, which holds the other links that are being graded too.
func checkMemory() *Problem {
	// The margin is for garbage, so that a heap just under the limit is not collected at every look.
	if heapBytes() < maxMemory+maxMemory/4 {
		return nil
	}
	runtime.GC()
	if heapBytes() < maxMemory {
		return nil
	}
	return problem("limit.memory", maxMemory>>20)
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
