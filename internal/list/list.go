// Package list has the edits that the code makes to slices again and again. They also keep the wasm small:
// each is compiled anew for each type of item, and is much shorter than its equal in package slices.
package list

// Insert puts an item at an index.
func Insert[T any](items []T, at int, item T) []T {
	items = append(items, item)
	copy(items[at+1:], items[at:])
	items[at] = item
	return items
}

// RemoveAt takes out the item at an index, in place.
func RemoveAt[T any](items []T, at int) []T {
	last := len(items) - 1
	copy(items[at:], items[at+1:])
	clear(items[last:]) // so that the collector can free it
	return items[:last]
}

// Remove takes out every occurrence of an item, in place.
func Remove[T comparable](items []T, item T) []T {
	kept := items[:0]
	for _, other := range items {
		if other != item {
			kept = append(kept, other)
		}
	}
	clear(items[len(kept):])
	return kept
}

// Without is Remove on a copy, for a slice that someone else may be reading.
func Without[T comparable](items []T, item T) []T {
	return Remove(append(items[:0:0], items...), item)
}

// WithoutFunc returns a copy that lacks the unwanted items.
func WithoutFunc[T any](items []T, isUnwanted func(T) bool) []T {
	kept := items[:0:0]
	for _, item := range items {
		if !isUnwanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// KeepLast appends an item. If there are already as many as the limit, the first one makes room.
func KeepLast[T any](items []T, item T, limit int) []T {
	if len(items) >= limit {
		items = RemoveAt(items, 0)
	}
	return append(items, item)
}
