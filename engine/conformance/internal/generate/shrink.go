//go:build unix

package main

import "slices"

// shrink removes ever smaller runs of items for as long as the rest still fails.
func shrink[T any](items []T, fails func([]T) bool) []T {
	for size := (len(items) + 1) / 2; size > 0; size /= 2 {
		for end := len(items); end > 0; end -= size {
			if rest := slices.Delete(slices.Clone(items), max(0, end-size), end); len(rest) > 0 && fails(rest) {
				items = rest
			}
		}
	}
	return items
}
