package utility

import (
	"strconv"
	"strings"

	"kafka-playground/engine/internal/match"
)

// sedParser consumes a script.
type sedParser struct {
	*Env
	script, rest string
	needsLast    bool
}

func (p *sedParser) mistake(message string) {
	if p.status == 0 {
		p.fail("-e expression #1, char %d: %s", len(p.script)-len(p.rest), message)
	}
}

// take skips blanks, and then consumes prefix if it comes next.
func (p *sedParser) take(prefix string) (taken bool) {
	p.rest, taken = strings.CutPrefix(strings.TrimLeft(p.rest, " \t"), prefix)
	return taken
}

func (p *sedParser) number() (int, bool) {
	rest := strings.TrimLeft(p.rest, digits)
	n, err := strconv.Atoi(p.rest[:len(p.rest)-len(rest)])
	p.rest = rest
	return n, err == nil
}

// delimited reads up to an unescaped delimiter.
func (p *sedParser) delimited(delimiter byte, isPattern bool, unterminated string) string {
	var text []byte
	for i := 0; i < len(p.rest); i++ {
		switch c := p.rest[i]; {
		case c == delimiter:
			p.rest = p.rest[i+1:]
			return string(text)
		case c == '[' && isPattern:
			set := bracketExpression(p.rest[i:])
			text, i = append(text, set[:len(set)-1]...), i+len(set)-1
		case c == '\\' && i+1 < len(p.rest):
			i++
			if p.rest[i] != delimiter {
				text = append(text, c)
			}
		}
		text = append(text, p.rest[i])
	}
	p.rest = ""
	p.mistake(unterminated)
	return ""
}

func (p *sedParser) pattern(source string, ignoreCase bool) *match.Pattern {
	if source == "" && p.status == 0 {
		p.unsupported("//")
	}
	// Unlike grep, sed reads these escapes, even within brackets.
	plain := strings.NewReplacer(`\\`, `\\`, `\t`, "\t", `\n`, "\n", `\r`, "\r").Replace(source)
	return p.compile(translatePattern(plain, p.has("E")), source, ignoreCase)
}

func (p *sedParser) address() *address {
	switch {
	case p.take("$"):
		p.needsLast = true
		return &address{last: true}
	case p.take("/"):
		return &address{expr: p.pattern(p.delimited('/', true, "unterminated address regex"), p.take("I"))}
	}
	if n, ok := p.number(); ok {
		return &address{line: n}
	}
	return nil
}

func (p *sedParser) edits() (edits []*edit) {
	for {
		p.rest = strings.TrimLeft(p.rest, " \t\n;")
		if p.rest == "" || p.status != 0 {
			return edits
		}
		c := &edit{from: p.address()}
		if p.take(",") {
			c.to = p.address()
		}
		c.negated = p.take("!")
		p.rest = strings.TrimLeft(p.rest, " \t")
		if p.rest == "" {
			p.mistake("missing command")
			return nil
		}
		c.verb, p.rest = p.rest[0], p.rest[1:]
		switch {
		case c.verb == 's':
			p.substitution(c)
		case strings.IndexByte("{}aicyNnDPGghHxlbtTrwz:~+#", c.verb) >= 0:
			p.unsupported(p.script)
		case strings.IndexByte("pdq=", c.verb) < 0:
			p.mistake("unknown command: `" + string(c.verb) + "'")
		}
		edits = append(edits, c)
	}
}

func (p *sedParser) substitution(c *edit) {
	const unterminated = "unterminated `s' command"
	if p.rest == "" {
		p.mistake(unterminated)
		return
	}
	delimiter := p.rest[0]
	p.rest = p.rest[1:]
	source := p.delimited(delimiter, true, unterminated)
	replacement := p.delimited(delimiter, false, unterminated)
	ignoreCase := false
	c.occurrence = 1
	for p.status == 0 {
		switch {
		case p.take("g"):
			c.global = true
		case p.take("p"):
			c.prints = true
		case p.take("i") || p.take("I"):
			ignoreCase = true
		case p.rest == "" || p.rest[0] == ';' || p.rest[0] == '\n':
			c.expr = p.pattern(source, ignoreCase)
			if c.expr != nil {
				c.template = p.template(replacement, c.expr.NumSubexp())
			}
			return
		default:
			var ok bool
			c.occurrence, ok = p.number()
			if !ok {
				p.rest = strings.TrimPrefix(p.rest, p.rest[:min(len(p.rest), 1)])
				p.mistake("unknown option to `s'")
			}
		}
	}
}

// template turns a replacement into the form of regexp.Expand.
func (p *sedParser) template(replacement string, groups int) (out []byte) {
	for i := 0; i < len(replacement); i++ {
		c, escaped := replacement[i], replacement[i] == '\\' && i+1 < len(replacement)
		if escaped {
			i++
			c = replacement[i]
		}
		switch {
		case c == '$':
			out = append(out, "$$"...)
		case c == '&' && !escaped:
			out = append(out, "${0}"...)
		case !escaped:
			out = append(out, c)
		case c >= '0' && c <= '9':
			if int(c-'0') > groups {
				p.mistake(`invalid reference \` + string(c) + " on `s' command's RHS")
			}
			out = append(out, '$', '{', c, '}')
		case strings.IndexByte("ULulE", c) >= 0:
			p.unsupported(`\` + string(c))
		default:
			if j := strings.IndexByte("ntr", c); j >= 0 {
				c = "\n\t\r"[j]
			}
			out = append(out, c)
		}
	}
	return out
}
