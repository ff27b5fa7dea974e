package tool

import (
	"fmt"
	"strconv"
	"strings"

	"kafka-playground/engine/internal/java"
)

// Column is one column of the tools' tables. Cells are padded to its width.
type Column struct {
	title string
	width int
	// grows is true if a longer cell widens the column, and false if it just sticks out.
	grows  bool
	hidden bool
}

// Fixed returns a column from which a long cell sticks out.
func Fixed(title string, width int) Column { return Column{title: title, width: width} }

// Growing returns a column that is as wide as its longest cell, or as width.
func Growing(title string, width int) Column { return Column{title: title, width: width, grows: true} }

// OnlyIf hides the column unless shown is true.
func (col Column) OnlyIf(shown bool) Column {
	col.hidden = !shown
	return col
}

// PrintTable prints a header and rows, with one space between columns.
func (c *Call) PrintTable(columns []Column, rows [][]any) {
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

// JoinInts lists numbers, such as the ids of brokers.
func JoinInts(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}
