package utility

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// counts holds the lines, words, characters and bytes that wc counts, in the order of countOptions.
type counts [4]int

const countOptions = "lwmc"

func wc(e *Env) {
	var shown []int
	for i, letter := range countOptions {
		if e.has(string(letter)) || len(e.options) == 0 && letter != 'm' {
			shown = append(shown, i)
		}
	}
	width := countWidth(e, len(shown))
	report := func(c counts, name string) {
		var cells []string
		for _, i := range shown {
			cells = append(cells, fmt.Sprintf("%*d", width, c[i]))
		}
		if len(e.operands) > 0 {
			cells = append(cells, name)
		}
		e.print(strings.Join(cells, " ") + "\n")
	}
	var total counts
	for name, in := range e.inputs(e.operands, "%s: %v") {
		var c counts
		inWord := false
		for piece := range e.pieces(in) {
			for _, b := range piece {
				space := b == ' ' || b >= '\t' && b <= '\r'
				c[0] += oneIf(b == '\n')
				c[1] += oneIf(!space && !inWord)
				c[2] += oneIf(utf8.RuneStart(b))
				inWord = !space
			}
			c[3] += len(piece)
		}
		report(c, name)
		for i := range c {
			total[i] += c[i]
		}
	}
	if len(e.operands) > 1 {
		report(total, "total")
	}
}

// countWidth is the width of wc's columns. As in GNU wc, it fits the files' total size, and is at
// least 7 if the size is unknown, as for a pipe.
func countWidth(e *Env, columns int) int {
	if columns == 1 && len(e.operands) <= 1 {
		return 1
	}
	size, known := 0, true
	if len(e.operands) == 0 {
		size, known = e.StdinSize()
	}
	for _, name := range e.operands {
		if file, err := e.find(name); err == nil {
			size += file.Size()
		} else if name == "-" || strings.HasPrefix(name, "/dev/") {
			known = false
		}
	}
	return max(len(strconv.Itoa(size)), 7*oneIf(!known))
}
