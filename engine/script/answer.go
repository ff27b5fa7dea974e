package script

import (
	"strconv"
	"strings"
)

// MaxTypedBytes limits what a reader types as an answer. A longer text is never right.
const MaxTypedBytes = 200

// Accepts reports whether a reader has typed the value that the answer's fact has now. Case, spaces, full-width
// characters, quotes and a full stop do not count, nor do a number's leading zeros and thousands separators.
//
// An answer is judged once, when it is typed. It stays right though the fact may change.
func (a Answer) Accepts(typed string, facts Facts) bool {
	value, err := facts.Fact(a.Fact)
	if err != nil || len(typed) > MaxTypedBytes {
		return false
	}
	typed, value = plain(typed), plain(value)
	if _, err := strconv.ParseInt(value, 10, 64); err == nil {
		number, err := strconv.ParseInt(withoutThousands(typed), 10, 64)
		return err == nil && strconv.FormatInt(number, 10) == value
	}
	return typed == value
}

func plain(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(narrow(text))), "")
	return strings.Trim(strings.TrimRight(text, ".。"), "\"'`“”‘’「」")
}

// narrow turns what an input method types into ASCII: full-width characters, and its kinds of dash and comma.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case strings.ContainsRune("−ー‐–—", r):
			return '-'
		case r == '、':
			return ','
		}
		return r
	}, text)
}

// withoutThousands leaves a comma that is no thousands separator, so that 1,5 is not read as 15.
func withoutThousands(number string) string {
	groups := strings.Split(number, ",")
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return number
		}
	}
	return strings.Join(groups, "")
}
