package traffic

import (
	"strconv"
	"strings"
	"unicode"

	"kafka-playground/wasm/internal/ui/text"
)

// This file judges the text of one cell.

const (
	digits = "0123456789"
	// thousandsMarks has the no-break spaces of French, and the apostrophes of Swiss German.
	thousandsMarks = ",. \u00A0\u202F'’"
)

// parseCount reads a whole number. Its thousands may be marked, all in one way, and it may end in ".0" or ".00".
func parseCount(s string) (count int64, ok bool) {
	s = strings.TrimSpace(s)
	if whole := strings.TrimRight(s, "0"); len(s)-len(whole) == 1 || len(s)-len(whole) == 2 {
		if strings.HasSuffix(whole, ".") || strings.HasSuffix(whole, ",") {
			s = whole[:len(whole)-1]
		}
	}
	mark, group := rune(0), 0
	for _, r := range s {
		switch {
		case r >= '0' && r <= '9':
			count, group = min(10*count+int64(r-'0'), maxRecords+1), group+1
		case r == mark && group == 3,
			mark == 0 && count > 0 && group <= 3 && strings.ContainsRune(thousandsMarks, r):
			mark, group = r, 0
		default:
			return 0, false
		}
	}
	return count, group == 3 || mark == 0 && group > 0
}

// hasAmbiguousMark is true of a count such as 1.234, which some would read as a fraction.
func hasAmbiguousMark(count string) bool {
	count = strings.TrimSpace(count)
	return len(count) > 4 && strings.ContainsAny(count[len(count)-4:len(count)-3], ".,")
}

// isUnseen is true of a character that shows as nothing, or as a space that it is not. The joiner within an emoji
// shows in what it joins.
func isUnseen(r rune) bool { return !strconv.IsPrint(r) && r != '\u200D' && r != '\u3000' }

// hasUnseen reports whether a key holds more than meets the eye.
func hasUnseen(key string) bool {
	return strings.TrimSpace(key) != key || strings.ContainsFunc(key, isUnseen)
}

// Visible clips a key, and writes out what would not show in it.
func Visible(key string) string {
	clipped := text.Label(key)
	if !hasUnseen(clipped) {
		return clipped
	}
	var shown []byte
	for _, r := range clipped {
		switch {
		case isUnseen(r):
			shown = append(shown, strings.Trim(strconv.QuoteRune(r), "'")...)
		case unicode.IsSpace(r):
			shown = append(shown, "␣"...)
		default:
			shown = append(shown, string(r)...)
		}
	}
	return string(shown)
}

// isRounded is true of what a spreadsheet makes of a long number, such as 1.23457E+11.
func isRounded(key string) bool {
	mantissa, exponent, _ := strings.Cut(key, "E+")
	return mantissa != "" && exponent != "" && strings.Trim(mantissa+exponent, digits+".,") == ""
}
