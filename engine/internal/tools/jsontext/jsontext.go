// Package jsontext reads and writes the little JSON that the tools need.
// encoding/json would add 150 kB to the page.
package jsontext

import (
	"fmt"
	"strconv"
	"strings"
)

const maxDepth = 100

// Value is a JSON value: its source text, and its parts if it is an object or an array.
type Value struct {
	Text   string
	Fields map[string]Value
	Items  []Value
}

// Parse reads the first value in text.
func Parse(text string) (v Value, ok bool) {
	p := parser{rest: text}
	v = p.value(0)
	return v, !p.failed
}

// AsString returns the contents of a string.
func (v Value) AsString() (string, bool) {
	s, err := strconv.Unquote(strings.ReplaceAll(v.Text, `\/`, "/"))
	return s, err == nil && v.Text[0] == '"'
}

type parser struct {
	rest   string
	failed bool
}

// take passes over a mark if it comes next.
func (p *parser) take(mark string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " \t\r\n"), mark)
	return found
}

func (p *parser) expect(ok bool) { p.failed = p.failed || !ok }

func (p *parser) value(depth int) (v Value) {
	p.take("")
	start := p.rest
	p.expect(depth < maxDepth)
	switch {
	case p.failed:
	case p.take("{"):
		v.Fields = map[string]Value{}
		p.list("}", func() {
			name, ok := p.value(depth + 1).AsString()
			p.expect(ok && p.take(":"))
			v.Fields[name] = p.value(depth + 1)
		})
	case p.take("["):
		v.Items = []Value{}
		p.list("]", func() { v.Items = append(v.Items, p.value(depth+1)) })
	case strings.HasPrefix(p.rest, `"`):
		quoted, err := strconv.QuotedPrefix(strings.ReplaceAll(p.rest[:min(len(p.rest), 1024)], `\/`, `\\`))
		p.expect(err == nil)
		p.rest = p.rest[len(quoted):]
	case p.take("true") || p.take("false") || p.take("null"):
	default:
		p.rest = strings.TrimLeft(p.rest, "0123456789+-.eE")
		_, err := strconv.ParseFloat(start[:len(start)-len(p.rest)], 64)
		p.expect(err == nil)
	}
	v.Text = start[:len(start)-len(p.rest)]
	return v
}

func (p *parser) list(end string, item func()) {
	for first := true; !p.failed && !p.take(end); first = false {
		p.expect(first || p.take(","))
		item()
	}
}

// Quote writes bytes as a JSON string, or nil as null.
func Quote(data []byte) string {
	if data == nil {
		return "null"
	}
	quoted := []byte{'"'}
	for _, b := range data {
		if i := strings.IndexByte("\"\\\n\r\t\b\f", b); i >= 0 {
			quoted = append(quoted, '\\', `"\nrtbf`[i])
		} else if b < ' ' {
			quoted = fmt.Appendf(quoted, `\u%04X`, b)
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(append(quoted, '"'))
}
