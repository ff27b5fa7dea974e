package java

import (
	"cmp"
	"slices"
	"unicode/utf16"

	"kafka-playground/internal/order"
)

// StringHash is String.hashCode.
func StringHash(s string) int32 {
	var h int32
	var units [2]uint16
	for _, r := range s {
		for _, unit := range utf16.AppendRune(units[:0], r) {
			h = 31*h + int32(unit)
		}
	}
	return h
}

// HashOrder returns items in the order in which a default HashMap or HashSet
// gives them back after they were added one by one.
func HashOrder[T any](items []T, hash func(T) int32) []T {
	return HashOrderFrom(16, items, hash)
}

// HashOrderFrom is HashOrder for a map made with an initial capacity.
func HashOrderFrom[T any](capacity int, items []T, hash func(T) int32) []T {
	buckets := 1
	for buckets < capacity || len(items) > buckets*3/4 {
		buckets *= 2
	}
	bucket := func(item T) uint32 {
		h := uint32(hash(item))
		return (h ^ h>>16) & uint32(buckets-1)
	}
	ordered := slices.Clone(items)
	order.Sort(ordered, func(a, b T) int { return cmp.Compare(bucket(a), bucket(b)) })
	return ordered
}

// Length is String.length, which counts UTF-16 units.
func Length(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// FuturesOrder is the order in which the admin client returns the results for
// these keys. They pass through a map of their size, a copy, and another such map.
func FuturesOrder[T any](keys []T, hash func(T) int32) []T {
	return HashOrderFrom(len(keys), CopyOrder(HashOrderFrom(len(keys), keys, hash), hash), hash)
}

// CopyOrder is HashOrder for a HashMap made as a copy of another map.
func CopyOrder[T any](items []T, hash func(T) int32) []T {
	return HashOrderFrom(len(items)*4/3+1, items, hash)
}
