package ui

import (
	"fmt"
	"time"

	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/panel/fault"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// Guard is a Model that outlives a panic. It then keeps only the history, says what happened, and offers to go on
// from an earlier moment with a new playground.
type Guard struct {
	model *Model
	// fault is nil while all is well.
	fault *fault.State
	// faultAt is how far the history had been played at the fault.
	faultAt journal.Moment
}

// NewGuard is like New, but a panic in the script's setup becomes a fault too.
func NewGuard(c Config) (*Guard, error) {
	m, err := prepare(c)
	if err != nil {
		return nil, err
	}
	g := &Guard{model: m}
	g.try(m.start)
	return g, nil
}

// try calls use unless there is a fault, and turns its panic into one.
func (g *Guard) try(use func()) {
	if g.fault != nil {
		return
	}
	if cause := session.Catch(use); cause != nil {
		g.stop(&fault.State{Title: text.Say("fault.title"), Cause: fmt.Sprint(cause)})
	}
}

// StopAtMemoryLimit frees the playground as a panic would.
func (g *Guard) StopAtMemoryLimit(bytes int64) {
	if g.fault == nil {
		g.stop(&fault.State{Title: text.Say("fault.memory", text.Int(bytes>>20))})
	}
}

func (g *Guard) stop(f *fault.State) {
	m := g.model
	g.fault, g.faultAt = f, m.session.Salvage(f.Reason())
	session.CloseBroken(m.closeCopies)
	m.clearPanels()
	m.guide = nil // it refers to the old playground, which has to be freed; clearFault makes another
	m.effects.Emit(Failed{Reason: f.Reason()})
}

// Update applies a message. It ignores an unknown action, which the tests and the type checker rule out.
func (g *Guard) Update(msg Message) {
	if g.fault != nil {
		g.updateFault(msg)
		return
	}
	g.try(func() { _ = g.model.Update(msg) })
}

// updateFault takes the few actions that work without a playground, or that lead to a new one.
func (g *Guard) updateFault(msg Message) {
	m := g.model
	switch msg.Action {
	case header.Language, fault.CopyLink:
		actions[msg.Action](m, msg)
	case header.Shared:
		g.fault.Link, g.fault.LinkStatus = msg.Fields[header.LinkField], text.FromPage(msg.Arg)
	case runScript:
		m.effects.Emit(Reject{Call: msg.Arg, Reason: g.fault.Reason()})
	case timeline.Undo:
		if input := m.session.LastAction(g.faultAt); input >= 0 {
			g.clearFault()
			g.try(func() { m.session.OpenBefore(input) })
		}
	case header.Reset, header.Home:
		if m.layout.page { // the fault stays until the page has saved the work and answered
			actions[msg.Action](m, msg)
			return
		}
		fallthrough
	case restart, restartHome, openText:
		g.clearFault()
		m.session.Open(m.session.History().Start) // this stays if the text to open is damaged
		g.Update(msg)
	}
}

// clearFault begins a new session of the same history.
func (g *Guard) clearFault() {
	m := g.model
	g.fault = nil
	m.session.Close()
	m.begin(*m.session.History(), m.script, m.session.Clock())
}

// Tick lets real time pass.
func (g *Guard) Tick(elapsed time.Duration) { g.try(func() { g.model.Tick(elapsed) }) }

// Wake says when Tick is due.
func (g *Guard) Wake() (delay time.Duration, ok bool) {
	g.try(func() { delay, ok = g.model.Wake() })
	return delay, ok
}

// View draws the model, or its fault.
func (g *Guard) View() (view *h.Node) {
	m := g.model
	g.try(func() { view = m.View() })
	if g.fault == nil {
		return view
	}
	props := fault.Props{Lang: m.lang, State: *g.fault, OffersHome: m.layout.page && m.awayFromHome()}
	if input := m.session.LastAction(g.faultAt); input >= 0 {
		props.CanUndo, props.LastAction = true, m.session.History().Entries[input].Text
	}
	return widgetRoot(m.lang, fault.View(props))
}

// TakeEffects returns the effects since it was last called.
func (g *Guard) TakeEffects() []Effect { return g.model.TakeEffects() }

// Status returns the present status.
func (g *Guard) Status() Status { return g.model.Status() }

// Text returns the history in its stored form. After a panic, its replay leads to that panic.
func (g *Guard) Text(withFuture bool) string { return g.model.Text(withFuture) }

// CanResume reports whether a stored text is a history of the element's own script.
func (g *Guard) CanResume(stored string) bool { return g.model.CanResume(stored) }

// SavedView returns the view in its stored form.
func (g *Guard) SavedView() string { return g.model.SavedView() }

// Close ends the playground's commands.
func (g *Guard) Close() { session.CloseBroken(g.model.Close) }
