package homework

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kafka-playground/internal/course"
)

// The limits of a list.
const (
	MaxListBytes = 32 << 20
	MaxRows      = 5000
)

// Row is a student and one of their links.
type Row struct {
	Student string
	// Fragment is the link from its # on, or "" if they gave none.
	Fragment string
}

// line is a row of the list as it was written.
type line struct {
	number int
	cells  []string
}

// ReadList reads names and links, as a spreadsheet saves them or a person pastes them.
func ReadList(data []byte) ([]Row, *Problem) {
	text, p := decode(data)
	if p != nil {
		return nil, p
	}
	lines, p := split(unwrap(text))
	if p != nil {
		return nil, p
	}
	h, lines := cutHeader(lines)
	var rows []Row
	for _, l := range lines {
		rows = append(rows, l.rows(h)...)
	}
	switch {
	case len(rows) == 0:
		return nil, problem("list.empty")
	case len(rows) > MaxRows:
		return nil, problem("list.long", MaxRows)
	}
	return rows, nil
}

func decode(data []byte) (string, *Problem) {
	if len(data) > MaxListBytes {
		return "", problem("list.large", MaxListBytes>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return "", problem("list.workbook")
	}
	text, _, err := course.Decode(data)
	if notText, ok := errors.AsType[course.NotTextError](err); ok {
		return "", problem("list.encoding", notText.Line)
	} else if err != nil {
		before, _, _ := strings.Cut(text, "\uFFFD")
		return "", problem("list.encoding", strings.Count(before, "\n")+1)
	}
	return text, checkSize(text)
}

// besideLink finds the separator next to a link. Elsewhere in a line, a comma may be part of a name.
var besideLink = regexp.MustCompile(`([,;\t])[ "]*[^\s,;"]*#[js]=|#j=[\w.-]+[ "]*([,;\t])`)

func separatorOf(text string) rune {
	if match := besideLink.FindStringSubmatch(text); match != nil {
		return rune((match[1] + match[2])[0])
	}
	return ','
}

// split returns the lines that are not blank.
func split(text string) (lines []line, p *Problem) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = separatorOf(text), -1, true
	r.TrimLeadingSpace = r.Comma != '\t'
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) { // With lazy quotes there is no other error.
			return lines, nil
		}
		number, _ := r.FieldPos(0)
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
			// An open quote swallows the lines below it, which would pass for this student's.
			if strings.Contains(cells[i], "\n") && strings.ContainsRune(cell, r.Comma) && hasLink(cell) {
				return nil, problem("list.quote", number)
			}
		}
		// A line with sep= is meant for Excel, and a chat puts backticks around a list.
		if strings.Join(cells, "") != "" && !strings.HasPrefix(cells[0], "sep=") && !strings.HasPrefix(cells[0], "```") {
			lines = append(lines, line{number, cells})
		}
		const titleAndHeader = 20
		if len(lines) > MaxRows+titleAndHeader {
			return nil, problem("list.long", MaxRows)
		}
	}
}

// rows returns a row for each link in the line, or one without a link.
func (l line) rows(h header) (rows []Row) {
	student := l.student(h)
	for _, cell := range l.cells {
		for _, fragment := range fragmentsIn(cell) {
			rows = append(rows, Row{student, fragment})
		}
	}
	if rows == nil {
		return []Row{{Student: student}}
	}
	return rows
}

// student is what stands under the header's names, or else under its addresses. Without those, it is all that
// stands before the link or its place, or else the cell after it.
func (l line) student(h header) string {
	at := slices.IndexFunc(l.cells, hasLink)
	var named, addressed []string
	if at < len(h.cells) { // Otherwise a comma in a name has moved the cells from under their headings.
		named, addressed = h.under(l.cells, isStudentHeading), h.under(l.cells, isAddressHeading)
	}
	before := l.cells[:min(max(h.linkColumn, 1), len(l.cells))]
	if at >= 0 {
		before = append(slices.Clone(l.cells[:at]), textBeforeLink(l.cells[at]))
	}
	for _, cells := range [][]string{named, addressed, before, l.cells[at+1:]} {
		cells = slices.DeleteFunc(slices.Clone(cells), hasLink)
		if name := oneLine(strings.Join(cells, " ")); name != "" {
			return name
		}
	}
	return "line " + strconv.Itoa(l.number)
}

// oneLine keeps a name from breaking a line or steering a terminal. It leaves the wide space of Japanese names.
func oneLine(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}
