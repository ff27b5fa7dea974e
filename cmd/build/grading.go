package main

import (
	"errors"

	"kafka-playground/internal/homework"
)

// gradingPage is what site/pages/grading.html needs.
type gradingPage struct {
	frame
	MaxCourseBytes, MaxListBytes int
	Columns                      []string
}

// addGrading adds the page on which a teacher grades homework. Its script translates it.
func (s site) addGrading(shared assets) (err error) {
	s["grading.js"], err = shared.scripts.bundle("site/js/grading/main.js")
	page := gradingPage{
		frame:          shared.translatedByScript("grade", "grading.title"),
		MaxCourseBytes: 2 << 20,
		MaxListBytes:   homework.MaxListBytes,
		Columns:        []string{"student", "exercise", "result", "goals", "hints", "solution", "problem", "work"},
	}
	return errors.Join(err, s.addPage("grading.html", page, "site/pages/grading.html", "site/pages/frame.html"))
}
