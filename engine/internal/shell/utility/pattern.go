package utility

import (
	"errors"
	"strings"

	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/note"
)

// translatePattern turns a POSIX regular expression into Go's syntax.
func translatePattern(pattern string, extended bool) string {
	var out strings.Builder
	// At the start of an expression, * is a plain character. Only there is ^ an anchor in the basic syntax.
	atStart := true
	for i := 0; i < len(pattern); i++ {
		token := pattern[i : i+1]
		switch rest := pattern[i+1:]; {
		case token == `\` && rest != "":
			i++
			token = pattern[i-1 : i+1]
			switch {
			case token == `\<` || token == `\>`:
				token = `\b`
			case !extended && strings.Contains("(){}|+?", rest[:1]):
				token = rest[:1]
			case isNeedlessEscape(rest[0]):
				token = rest[:1]
			}
		case token == "[":
			token = bracketExpression(pattern[i:])
			i += len(token) - 1
			token = strings.ReplaceAll(token, `\`, `\\`)
		case token == "*" && atStart,
			!extended && strings.Contains("(){}|+?", token),
			!extended && token == "^" && !atStart,
			!extended && token == "$" && !endsBasicExpression(rest):
			token = `\` + token
		}
		out.WriteString(token)
		atStart = token == "(" || token == "|" || token == "^"
	}
	return out.String()
}

// isNeedlessEscape reports whether grep ignores a backslash before c. Go would refuse it, or give it a meaning.
func isNeedlessEscape(c byte) bool {
	return c >= 0x80 || c >= 'A' && c <= 'z' && strings.IndexByte("bBsSwWnt[\\]^_`", c) < 0
}

// endsBasicExpression reports whether a $ before rest is an anchor in the basic syntax.
func endsBasicExpression(rest string) bool {
	return rest == "" || strings.HasPrefix(rest, `\)`) || strings.HasPrefix(rest, `\|`)
}

// bracketExpression returns the […] that text starts with, or all of text if it is not closed.
func bracketExpression(text string) string {
	rest := strings.TrimPrefix(strings.TrimPrefix(text[1:], "^"), "]")
	for rest != "" && rest[0] != ']' {
		if _, after, ok := strings.Cut(rest, ":]"); ok && strings.HasPrefix(rest, "[:") {
			rest = after
		} else {
			rest = rest[1:]
		}
	}
	return text[:len(text)-max(len(rest)-1, 0)]
}

// compile compiles expr, which is the user's pattern original in Go's syntax. If it is invalid, too
// complex, or needs something that Go's matcher lacks, compile says so and returns nil.
func (e *Env) compile(expr, original string, ignoreCase bool) *match.Pattern {
	if ignoreCase {
		expr = "(?i)" + expr
	}
	compiled, err := match.Compile(e.Clock, expr, !e.has("P"))
	switch limit, tooComplex := errors.AsType[note.Note](err); {
	case err == nil:
	case tooComplex:
		e.NoteOnce(limit)
		e.status = 2
	case strings.Contains(err.Error(), "missing closing ]"):
		e.fail("Unmatched [, [^, [:, [., or [=")
	case strings.Contains(err.Error(), "missing closing )"):
		e.fail(`Unmatched ( or \(`)
	default:
		e.unsupported(original)
	}
	return compiled
}
