package utility

import (
	"bytes"
	"fmt"
	"math"
	"slices"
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

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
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
			size += len(file.Data)
		} else if name == "-" || strings.HasPrefix(name, "/dev/") {
			known = false
		}
	}
	return max(len(strconv.Itoa(size)), 7*oneIf(!known))
}

// interval is a part of cut's list, counted from 1.
type interval struct{ first, last int }

func parseIntervals(e *Env, list, things, thing string) (intervals []interval) {
	for part := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		number := func(text string, otherwise int) int {
			n, err := strconv.Atoi(text)
			switch {
			case text == "" && isRange:
				return otherwise
			case e.status != 0:
			case err != nil && text != "":
				e.misused("invalid %s ‘%s’", thing, text)
			case n < 1:
				e.misused("%s are numbered from 1", things)
			}
			return n
		}
		i := interval{number(from, 1), number(to, math.MaxInt)}
		if e.status == 0 && i.first > i.last {
			e.misused("invalid decreasing range")
		}
		intervals = append(intervals, i)
	}
	return intervals
}

func cut(e *Env) {
	byFields, complement, onlyDelimited := e.has("f"), e.has("complement"), e.has("s")
	delimiter := []byte(e.value("d", "\t"))
	var intervals []interval
	switch {
	case byFields && e.has("c"):
		e.misused("only one list may be specified")
	case len(delimiter) > 1:
		e.misused("the delimiter must be a single character")
	case byFields:
		intervals = parseIntervals(e, e.value("f", ""), "fields", "field value")
	case e.has("c"):
		intervals = parseIntervals(e, e.value("c", ""), "byte/character positions", "byte/character position")
	default:
		e.misused("you must specify a list of bytes, characters, or fields")
	}
	if e.status != 0 {
		return
	}
	chosen := func(n int) bool {
		return complement != slices.ContainsFunc(intervals, func(i interval) bool { return i.first <= n && n <= i.last })
	}
	delimiter = append(delimiter, 0)[:1] // An empty delimiter means NUL.
	joiner := e.value("output-delimiter", string(delimiter))
	var out []byte
	for _, in := range e.inputs(e.operands, "%s: %v") {
		for line := range e.lines(in) {
			out = out[:0]
			switch {
			case !byFields:
				for i, c := range line {
					if chosen(i + 1) {
						out = append(out, c)
					}
				}
			case bytes.Contains(line, delimiter):
				n, gap := 0, ""
				for field := range bytes.SplitSeq(line, delimiter) {
					n++
					if chosen(n) {
						out, gap = append(append(out, gap...), field...), joiner
					}
				}
			case onlyDelimited:
				continue
			default:
				out = append(out, line...)
			}
			e.writeLine(out)
		}
	}
}

func uniq(e *Env) {
	if len(e.operands) > 1 {
		e.lacks("INPUT OUTPUT")
		return
	}
	equal := bytes.Equal
	if e.has("i") {
		equal = bytes.EqualFold
	}
	counted, repeatedOnly, uniqueOnly := e.has("c"), e.has("d"), e.has("u")
	var previous []byte
	count := 0
	flush := func() {
		switch {
		case count == 0 || repeatedOnly && count == 1 || uniqueOnly && count > 1:
		case counted:
			e.Printf("%7d %s\n", count, previous)
		default:
			e.writeLine(previous)
		}
	}
	for _, in := range e.inputs(e.operands, "%s: %v") {
		for line := range e.lines(in) {
			if count == 0 || !equal(line, previous) {
				flush()
				previous, count = append(previous[:0], line...), 0
			}
			count++
		}
	}
	flush()
}
