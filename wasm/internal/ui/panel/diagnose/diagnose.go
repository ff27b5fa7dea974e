// Package diagnose is the box that reads a real cluster's --describe output. Its text stays in this State alone:
// it is in no journal, link or saved work.
package diagnose

import (
	"slices"
	"strings"

	"kafka-playground/engine"
	"kafka-playground/internal/list"
	"kafka-playground/wasm/internal/ui/action"
	"kafka-playground/wasm/internal/ui/effect"
)

// The actions.
const (
	// Open puts the box in the picture's place, and Close brings the picture back. The text is kept.
	Open  action.Action = "diagnose"
	Close action.Action = "diagnose-close"
	// Edit follows the typing.
	Edit action.Action = "diagnose-edit"
	// AddFile takes a file's "name" and its "text". Without a text, Arg says whether it is "large" or "unreadable".
	// A long paste comes as a file with no name.
	AddFile action.Action = "diagnose-file"
	// RemoveFile takes a file's index in Arg.
	RemoveFile action.Action = "diagnose-remove"
	Clear      action.Action = "diagnose-clear"
	Example    action.Action = "diagnose-example"
	// Page takes the index of the first diagnosis to show in Arg.
	Page action.Action = "diagnose-page"
)

// The names of the controls that take the focus.
const (
	// TextField is the field for the table.
	TextField = "table"
	heading   = "diagnose-title"
)

// longestInField is the most bytes that a field lays out quickly. site/js/view/files.js has the same for a paste.
const longestInField = 100_000

const example = `GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG   CONSUMER-ID HOST       CLIENT-ID
billing orders 0         20412          20431          19    billing-1   /10.0.0.11 billing
billing orders 1         19870          19902          32    billing-1   /10.0.0.11 billing
billing orders 2         41200          96315          55115 billing-2   /10.0.0.12 billing
billing orders 3         20118          20120          2     billing-2   /10.0.0.12 billing
billing refund 0         310            7480           7170  -           -          -
`

// State outlasts a Reset.
type State struct {
	IsOpen bool
	typed  string
	// first is the index of the first diagnosis that is shown.
	first int
	// result is nil while there is no text. It is replaced when the text changes, and never changed.
	result *result
}

// file is a text that is too long to edit, or that came before one.
type file struct {
	name, text string
	// failure is the Arg of AddFile.
	failure string
}

type result struct {
	// files are read in order, and then the typed text.
	files     []file
	diagnoses []engine.Diagnosis
	refusal   *engine.DiagnosisRefusal
}

func (s *State) files() []file {
	if s.result == nil {
		return nil
	}
	return slices.Clone(s.result.files)
}

// read diagnoses some files and the typed text.
func (s *State) read(files []file) {
	s.first, s.result = 0, &result{files: files}
	var texts []string
	for i, f := range files {
		if f.failure != "" {
			s.result.refusal = &engine.DiagnosisRefusal{Text: i}
			return
		}
		texts = append(texts, f.text)
	}
	if strings.TrimSpace(s.typed) != "" {
		texts = append(texts, s.typed)
	}
	if texts == nil {
		s.result = nil
		return
	}
	s.result.diagnoses, s.result.refusal = engine.Diagnose(texts...)
}

func (s *State) setTyped(effects *effect.Queue, typed string) {
	s.typed = typed
	effects.Emit(effect.SetField{Name: TextField, Text: typed})
}

// Open shows the box as it was left.
func (s *State) Open(effects *effect.Queue) {
	s.IsOpen = true
	s.setTyped(effects, s.typed)
	effects.Focus(TextField)
}

// Close gives the focus back to the header.
func (s *State) Close(effects *effect.Queue) {
	s.IsOpen = false
	effects.Focus(string(Open))
}

// Show opens the box on a table alone. The field gets no focus, since a phone's keyboard would hide the answer.
func (s *State) Show(effects *effect.Queue, table string) {
	var files []file
	if len(table) > longestInField {
		files, table = []file{{text: table}}, ""
	}
	s.IsOpen = true
	s.setTyped(effects, table)
	s.read(files)
	effects.Focus(heading)
}

// ShowExample is Show, with a table that has a hot partition and one without a consumer.
func (s *State) ShowExample(effects *effect.Queue) { s.Show(effects, example) }

// Clear forgets all the text.
func (s *State) Clear(effects *effect.Queue) {
	*s = State{}
	s.Open(effects)
}

// Edit takes the typed text.
func (s *State) Edit(msg action.Message) {
	s.typed = msg.Fields[TextField]
	s.read(s.files())
}

// AddFile takes a file as the latest table so far. What was typed before it keeps its place in that order.
func (s *State) AddFile(effects *effect.Queue, msg action.Message) {
	files := s.files()
	if strings.TrimSpace(s.typed) != "" {
		files = append(files, file{text: s.typed})
	}
	s.setTyped(effects, "")
	s.read(append(files, file{msg.Fields["name"], msg.Fields["text"], msg.Arg}))
}

// RemoveFile leaves a file out.
func (s *State) RemoveFile(effects *effect.Queue, index int) {
	if files := s.files(); index >= 0 && index < len(files) {
		s.read(list.RemoveAt(files, index))
	}
	effects.Focus(heading)
}

// TurnPage shows the diagnoses from an index on.
func (s *State) TurnPage(first int) {
	if s.result != nil && first >= 0 && first < len(s.result.diagnoses) {
		s.first = first
	}
}
