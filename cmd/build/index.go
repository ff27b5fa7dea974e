package main

import (
	"fmt"
	"html/template"
	"os"
	"strings"

	"kafka-playground/wasm/render"
)

// addIndex adds the main page, prerendered. Its HTML preloads the wasm,
// so that the download starts before the loader has arrived.
func (s site) addIndex(shared assets) error {
	ids, err := exerciseIDs()
	if err != nil {
		return err
	}
	steps, err := s.addSteps(shared.lab)
	if err != nil {
		return err
	}
	lab, js := s.addHashed("lab", "sh", []byte(shared.lab)), shared.scripts
	return s.addPage("index.html", struct {
		assets
		Steps                     labSteps
		Lab, Wasm, PageJS, Course string
	}{shared, steps, lab, js.modules.engineName(), js.pageName, strings.Join(ids, " ")}, "site/pages/index.html")
}

// labSteps are the pictures that Next and Back show until the engine arrives.
type labSteps struct {
	// First follows the first Next, in English. It is in the page, so that this press waits for nothing.
	First template.HTML
	// Files names the file of all the pictures in each language.
	Files map[string]string
}

func (s site) addSteps(lab string) (labSteps, error) {
	steps := labSteps{Files: map[string]string{}}
	for _, lang := range languages {
		pictures, err := render.Steps(lab, lang)
		if err != nil {
			return steps, fmt.Errorf("site/lab.sh: %w", err)
		}
		steps.Files[lang] = s.addHashed("steps."+lang, "html", []byte(strings.Join(pictures, "")))
		if lang == "en" && len(pictures) > 1 {
			steps.First = template.HTML(pictures[1])
		}
	}
	return steps, nil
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
