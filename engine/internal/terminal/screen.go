package terminal

import (
	"bytes"
	"unicode/utf8"

	"kafka-playground/engine/internal/note"
)

const (
	maxRows = 2000
	// maxRowBytes is where a long line wraps onto a new row.
	maxRowBytes = 4096
)

// Stream says who wrote a piece of output.
type Stream int

// The streams.
const (
	Stdout Stream = iota
	Stderr
	Notes
	Echo
)

// Row is a line of scrollback.
type Row struct {
	Number       int
	Stream       Stream
	Prompt, Text string
	Note         note.Note
}

// screen is the scrollback. It grows to twice maxRows before it drops rows, so that it seldom copies.
type screen struct {
	rows []Row
	next int // the number of the next row
	// open is the output since the last line end, such as a program's prompt.
	open       []byte
	openStream Stream
}

func (s *screen) add(row Row) {
	if len(s.rows) == 2*maxRows {
		s.rows = append(s.rows[:0], s.rows[maxRows:]...)
	}
	row.Number = s.next
	s.next++
	s.rows = append(s.rows, row)
}

func (s *screen) last(limit int) []Row {
	return s.rows[len(s.rows)-min(max(limit, 0), maxRows, len(s.rows)):]
}

// endLine makes a row of an unfinished line.
func (s *screen) endLine() {
	if len(s.open) > 0 {
		s.add(Row{Stream: s.openStream, Text: s.takeOpen()})
	}
}

func (s *screen) takeOpen() string {
	text := string(s.open)
	s.open = s.open[:0]
	return text
}

func (s *screen) write(stream Stream, data []byte) {
	if stream != s.openStream {
		s.endLine()
		s.openStream = stream
	}
	for len(data) > 0 {
		line, rest, ended := bytes.Cut(data[:min(len(data), maxRowBytes-len(s.open)+1)], []byte("\n"))
		if !ended && len(s.open)+len(line) > maxRowBytes {
			line, ended = line[:wrapPoint(line)], true
			data = data[len(line):]
		} else if ended {
			data = data[len(line)+1:]
		} else {
			data = rest
		}
		s.open = append(s.open, line...)
		if ended {
			s.add(Row{Stream: stream, Text: s.takeOpen()})
		}
	}
}

// wrapPoint returns where to wrap text that is one byte too long: before its last character.
func wrapPoint(text []byte) int {
	for i := len(text) - 1; i >= 0 && i >= len(text)-utf8.UTFMax; i-- {
		if utf8.RuneStart(text[i]) {
			return i
		}
	}
	return len(text) - 1
}

// echo shows a line of input, wrapped like output.
func (s *screen) echo(prompt, line string) {
	for len(line) > maxRowBytes {
		cut := wrapPoint([]byte(line[:maxRowBytes+1]))
		s.add(Row{Stream: Echo, Prompt: prompt, Text: line[:cut]})
		prompt, line = "", line[cut:]
	}
	s.add(Row{Stream: Echo, Prompt: prompt, Text: line})
}
