// Package course reads the pages of a course, and finds the scripts in them.
package course

import (
	"regexp"
	"strings"
)

// Block is a script in a page.
type Block struct {
	// Line is the page's line, from 1, on which Script starts. Each further line of Script is the page's next.
	Line   int
	Script string
	// IsHTML is true of a <pre>, in which the page has entities such as &lt;.
	IsHTML bool
}

// IsScript reports whether text starts with #!kafka, as the loader requires of a code block.
func IsScript(text string) bool { return header.MatchString(text) }

var (
	header    = regexp.MustCompile(`^[\s\p{Zs}]*#!kafka([\s\p{Zs}]|$)`)
	fenceLine = regexp.MustCompile("^(?:(`{3,})([^`]*)|(~{3,})(.*))$")
	// itemMarker starts the item of a list, or a definition.
	itemMarker = regexp.MustCompile(`^(?:[-+*:]|\d{1,9}[.)])(?:[ \t]|$)`)
	// indentedBody starts an admonition or a tab of MkDocs, or a footnote.
	indentedBody = regexp.MustCompile(`^(?:(?:!!!|\?\?\?\+?|===[!+]*)[ \t]+\S|\[\^[^\]]+\]:)`)
	// freeBody starts a tag, a shortcode or a ::: container, whose content authors indent as they like.
	freeBody = regexp.MustCompile(`^(?:<[A-Za-z][\w.-]*(?:[\s>]|$)|\{\{[<%]|\{%|:::|///)`)
	// endsParagraph matches a heading, a rule or a closing tag.
	endsParagraph = regexp.MustCompile(`^(?:#{1,6}(?:\s|$)|[-=*_][-=*_ ]*$|</)`)
	// Sphinx and Docusaurus have fences that hold Markdown, and Sphinx has some that hold options and code.
	markdownFence = regexp.MustCompile(`^(?:\{[a-z][\w:-]*\}|mdx-code-block)`)
	codeDirective = regexp.MustCompile(`^\{(?:code|code-block|sourcecode)\}`)
)

// Blocks returns the code blocks of a Markdown page that become widgets. MDX has no indented code.
//
// It is no CommonMark parser, since to one of those a fence in a generator's
// admonition or tab is plain text, HTML or the inside of another block.
func Blocks(page string, isMDX bool) []Block {
	var lines []string
	for l := range strings.Lines(page) {
		lines = append(lines, strings.TrimRight(l, "\r\n"))
	}
	s := scanner{lines: lines, first: 1, isMDX: isMDX}
	return s.scan()
}

type scanner struct {
	lines []string
	// first is the page's line of lines[0], and next is an index of lines.
	first, next int
	isMDX       bool
	open        []container
	inParagraph bool
	blocks      []Block
}

func (s *scanner) scan() []Block {
	for s.next < len(s.lines) {
		s.scanLine()
	}
	return s.blocks
}

func (s *scanner) scanLine() {
	c, depth := enter(s.lines[s.next], s.open)
	s.next++
	if depth < len(s.open) && s.inParagraph && isProse(c.text()) {
		return // a paragraph may go on without its containers' marks
	}
	s.inParagraph = s.inParagraph && depth == len(s.open)
	s.open = s.open[:depth]
	for s.openContainer(&c) {
		s.inParagraph = false
	}
	text, wasInParagraph := c.text(), s.inParagraph
	s.inParagraph = false
	switch {
	case text == "":
	case s.isIndentedCode(c) && wasInParagraph:
		s.inParagraph = true
	case s.isIndentedCode(c):
		s.indentedCode(c)
	case fenceLine.MatchString(text):
		s.fencedCode(c)
	case strings.HasPrefix(text, "<!--"):
		s.skipTo("-->")
	case strings.HasPrefix(text, "{/*"):
		s.skipTo("*/")
	case ignoredTag.MatchString(text):
		s.skipElement(ignoredTag.FindStringSubmatch(text)[1])
	case preTag.MatchString(text):
		s.pre(c)
	case indentedBody.MatchString(text):
		s.open = append(s.open, container{indent: c.indent() + tabStop})
	case freeBody.MatchString(text):
		s.open = append(s.open, container{indent: c.indent() + 1, isFree: true})
	default:
		s.inParagraph = !endsParagraph.MatchString(text)
	}
}

func isProse(text string) bool {
	for _, other := range []*regexp.Regexp{fenceLine, itemMarker, indentedBody, freeBody, endsParagraph} {
		if other.MatchString(text) {
			return false
		}
	}
	return text != "" && text[0] != '>' && !strings.HasPrefix(text, "<!--")
}

// openContainer takes the mark of a quote or an item off the line, if it starts with one.
func (s *scanner) openContainer(c *cursor) bool {
	if s.isIndentedCode(*c) || len(s.open) >= maxDepth {
		return false
	}
	if c.takeQuoteMark() {
		s.open = append(s.open, container{isQuote: true})
		return true
	}
	marker := strings.TrimSpace(itemMarker.FindString(c.text()))
	if marker == "" {
		return false
	}
	from := c.column
	c.takeMark(len(marker))
	gap := c.indent()
	if gap > tabStop || c.text() == "" {
		gap = 1
	}
	s.open = append(s.open, container{indent: c.column + gap - from})
	c.skip(gap)
	return true
}

func (s *scanner) indentsFreely() bool {
	return s.isMDX || len(s.open) > 0 && s.open[len(s.open)-1].isFree
}

func (s *scanner) isIndentedCode(c cursor) bool { return c.indent() >= tabStop && !s.indentsFreely() }

func (s *scanner) skipTo(end string) {
	for s.next < len(s.lines) && !strings.Contains(s.lines[s.next-1], end) {
		s.next++
	}
}

// takeCode reads lines, less their indentation, until their containers end or one matches isEnd.
func (s *scanner) takeCode(indent int, isEnd func(cursor) bool) (code []string, ended bool) {
	for ; s.next < len(s.lines); s.next++ {
		c, depth := enter(s.lines[s.next], s.open)
		if depth < len(s.open) || isEnd(c) {
			return code, depth == len(s.open)
		}
		c.skip(indent)
		code = append(code, c.rest)
	}
	return code, false
}

func (s *scanner) indentedCode(first cursor) {
	start := s.first + s.next - 1
	first.skip(tabStop)
	more, _ := s.takeCode(tabStop, func(c cursor) bool { return c.text() != "" && c.indent() < tabStop })
	s.add(start, append([]string{first.rest}, more...), false)
}

func (s *scanner) fencedCode(opening cursor) {
	parts := fenceLine.FindStringSubmatch(opening.text())
	fence, info := parts[1]+parts[3], strings.TrimSpace(parts[2]+parts[4])
	start, margin := s.first+s.next, 0
	if s.indentsFreely() {
		margin = opening.indent()
	}
	code, closed := s.takeCode(opening.indent(), func(c cursor) bool {
		return c.indent() < margin+tabStop && strings.HasPrefix(c.text(), fence) && strings.Trim(c.text(), fence[:1]) == ""
	})
	if closed {
		s.next++
	}
	switch {
	case strings.Contains(info, ignoreClass):
		return
	case codeDirective.MatchString(info):
		for len(code) > 0 && strings.HasPrefix(code[0], ":") {
			code, start = code[1:], start+1
		}
	case closed && markdownFence.MatchString(info):
		inner := scanner{lines: code, first: start, isMDX: s.isMDX}
		s.blocks = append(s.blocks, inner.scan()...)
	}
	s.add(start, code, false)
}

// add keeps a code block if it is a script. As the loader does, it drops the space before the header.
func (s *scanner) add(start int, code []string, isHTML bool) {
	text := strings.Join(code, "\n") + "\n"
	if IsScript(text) {
		from := strings.Index(text, "#!")
		s.blocks = append(s.blocks, Block{start + strings.Count(text[:from], "\n"), text[from:], isHTML})
	}
}
