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

// addIndex adds the main page, prerendered. Its HTML preloads the wasm, so that the download starts before the
// script has arrived. That script has no hash in its name, so that a cached page still finds it after a deployment.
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
		Steps             labSteps
		Lab, Wasm, Course string
	}{shared, steps, shared.lab, shared.scripts.modules.engineName(), exerciseList}, "site/pages/index.html")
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
