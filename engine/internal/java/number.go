package java

import (
	"math"
	"strconv"
	"strings"
)

// ParseInt is Integer.parseInt for 32 bits and Long.parseLong for 64.
func ParseInt(s string, bits int) (int64, error) {
	n, err := strconv.ParseInt(s, 10, bits)
	if err != nil {
		return 0, Throw("java.lang.NumberFormatException", "For input string: \"%s\"", s)
	}
	return n, nil
}

// FormatDouble is Double.toString for a finite number.
func FormatDouble(f float64) string {
	withPoint := func(s string) string {
		if strings.Contains(s, ".") {
			return s
		}
		return s + ".0"
	}
	if size := math.Abs(f); size == 0 || size >= 1e-3 && size < 1e7 {
		return withPoint(strconv.FormatFloat(f, 'f', -1, 64))
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'E', -1, 64), "E")
	power, _ := strconv.Atoi(exponent)
	return withPoint(mantissa) + "E" + strconv.Itoa(power)
}

// Split is String.split on a literal separator: it drops trailing empty strings.
func Split(s, separator string) []string { return WithoutEmptyEnd(strings.Split(s, separator)) }

// WithoutEmptyEnd drops trailing empty strings as String.split does: not from a text that had no separator.
func WithoutEmptyEnd(parts []string) []string {
	wasSplit := len(parts) > 1
	for wasSplit && len(parts) > 0 && parts[len(parts)-1] == "" {
		parts = parts[:len(parts)-1]
	}
	return parts
}

// Trim is String.trim, which knows no space above U+0020.
func Trim(s string) string { return strings.TrimFunc(s, func(r rune) bool { return r <= ' ' }) }
