package kcat

import (
	"strconv"
	"strings"
)

// kcat and librdkafka read numbers with C's functions, which skip spaces and stop where the number does.

const spaces = " \t\n\v\f\r"

// leadingInt is strtoll. Base 0 reads 0x10 and 010 as C does. It is false if there is no digit.
func leadingInt(text string, base int) (int64, bool) {
	text = strings.TrimLeft(text, spaces)
	sign := ""
	if text != "" && (text[0] == '-' || text[0] == '+') {
		sign, text = text[:1], text[1:]
	}
	switch {
	case base != 0:
	case len(text) > 2 && strings.EqualFold(text[:2], "0x") && countDigits(text[2:], 16) > 0:
		text, base = text[2:], 16
	case strings.HasPrefix(text, "0"):
		base = 8
	default:
		base = 10
	}
	length := countDigits(text, base)
	n, _ := strconv.ParseInt(sign+text[:length], base, 64) // too large a number gives the largest, as in C
	return n, length > 0
}

func countDigits(text string, base int) int {
	digits := "0123456789abcdefABCDEF"
	if base < 16 {
		digits = digits[:base]
	}
	return len(text) - len(strings.TrimLeft(text, digits))
}

// atoi returns 0 for what is no number.
func atoi(text string) int64 {
	n, _ := leadingInt(text, 10)
	return n
}

// leadingFloat is strtod, for decimal numbers.
func leadingFloat(text string) (float64, bool) {
	const longest = 64
	text = strings.TrimLeft(text, spaces)
	for end := min(len(text)-len(strings.TrimLeft(text, "0123456789+-.eE")), longest); end > 0; end-- {
		if number, err := strconv.ParseFloat(text[:end], 64); err == nil {
			return number, true
		}
	}
	return 0, false
}
