package main

import (
	"flag"
	"io"
	"os"
	"strings"
	"unicode"

	"kafka-playground/internal/catalog"
	"kafka-playground/internal/course"
	"kafka-playground/internal/homework"
)

// grade is `kplay grade`. A link with a problem is a row like any other, and does not change the status.
func grade(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	words, status, ok := parseFlags(flag.NewFlagSet("grade", flag.ContinueOnError), args, stdout, stderr)
	if !ok {
		return status
	}
	if len(words) != 2 {
		return complain(stderr, statusUsage, "grade takes the exercises' file or folder, and a list of links\n\n%s", usage)
	}
	exercises, problems := loadCourse(words[0])
	for _, err := range problems {
		complain(stderr, 0, "%v\n", err)
	}
	if len(exercises.Titles()) == 0 {
		return complain(stderr, 1, "no exercise in %s: an exercise is a #!kafka script with a #: goal\n", words[0])
	}
	data, err := readList(words[1], stdin)
	if err != nil {
		return complain(stderr, statusOf(err), "%v\n", about(words[1], err))
	}
	rows, problem := homework.ReadList(data)
	if problem != nil {
		return complain(stderr, statusUsage, "%s: %s\n", words[1], problem.In(catalog.English))
	}
	var table [][]string
	for i, result := range exercises.GradeAll(rows) {
		table = append(table, result.Cells(rows[i].Student, catalog.English))
	}
	if _, err := io.WriteString(stdout, markedForExcel(homework.CSV(table), stdout)); err != nil {
		return complain(stderr, 1, "%v\n", err)
	}
	return 0
}

// loadCourse reads the files that `kplay check` would. A script with a mistake is left out, and the others count.
func loadCourse(path string) (*homework.Course, []error) {
	exercises := &homework.Course{}
	sources, problems := findSources([]string{path})
	for _, s := range sources {
		data, err := readPage(s.path)
		if err != nil {
			problems = append(problems, about(s.path, err))
			continue
		}
		text, _, err := course.Decode(data)
		if blocks := s.blocks(text); err == nil {
			problems = append(problems, exercises.Add(s.path, blocks)...)
		} else if len(blocks) > 0 || s.named {
			problems = append(problems, about(s.path, err))
		}
	}
	return exercises, problems
}

func readList(path string, stdin io.Reader) ([]byte, error) {
	if path == "-" {
		return readUpTo(stdin, homework.MaxListBytes)
	}
	return readFile(path, homework.MaxListBytes)
}

// markedForExcel starts a file with a byte order mark if it is not all ASCII, since Excel would garble it otherwise.
// A pipe gets none: the program that reads it would take the mark for a part of the first heading.
func markedForExcel(csv string, out io.Writer) string {
	file, isFile := out.(*os.File)
	if !isFile || !strings.ContainsFunc(csv, func(r rune) bool { return r > unicode.MaxASCII }) {
		return csv
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() || info.Size() > 0 {
		return csv
	}
	return "\uFEFF" + csv
}
