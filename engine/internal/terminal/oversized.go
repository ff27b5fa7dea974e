package terminal

import (
	"errors"

	"kafka-playground/engine/internal/note"
	"kafka-playground/engine/internal/shell/parse"
	"kafka-playground/engine/internal/shell/paste"
)

// RefuseOversized reports whether a text is too much for the terminal. If so, it fails the script with a note.
// Nothing else changes, so the text can stay out of the journal. A Terminal that has only a name will do.
func (t *Terminal) RefuseOversized(text string, script *Script) bool {
	var why note.Note
	switch {
	case len(text) > parse.MaxBytes:
		why = note.New("shell.limit.script", parse.MaxBytes>>20)
	case !t.busy && t.unfinished == nil && hasTooManyCommands(text):
		why = note.New("shell.limit.script-commands", parse.MaxCommands)
	default:
		return false
	}
	script.Done, script.ExitCode = true, 2 // as for any script that cannot be parsed
	t.screen.add(Row{Stream: Notes, Note: why})
	if script.Sink != nil {
		script.Sink(Notes, "", why)
	}
	return true
}

func hasTooManyCommands(text string) bool {
	if len(text) <= 2*parse.MaxCommands { // A command and its end take two bytes.
		return false
	}
	repaired, _ := paste.Repair(text)
	_, err := parse.Script(repaired)
	return errors.Is(err, parse.ErrTooMany)
}
