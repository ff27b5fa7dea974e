// Package traffic reads how many records each key has, from a list or a table as people have them.
// It reads a text only in the Format that it is given. Suggest proposes another, and the reader decides.
package traffic

import (
	"slices"
	"strings"

	"kafka-playground/internal/spreadsheet"
	"kafka-playground/wasm/internal/ui/text"
)

// The limits on a text.
const (
	MaxLines = 250_000
	MaxBytes = 20_000_000
	// maxRecords leaves room to multiply a count without overflow.
	maxRecords = 1_000_000_000_000_000
	maxColumns = 500
)

const (
	// NoKeys is the problem of a text that has no rows of data.
	NoKeys text.ID = "keys.none"
	// DoubtTotal is the doubt about a Traffic's TotalLine.
	DoubtTotal text.ID = "keys.doubt.total"
)

// Layout says what a line holds. A table's Layout is its separator.
type Layout string

// The layouts.
const (
	KeyAlone   Layout = ""
	CountFirst Layout = "count key"
	CountLast  Layout = "key count"
	Commas     Layout = ","
	Semicolons Layout = ";"
	Tabs       Layout = "\t"
)

// IsTable reports whether the lines have a separator, and may have quotes.
func (l Layout) IsTable() bool { return len(l) == 1 }

// Format says how to read a text. The zero Format takes each line as the key of one record.
type Format struct {
	Layout Layout
	// Header is true if the first row names the columns.
	Header bool
	// KeyColumn and CountColumn start at 1. Without a CountColumn, each row is one record.
	KeyColumn, CountColumn int
	// Omit is the number of a line to leave out, or 0.
	Omit int
}

// Traffic is what a text holds.
type Traffic struct {
	// Keys are all different, and have the hottest first. Counts has the records of each.
	Keys   []string
	Counts []int64
	// Records is the sum of Counts.
	Records int64
	// Rows counts the rows that were read as data, and Blanks the empty lines among them.
	Rows, Blanks int
	// TotalLine is the number of a line whose count is the sum of all the others, or 0.
	TotalLine int
	// Marked tells how a count such as 1.234 was read, if there is one.
	Marked text.Phrase
	// Doubts tell of what was read in a way that the reader may not expect. Each kind is told once.
	Doubts []text.Phrase
}

// Read returns a text's traffic, or else says why it cannot be read.
func Read(input string, f Format) (_ Traffic, problem text.Phrase) {
	s := newScanner(input, f.Layout)
	t := tally{format: f, places: make(map[string]int, s.lineEnds)}
	t.Keys, t.Counts = make([]string, 0, s.lineEnds), make([]int64, 0, s.lineEnds)
	for s.scan() {
		if problem := t.addRow(s.line, s.cells); problem.ID != "" {
			return Traffic{}, problem
		}
	}
	switch {
	case s.problem.ID != "":
		return Traffic{}, s.problem
	case t.Records == 0 && t.Rows > 0:
		return Traffic{}, text.Say("keys.no-records")
	case t.Records == 0:
		return Traffic{}, text.Say(NoKeys)
	}
	t.Blanks = s.blanks
	t.finish()
	return t.Traffic, text.Phrase{}
}

// tally is a Traffic that is being read.
type tally struct {
	Traffic
	format Format
	// places has each key's index.
	places map[string]int
	// top is the first row, and topLine its number.
	top     []string
	topLine int
	// guarded is true of a table under the GuardedHeader.
	guarded bool
	keyless int64
	// first and last are the rows of data where a total may stand.
	first, last row
}

type row struct {
	line  int
	key   string
	count int64
}

func (t *tally) addRow(line int, cells []string) (problem text.Phrase) {
	f, isFirst := t.format, t.top == nil
	if isFirst {
		t.top, t.topLine = slices.Clone(cells), line
	}
	width := len(t.top)
	for len(cells) > width && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) != width {
		return text.Say("keys.ragged", text.Int(line), text.Int(len(cells)), text.Int(t.topLine), text.Int(width))
	}
	if !isFirst && t.Rows < 2 && t.isTitleOver(cells) {
		t.doubt("keys.doubt.title", t.topLine, t.top[0])
	}
	r, count, isCount := row{line, cell(cells, max(f.KeyColumn, 1)), 1}, cell(cells, f.CountColumn), false
	if f.CountColumn > 0 {
		r.count, isCount = parseCount(count)
	}
	switch {
	case isFirst && r.key == GuardedHeader && f.Layout.IsTable():
		t.guarded = true
	case isFirst && f.Header:
		if isCount {
			t.doubt("keys.doubt.header", line, count)
		}
	case line == f.Omit:
	case f.CountColumn > 0 && !isCount:
		return text.Say("keys.bad-count", text.Int(line), text.Label(count))
	case t.Records+t.keyless+r.count > maxRecords:
		return text.Say("keys.huge", text.Int(line))
	default:
		if t.Marked.ID == "" && r.count < 1_000_000 && hasAmbiguousMark(count) {
			t.Marked = text.Say("keys.read.thousands", text.Label(count), text.Int(r.count))
		}
		t.add(r)
	}
	return problem
}

// isTitleOver reports whether the first row has gaps that a later one fills. A spreadsheet pads a title in that way.
func (t *tally) isTitleOver(cells []string) bool {
	if !t.format.Header && strings.Join(t.top[1:], "") != "" {
		return false
	}
	for i := 1; i < len(cells); i++ {
		if t.top[i] == "" && cells[i] != "" {
			return true
		}
	}
	return false
}

// cell is "" for a column that the row lacks.
func cell(cells []string, column int) string {
	if column < 1 || column > len(cells) {
		return ""
	}
	return cells[column-1]
}

func (t *tally) add(r row) {
	t.Rows++
	if t.guarded {
		r.key = strings.TrimPrefix(r.key, spreadsheet.Guard)
	}
	if r.key == "" {
		t.keyless += r.count
		return
	}
	if t.first.line == 0 {
		t.first = r
	}
	t.last = r
	place, seen := t.places[r.key]
	if !seen {
		place = len(t.Keys)
		t.places[r.key], t.Keys, t.Counts = place, append(t.Keys, r.key), append(t.Counts, 0)
		if id := t.doubtAbout(r.key); id != "" {
			t.doubt(id, r.line, r.key)
		}
	}
	t.Counts[place] += r.count
	t.Records += r.count
}

func (t *tally) doubtAbout(key string) text.ID {
	unguarded, hasGuard := strings.CutPrefix(key, spreadsheet.Guard)
	switch {
	case key == "null":
		return "keys.doubt.null"
	case hasUnseen(key):
		return "keys.doubt.unseen"
	case isRounded(key) || hasGuard && !t.guarded && spreadsheet.NeedsGuard(unguarded):
		return "keys.doubt.spreadsheet"
	}
	return ""
}

// doubt keeps the first of each kind.
func (t *tally) doubt(id text.ID, line int, value string) {
	for _, d := range t.Doubts {
		if d.ID == id {
			return
		}
	}
	t.Doubts = append(t.Doubts, text.Say(id, text.Int(line), Visible(value)))
}

func (t *tally) finish() {
	if t.keyless > 0 {
		t.Doubts = append(t.Doubts, text.Say("keys.doubt.keyless", text.Int(t.keyless)))
	}
	for _, r := range [...]row{t.last, t.first} {
		if t.Rows > 2 && t.TotalLine == 0 && t.format.Omit == 0 && r.count > 1 && 2*r.count == t.Records+t.keyless {
			t.TotalLine = r.line
			t.doubt(DoubtTotal, r.line, r.key)
		}
	}
	t.putHottestFirst()
}

// putHottestFirst keeps equal keys in their order. It is a radix sort, whose time grows no faster than the list.
func (t *Traffic) putHottestFirst() {
	for shift, highest := 0, slices.Max(t.Counts); highest>>shift > 0; shift += 8 {
		keys, counts := make([]string, len(t.Keys)), make([]int64, len(t.Keys))
		var ends [256]int
		for _, count := range t.Counts {
			ends[byte(count>>shift)]++
		}
		for digit := len(ends) - 2; digit >= 0; digit-- {
			ends[digit] += ends[digit+1]
		}
		for i := len(keys) - 1; i >= 0; i-- {
			end := &ends[byte(t.Counts[i]>>shift)]
			*end--
			keys[*end], counts[*end] = t.Keys[i], t.Counts[i]
		}
		t.Keys, t.Counts = keys, counts
	}
}
