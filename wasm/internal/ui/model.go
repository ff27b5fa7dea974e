// Package ui is the playground's front end, free of the browser. Messages and elapsed time go into a Model,
// and a view and effects come out.
//
// This package only puts the parts together: a session, its guide, and the panels. actions.go says what each
// message does, and view.go where each panel goes.
package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"kafka-playground/engine"
	"kafka-playground/engine/script"
	"kafka-playground/internal/journal"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/effect"
	"kafka-playground/wasm/internal/ui/guide"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/panel/brokers"
	"kafka-playground/wasm/internal/ui/panel/code"
	"kafka-playground/wasm/internal/ui/panel/diagnose"
	"kafka-playground/wasm/internal/ui/panel/dock"
	"kafka-playground/wasm/internal/ui/panel/flow"
	"kafka-playground/wasm/internal/ui/panel/form"
	"kafka-playground/wasm/internal/ui/panel/groups"
	"kafka-playground/wasm/internal/ui/panel/header"
	"kafka-playground/wasm/internal/ui/panel/inspector"
	"kafka-playground/wasm/internal/ui/panel/keys"
	"kafka-playground/wasm/internal/ui/panel/lag"
	"kafka-playground/wasm/internal/ui/panel/lanes"
	"kafka-playground/wasm/internal/ui/panel/producers"
	"kafka-playground/wasm/internal/ui/panel/steps"
	"kafka-playground/wasm/internal/ui/panel/terminal"
	"kafka-playground/wasm/internal/ui/panel/timeline"
	"kafka-playground/wasm/internal/ui/panel/topic"
	"kafka-playground/wasm/internal/ui/session"
	"kafka-playground/wasm/internal/ui/text"
)

// Config is what an element's attributes say.
type Config struct {
	Script string
	// Seed overrides the script's own, unless it is empty.
	Seed string
	// View overrides the script's view=, unless it is empty.
	View string
	// Named holds the page's other scripts that have a name=, for after= to choose from.
	Named []string
	// Languages are the reader's language tags, best first.
	Languages []string
	Paused    bool
	// Page is true of the site's main page, as opposed to a widget.
	Page bool
}

// Model is one playground and what the reader sees of it.
type Model struct {
	// home is the element's own script and seed, as opposed to a link's.
	home journal.History
	// inheritedLines counts the lines that a chain has put into the element's own script.
	inheritedLines int
	lang           text.Lang
	layout         layout
	effects        effect.Queue
	// changes counts the times that there has been something new to save.
	changes int
	// forks counts the times that the reader has acted in the past.
	forks    int
	progress guide.Progress
	// touched is false while the main page is as it was first seen. It then holds some controls back.
	touched bool
	// guideAway is true while the reader has put the main page's guide away.
	guideAway bool

	// A Reset replaces these three.
	script  *script.Script
	session *session.Session
	guide   *guide.Guide
	// watched is nil unless the reader watches a drill's try. Their own clock then stands still.
	watched *failedTry

	// These panels keep all or part of their state through a Reset.
	header   header.State
	timeline timeline.State
	terminal terminal.State
	lanes    lanes.State
	flow     flow.State
	brokers  brokers.State
	code     code.State
	dock     dock.State
	diagnose diagnose.State

	picture
	memos memos

	// sides draw the playground and its twin, under their labels. They are nil if it has none.
	sides  []*Model
	labels [2]string
	// isTwin is true of the side that draws the twin.
	isTwin bool
	// rerun is nil unless the main page shows one. reruns counts them, so that each gets new nodes to measure.
	rerun  *rerun
	reruns int
}

// picture is the state that a Reset throws away.
type picture struct {
	topic     topic.State
	form      form.State
	producers producers.State
	groups    groups.State
	lag       lag.State
	inspector inspector.State
	keys      keys.State
	homework  steps.Homework
	// countsDown is true while the view shows seconds running out.
	countsDown bool
	// viewToRestore is the saved view of the work that is being opened, or "".
	viewToRestore string
	// onlyLooking is true from the opening of a link until the reader changes its history.
	onlyLooking bool
	// linkEdits counts those changes.
	linkEdits int
}

// New returns a model in which the script has run as far as its "#: start". Close it after use.
func New(c Config) (*Model, error) {
	m, err := prepare(c)
	if err == nil {
		m.start()
	}
	return m, err
}

// prepare reads the attributes and the script, and runs nothing.
func prepare(c Config) (*Model, error) {
	source, err := script.Resolve(c.Script, c.Named)
	if err != nil {
		return nil, err
	}
	parsed, err := script.Parse(source)
	if err != nil {
		return nil, err
	}
	m := &Model{home: newHistory(source, &parsed), lang: text.Pick(c.Languages), layout: layout{page: c.Page}}
	m.inheritedLines = strings.Count(source, "\n") - strings.Count(c.Script, "\n")
	if c.Page { // a phone shows this many units too, so nothing moves when the lanes have been measured
		m.flow.Resize(flow.MinUnits)
	}
	if c.Seed != "" {
		m.home.Seed, err = strconv.ParseUint(c.Seed, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("seed takes a whole number from 0 to 2^64-1, not %q", c.Seed)
		}
	}
	if err := m.layout.setView(c.View); err != nil {
		return nil, err
	}
	m.begin(m.home, &parsed, m.clockFor(&parsed, session.Clock{Paused: c.Paused, Speed: 1}))
	return m, nil
}

// newHistory starts a history of a script, with the seed that the script names.
func newHistory(source string, parsed *script.Script) journal.History {
	return journal.History{Rules: parsed.Rules(), Seed: parsed.SeedOrDefault(), Script: source}
}

// clockFor adapts the reader's clock to a script. No timer may expire while someone reads a widget's steps,
// and time alone must not decide an exercise. A script with a history opens paused, as a link to that history does.
func (m *Model) clockFor(s *script.Script, clock session.Clock) session.Clock {
	clock.Held = !m.layout.page && guide.Guides(s)
	clock.Paused = clock.Paused || m.layout.page && s.Exercise != nil || s.History != nil && !clock.Held
	return clock
}

// begin starts a session at time zero of a history, and clears the panels.
func (m *Model) begin(history journal.History, parsed *script.Script, clock session.Clock) {
	m.script, m.layout.script = parsed, parsed
	m.session = session.New(history, parsed, clock, observer{m})
	m.guide = guide.New(parsed, m.session, guide.Options{BackKeepsWork: m.layout.page, Running: m.scriptRunning})
	m.beginSides()
	m.clearPanels()
}

func (m *Model) clearPanels() {
	m.picture, m.memos = picture{keys: m.keys.AfterReset()}, memos{}
	m.guideAway, m.diagnose.IsOpen = false, false
	m.terminal.Reset()
	m.lanes.Reset()
	m.flow.Reset()
	m.code.Reset()
	m.eachSide((*Model).clearPanels)
	m.closeCopy()
}

func (m *Model) start() {
	m.runToStart()
	m.guide.Watch(&m.progress, &m.effects)
}

func (m *Model) runToStart() {
	m.session.RunSetup(session.SetupPlan{Steps: m.script.Start, Watch: m.setupWatcher()})
	m.followCluster()
}

// Close ends the playground's commands.
func (m *Model) Close() {
	m.closeCopies()
	m.session.Close()
}

// closeCopies ends the playgrounds of a drill, and of the copy in view.
func (m *Model) closeCopies() {
	m.closeCopy()
	if m.guide != nil { // it is nil after a fault
		m.guide.Close()
	}
}

// Update applies a message. It fails if the action is not one of Actions.
func (m *Model) Update(msg Message) error {
	handle, ok := actions[msg.Action]
	if !ok {
		return fmt.Errorf("unknown action %q", msg.Action)
	}
	if m.updateRerun(msg) || m.watched != nil && m.watched.update(msg) {
		return nil
	}
	m.savingView(func() { m.route(handle, msg) })
	m.session.StartQueued()
	if w := m.watched; w != nil && w.isOutdated(m.session) {
		m.closeCopy()
	}
	if !m.session.Simulating() {
		m.followCluster()
		m.restoreView()
	}
	return nil
}

// Tick lets the given real time pass, as far as one slice of work goes.
func (m *Model) Tick(elapsed time.Duration) {
	if m.rerun != nil {
		m.rerun.Tick(elapsed)
		m.followRerun()
		return
	}
	m.guide.ContinueDrills()
	if m.watched != nil {
		m.watched.tick(elapsed)
		return
	}
	m.tickSession(elapsed)
}

func (m *Model) tickSession(elapsed time.Duration) {
	m.session.Tick(elapsed)
	if m.session.Simulating() {
		return
	}
	m.followCluster()
	m.restoreView()
	m.watchClients()
	m.watchFlow(elapsed)
	m.watchSides(elapsed)
	m.session.StartQueued()
}

// Wake says after how much real time Tick is due: at once, in a Frame, later or, if not ok, never.
func (m *Model) Wake() (delay time.Duration, ok bool) {
	switch {
	case m.rerun != nil:
		return m.rerun.Wake()
	case m.guide.DrillRuns():
		return 0, true
	case m.watched != nil:
		return m.watched.wake()
	}
	delay, ok = m.session.Wake(m.countsDown)
	for _, each := range append([]*Model{m}, m.sides...) {
		if frame, moves := each.flow.NextFrame(); ok && moves {
			delay = min(delay, frame)
		}
	}
	return delay, ok
}

// TakeEffects returns the effects since it was last called, in order.
func (m *Model) TakeEffects() []Effect {
	if c := m.copyInView(); c != nil {
		return append(m.effects.Take(), c.TakeEffects()...)
	}
	m.timeline.SyncScrubber(m.env())
	effects := m.effects.Take()
	for _, side := range m.sides {
		effects = append(effects, side.effects.Take()...)
	}
	return effects
}

func (m *Model) env() panel.Env { return panel.Env{Session: m.session, Effects: &m.effects} }

func (m *Model) cluster() *cluster.Cluster {
	if m.isTwin {
		return m.session.Cluster().Twin
	}
	return m.session.Cluster()
}

// shownTopic has no name while there is no topic.
func (m *Model) shownTopic() engine.Topic { return m.cluster().Topic(m.topic.Name) }
