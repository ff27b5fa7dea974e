package course

import (
	"html"
	"regexp"
	"strings"
)

// ignoreClass makes the loader leave alone the blocks in an element.
const ignoreClass = "kafka-ignore"

var (
	ignoredTag = regexp.MustCompile(`^<([A-Za-z][\w-]*)\s[^>]*\b` + ignoreClass + `\b`)
	preTag     = regexp.MustCompile(`(?i)^(?:<(?:kafka-playground|div|figure)(?:\s[^>]*)?>\s*)*<pre(?:\s[^>]*)?>\s*(?:<code(?:\s[^>]*)?>)?`)
	preEnd     = regexp.MustCompile(`(?i)</(?:code|pre)>`)
)

// skipElement passes over the element that starts on the line just read.
func (s *scanner) skipElement(name string) {
	depth := 0
	for s.next--; s.next < len(s.lines); {
		line := s.lines[s.next]
		s.next++
		if depth += strings.Count(line, "<"+name) - strings.Count(line, "</"+name); depth <= 0 {
			return
		}
	}
}

// pre reads the <pre> that starts on the line just read.
func (s *scanner) pre(opening cursor) {
	start := s.first + s.next - 1
	code := []string{preTag.ReplaceAllString(opening.text(), "")}
	closed := preEnd.MatchString(code[0])
	more, _ := s.takeCode(opening.indent(), func(c cursor) bool {
		wasClosed := closed
		closed = preEnd.MatchString(c.rest)
		return wasClosed
	})
	code = append(code, more...)
	for i, line := range code {
		// An entity for a line end would shift the line numbers.
		code[i] = strings.ReplaceAll(html.UnescapeString(preEnd.Split(line, 2)[0]), "\n", " ")
	}
	s.add(start, code, true)
}
