// Package note holds what the playground itself says, as opposed to the tools
// that it imitates: message ids with arguments, and their translations.
package note

import (
	"embed"
	"fmt"
	"sync"

	"kafka-playground/internal/catalog"
)

//go:embed */*.txt
var files embed.FS

var messages = sync.OnceValue(func() catalog.Catalog { return catalog.MustLoad(files) })

// Note is one message, in no language yet.
type Note struct {
	ID   string
	Args []string
}

// New returns a note. Write the id as a literal, so that a test can check it
// against the catalogues.
func New(id string, args ...any) Note {
	n := Note{ID: id}
	for _, arg := range args {
		n.Args = append(n.Args, fmt.Sprint(arg))
	}
	return n
}

// Text returns the note in "en", "ja" or "ko"; in English for any other language.
func (n Note) Text(lang string) string { return messages().Text(lang, n.ID, n.Args...) }

// Error makes a note the error for what the playground refuses and real Kafka
// would not: a limit, or something that is not simulated.
func (n Note) Error() string { return n.Text(catalog.English) }
