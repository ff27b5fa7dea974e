package main

import "slices"

// This file says how the wasm is compiled. Another Go release may not know compilerSettings and compilerFlags,
// so they go with the size passes. Any release gets inliningFlags.

// These are hot enough to be worth the bytes that inlining costs.
var (
	inlinedRuntime  = []string{"runtime", "internal/runtime/...", "internal/abi"}
	inlinedPackages = []string{
		"kafka-playground/wasm/internal/vdom",
		"kafka-playground/engine/internal/kafka/client",
		"github.com/cespare/xxhash/v2", "encoding/binary",
	}
	// hottestPackages are small, and run several times for each record. They get Go's usual budget for inlining.
	hottestPackages = []string{"kafka-playground/engine/internal/kafka/log", "kafka-playground/engine/internal/clock"}
)

// smallBudget inlines functions that cost up to 50, not 80.
const smallBudget = "-d=inlbudgetslack=-30"

// uncheckedPackages are inlined too, with no bounds or nil checks. They index only their own data, and raise
// a caller's panics with code of their own. Most of the standard library does not: it leaves a bad argument to a check.
var uncheckedPackages = []string{"runtime", "internal/runtime/maps"}

// barrierPackages keep their write barriers, because their code can run while the collector marks: in the runtime's
// own goroutines, in timers and in finalizers. All other code waits until the marking is over, and so needs none.
var barrierPackages = []string{"runtime/...", "internal/...", "sync/...", "syscall/...", "os", "time"}

// stopTheWorld makes it wait. With one thread the collector never ran beside the program, only in turns with it.
// It is linked in, so that no loader can run the code without it. `make test-collector` checks that it holds.
const stopTheWorld = "-X=runtime.godebugDefault=gcstoptheworld=1"

// inliningFlags turn inlining off in all other packages, which trades some speed for a smaller download.
func inliningFlags() []string {
	inlined := slices.Concat(inlinedRuntime, inlinedPackages, hottestPackages)
	return append(forPackages("-l", "all"), forPackages("", inlined...)...)
}

// compilerFlags also leave out checks and write barriers. The last flag that matches a package is the one that counts.
func compilerFlags() []string {
	return slices.Concat(
		[]string{"-ldflags=-s -w " + stopTheWorld},
		forPackages("-l -wb=false", "all"),
		forPackages("-l", barrierPackages...),
		forPackages(smallBudget, inlinedRuntime...),
		forPackages("-wb=false "+smallBudget, inlinedPackages...),
		forPackages("-wb=false", hottestPackages...),
		forPackages("-B -d=disablenil "+smallBudget, uncheckedPackages...))
}

func forPackages(flags string, patterns ...string) (all []string) {
	for _, pattern := range patterns {
		all = append(all, "-gcflags="+pattern+"="+flags)
	}
	return all
}

// compilerSettings are variables for the go command's environment.
var compilerSettings = []string{
	// The earlier collector is smaller, and no slower on one thread. Only the new inliner lets its budget be set.
	"GOEXPERIMENT=nogreenteagc,newinliner",
	"GOCOMPILEDEBUG=" +
		"noopendefer=1," + // Do not repeat deferred calls at each return.
		"variablemakehash=qn," + // Keep no buffers on the stack for small slices.
		"rangefunccheck=0", // Do not check that an iterator stops when it is told to. The tests do.
}
