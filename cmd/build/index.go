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
	lab := s.addHashed("lab", "sh", []byte(shared.lab))
	return s.addPage("index.html", struct {
		assets
		Lab, Wasm, Course string
	}{shared, lab, shared.scripts.modules.engineName(), strings.Join(ids, " ")}, "site/pages/index.html")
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
