package parse

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// SyntaxError is a script's first mistake.
type SyntaxError struct {
	Line    int
	Message string
	// ShowLine says that bash would go on to quote the line.
	ShowLine bool
	// Incomplete says that the script only ended too early, so further lines could make it valid.
	Incomplete bool
}

func (e *SyntaxError) Error() string { return e.Message }

// reword returns the error as bash would put it, and the line where the parser saw it.
// The parser's errors have no codes, so this goes by their text. The tests cover each case.
func reword(err error, source string) (*SyntaxError, int) {
	failure, ok := errors.AsType[syntax.ParseError](err)
	if !ok {
		foreign, _ := errors.AsType[syntax.LangError](err)
		line := int(foreign.Pos.Line())
		return &SyntaxError{Line: line, Message: "syntax error: bash has no " + foreign.Feature}, line
	}
	line := int(failure.Pos.Line())
	e := &SyntaxError{Line: line, Incomplete: failure.Incomplete, Message: "syntax error: " + failure.Text}
	rest := source[min(int(failure.Pos.Offset()), len(source)):]
	near := func(token string) {
		e.Message, e.ShowLine, e.Incomplete = "syntax error near unexpected token `"+token+"'", true, false
	}
	switch text := failure.Text; {
	case strings.Contains(text, "without closing quote") && rest != "":
		e.Message = "unexpected EOF while looking for matching `" + strings.TrimPrefix(rest, "$")[:1] + "'"
	case strings.HasSuffix(text, "must be followed by a word") && strings.ContainsAny(text, "<>"):
		near(firstToken(strings.TrimLeft(strings.TrimLeft(rest, "0123456789&<>"), " \t")))
	case failure.Incomplete:
		// Bash names the line after the last.
		e.Line = strings.Count(strings.TrimSuffix(source, "\n"), "\n") + 2
		e.Message = "syntax error: unexpected end of file"
	case strings.Contains(text, "can only"):
		near(firstToken(rest))
	}
	return e, line
}

func firstToken(text string) string {
	if text == "" || text[0] == '\n' {
		return "newline"
	}
	end := strings.IndexAny(text+"\n", " \t\n;&|()<>")
	if end > 0 {
		return text[:end]
	}
	if len(text) > 1 && text[0] == text[1] && strings.Contains(";&|", text[:1]) {
		return text[:2]
	}
	return text[:1]
}
