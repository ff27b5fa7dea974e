// Package target lets a benchmark print a figure beside its target. `make bench`
// gathers these rows into one table. A miss fails nothing: a busy machine can cause one.
package target

import (
	"fmt"
	"math"
	"slices"
)

// AtMost prints a row. The unit, such as "×" or " ms", is appended to each number.
// The detail gives the figures behind a ratio.
func AtMost(measure string, got, limit float64, unit, detail string) {
	fmt.Print("\n", row(measure, got, limit, unit, detail), "\n")
}

func row(measure string, got, limit float64, unit, detail string) string {
	verdict := "MISSED"
	if got <= limit {
		verdict = "met"
	}
	return fmt.Sprintf("| %-64s | %10s | ≤ %-8s | %-6s | %s |", measure,
		fmt.Sprint(math.Round(got*100)/100, unit), fmt.Sprint(limit, unit), verdict, detail)
}

// Median returns the middle value, or the higher of the two in the middle.
func Median[T ~int | ~int64 | ~float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
