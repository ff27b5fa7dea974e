package ui

import "kafka-playground/wasm/internal/ui/session"

// catchUp takes the steps that the main page has shown, prerendered, while the engine was on its way.
// wasm/render draws those pictures with this action too, so the engine takes over with the same one.
func (m *Model) catchUp(msg Message) {
	// Other work may have been opened in place of the lab.
	if m.awayFromHome() || m.session.LastAction(m.session.History().Last()) >= 0 {
		return
	}
	m.restartHome(msg) // the clock has run since the engine started, and the pictures show times
	m.finishWaiting()
	for range msg.Number() {
		m.guide.Next()
		m.session.StartQueued()
		m.finishWaiting()
	}
	m.flow.Reset() // no record is still in flight
}

// finishWaiting gives the guide the frames that its setup or its step needs, without waiting for them.
func (m *Model) finishWaiting() {
	const maxFrames = 1000 // a step may never end
	for frames := 0; m.guide.Busy() && frames < maxFrames; frames++ {
		m.tickSession(session.Frame)
	}
}
