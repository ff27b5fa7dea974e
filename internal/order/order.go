// Package order sorts with one copy of the algorithm. Each use of
// slices.SortFunc on a new type would add about 5 kB to the page.
package order

import (
	"cmp"
	"slices"
)

// Sort sorts items in place, and keeps equal ones in their order. The shell's sort takes simulated time for
// each comparison, so old links depend on which ones are made.
func Sort[T any](items []T, compare func(a, b T) int) {
	if len(items) < 2 {
		return
	}
	unsorted := append([]T(nil), items...)
	for to, from := range sortedIndexes(len(items), func(i, j int) int { return compare(unsorted[i], unsorted[j]) }) {
		items[to] = unsorted[from]
	}
}

func sortedIndexes(count int, compare func(i, j int) int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, func(i, j int) int { return cmp.Or(compare(i, j), i-j) })
	return indexes
}

// Keys returns a map's keys in order. Unlike slices.Sorted with maps.Keys, it links no iterator for each type of map.
func Keys[K cmp.Ordered, V any](m map[K]V) []K {
	var keys []K
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// KeysFunc is Keys for keys that need a function to compare them.
func KeysFunc[K comparable, V any](m map[K]V, compare func(a, b K) int) []K {
	var keys []K
	for key := range m {
		keys = append(keys, key)
	}
	Sort(keys, compare)
	return keys
}

// Sorted returns a sorted copy of items, or nil if there are none.
func Sorted[T cmp.Ordered](items []T) []T {
	sorted := append([]T(nil), items...)
	slices.Sort(sorted)
	return sorted
}
