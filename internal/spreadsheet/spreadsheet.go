// Package spreadsheet keeps a user's text from being run or rewritten by the spreadsheet that opens a CSV file.
package spreadsheet

import "strings"

// Guard makes a spreadsheet take a cell as text.
const Guard = "'"

// Quote returns a cell in quotes, with a Guard before it if it needs one.
func Quote(cell string) string {
	if NeedsGuard(cell) {
		cell = Guard + cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

// NeedsGuard reports whether a spreadsheet would run a cell as a formula, or rewrite it as a number or a date.
func NeedsGuard(cell string) bool {
	const digits, mostDigitsShown = "0123456789", 11
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n＝＋－＠"+Guard) == 0 {
		return true
	}
	if !strings.ContainsAny(cell, digits) || strings.Trim(cell, digits+" .,:/%$()+-eE") != "" {
		return false
	}
	return len(cell) > mostDigitsShown || len(cell) > 1 && cell[0] == '0' || strings.Trim(cell, digits) != ""
}
