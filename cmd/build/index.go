package main

import (
	"fmt"
	"html/template"
	"os"
	"strings"

	"kafka-playground/wasm/render"
)

// exerciseList is the file that the main page fetches once an exercise is solved, to learn if that is the course's.
const exerciseList = "lessons/exercises.txt"

// addIndex adds the main page, prerendered. It does not preload the wasm, which on a slow line would hold up the
// script, and so the first Next. That script has no hash in its name, so that a cached page still finds it after a
// deployment.
func (s site) addIndex(shared assets) error {
	ids, err := exerciseIDs()
	if err != nil {
		return err
	}
	steps, err := s.addSteps(shared.lab)
	if err != nil {
		return err
	}
	s["index.js"], err = shared.scripts.bundle("site/js/index.js")
	if err != nil {
		return err
	}
	s[exerciseList] = []byte(strings.Join(ids, "\n"))
	return s.addPage("index.html", struct {
		assets
		Steps       labSteps
		Lab, Course string
	}{shared, steps, shared.lab, exerciseList}, "site/pages/index.html")
}

func drawLab() (script string, picture template.HTML, err error) {
	lab, err := os.ReadFile("site/lab.sh")
	if err != nil {
		return "", "", err
	}
	html, err := render.Page(string(lab))
	if err != nil {
		return "", "", fmt.Errorf("site/lab.sh: %w", err)
	}
	return string(lab), template.HTML(html), nil
}
