package describe

import (
	"slices"
	"strings"
)

// Split reports whether a text holds a table, even one that Read would refuse. It also returns the text without the
// table's later rows, for a search for commands. The first row stays, since a command may look like one.
func Split(text string) (others string, found bool) {
	var kept strings.Builder
	rows := 0
	for line := range strings.SplitSeq(withNewlines(text), "\n") {
		raw := plain(line)
		words := strings.Fields(raw)
		isRow := isTopicLine(raw)
		switch run := cellRun(words); {
		case isRow:
			found = found || strings.Contains(raw, "Partition")
		case strings.Contains(line, "| sim diagnose"): // a command, whatever it quotes
		case run >= 3 && !isChatter(words):
			isRow = true
			found = found || run > 3 && slices.ContainsFunc(words, isHost) || isPlainlyRow(words, rows > 0)
		case !found:
			h := parseHeader(raw)
			found = h != nil && h.kind != otherTable
		}
		if isRow {
			rows++
		}
		if !isRow || rows == 1 {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String(), found
}

// isPlainlyRow wants more than a name and four numbers, which could be the call of a function.
func isPlainlyRow(words []string, followsRow bool) bool {
	_, _, ways := readHeadless(words)
	return ways > 0 && (followsRow || len(words) > 7)
}
