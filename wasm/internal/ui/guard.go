package ui

import (
	"fmt"
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/internal/catalog"
	h "kafka-playground/wasm/internal/vdom"
	"kafka-playground/wasm/internal/work"
)

// Guard is a Model that outlives a panic. It then keeps only the history, says what
// happened, and offers to go on from an earlier moment with a new playground.
type Guard struct {
	model *Model
	fault *fault
}

// fault is a panic, or a lack of memory, that the reader has yet to go on from.
type fault struct {
	title phrase
	// cause is a panic's value.
	cause string
	// at is how far the history had been played.
	at work.Moment
	// link reproduces it. linkState is the id of what there is to say about the link.
	link, linkState string
}

// NewGuard is New under guard.
func NewGuard(c Config) (*Guard, error) {
	m, err := prepare(c)
	if err != nil {
		return nil, err
	}
	g := &Guard{model: m}
	g.try(m.start)
	return g, nil
}

// try uses the model, unless it has failed, and reports whether all went well.
func (g *Guard) try(use func()) bool {
	if g.fault == nil {
		if cause := panicOf(use); cause != nil {
			g.stop(&fault{title: phrase{id: "fault.title"}, cause: fmt.Sprint(cause)})
		}
	}
	return g.fault == nil
}

// StopAtMemoryLimit frees the playground as a panic would.
func (g *Guard) StopAtMemoryLimit(bytes int64) {
	if g.fault == nil {
		g.stop(&fault{title: phrase{"fault.memory", []string{itoa(bytes >> 20)}}})
	}
}

func (g *Guard) stop(f *fault) {
	g.fault, f.at = f, g.model.salvage(f.reason())
	g.model.emit(Failed{f.reason()})
}

func panicOf(do func()) (cause any) {
	defer func() { cause = recover() }()
	do()
	return nil
}

// reason is for the host page's script.
func (f *fault) reason() string {
	if f.cause == "" {
		return messages().Text(catalog.English, f.title.id, f.title.args...)
	}
	return "internal error: " + f.cause
}

// Update applies a message.
func (g *Guard) Update(msg Message) {
	m, f := g.model, g.fault
	if f == nil {
		g.try(func() { m.Update(msg) })
		return
	}
	switch msg.Action {
	case "undo":
		if i := m.lastActionBefore(f.at); i >= 0 {
			g.fault = nil
			g.try(func() { m.reopenBefore(i) })
		}
	case "reset", "home", "restart", "restart-home", "open":
		if m.page && (msg.Action == "reset" || msg.Action == "home") {
			m.updatePage(msg)
			return
		}
		g.fault = nil
		m.reopenAt(m.timeline.Start) // in case what is opened is damaged
		g.Update(msg)
	case "run":
		m.emit(Reject{msg.Arg, f.reason()})
	case "shared":
		f.link, f.linkState = msg.Fields["link"], msg.Arg
	case "copy-link":
		m.emit(CopyField{linkField})
	case "language":
		m.updateView(msg)
	}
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
	if g.try(func() { view = g.model.View() }) {
		return view
	}
	return g.model.viewFault(g.fault)
}

// TakeEffects returns the effects since it was last called.
func (g *Guard) TakeEffects() []Effect { return g.model.TakeEffects() }

// Status returns the present status.
func (g *Guard) Status() Status { return g.model.Status() }

// Text returns the work in its stored form. After a panic it leads to that panic.
func (g *Guard) Text(withFuture bool) string { return g.model.Text(withFuture) }

// Close ends the playground's commands.
func (g *Guard) Close() { closeBroken(g.model.Close) }

// closeBroken goes on past each command that panics as it ends, so that the others are freed.
func closeBroken(closeAll func()) {
	const attempts = 1000
	for i := 0; i < attempts && panicOf(closeAll) != nil; i++ {
	}
}

// salvage ends all that was under way at a panic, and leaves the timeline at a moment
// whose replay includes it. It returns how far the history had been played.
func (m *Model) salvage(reason string) (at work.Moment) {
	t, journal := &m.timeline, m.playground.Journal()
	// An input that was being played again is no new one, which would end the history there.
	for t.Now.Inputs < min(len(journal.Entries), len(t.Entries)) && journal.Entries[t.Now.Inputs] == t.Entries[t.Now.Inputs].Entry {
		t.Now.Inputs++
	}
	m.record()
	if at = t.Now; m.travel != nil && m.travel.Playground != m.playground {
		at = work.Moment{Inputs: len(m.travel.Playground.Journal().Entries), At: m.travel.Playground.Now()}
		closeBroken(m.travel.Playground.Close)
	}
	if t.Now.Inputs < t.Start.Inputs || t.Now.At < t.Start.At { // in the setup of a link
		t.Now = t.Start
	}
	m.abandonQueue(reason)
	m.travel, m.setup = nil, nil
	closeBroken(m.playground.Close)
	m.session = session{script: m.script, playground: engine.New(t.Seed), timeline: *t} // frees the old one
	return at
}

// lastActionBefore is the index of the last of the reader's inputs up to a moment, or -1.
func (m *Model) lastActionBefore(at work.Moment) int {
	for i := at.Inputs - 1; i >= m.timeline.Start.Inputs; i-- {
		if isAction(m.timeline.Entries[i]) {
			return i
		}
	}
	return -1
}

func isAction(e work.Entry) bool { return e.Mark != work.Unmarked }

// reopenAt keeps only the history, and replays it in a new playground.
func (m *Model) reopenAt(to work.Moment) {
	w := m.timeline.Work
	w.Now = work.Moment{}
	m.session = session{script: m.script, playground: engine.New(w.Seed), timeline: timeline{Work: w}, tab: mainShell}
	m.seek(to)
	m.travel.opens = true
}

// reopenBefore is Undo after a panic. If the reader did more after that input, it all stays ahead of them.
func (m *Model) reopenBefore(input int) {
	m.reopenAt(m.momentBefore(input))
	m.pause()
	m.travel.forgets = !slices.ContainsFunc(m.timeline.Entries[input+1:], isAction)
	m.noteChange()
}
