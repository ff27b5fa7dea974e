package ui

import (
	"slices"
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/work"
)

// travel takes the playground to another moment, flat out but in slices. Going
// back replays a new playground, while the old one stays in view.
type travel struct {
	work.Player
	from time.Duration
	to   work.Moment
	// seeks is true on the way to a moment of the history, and false of a skip.
	seeks bool
	// forgets ends the history on arrival.
	forgets bool
	// opens is true of the first replay of a link or of saved work.
	opens bool
	// untilUnlike ends a step once the playground looks different.
	untilUnlike []int64
	// transcript watches a replay that is only for a download.
	transcript *work.Transcript
	// forWidget makes that download a #!kafka script, rather than one for a real cluster.
	forWidget bool
}

func (m *Model) skip(d time.Duration) {
	m.record()
	now := m.timeline.Now
	m.travel = &travel{
		Player: work.Player{Playground: m.playground, Inputs: now.Inputs},
		from:   now.At, to: m.momentAfter(now.At + min(max(d, 0), work.Horizon-now.At)),
	}
}

// seek goes to a moment of the history, and drops what was waiting to be done.
func (m *Model) seek(to work.Moment) {
	m.abandonQueue("the playground was rewound")
	m.setup = nil
	m.endTravel()
	m.record()
	player := work.Player{Playground: m.playground, Inputs: m.timeline.Now.Inputs}
	if now := m.timeline.Now; to.Inputs < now.Inputs || to.At < now.At {
		player = work.Player{Playground: engine.New(m.timeline.Seed)}
	}
	m.travel = &travel{Player: player, from: player.Playground.Now(), to: to, seeks: true}
}

// endTravel gives a journey up, and leaves the playground in view where it is.
func (m *Model) endTravel() {
	if t := m.travel; t != nil && t.Playground != m.playground {
		t.Playground.Close()
	}
	m.travel = nil
}

func (m *Model) stopTravel() {
	t, opening := &m.timeline, m.opening()
	m.endTravel()
	m.pause()
	if opening {
		m.setup = nil
		m.record()
		t.Start = work.Moment{Inputs: min(t.Start.Inputs, t.Now.Inputs), At: min(t.Start.At, t.Now.At)}
		m.keeping.notice = "open.stopped"
	}
	m.followNewTopic()
}

func (m *Model) continueTravel() {
	t := m.travel
	entries, until := m.timeline.Entries[:t.to.Inputs], t.to.At
	if t.Due(entries) {
		if t.transcript != nil {
			t.transcript.Add(t.Playground, entries[t.Inputs].Entry)
		} else if t.opens && t.Inputs == 1 {
			m.hideSetup()
		}
	}
	if at, ok := m.nextEvent(); ok && t.untilUnlike != nil {
		until = min(until, at)
	}
	arrived := t.Play(entries, until, workPerSlice) && until == t.to.At
	if t.transcript != nil {
		t.transcript.Watch(t.Playground)
	}
	if t.Playground == m.playground {
		m.timeline.Now = t.Moment()
		m.record()
	}
	if arrived || t.untilUnlike != nil && !slices.Equal(t.untilUnlike, m.glance()) {
		m.arrive()
	}
}

func (m *Model) arrive() {
	t := m.travel
	if t.transcript != nil {
		if t.forWidget {
			m.emit(Download{"widget.sh", t.transcript.Widget(t.Playground)})
		} else {
			m.offerScript(t.transcript.Bash(t.Playground))
		}
		m.endTravel()
		return
	}
	m.travel = nil
	if t.Playground != m.playground {
		m.playground.Close()
		m.playground, m.timeline.Now = t.Playground, t.to
	}
	if t.forgets {
		m.timeline.EndAt(t.to)
	}
	if !t.opens {
		m.noteChange()
	} else if t.Inputs == 1 {
		m.hideSetup()
	}
	if t.seeks {
		m.sender, m.pacer = sender{}, pacer{}
		if !slices.Contains(m.playground.Terminals(), m.terminal(m.tab)) {
			m.show(mainShell)
		}
	}
}

// opening is true until a script's setup, a link or saved work has been played.
func (m *Model) opening() bool { return m.setup != nil || m.travel != nil && m.travel.opens }

// travelling is true while the playground is not ready for input.
func (m *Model) travelling() bool { return m.setup != nil || m.travel != nil }
