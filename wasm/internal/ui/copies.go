package ui

import (
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
)

// A rerun and a drill's failed try each play in a second Model, which takes the picture's place.
// This file has what the two share.

// copyInView is nil while the reader sees their own picture.
func (m *Model) copyInView() *Model {
	switch {
	case m.rerun != nil:
		return m.rerun.Model
	case m.watched != nil:
		return m.watched.copy
	}
	return nil
}

// frameOfCopy draws the copy in view, in the reader's language.
func (f *frame) frameOfCopy() *frame {
	c := f.m.copyInView()
	c.lang = f.Lang
	return c.newFrame()
}

// closeCopy ends the copy in view, if there is one.
func (m *Model) closeCopy() {
	if c := m.copyInView(); c != nil {
		m.rerun, m.watched = nil, nil
		m.timeline = timeline.State{} // the browser makes the scrubber anew
		session.CloseBroken(c.Close)
	}
}
