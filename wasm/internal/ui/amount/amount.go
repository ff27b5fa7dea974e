// Package amount reads numbers and durations as people type them, in each of the page's languages.
package amount

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

var units = []struct {
	size  time.Duration
	names string
}{
	{time.Microsecond, "us µs μs マイクロ秒 마이크로초"},
	{time.Millisecond, "ms msec msecs milli millis millisecond milliseconds ミリ秒 밀리초"},
	{time.Second, "s sec secs second seconds 秒 秒間 초"},
	{time.Minute, "m min mins minute minutes 分 分間 분"},
	{time.Hour, "h hr hrs hour hours 時間 시간"},
	{day, "d day days 日 日間 일"},
	{7 * day, "w week weeks 週 週間 주 주일"},
}

// multipliers are what may follow the digits of a Number, as a power of ten.
var multipliers = map[string]string{"": "", "k": "e3", "千": "e3", "천": "e3", "万": "e4", "만": "e4"}

// Number reads a number such as 0.5, -1, 2,000, 2k or １万.
func Number(typed string) (n float64, ok bool) {
	digits, rest := cutNumber(fold(typed))
	exponent, known := multipliers[rest]
	n, err := strconv.ParseFloat(digits+exponent, 64)
	return n, known && err == nil
}

// Whole reads a Number that has no fraction. Plain digits are exact, even where a float64 is not.
func Whole(typed string) (n int64, ok bool) {
	digits, rest := cutNumber(fold(typed))
	if exact, err := strconv.ParseInt(digits, 10, 64); err == nil && rest == "" {
		return exact, true
	}
	f, ok := Number(typed)
	return int64(f), ok && f == math.Trunc(f) && math.Abs(f) < math.MaxInt64
}

// Duration reads a time that is not negative, such as 15ms, 1.5 s, 1h30m or 10초. A Number alone counts in bareUnit.
func Duration(typed string, bareUnit time.Duration) (d time.Duration, ok bool) {
	if n, isBare := Number(typed); isBare {
		return nanoseconds(n * float64(bareUnit))
	}
	total := 0.0
	for rest := fold(typed); ; {
		digits, after := cutNumber(rest)
		name := after[:strings.IndexAny(after+"0", numberCharacters)]
		n, err := strconv.ParseFloat(digits, 64)
		unit := unitNamed(strings.TrimSpace(name))
		if err != nil || n < 0 || unit == 0 {
			return 0, false
		}
		total += n * float64(unit)
		rest = after[len(name):]
		if rest == "" {
			return nanoseconds(total)
		}
	}
}

func nanoseconds(n float64) (d time.Duration, ok bool) {
	return time.Duration(math.Round(n)), n >= 0 && n < math.MaxInt64
}

func unitNamed(name string) time.Duration {
	for _, unit := range units {
		if slices.Contains(strings.Fields(unit.names), name) {
			return unit.size
		}
	}
	return 0
}

const numberCharacters = "0123456789.,-"

// cutNumber splits the number off the start of a text, and drops the commas between its thousands.
// Any other comma stays and makes the number unreadable, since 1,5 may mean either 1.5 or 15.
func cutNumber(text string) (digits, rest string) {
	rest = strings.TrimLeft(text, numberCharacters)
	digits, rest = text[:len(text)-len(rest)], strings.TrimSpace(rest)
	whole, _, _ := strings.Cut(digits, ".")
	groups := strings.Split(whole, ",")
	misplaced := slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
	if misplaced || strings.TrimLeft(groups[0], "-0") == "" {
		return digits, rest
	}
	return strings.Join(groups, "") + digits[len(whole):], rest
}

// fold turns what a Japanese or Korean input method types into ASCII, and capitals into small letters.
func fold(typed string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			r -= '！' - '!'
		case r == '。':
			r = '.'
		case r == '、':
			r = ','
		case r == 'ー' || r == '−':
			r = '-'
		}
		if 'A' <= r && r <= 'Z' {
			r += 'a' - 'A'
		}
		return r
	}, typed))
}
