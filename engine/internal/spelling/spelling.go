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

// Distance counts the bytes to add, drop or change to turn a into b.
// If a is more than twice as long as b, it saves the effort and returns len(a).
func Distance(a, b string) int {
	if len(a) > 2*len(b) {
		return len(a)
	}
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
