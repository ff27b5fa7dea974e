package homework

import (
	"strconv"
	"strings"

	"kafka-playground/internal/spreadsheet"
)

// Header is the first line of the grades. It is English in every language, so that programs can read it.
const Header = "student,exercise,solved,goals_met,goals,hints,solution_seen,problem"

// Cells returns a student's row of the grades, under Header. What is not known is empty.
func (r Result) Cells(student, lang string) []string {
	var met, goals, hints, sawSolution string
	if r.Judged {
		met = strconv.Itoa(r.GoalsMet)
	}
	if r.Exercise != "" {
		goals = strconv.Itoa(r.Goals)
	}
	if r.Exercise != "" && !r.Problem.is("link.rules") { // Release 1 kept no help.
		hints, sawSolution = strconv.Itoa(r.Help.Hints), strconv.FormatBool(r.Help.SawSolution)
	}
	return []string{student, r.Exercise, strconv.FormatBool(r.Solved), met, goals, hints, sawSolution, r.Problem.In(lang)}
}

// CSV returns the header and the rows. Each cell stays text in a spreadsheet, even one that splits at semicolons.
func CSV(rows [][]string) string {
	var csv strings.Builder
	csv.WriteString(Header + "\n")
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				csv.WriteByte(',')
			}
			if strings.ContainsAny(cell, ",;\"\t\r\n") || spreadsheet.NeedsGuard(cell) {
				cell = spreadsheet.Quote(cell)
			}
			csv.WriteString(cell)
		}
		csv.WriteByte('\n')
	}
	return csv.String()
}
