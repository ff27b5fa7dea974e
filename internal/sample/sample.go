// Package sample lets a slow test do a part of its work under `go test -short`, which `make test` runs.
// Without that flag, as in `make test-all`, nothing is left out. The part is always the same one.
//
// A slow test that has no smaller part is listed in slow-tests.txt instead.
package sample

import "testing"

// Seeds returns how many of some seeds to try: all of them, or a fifth.
func Seeds(all uint64) uint64 {
	if testing.Short() {
		return (all + 4) / 5
	}
	return all
}

// Last returns all the cases, or only the last, which should be the hardest.
func Last[T any](cases []T) []T {
	if testing.Short() {
		return cases[len(cases)-1:]
	}
	return cases
}

// Has reports whether to run the case at an index: always, or if it is one of every nth.
func Has(index, n int) bool { return !testing.Short() || index%n == 0 }
