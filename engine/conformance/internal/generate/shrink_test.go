//go:build unix

package main

import (
	"slices"
	"testing"
)

func TestShrinkKeepsOnlyWhatTheFailureNeeds(t *testing.T) {
	items := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	for _, needed := range [][]int{{0}, {10}, {1, 5, 9}, items} {
		got := shrink(items, func(rest []int) bool {
			return !slices.ContainsFunc(needed, func(n int) bool { return !slices.Contains(rest, n) })
		})
		if !slices.Equal(got, needed) {
			t.Errorf("shrunk to %v, want %v", got, needed)
		}
	}
}
