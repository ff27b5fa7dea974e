package script

import (
	"slices"
	"strings"
	"unicode"

	"kafka-playground/engine/internal/spelling"
)

// Only the check refuses what is in this file. A widget reads it as it always has, since links hold scripts.

// HasMisspeltHeader reports whether text starts with a line that is meant to be #!kafka and is not, such as #!Kafka.
func HasMisspeltHeader(text string) bool {
	text = strings.TrimPrefix(text, "\ufeff")
	if _, _, ok := findHeader(text); ok {
		return false
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	first = strings.ToLower(asMeant(first))
	rest := strings.TrimLeft(first, "#! \t/")
	marks := strings.Join(strings.Fields(strings.TrimSuffix(first, rest)), "")
	word, options := cutWord(rest)
	switch strings.TrimSuffix(marks, "/") {
	case "#!", "!#", "##!", "#!!":
		name, _, hasOption := strings.Cut(word, "=")
		return spelling.Nearest(word, []string{"kafka"}) != "" || hasOption && strings.HasPrefix(name, "kafka")
	case "#", "!": // "# Kafka" is a usual comment, so this takes an option too.
		name, _, hasOption := strings.Cut(options, "=")
		return word == "kafka" && hasOption && slices.Contains([]string{"view", "seed", "notes", "after", "vary"}, name)
	}
	return false
}

// asMeant replaces what looks like the format's marks by those marks, and drops what cannot be seen.
func asMeant(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case strings.ContainsRune("﹥›〉》≫", r):
			return '>'
		case strings.ContainsRune("﹕∶꞉", r):
			return ':'
		case r == '♯' || r == '﹟':
			return '#'
		}
		return r
	}, narrow(text))
}

// checkLookalikes finds the lines that are meant as a directive or as output, and that nothing would read.
func (c *checker) checkLookalikes(text string) {
	for _, l := range splitLines(text) {
		if l.isComment {
			c.checkLookalike(l.number, strings.TrimSpace(l.text))
		}
	}
}

func (c *checker) checkLookalike(number int, comment string) {
	meant := asMeant(comment)[1:]
	spaced := strings.TrimSpace(meant)
	name, _ := cutWord(strings.TrimLeft(spaced, ":;"))
	isDirective := slices.Contains(directiveNames, name) && !strings.HasPrefix(spaced, name)
	switch {
	case strings.HasPrefix(comment, "#:") && strings.Contains(comment, "｜") && name == "ask":
		c.warn(number, "the full-width ｜ does not part choices: write |")
	case strings.HasPrefix(comment, "#>"), strings.HasPrefix(comment, "#:"):
	case strings.HasPrefix(meant, ">"), strings.HasPrefix(meant, ":"):
		c.fail(number, "%+q only looks like #%c, so nothing reads this line: write those two characters in ASCII",
			string([]rune(comment)[:2]), meant[0])
	case isDirective:
		c.warn(number, "this is no directive: write it as #: %s", name)
	case strings.HasPrefix(spaced, ">"), strings.HasPrefix(spaced, "&gt;"):
		c.warn(number, "this is not compared with any output: write it as #>")
	}
}
