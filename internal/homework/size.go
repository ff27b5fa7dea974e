package homework

import "strings"

// maxCells leaves room for a form's export with 200 columns.
const maxCells = 200 * MaxRows

// checkSize refuses by counting alone what would take long to read, or much memory.
func checkSize(text string) *Problem {
	count := func(marks ...string) (n int) {
		for _, mark := range marks {
			n += strings.Count(text, mark)
		}
		return n
	}
	switch {
	case count("#j=", "#s=") > 2*MaxRows: // A Markdown link has the same address twice.
		return problem("list.long", MaxRows)
	case count(",", ";", "\t", "\n") > maxCells:
		return problem("list.cells", maxCells)
	}
	return nil
}
