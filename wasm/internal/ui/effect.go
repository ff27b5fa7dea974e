package ui

// Effect is something for the browser to do once it has drawn the view.
type Effect interface{ isEffect() }

// SetField replaces the text of the named field.
type SetField struct{ Name, Text string }

// SetBeforeCaret replaces the text left of the caret in the named field.
type SetBeforeCaret struct{ Name, Text string }

// Download saves a text as a file.
type Download struct{ Name, Text string }

// Focus moves the keyboard's focus to the named field or button.
type Focus struct{ Name string }

// CopyField selects the named field's text, and copies it if the browser allows.
// The answer is a "shared" message.
type CopyField struct{ Name string }

// Failed follows a panic. The answer is a "shared" message with a link to the history.
type Failed struct{ Reason string }

// ScrollToPrompt brings the terminal's last row into view.
type ScrollToPrompt struct{}

// Resolve ends a call of the element's run method.
type Resolve struct {
	Call           string
	Stdout, Stderr string
	Notes          []string
	Code           int
}

// Reject ends a call of the element's run method that will never finish.
type Reject struct{ Call, Reason string }

// Event is for the host page: kafka-step, kafka-goal or kafka-complete.
// Detail holds strings, ints and bools.
type Event struct {
	Name   string
	Detail map[string]any
}

func (Event) isEffect()          {}
func (SetField) isEffect()       {}
func (SetBeforeCaret) isEffect() {}
func (Download) isEffect()       {}
func (CopyField) isEffect()      {}
func (Failed) isEffect()         {}
func (Focus) isEffect()          {}
func (ScrollToPrompt) isEffect() {}
func (Resolve) isEffect()        {}
func (Reject) isEffect()         {}

func (m *Model) emit(e Effect) { m.effects = append(m.effects, e) }

// TakeEffects returns the effects since it was last called, in order.
func (m *Model) TakeEffects() []Effect {
	// A range that has been dragged no longer follows its attribute.
	if notch := m.notch(); notch != m.shownNotch {
		m.shownNotch = notch
		m.emit(SetField{scrubberField, itoa(notch)})
	}
	effects := m.effects
	m.effects = nil
	return effects
}
