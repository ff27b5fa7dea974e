package parse

import (
	"errors"
	"strings"
	"testing"
)

// The parser's errors are recognized by their text, so these also show whether an upgrade has reworded one.
func TestSyntaxErrorsAreWordedAsInBash(t *testing.T) {
	for source, want := range map[string]SyntaxError{
		"echo 'a":         {Line: 1, Message: "unexpected EOF while looking for matching `''", Incomplete: true},
		"a\necho \"b\nc":  {Line: 2, Message: "unexpected EOF while looking for matching `\"'", Incomplete: true},
		"echo <name>\n":   {Line: 1, Message: "syntax error near unexpected token `newline'", ShowLine: true},
		"a 2> | b":        {Line: 1, Message: "syntax error near unexpected token `|'", ShowLine: true},
		"a\n&& b":         {Line: 2, Message: "syntax error near unexpected token `&&'", ShowLine: true},
		"done":            {Line: 1, Message: "syntax error near unexpected token `done'", ShowLine: true},
		"if a; then\nb\n": {Line: 3, Message: "syntax error: unexpected end of file", Incomplete: true},
	} {
		_, err := Script(source)
		if got, ok := errors.AsType[*SyntaxError](err); !ok || *got != want {
			t.Errorf("%q: got %#v, want %#v", source, err, want)
		}
	}
}

func TestTheLinesBeforeAnErrorAreKept(t *testing.T) {
	for source, want := range map[string]int{"a; b\nc\n)": 3, "a\nb; )": 1, "a; )\nb": 0} {
		if stmts, err := Script(source); err == nil || len(stmts) != want {
			t.Errorf("%q: %d statements and %v, want %d and an error", source, len(stmts), err, want)
		}
	}
}

func TestIncomplete(t *testing.T) {
	for source, want := range map[string]bool{
		"a |": true, "a &&": true, `a \`: true, "echo 'a": true, "for i in 1; do": true, "cat <<E\na": true,
		"": false, "a": false, "a &": false, `a \\`: false, "cat <<E\na\nE": false, `a # \`: false, "a )": false,
	} {
		if got := Incomplete(source); got != want {
			t.Errorf("%q: got %t", source, got)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(opener, middle, closer string, depth int) string {
		return strings.Repeat(opener, depth) + middle + strings.Repeat(closer, depth)
	}
	for _, c := range []struct {
		name   string
		source string
		want   error
	}{
		{"100 subshells", nested("( ", "a", " )", 100), nil},
		{"101 subshells", nested("( ", "a", " )", 101), ErrTooDeep},
		{"1,000 operators", strings.Repeat("a && ", 1000) + "a", nil},
		{"1,001 operators", strings.Repeat("a && ", 1001) + "a", ErrTooDeep},
		{"elif is a chain", "if a; then b; " + strings.Repeat("elif a; then b; ", 500) + "fi", nil},
		{"braces in a word", "echo " + nested("{a,", "b", "}", 101), ErrTooDeep},
		{"braces in a here-document", "cat <<E\n" + nested("{", "", "}", 101) + "\nE", nil},
		{"quoted arithmetic", "let '" + nested("(", "1", ")", 101) + "'", ErrTooDeep},
		{"the same as text", "echo '" + nested("(", "1", ")", 101) + "'", nil},
		{"too long", strings.Repeat(" ", MaxBytes+1), ErrTooLong},
		{"too many", strings.Repeat("a\n", MaxCommands+1), ErrTooMany},
	} {
		if _, err := Script(c.source); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}
