package script

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxExpectedBytes limits the output that "#>" lines can hold for one command.
const maxExpectedBytes = 256 << 10

// compare checks "#>" lines against the stdout of the commands above them.
func (c *checker) compare(e expectation, above []*outcome) {
	var stdout, written strings.Builder
	for _, o := range above {
		if o.stdout.cut {
			const format = "the command above prints more than the %d KiB that #> lines can hold: pipe it to head or wc"
			c.fail(e.lines[0].number, format, maxExpectedBytes>>10)
			return
		}
		stdout.Write(o.stdout.text)
	}
	var stale []int
	blank := 0 // the lines that visibleLines drops at the start
	for i, l := range e.lines {
		_, text, _ := strings.Cut(l.text, "#>")
		written.WriteString(strings.TrimPrefix(text, " ") + "\n")
		stale = append(stale, c.ownLine(l.number))
		if blank == i && strings.TrimSpace(text) == "" {
			blank++
		}
	}
	want, got := visibleLines(written.String()), visibleLines(stdout.String())
	if slices.Equal(want, got) {
		return
	}
	same := firstDifference(want, got)
	const summary = "the output differs from the #> lines (- expected, + printed); --update rewrites them"
	mistake := Mistake{stale[min(blank+same, len(stale)-1)], summary + difference(want[same:], got[same:])}
	c.failures = append(c.failures, Failure{mistake, stale, asExpectation(got)})
}

// visibleLines splits text into lines as "#>" lines can hold them. It drops what an editor may trim:
// space at the end of a line, and blank lines at both ends. It writes control bytes as \xNN.
func visibleLines(text string) (lines []string) {
	for l := range strings.Lines(strings.TrimRightFunc(text, unicode.IsSpace)) {
		l = strings.TrimRightFunc(l, unicode.IsSpace)
		if l != "" || len(lines) > 0 {
			lines = append(lines, spellControls(l))
		}
	}
	return lines
}

func spellControls(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r < ' ' && r != '\t' || r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&out, `\x%02x`, text[0])
		} else {
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// asExpectation turns output into "#>" lines. No output gives a bare "#>", so that the command stays checked.
func asExpectation(output []string) (lines []string) {
	if len(output) == 0 {
		return []string{"#>"}
	}
	for _, l := range output {
		lines = append(lines, strings.TrimSuffix("#> "+l, " "))
	}
	return lines
}

// difference shows both sides, without the lines that they share at the end. Each line starts with a newline.
func difference(want, got []string) string {
	for len(want) > 0 && len(got) > 0 && want[len(want)-1] == got[len(got)-1] {
		want, got = want[:len(want)-1], got[:len(got)-1]
	}
	return marked("-", want) + marked("+", got)
}

func marked(sign string, lines []string) (text string) {
	const maxShown = 12
	for _, l := range lines[:min(len(lines), maxShown)] {
		text += "\n" + sign + " " + l
	}
	if len(lines) > maxShown {
		text += fmt.Sprintf("\n%s … and %d more", sign, len(lines)-maxShown)
	}
	return text
}
