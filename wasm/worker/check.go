//go:build js

package main

import (
	"kafka-playground/engine/script"
	"kafka-playground/internal/course"
)

// finding is what `kplay check` says of one line.
type finding struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// check checks a script, or the scripts of a Markdown page.
func check(text string) ([]finding, error) {
	blocks := course.Blocks(text, false)
	if course.IsScript(text) || len(blocks) == 0 {
		blocks = []course.Block{{Line: 1, Script: text}}
	}
	var scripts []string
	for _, b := range blocks {
		scripts = append(scripts, b.Script)
	}
	findings := []finding{}
	for _, b := range blocks {
		for _, f := range script.Check(b.Script, scripts) {
			findings = append(findings, finding{Line: f.Line + b.Line - 1, Message: f.Message})
		}
	}
	return findings, nil
}
