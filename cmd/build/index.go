package main

import (
	"fmt"
	"html/template"
	"os"

	"kafka-playground/wasm/render"
)

// addIndex adds the main page, with its first picture already drawn.
func (s site) addIndex(shared assets) error {
	lab, err := os.ReadFile("site/lab.sh")
	if err != nil {
		return err
	}
	picture, err := render.Page(string(lab))
	if err != nil {
		return fmt.Errorf("site/lab.sh: %w", err)
	}
	return s.addPage("index.html", struct {
		assets
		Lab     string
		Picture template.HTML
	}{shared, s.addHashed("lab", "sh", lab), template.HTML(picture)}, "site/index.html")
}
