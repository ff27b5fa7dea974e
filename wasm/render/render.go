// Package render draws a playground's first pictures as static HTML, so that a
// page shows them before the engine has loaded.
package render

import (
	"slices"
	"strconv"

	"kafka-playground/wasm/internal/ui"
	"kafka-playground/wasm/internal/ui/panel/flow"
	"kafka-playground/wasm/internal/vdom"
)

// FewestUnits is the room that any lane has.
const FewestUnits = flow.MinUnits

// Page returns the contents of the main page's shadow root, in English, once a
// script has run as far as its "#: start".
func Page(script string) (string, error) {
	return html(ui.Config{Script: script, Page: true})
}

// Steps returns Page's picture in a language, and then the picture after each press of Next, for as long as that
// changes it. Each lane has room for the given number of units, of which a record takes two.
func Steps(script, lang string, units int) (pictures []string, err error) {
	config := ui.Config{Script: script, Page: true, Languages: []string{lang}}
	for {
		picture, err := html(config, ui.Message{Action: "catch-up", Arg: strconv.Itoa(len(pictures))},
			ui.Message{Action: "slots", Arg: strconv.Itoa(units)})
		if err != nil || slices.Contains(pictures, picture) {
			return pictures, err
		}
		pictures = append(pictures, picture)
	}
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
