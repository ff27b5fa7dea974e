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
		before, after := linesBeforeFragment(first, text), 0
		first, text = join(first, text, before)
		if at := strings.LastIndex(first, "#j="); at >= 0 {
			after = linesOfLink(first[at+len("#j="):], text)
		}
		first, text = join(first, text, after)
		mended.WriteString(first + strings.Repeat("\n", 1+before+after))
	}
	return mended.String()
}

// join moves some lines from the start of a text to the end of first.
func join(first, text string, lines int) (joined, rest string) {
	pieces := []string{first}
	for range lines {
		var next string
		next, text = cutLine(text)
		pieces = append(pieces, next)
	}
	return strings.Join(pieces, ""), text
}

// linesBeforeFragment counts the lines at the start of a text that take an address in first on to its history.
func linesBeforeFragment(first, text string) int {
	const mostLines = 4
	address := first[strings.LastIndexAny(first, " \t,;")+1:]
	if hasLink(first) || !strings.Contains(address, "://") {
		return 0
	}
	for lines := 1; lines <= mostLines && text != ""; lines++ {
		var next string
		next, text = cutLine(text)
		address += next
		before, _, found := strings.Cut(address, "#j=")
		if next == "" || strings.ContainsAny(before, " \t,;") || strings.Count(before, "://") != 1 {
			return 0
		}
		if found {
			return lines
		}
	}
	return 0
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
