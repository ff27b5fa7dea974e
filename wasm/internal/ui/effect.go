package ui

// Effect is something for the browser to do once it has drawn the view.
type Effect interface{ isEffect() }

// SetField replaces the text of the named field.
type SetField struct{ Name, Text string }

// Focus moves the keyboard's focus to the named field or button.
type Focus struct{ Name string }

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

func (SetField) isEffect()       {}
func (Focus) isEffect()          {}
func (ScrollToPrompt) isEffect() {}
func (Resolve) isEffect()        {}
func (Reject) isEffect()         {}

func (m *Model) emit(e Effect) { m.effects = append(m.effects, e) }

// TakeEffects returns the effects since it was last called, in order.
func (m *Model) TakeEffects() []Effect {
	effects := m.effects
	m.effects = nil
	return effects
}
