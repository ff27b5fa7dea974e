package normal

import (
	"fmt"
	"strings"

	"kafka-playground/engine/conformance/internal/transcript"
)

const shownLines = 8

// Diff names each command on which two runs of one case differ, with the lines
// of want as "-" and those of got as "+". It is empty if they are equal.
func Diff(want, got transcript.Transcript) string {
	if want.Case() != got.Case() {
		return "the transcripts are of different cases\n"
	}
	var b strings.Builder
	gotOutcomes := normalise(got)
	for i, outcome := range normalise(want) {
		if outcome != gotOutcomes[i] {
			fmt.Fprintf(&b, "$ %s\n", strings.ReplaceAll(want.Steps[i].Command, "\n", "\n> "))
			diffLines(&b, strings.Split(outcome.String(), "\n"), strings.Split(gotOutcomes[i].String(), "\n"))
		}
	}
	return b.String()
}

func diffLines(b *strings.Builder, want, got []string) {
	for len(want) > 0 && len(got) > 0 && want[0] == got[0] {
		want, got = want[1:], got[1:]
	}
	for len(want) > 0 && len(got) > 0 && want[len(want)-1] == got[len(got)-1] {
		want, got = want[:len(want)-1], got[:len(got)-1]
	}
	show(b, "-", want)
	show(b, "+", got)
}

func show(b *strings.Builder, sign string, lines []string) {
	for _, line := range lines[:min(len(lines), shownLines)] {
		if strings.TrimRight(line, " \t\r") != line {
			line += "¶"
		}
		fmt.Fprintf(b, "%s %s\n", sign, line)
	}
	if len(lines) > shownLines {
		fmt.Fprintf(b, "%s … and %d more\n", sign, len(lines)-shownLines)
	}
}
