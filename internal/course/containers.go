package course

import "strings"

const (
	tabStop = 4
	// maxDepth bounds the work for each line of a page.
	maxDepth = 100
)

// container is a quote, or something whose content is indented.
type container struct {
	isQuote bool
	indent  int
	// isFree is true if more indentation does not make code.
	isFree bool
}

// cursor is what is left of a line, and the column where that starts.
type cursor struct {
	rest   string
	column int
}

// enter takes the marks of the open containers off a line, and counts those that it goes on with.
func enter(line string, open []container) (c cursor, depth int) {
	c.rest = line
	for i, o := range open {
		if o.isQuote && !c.takeQuoteMark() || c.text() != "" && c.indent() < o.indent {
			return c, i
		}
		c.skip(o.indent)
	}
	return c, len(open)
}

func (c cursor) text() string { return strings.Trim(c.rest, " \t") }

// indent counts columns.
func (c cursor) indent() int {
	column := c.column
	for _, b := range []byte(c.rest[:len(c.rest)-len(strings.TrimLeft(c.rest, " \t"))]) {
		if column++; b == '\t' {
			column += (tabStop - column%tabStop) % tabStop
		}
	}
	return column - c.column
}

// skip drops up to so many columns of indentation. What is left of a tab becomes spaces.
func (c *cursor) skip(columns int) {
	for to := c.column + columns; c.column < to && c.rest != ""; c.column++ {
		switch c.rest[0] {
		case ' ':
			c.rest = c.rest[1:]
		case '\t':
			c.rest = strings.Repeat(" ", tabStop-1-c.column%tabStop) + c.rest[1:]
		default:
			return
		}
	}
}

// takeMark drops the indentation and the bytes that follow it.
func (c *cursor) takeMark(bytes int) {
	c.column += c.indent() + bytes
	c.rest = strings.TrimLeft(c.rest, " \t")[bytes:]
}

func (c *cursor) takeQuoteMark() bool {
	if !strings.HasPrefix(c.text(), ">") {
		return false
	}
	c.takeMark(1)
	c.skip(1)
	return true
}
