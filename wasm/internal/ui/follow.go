package ui

import (
	"slices"
	"time"

	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/session"
)

// This file keeps the panels in step with the session, and with each other.

// observer passes the session's news on to the panels.
type observer struct{ m *Model }

func (o observer) Changed() { o.m.historyChanged() }

func (o observer) Recorded(at time.Duration) {
	o.m.guide.Recorded()
	o.m.lag.EndAt(at)
	o.m.form.DismissFailure()
}

func (o observer) Forked() { o.m.forks++ }

func (o observer) ShowTerminal(name string) { o.m.terminal.Show(&o.m.effects, name) }

func (o observer) BetweenActions() { o.m.guide.Watch(&o.m.progress, &o.m.effects) }

func (o observer) CommandEnded() {
	o.m.producers.RestartIfStale(o.m.session)
	o.m.dock.CommandEnded(o.m.cluster(), o.m.terminal.Tab)
}

func (o observer) CommandFailed(f session.Failure) { o.m.form.ShowFailure(f) }

func (o observer) SeekEnded() {
	o.m.form.DismissFailure()
	o.m.producers.SeekEnded()
	o.m.flow.Reset()
	o.m.eachSide(func(side *Model) { side.flow.Reset() })
	o.m.terminal.ShowMainIfClosed(o.m.env())
}

func (m *Model) historyChanged() {
	m.changes++
	if m.onlyLooking || m.linkEdits > 0 {
		m.linkEdits++
	}
	m.onlyLooking = false
	m.header.HistoryChanged()
	m.homework = steps.Homework{}
}

// scriptRunning turns the picture to a step, and lets the arrow keys recall its commands.
func (m *Model) scriptRunning(commands string) {
	chosen := m.topic.FollowStep(m.cluster(), m.guide.Position().Focus(), commands, m.session.History().Script)
	if chosen {
		m.topicChosen()
	}
	m.dock.StepBegan(m.cluster())
	m.producers.DismissNotice()
	m.terminal.History.Add(commands)
	m.eachSide(func(side *Model) { side.scriptRunning(commands) })
}

// setupWatcher lets a widget's lag chart open with the history of its setup. Without that chart it is nil.
func (m *Model) setupWatcher() func() {
	if !m.shows(lagPart) {
		return nil
	}
	return func() {
		m.lag.RecordSparsely(m.cluster())
		for _, side := range m.sides {
			side.lag.RecordSparsely(side.cluster())
		}
	}
}

// followCluster turns the picture to a new topic, and drops what the cluster no longer has.
func (m *Model) followCluster() {
	chosen := m.topic.Follow(m.cluster(), m.guide.Position().Focus())
	if chosen {
		m.topicChosen()
	}
	m.inspector.ForgetVanished(m.cluster())
	// The Keys tab takes its suggestion once, so that a stream does not rewrite it.
	if m.shows(keysPart) && (chosen || slices.Contains(m.layout.named(), keysPart)) {
		m.keys.Suggest(m.cluster(), m.shownTopic())
	}
	m.touched = m.touched || m.hasBeenUsed()
	m.eachSide((*Model).followCluster)
}

func (m *Model) hasBeenUsed() bool {
	s := m.session
	return s.Clock().Paused || s.LastAction(s.History().Last()) >= 0 || m.awayFromHome() ||
		!s.Opening() && m.cluster().HasRunningClients()
}

// topicChosen forgets the places that the reader had scrolled to or selected in the topic before.
func (m *Model) topicChosen() {
	m.lanes.Reset()
	m.inspector = inspector.State{}
}

// watchClients notes what the engine does not keep: how lag has moved, and which producer went stale.
func (m *Model) watchClients() {
	c := m.cluster()
	if c.Now() >= m.session.History().End { // a look at the past leaves the samples alone
		m.lag.Record(c)
	}
	m.producers.Watch(m.session)
	m.countsDown = c.HasCountdown(m.topic.Name) || m.codeCountsDown()
}
