// Package spelling finds the word that someone meant.
package spelling

import (
	"strconv"
	"strings"
)

// Unknown returns the message for a word that is not among the known ones. It suggests the nearest, or lists them all.
func Unknown(kind, word string, known []string) string {
	message := "unknown " + kind + " " + strconv.Quote(word)
	if meant := Nearest(word, known); meant != "" {
		return message + ": did you mean " + strconv.Quote(meant) + "?"
	}
	return message + ": use one of " + strings.Join(known, ", ")
}

// Nearest returns the known word that word misspells, or "".
func Nearest(word string, known []string) (best string) {
	least := min(len(word)/2, 2) + 1
	for _, k := range known {
		if distance := Distance(strings.ToLower(word), strings.ToLower(k)); distance < least {
			best, least = k, distance
		}
	}
	return best
}

// Distance counts the bytes to add, drop, change or swap with the next to turn a into b.
// If a is more than twice as long as b, it saves the effort and returns len(a).
func Distance(a, b string) int {
	if len(a) > 2*len(b) {
		return len(a)
	}
	// Each row has the distances from one start of a to each start of b.
	row, above, twoAbove := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		row, above, twoAbove = twoAbove, row, above
		row[0] = i + 1
		for j := range len(b) {
			least := min(row[j], above[j], above[j+1]) + 1
			if a[i] == b[j] {
				least = above[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				least = min(least, twoAbove[j-1]+1)
			}
			row[j+1] = least
		}
	}
	return row[len(b)]
}
