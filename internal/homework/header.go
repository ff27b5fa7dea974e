package homework

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds a list's header, and what its columns hold.

// A form's heading is often a whole question, so most of these match a part of one.
var (
	isNameHeading    = heading(`\b(name|surname)\b|名前|氏名|学生名|이름|성명|^(student|姓|名|学生|受講者|학생|수강생)$`)
	isNumberHeading  = heading(`^student (id|number|no\.?)$|学籍番号|学生番号|학번`)
	isAddressHeading = heading(`^(e-?mail( address)?|username|メールアドレス|이메일( 주소)?)$`)
	isLinkHeading    = heading(`^(links?|url|リンク|링크)$`)
)

func heading(pattern string) func(cell string) bool {
	matcher := regexp.MustCompile(pattern)
	return func(cell string) bool {
		const longest = 2000 // Each row asks again.
		return len(cell) <= longest && matcher.MatchString(strings.ToLower(strings.ReplaceAll(cell, "_", " ")))
	}
}

// isStudentHeading takes a student's number too, since two may have one name.
func isStudentHeading(cell string) bool { return isNameHeading(cell) || isNumberHeading(cell) }

func isHeading(cell string) bool {
	return isStudentHeading(cell) || isAddressHeading(cell) || isLinkHeading(cell)
}

// header has no cells if the list has none.
type header struct {
	cells []string
	// linkColumn is where the list's first link stands.
	linkColumn int
}

// under returns the cells of a line whose headings pass a test.
func (h header) under(cells []string, passes func(heading string) bool) (found []string) {
	for i, cell := range cells[:min(len(h.cells), len(cells))] {
		if passes(h.cells[i]) {
			found = append(found, cell)
		}
	}
	return found
}

// cutHeader takes off a header and any title above it. Other lines before the first link are students without one.
func cutHeader(lines []line) (h header, rest []line) {
	above := lines
	if first := slices.IndexFunc(lines, func(l line) bool { return slices.ContainsFunc(l.cells, hasLink) }); first >= 0 {
		above, h.linkColumn = lines[:first], slices.IndexFunc(lines[first].cells, hasLink)
	}
	for i, l := range above {
		if slices.ContainsFunc(l.cells, isHeading) {
			h.cells = l.cells
			return h, slices.DeleteFunc(lines[i+1:], func(again line) bool { return slices.Equal(again.cells, l.cells) })
		}
	}
	return h, lines
}
