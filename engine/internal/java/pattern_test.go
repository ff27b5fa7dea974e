package java

import (
	"errors"
	"regexp"
	"strings"
	"testing"
)

// The expected values are those of java.util.regex in Java 17.
func TestTranslatedPatternsMatchAsInJava(t *testing.T) {
	for _, c := range []struct{ pattern, matches, misses string }{
		{`[[:alpha:]]`, ":", "b"},
		{`a{02}`, "aa", "a{02}"},
		{`{2}a`, "a", "{2}a"},
		{`a{2}{3}`, "aa", "aaaaaa"},
		{`[]a]+`, "]a", "b"},
		{`[a-][b-c[x]]`, "-x", "-d"},
		{`\Qa.`, "a.", "ab"},
		{`(?i)(?<name>q)\.\p{Digit}`, "Q.1", "q.a"},
		{`[^\p{Upper}\d]\u0041\x42`, "aAB", "1AB"},
		{`a\Rb`, "a\r\nb", "ab"},
	} {
		expression, err := TranslatePattern(c.pattern)
		if err != nil {
			t.Fatal(err)
		}
		if whole := regexp.MustCompile("^(?:" + expression + ")$"); !whole.MatchString(c.matches) || whole.MatchString(c.misses) {
			t.Errorf("%s became %s", c.pattern, expression)
		}
	}
}

func TestFaultyPatternsHaveJavasErrors(t *testing.T) {
	for pattern, want := range map[string]string{
		`q-{a,b}`:     "Illegal repetition near index 3\nq-{a,b}\n   ^",
		`)`:           "Unmatched closing ')'\n)",
		`(a`:          "Unclosed group near index 2\n(a",
		`q-a{2`:       "Unclosed counted closure near index 5\nq-a{2",
		`q-a{3,2}`:    "Illegal repetition range near index 7\nq-a{3,2}\n       ^",
		`q-[b-a]`:     "Illegal character range near index 5\nq-[b-a]\n     ^",
		`q-\y`:        "Illegal/unsupported escape sequence near index 3\nq-\\y\n   ^",
		`q-a**`:       "Dangling meta character '*' near index 4\nq-a**\n    ^",
		`q-[a`:        "Unclosed character class near index 3\nq-[a\n   ^",
		`\p{Nothing}`: "Unknown character property name {Nothing} near index 10\n\\p{Nothing}\n          ^",
		`日本{`:         "Illegal repetition near index 3\n日本{",
		`(?P<a>)`:     "Unknown inline modifier near index 2\n(?P<a>)\n  ^",
	} {
		if _, err := TranslatePattern(pattern); !Is(err, PatternSyntaxException) || Message(err) != want {
			t.Errorf("%s: %v", pattern, err)
		}
	}
}

func TestWhatGoLacksIsNamed(t *testing.T) {
	for _, part := range []string{`(?!`, `(?<=`, `*+`, `\1`, `[a&&`, `\p{IsGreek}`} {
		_, err := TranslatePattern("a" + part + "b")
		if lacking, _ := errors.AsType[UnknownSyntax](err); string(lacking) != part {
			t.Errorf("%s: %v", part, err)
		}
	}
}

func FuzzTranslatePattern(f *testing.F) {
	for _, seed := range []string{`\`, `[\`, `[a-`, `[a-\`, `\x`, `\u1`, `\p`, `\p{`, `(?`, `(?<`, `a{1,`, `\Q`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, pattern string) {
		// Nothing may escape from the brackets that a caller puts around it.
		if expression, err := TranslatePattern(pattern); err == nil && strings.Count(expression, "(") != strings.Count(expression, ")") {
			t.Errorf("%q became %q", pattern, expression)
		}
	})
}
