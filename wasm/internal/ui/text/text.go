// Package text holds the front end's words in each language, and formats numbers, times and the reader's text.
package text

import (
	"slices"
	"strings"

	"kafka-playground/internal/catalog"
)

var messages = catalog.Register("wasm/internal/ui/text", messageFiles, ".")

// captions translates the lab's captions. A caption's English text is its id.
var captions = catalog.Register("wasm/internal/ui/text/captions", captionFiles, captionFolder)

// Lang is a language that the front end is translated into.
type Lang string

// English is the language that the others fall back on.
const English Lang = catalog.English

// Languages lists every Lang, in the order of the language menu.
var Languages = []Lang{English, "ja", "ko"}

// names are in no catalogue, because the menu shows them before their languages are fetched.
var names = map[Lang]string{English: "English", "ja": "日本語", "ko": "한국어"}

// OwnName returns what a language calls itself.
func (l Lang) OwnName() string { return names[l] }

// Pick returns the first of tags such as "ja-JP" that is translated.
func Pick(tags []string) Lang {
	for _, tag := range tags {
		if lang, _, _ := strings.Cut(strings.ToLower(tag), "-"); slices.Contains(Languages, Lang(lang)) {
			return Lang(lang)
		}
	}
	return English
}

// ID names a message. Write each one as a constant and never compute it: a test then finds them all,
// and checks that every language has them.
type ID string

// Plural names a message that counts something. The id of its singular form ends in ".one".
type Plural string

// FromPage returns the ID of a message that the page's JavaScript has chosen.
func FromPage(id string) ID { return ID(id) }

// Has reports whether there is a message with this id. T shows the id of one that is missing.
func Has(id ID) bool { return messages()[catalog.English][string(id)] != "" }

// T returns a message with its arguments filled in.
func (l Lang) T(id ID, args ...string) string { return messages().Text(string(l), string(id), args...) }

// Count returns a message about n things.
func (l Lang) Count(id Plural, n int) string {
	if n == 1 {
		id += ".one"
	}
	return l.T(ID(id), Int(n))
}

// Caption translates a step's caption if it is one of the lab's, and otherwise returns it unchanged.
func (l Lang) Caption(caption string) string { return captions().Text(string(l), caption) }

// Phrase is a message with its arguments, kept until the language is known. The zero Phrase says nothing.
type Phrase struct {
	ID   ID
	Args []string
}

// Say returns a Phrase.
func Say(id ID, args ...string) Phrase { return Phrase{id, args} }

// In returns the phrase in a language.
func (p Phrase) In(l Lang) string { return l.T(p.ID, p.Args...) }
