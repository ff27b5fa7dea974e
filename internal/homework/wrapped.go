package homework

import (
	"regexp"
	"slices"
	"strings"

	"kafka-playground/internal/link"
)

// This file mends a list that has been through mail: its lines may start with "> ", and a link may fill several.

// maxWrappedLines is more than the longest link fills at 60 columns.
const maxWrappedLines = link.MaxBytes / 40

var base64URL = regexp.MustCompile(`^[\w.-]*`)

// unwrap takes the quote marks away, and puts each link on one line. The lines keep their numbers.
func unwrap(text string) string {
	var mended strings.Builder
	for text != "" {
		var first string
		first, text = cutLine(text)
		joined := 0
		if at := strings.LastIndex(first, "#j="); at >= 0 {
			joined = linesOfLink(first[at+len("#j="):], text)
		}
		mended.WriteString(first)
		for range joined {
			var next string
			next, text = cutLine(text)
			mended.WriteString(next)
		}
		mended.WriteString(strings.Repeat("\n", 1+joined))
	}
	return mended.String()
}

func cutLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return strings.TrimRight(strings.TrimLeft(line, "> "), " \r"), rest
}

// linesOfLink counts the lines at the start of a text that go on with a history. Such a line looks like a name, so
// only the history's own end can tell.
func linesOfLink(begun, text string) int {
	whole := []byte(begun)
	var starts []int
	for len(starts) < maxWrappedLines {
		var line string
		line, text = cutLine(text)
		piece := base64URL.FindString(line)
		if piece == "" || hasLink(line) {
			break
		}
		starts, whole = append(starts, len(whole)), append(whole, piece...)
		if piece != line {
			break
		}
	}
	if starts == nil || base64URL.FindString(begun) != begun {
		return 0
	}
	count, _ := slices.BinarySearch(starts, link.Length(link.Tidy(string(whole))))
	return count
}
