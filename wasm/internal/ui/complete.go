package ui

import (
	"strings"

	"kafka-playground/engine"
)

// suggestionsShown keeps the prompt in view.
const suggestionsShown = 40

// complete is Tab, given the text before the caret. A program that reads the
// keyboard gets the tab itself, which is how a console producer's key ends.
func (m *Model) complete(before string) {
	if m.terminal(m.tab).Pace == engine.Reading {
		m.emit(SetBeforeCaret{lineField, before + "\t"})
		return
	}
	start, words := m.playground.Complete(before)
	if len(words) == 0 {
		return
	}
	common := words[0]
	for _, word := range words {
		for !strings.HasPrefix(word, common) {
			common = common[:len(common)-1]
		}
	}
	common = strings.ToValidUTF8(common, "")
	if len(words) > 1 {
		m.suggestions = words
	} else if !strings.HasSuffix(common, "=") {
		common += " "
	}
	if len(common) >= len(before)-start {
		m.emit(SetBeforeCaret{lineField, before[:start] + common})
	}
}
