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
	return html(ui.Config{Script: script, Page: true})
}

// Widget returns the contents of a widget's shadow root in a language, once a
// script has run as far as its "#: start". named holds the page's scripts that
// after= may refer to.
func Widget(script string, named []string, lang string) (string, error) {
	// This is more slots than a column has room for. The stylesheet shows those that fit.
	const slots = "12"
	config := ui.Config{Script: script, Named: named, Languages: []string{lang}}
	return html(config, ui.Message{Action: "slots", Arg: slots, Fields: map[string]string{"guessed": "true"}})
}

func html(c ui.Config, messages ...ui.Message) (string, error) {
	m, err := ui.New(c)
	if err != nil {
		return "", err
	}
	defer m.Close()
	for m.Status().Opening {
		m.Tick(0)
	}
	for _, msg := range messages {
		if err := m.Update(msg); err != nil {
			return "", err
		}
	}
	return vdom.HTML(m.View()), nil
}
