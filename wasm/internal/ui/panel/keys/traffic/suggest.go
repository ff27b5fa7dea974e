package traffic

import (
	"slices"
	"strings"
)

// The sample is the start of a text, which is enough to tell its layout.
const (
	sampleRows  = 50
	sampleBytes = 100_000
)

// The names that people give to columns, with a space on each side.
const (
	keyNames   = " key keys id キー 키 "
	countNames = " count counts count(*) cnt n records messages 件数 個数 건수 개수 "
)

// sample returns the first rows, up to any problem.
func sample(input string, layout Layout) (rows [][]string) {
	s := newScanner(strings.ToValidUTF8(input[:min(len(input), sampleBytes)], ""), layout)
	for len(rows) < sampleRows && s.scan() {
		rows = append(rows, slices.Clone(s.cells))
	}
	return rows
}

// FirstRow returns the cells of the row that may be a header.
func FirstRow(input string, layout Layout) []string {
	if rows := sample(input, layout); len(rows) > 0 {
		return rows[0]
	}
	return nil
}

// Likely returns the Format that a text seems to have within a layout.
func Likely(input string, layout Layout) Format {
	f, rows := Format{Layout: layout}, sample(input, layout)
	if layout == KeyAlone {
		return f
	}
	f.KeyColumn = 1
	if !layout.IsTable() {
		f.CountColumn = 2
	}
	if len(rows) == 0 {
		return f
	}
	if layout.IsTable() {
		f.KeyColumn, f.CountColumn = likelyColumns(rows)
	}
	// A first line such as "acme,12x" is no header. It is to be refused like any other.
	telling := strings.Join(rows[0], "")
	if f.CountColumn > 0 {
		telling = cell(rows[0], f.CountColumn)
	}
	f.Header = !strings.ContainsAny(telling, digits) || isNamed(cell(rows[0], f.KeyColumn), keyNames)
	return f
}

func isNamed(name, among string) bool {
	return name == GuardedHeader && among == keyNames ||
		strings.Contains(among, " "+strings.ToLower(strings.TrimSpace(name))+" ")
}

// likelyColumns goes by the names in the first row. Without them, the counts are in the last column of numbers,
// and the keys in the first other column that has anything in it.
func likelyColumns(rows [][]string) (key, count int) {
	names, last := rows[0], rows[len(rows)-1]
	for column := len(names); column > 0 && len(names) > 1; column-- {
		name := names[column-1]
		if isNamed(name, keyNames) && (key == 0 || !isNamed(name, " id ")) {
			key = column
		} else if isNamed(name, countNames) || count == 0 && holdsCounts(rows, column) {
			count = column
		}
	}
	for column := 1; key == 0 && column <= len(names); column++ {
		if column != count && cell(names, column)+cell(last, column) != "" {
			key = column
		}
	}
	return max(key, 1), count
}

// holdsCounts lets a header, a title or a bad line pass, so that Read can name it.
// The same goes for counts that a spreadsheet has rounded, such as 1.2E+06.
func holdsCounts(rows [][]string, column int) bool {
	counts := 0
	for _, cells := range rows {
		if _, ok := parseCount(cell(cells, column)); ok || strings.Contains(cell(cells, column), "E+") {
			counts++
		}
	}
	return 2*counts >= len(rows)
}

// Suggest returns the Format of a text that seems to hold more than a key on each line. Otherwise it is the zero
// Format.
func Suggest(input string) (best Format) {
	lines := sample(input, KeyAlone)
	if len(lines) == 0 || strings.HasPrefix(lines[0][0], "{") { // a key in JSON has commas of its own
		return best
	}
	// Of the layouts that fit, the first with counts wins.
	for _, layout := range [...]Layout{Tabs, Semicolons, Commas, CountFirst, CountLast} {
		rows, split := sample(input, layout), 0
		for _, cells := range rows {
			if len(cells) > 1 && (layout.IsTable() || cells[0] != "") {
				split++
			}
		}
		if split == 0 || 2*split < len(rows) {
			continue
		}
		f := Likely(input, layout)
		if f.CountColumn > 0 && holdsCounts(rows, f.CountColumn) {
			return f
		}
		if layout.IsTable() && best.Layout == KeyAlone {
			best = f
		}
	}
	// A table of one column shows only in its header, or in its quotes.
	for i, line := range lines {
		isHeader := i == 0 && isNamed(line[0], keyNames)
		if best.Layout == KeyAlone && (isHeader || strings.HasPrefix(line[0], `"`)) {
			best = Likely(input, Tabs)
		}
	}
	return best
}
