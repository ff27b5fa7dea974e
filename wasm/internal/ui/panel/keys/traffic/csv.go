package traffic

import "strings"

const (
	// guard makes a spreadsheet take a cell as text.
	guard = "'"
	// GuardedHeader heads the keys that AppendKey writes. It tells people of the guard, and tells Read to take it off.
	GuardedHeader = "key (a first ' is not part of it)"
)

// needsGuard reports whether a spreadsheet would run a key as a formula, or rewrite it as a number or a date.
func needsGuard(key string) bool {
	if strings.IndexAny(strings.TrimLeft(key, " "), "=+-@\t\r\n＝＋－＠"+guard) == 0 {
		return true
	}
	if !strings.ContainsAny(key, digits) || strings.Trim(key, digits+" .,:/%$()+-eE") != "" {
		return false
	}
	const mostDigitsShown = 11
	return len(key) > mostDigitsShown || len(key) > 1 && key[0] == '0' || strings.Trim(key, digits) != ""
}

// AppendKey starts another row with a key, which stays text in a spreadsheet.
func AppendKey(csv []byte, key string) []byte {
	csv = append(csv, "\r\n\""...)
	if needsGuard(key) {
		csv = append(csv, guard...)
	}
	return append(append(csv, strings.ReplaceAll(key, `"`, `""`)...), '"')
}
