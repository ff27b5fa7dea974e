package traffic

import (
	"strings"

	"kafka-playground/wasm/internal/ui/text"
)

const byteOrderMark = "\uFEFF"

// scanner cuts a text into rows of cells, and skips the blank ones. A line ends in LF, CRLF or CR.
type scanner struct {
	layout Layout
	rest   string
	// lineEnds counts those of a text that is within the limits, and passed those before rest.
	lineEnds, passed int

	// cells is the row that was scanned last, and line the number of the line where it starts.
	cells []string
	line  int
	// blanks counts the rows that were skipped before that one.
	blanks  int
	problem text.Phrase
}

func newScanner(input string, layout Layout) *scanner {
	s := &scanner{layout: layout, rest: strings.TrimPrefix(input, byteOrderMark)}
	if len(input) > MaxBytes {
		s.problem = TooLarge()
		return s
	}
	lineEnds := countLineEnds(strings.TrimRight(input, "\r\n"))
	if lineEnds >= MaxLines {
		s.problem = text.Say("keys.limit", text.Int(MaxLines))
		return s
	}
	s.lineEnds = lineEnds
	if at := indexOfBinary(input); at >= 0 {
		s.problem = text.Say("keys.not-text", text.Int(countLineEnds(input[:at])+1))
	} else if layout.IsTable() && strings.HasPrefix(s.rest, "sep="+string(layout)) { // this line is meant for Excel
		s.takeUntil("\r\n")
		s.endLine()
	}
	return s
}

// TooLarge is the problem of a text or a file that has more than MaxBytes.
func TooLarge() text.Phrase { return text.Say("keys.too-large", text.Int(MaxBytes/1_000_000)) }

func countLineEnds(s string) int {
	return strings.Count(s, "\n") + strings.Count(s, "\r") - strings.Count(s, "\r\n")
}

// indexOfBinary finds a NUL, or the character that stands for bytes which could not be decoded.
func indexOfBinary(s string) int {
	if at := strings.Index(s, "\uFFFD"); at >= 0 {
		return at
	}
	return strings.IndexByte(s, 0)
}

// scan goes on to the next row. It returns false at the end, or at a problem.
func (s *scanner) scan() bool {
	for blanks := 0; s.rest != "" && s.problem.ID == ""; blanks++ {
		s.line, s.cells = s.passed+1, s.cells[:0]
		if s.layout.IsTable() {
			s.scanCells()
		} else {
			s.splitLine(s.takeUntil("\r\n"))
		}
		s.endLine()
		for _, cell := range s.cells {
			if strings.Trim(cell, " \t") != "" && s.problem.ID == "" {
				s.blanks += blanks
				return true
			}
		}
	}
	return false
}

func (s *scanner) takeUntil(stops string) (taken string) {
	end := strings.IndexAny(s.rest, stops)
	if end < 0 {
		end = len(s.rest)
	}
	taken, s.rest = s.rest[:end], s.rest[end:]
	return taken
}

// skip passes a prefix, if it is there.
func (s *scanner) skip(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *scanner) endLine() {
	s.skip("\r")
	s.skip("\n")
	s.passed++
}

// splitLine puts the key in the first cell, and any count in the second.
func (s *scanner) splitLine(line string) {
	switch s.layout {
	case CountFirst: // uniq -c pads the count, and puts just one space after it
		line = strings.TrimLeft(line, " \t")
		end := strings.IndexAny(line+" ", " \t")
		s.cells = append(s.cells, line[min(end+1, len(line)):], line[:end])
	case CountLast:
		line = strings.TrimRight(line, " \t")
		start := max(strings.LastIndexByte(line, ' '), strings.LastIndexByte(line, '\t')) + 1
		s.cells = append(s.cells, strings.TrimRight(line[:start], " \t"), line[start:])
	default:
		s.cells = append(s.cells, line)
	}
}

// scanCells reads a row as RFC 4180 has it, but lets spaces stand around a quoted cell.
func (s *scanner) scanCells() {
	stops := "\r\n" + string(s.layout)
	for more := true; more; more = s.skip(string(s.layout)) {
		if len(s.cells) == maxColumns {
			s.problem = text.Say("keys.wide", text.Int(s.line), text.Int(maxColumns))
			return
		}
		quoted, isQuoted := strings.CutPrefix(strings.TrimLeft(s.rest, " "), `"`)
		if !isQuoted {
			s.cells = append(s.cells, s.takeUntil(stops))
			continue
		}
		s.rest = quoted
		for s.takeUntil(`"`); s.skip(`""`); {
			s.takeUntil(`"`)
		}
		quoted = quoted[:len(quoted)-len(s.rest)]
		if !s.skip(`"`) || strings.TrimLeft(s.takeUntil(stops), " ") != "" {
			s.problem = text.Say("keys.quote", text.Int(s.line))
			return
		}
		s.passed += countLineEnds(quoted)
		s.cells = append(s.cells, strings.ReplaceAll(quoted, `""`, `"`))
	}
}
