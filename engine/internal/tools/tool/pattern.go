package tool

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"strings"

	"kafka-playground/engine/internal/java"
	"kafka-playground/engine/internal/match"
	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/rules"
)

const maxPatternLength = 10_000

// NamePattern compiles a Java regular expression that must match a whole name.
func (c *Call) NamePattern(pattern string) (*regexp.Regexp, error) {
	if c.Rules < rules.Release2 {
		return JavaPattern(pattern)
	}
	compiled, err := c.compile("^(?:", pattern, ")$")
	if err != nil {
		return nil, err
	}
	return compiled.Regexp, nil
}

// Splitter compiles a separator that is a Java regular expression. The function returns all the parts of a text, the
// empty ones too, but for one before an empty match at its start.
func (c *Call) Splitter(name, separator string) (func(string) []string, error) {
	if separator != "" && regexp.QuoteMeta(separator) == separator {
		return func(text string) []string { return strings.Split(text, separator) }, nil
	}
	if separator != "" && strings.Trim(separator, "|.*+?^$") == "" {
		c.Note(note.New("separator-is-pattern", name, regexp.QuoteMeta(separator)))
	}
	pattern, err := c.compile("", separator, "")
	return func(text string) (parts []string) {
		from := 0
		for found := range pattern.All(c.env.Process, []byte(text)) {
			if found[1] > 0 {
				parts, from = append(parts, text[from:found[0]]), found[1]
			}
		}
		return append(parts, text[from:])
	}, err
}

func (c *Call) compile(before, pattern, after string) (*match.Pattern, error) {
	if len(pattern) > maxPatternLength {
		return nil, note.New("limit-pattern", maxPatternLength)
	}
	expression, err := java.TranslatePattern(pattern)
	if java.IsException(err) {
		return nil, err
	} else if err != nil {
		return nil, note.New("not-simulated-pattern", err)
	}
	compiled, err := match.CompileForTool(c.env.Clock, before+expression+after)
	if _, isLimit := errors.AsType[note.Note](err); err != nil && !isLimit {
		err = note.New("not-simulated-pattern", pattern)
	}
	return compiled, err
}

// JavaPattern compiles a regular expression that must match a whole name, in Go's syntax and with Java's errors.
// Brokers use that syntax, and under release 1 so did the tools.
func JavaPattern(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > maxPatternLength {
		return nil, note.New("limit-pattern", maxPatternLength)
	}
	_, err := syntax.Parse(pattern, syntax.Perl)
	if err == nil {
		var whole *regexp.Regexp
		whole, err = regexp.Compile("^(?:" + pattern + ")$")
		if err == nil {
			return whole, nil
		}
	}
	problem, index := "Unclosed group", len(pattern)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		switch fault.Code {
		case syntax.ErrInvalidPerlOp, syntax.ErrInvalidNamedCapture, syntax.ErrInvalidEscape, syntax.ErrInvalidRepeatOp:
			return nil, note.New("not-simulated-pattern", fault.Expr)
		case syntax.ErrMissingBracket:
			problem, index = "Unclosed character class", len(pattern)-1
		case syntax.ErrMissingRepeatArgument:
			problem, index = "Dangling meta character '"+fault.Expr+"'", strings.Index(pattern, fault.Expr)
		case syntax.ErrUnexpectedParen:
			problem, index = "Unmatched closing ')'", max(strings.LastIndex(pattern, ")")-1, 0)
		}
	}
	caret := ""
	if index < len(pattern) {
		caret = "\n" + strings.Repeat(" ", max(index, 0)) + "^"
	}
	return nil, java.Throw(java.PatternSyntaxException,
		"%s near index %d\n%s%s", problem, index, pattern, caret)
}
