//go:build js

package main

import (
	"runtime"
	"time"
)

const (
	// memoryLimit is for all the widgets of a page together. The engine limits records, topics and
	// so on one by one, but not their sum. Running out of memory would end the program that all widgets share.
	memoryLimit = 1 << 30
	// collectAt leaves room for garbage, so that a heap just under the limit is not collected at every check.
	collectAt = memoryLimit + memoryLimit/4
	// checkEvery is how long a widget works between checks. An idle widget never checks, and so is never stopped.
	checkEvery = 50 * time.Millisecond
)

// watchMemory stops the widget if its work has taken the page past the limit.
func (w *widget) watchMemory(worked time.Duration) {
	w.workedSinceCheck += worked
	if w.workedSinceCheck < checkEvery {
		return
	}
	w.workedSinceCheck = 0
	if heapBytes() < collectAt {
		return
	}
	runtime.GC()
	if heapBytes() > memoryLimit {
		w.model.StopAtMemoryLimit(memoryLimit)
	}
}

func heapBytes() uint64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
