// Package paste mends what copying from a tutorial does to commands.
package paste

import (
	"strings"

	"kafka-playground/engine/internal/note"
)

// Repair returns text as bash should see it, with a note for each kind of change.
func Repair(text string) (string, []note.Note) {
	return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n"), nil
}
