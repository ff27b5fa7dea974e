// Package render draws a playground's first picture as static HTML, so that a
// page shows it before the engine has loaded.
package render

import (
	"kafka-playground/wasm/internal/ui"
	"kafka-playground/wasm/internal/vdom"
)

// Page returns the contents of the main page's shadow root, in English, once a
// script has run as far as its "#: start".
func Page(script string) (string, error) {
	m, err := ui.New(ui.Config{Script: script, Page: true})
	if err != nil {
		return "", err
	}
	defer m.Close()
	return vdom.HTML(m.View()), nil
}
