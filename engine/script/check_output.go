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
			c.fail(e.lines[0].number, "the command above prints more than the %d KiB that #> lines can hold: pipe it to head or wc", maxExpectedBytes>>10)
			return
		}
		stdout.Write(o.stdout.text)
	}
	var stale []int
	blank := 0 // the lines that visibleLines drops at the start
	for i, l := range e.lines {
		_, text, _ := strings.Cut(l.text, "#>")
		written.WriteString(strings.TrimPrefix(text, " ") + "\n")
		if stale = append(stale, c.ownLine(l.number)); blank == i && strings.TrimSpace(text) == "" {
			blank++
		}
	}
	want, got := visibleLines(written.String()), visibleLines(stdout.String())
	if slices.Equal(want, got) {
		return
	}
	same := firstDifference(want, got)
	message := "the output differs from the #> lines (- expected, + printed); --update rewrites them" + difference(want[same:], got[same:])
	c.failures = append(c.failures, Failure{Mistake{stale[min(blank+same, len(stale)-1)], message}, stale, asExpectation(got)})
}

// visibleLines is text as "#>" lines can hold it, whatever an editor trims: without
// space at the ends of lines or blank lines around them, and with control bytes spelled out.
func visibleLines(text string) (lines []string) {
	for l := range strings.Lines(strings.TrimRightFunc(text, unicode.IsSpace)) {
		if l = strings.TrimRightFunc(l, unicode.IsSpace); l != "" || len(lines) > 0 {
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

// asExpectation leaves a bare "#>" for no output, so that the command stays checked.
func asExpectation(output []string) (lines []string) {
	if len(output) == 0 {
		return []string{"#>"}
	}
	for _, l := range output {
		lines = append(lines, strings.TrimSuffix("#> "+l, " "))
	}
	return lines
}

// difference shows both sides up to where they agree again, each line after a line end.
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
