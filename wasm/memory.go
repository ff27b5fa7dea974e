//go:build js

package main

import (
	"runtime"
	"time"
)

const (
	// memoryLimit is for all the widgets of a page together. The engine's limits bound each
	// thing, but not their sum, and running out would end the program that all share.
	memoryLimit = 1 << 30
	// weighEvery is how long a widget works between looks, so an idle one is never blamed.
	weighEvery = 50 * time.Millisecond
)

// watchMemory stops the widget if its work has taken the page past the limit.
func (w *widget) watchMemory(worked time.Duration) {
	if w.unweighed += worked; w.unweighed < weighEvery {
		return
	}
	if w.unweighed = 0; heapBytes() < memoryLimit+memoryLimit/4 { // part of it is garbage
		return
	}
	if runtime.GC(); heapBytes() > memoryLimit {
		w.model.StopAtMemoryLimit(memoryLimit)
	}
}

func heapBytes() uint64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
