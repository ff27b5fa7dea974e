package tools

import (
	"fmt"
	"strings"

	"kafka-playground/engine/internal/java"
)

// column is one column of the tools' tables. Cells are padded to its width.
type column struct {
	title string
	width int
	// grows is true if a longer cell widens the column, and false if it just sticks out.
	grows  bool
	hidden bool
}

func fixed(title string, width int) column   { return column{title: title, width: width} }
func growing(title string, width int) column { return column{title: title, width: width, grows: true} }
func (col column) onlyIf(shown bool) column  { col.hidden = !shown; return col }

// printTable prints a header and rows, with one space between columns.
func (c *call) printTable(columns []column, rows [][]any) {
	header := make([]any, len(columns))
	for i := range columns {
		header[i] = columns[i].title
		for _, row := range rows {
			if columns[i].grows {
				columns[i].width = max(columns[i].width, java.Length(fmt.Sprint(row[i])))
			}
		}
	}
	for _, row := range append([][]any{header}, rows...) {
		var cells []string
		for i, col := range columns {
			if text := fmt.Sprint(row[i]); !col.hidden {
				cells = append(cells, text+strings.Repeat(" ", max(col.width-java.Length(text), 0)))
			}
		}
		c.Charge(8 * len(cells))
		c.Printf("%s\n", strings.Join(cells, " "))
	}
}

// missing is how the tables show a value that is not known.
const missing = "-"

func orMissing(known bool, value any) any {
	if known {
		return value
	}
	return missing
}
